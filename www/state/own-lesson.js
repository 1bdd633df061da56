// A teacher's lesson, checked and ready to be played or marked.

import { Assignment, digest } from "../engine/assignment.js";
import { readNumber } from "../engine/catalog.js";
import { refusal } from "../engine/errors.js";
import { fingerprintOf, readLesson, tooLarge } from "../engine/lessons.js";
import { editMaze, mazeToLink } from "../engine/mazes.js";
import { byLanguage, LIMITS, onPage } from "./lesson-file.js";
import { DEFAULT_PAGE, mazeIn, Page, pageAt, pageNamed, paramsOf, register } from "./lessons.js";
import { checkVersion } from "./link.js";
import { isPacked, packed, unpacked } from "./packing.js";
import { defaults, HOST_NAMES, revised, withExpectations } from "./settings.js";

/** @import { MazeData, PageData, TaskData, Texts } from "../engine/types.js" */

const LAST_STEP = 2 ** 32 - 1;
/** A link with no seed draws one, but every student must get the same run. */
export const USUAL_SEED = "1";
/** A class's larger mazes would take long to make, and so to mark. */
const MOST_VARIED_CELLS = 64 * 64;

/**
 * What a link comes to, with nothing left to a built-in lesson or to chance. It throws at the first fault.
 * @param {Texts} params
 * @param {MazeData} otherwise The maze, if the link names none.
 * @returns {Texts}
 */
function settled({ v, lesson, page, maze: text, start, destination, ...rest }, otherwise) {
  checkVersion(v);
  const base = lesson === undefined ? undefined : pageNamed(lesson, page);
  const { step = base?.step === Infinity ? "end" : base?.step?.toString(), ...given } = rest;
  if (step !== undefined && step !== "end") readNumber("step", step, LAST_STEP);
  for (const name of HOST_NAMES) delete given[name];
  const named = withExpectations(defaults(undefined), { ...base?.settings, ...given });
  const { settings, problems } = revised({ seed: USUAL_SEED }, named, undefined);
  const problem = problems.find(Boolean);
  if (problem) throw problem;
  const unmoved = mazeIn({ maze: text, start, destination }) ?? base?.maze ?? otherwise;
  const maze = editMaze(unmoved, { ends: [{ start, destination }, Number(settings.seed)] });
  const ends = { start: maze.start.join(), destination: maze.destination.join() };
  return { maze: mazeToLink(maze), ...ends, ...settings, ...(step !== undefined && { step }) };
}

/** A whole address will do for a fragment. @param {string} state */
export const paramsOfState = (state) => paramsOf(state.trim().replace(/^[^#=]*(\?[^#]*)?#/, ""));

/** @param {PageData} data */
function stateOfPage({ state, task }) {
  const named = { ...paramsOfState(state), ...(task?.challenge && { challenge: task.challenge }) };
  const params = settled(named, pageAt(DEFAULT_PAGE).maze);
  if (task?.kind === "break" && !params.challenge) throw refusal("bad-lesson", "error.no-challenge");
  // These would show a step of the student's own run.
  if (task && task.kind !== "choice" && task.kind !== "predict") delete params.step;
  if (task) params.view = defaults(undefined).view;
  return String(new URLSearchParams(params));
}

export class OwnPage extends Page {
  /** @param {OwnLesson | undefined} own @param {number} number @param {PageData} data */
  constructor(own, number, data) {
    const { id, title, text, task, vary = false, gaps } = data;
    const state = stateOfPage(data);
    super(own?.name ?? "", number, { title: byLanguage(title), text: byLanguage(text), state, gaps });
    this.own = own;
    this.id = id;
    this.task = task;
    this.vary = vary;
    /** Every setting, with the defaults of those that it does not name. @type {Texts} */
    this.allSettings = { ...defaults(undefined), ...this.settings };
    /** On the teacher's maze. */
    this.assignment = new Assignment(this.maze, this.allSettings, task, this.step);
    if (vary && this.maze.tiles.length > MOST_VARIED_CELLS) {
      throw refusal("bad-lesson", "error.too-large-to-vary", { most: MOST_VARIED_CELLS });
    }
    for (const link of this.links) settled(link, this.maze);
  }
}

/** @typedef {OwnPage & { task: TaskData }} TaskPage */

/** What a list or a table calls a task. @param {import("../engine/words.js").Words} words @param {TaskPage} page */
export const taskName = ({ t, pick }, { number, title, task }) =>
  `${number}. ${pick(title) || t(`kind.${task.kind}`)}`;

export class OwnLesson {
  /** @type {string | undefined} */
  #packed;

  /** @param {unknown} source A lesson file's text, or what it stands for. */
  constructor(source) {
    this.data = readLesson(source);
    this.name = digest(JSON.stringify(this.data));
    this.title = byLanguage(this.data.title);
    /** @type {OwnPage[]} */
    this.pages = this.data.pages.map((data, index) =>
      onPage(index + 1, () => new OwnPage(this, index + 1, data)),
    );
    this.tasks = /** @type {TaskPage[]} */ (this.pages.filter(({ task }) => task));
    this.fingerprint = fingerprintOf(this.data.title, this.tasks);
  }

  /** All of it, as the value of `lesson` in a link or an element. */
  get packed() {
    this.#packed ??= packed(JSON.stringify(this.data));
    return this.#packed;
  }
}

/** The lessons that some lab has opened, by name and as they were packed. @type {Map<string, OwnLesson>} */
const opened = new Map();

/** The one object that every lab uses for this lesson. @param {OwnLesson} lesson */
export function playable(lesson) {
  const known = opened.get(lesson.name) ?? lesson;
  opened.set(known.name, known).set(known.packed, known);
  register(known);
  return known;
}

/** @param {string} text */
export function unpackedLesson(text) {
  const json = unpacked(text, LIMITS.lessonBytes);
  if (json === undefined) throw tooLarge(LIMITS.lessonBytes);
  return new OwnLesson(json);
}

/** The name of the lesson that a link or an element gives, which may be a whole packed lesson. @param {string} given */
export const lessonNameOf = (given) =>
  isPacked(given) ? (opened.get(given) ?? playable(unpackedLesson(given))).name : given;
