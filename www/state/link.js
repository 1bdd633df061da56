// The lab's state as the fragment of a link, and back.

import { sameCell, sameTiles } from "../engine/cells.js";
import { attempt, excerpt, refusal } from "../engine/errors.js";
import { mazeToLink } from "../engine/mazes.js";
import { mazeIn, pageAt, paramsOf } from "./lessons.js";
import { defaults, HOST_NAMES, modeOf } from "./settings.js";

/** @import { MazeData, Texts } from "../engine/types.js" */
/** @import { Lab } from "./lab.js" */

const VERSION = "1";

/** @typedef {Pick<Lab, "lesson" | "lessonMaze" | "maze" | "settings" | "openingStep" | "player" | "hostAttributes">} Linked */

/** @param {string} version */
export function checkVersion(version = VERSION) {
  if (version !== VERSION) throw refusal("bad-link", "error.link-version", { version: excerpt(version) });
}

/** All that differs from the lesson, under the names of the attributes. @param {Linked} lab @returns {{ ownMaze?: MazeData, state: Texts }} */
export function stateOf({
  lesson,
  lessonMaze: original,
  maze,
  settings,
  openingStep,
  player,
  hostAttributes,
}) {
  // A student's work on a task stays out of the address, where the next student would find it.
  if (lesson && pageAt(lesson).task) return { state: { ...pageAt(lesson).names, ...hostAttributes } };
  const ownMaze = original && sameTiles(maze, original) ? undefined : maze;
  /** @type {Texts} */
  const state = {};
  for (const end of /** @type {const} */ (["start", "destination"])) {
    if (ownMaze || !sameCell(maze[end], original?.[end])) state[end] = maze[end].join();
  }
  if (lesson) Object.assign(state, pageAt(lesson).names);
  const usual = defaults(lesson);
  for (const [name, text] of Object.entries(settings)) if (text !== usual[name]) state[name] = text;
  // These two names open their exercise, so they are written only while it is open.
  delete state.exercise;
  delete state.challenge;
  if (settings.view === "practice") state.exercise = settings.exercise;
  delete state.expect;
  // Left out, it would be taken from the settings that the link names.
  if (modeOf(settings) === "check") state.expect = settings.expect;
  if (modeOf(settings) === "break") state.challenge = settings.challenge;
  const step = player.goal ?? player.index;
  const isFirstStep = step === openingStep || (openingStep === Infinity && player.atEnd);
  if (!isFirstStep && player.tracks.length > 0) state.step = step === Infinity ? "end" : String(step);
  return { ownMaze, state: { ...state, ...hostAttributes } };
}

/** The maze comes first and its ends next, so that a link that is cut in it lacks them. @param {Texts} state @param {MazeData} [maze] */
export function fragmentWith(state, maze) {
  const rest = String(new URLSearchParams(state)).replaceAll("%2C", ",");
  return [`#v=${VERSION}`, maze && `maze=${mazeToLink(maze)}`, rest].filter(Boolean).join("&");
}

/** @param {Linked} lab */
export function fragmentOf(lab) {
  const { ownMaze, state } = stateOf(lab);
  return fragmentWith(state, ownMaze);
}

/**
 * A damaged link gets a message, and whatever is sound in it still applies.
 * @param {Lab} lab @param {string} fragment
 * @param {boolean} [isInText] Whether it is a link in the text of the page that it names.
 * @returns {Texts} Those of `HOST_NAMES` that the link switches on, for the element to take.
 */
export function openFragment(lab, fragment, isInText) {
  const params = paramsOf(fragment);
  const { v, maze: _, ...given } = params;
  /** @type {MazeData | undefined} */
  let maze;
  const problem = attempt(() => {
    checkVersion(v);
    maze = mazeIn(params);
  });
  const entries = Object.entries(given);
  const unwanted = [...HOST_NAMES, ...(problem ? ["start", "destination", "step"] : [])];
  lab.load(Object.fromEntries(entries.filter(([name]) => !unwanted.includes(name))), maze, isInText);
  lab.notices.report(problem);
  // `readonly` and `readonly=1` both switch it on.
  return Object.fromEntries(
    entries.filter(([name, text]) => HOST_NAMES.includes(name) && !["0", "false"].includes(text)),
  );
}
