// The lesson that a teacher is making. Every change can be undone, and is stored at once.

import { digest } from "../../engine/assignment.js";
import { freshSeed } from "../../engine/catalog.js";
import { sameMaze } from "../../engine/cells.js";
import { refusal, resultOf } from "../../engine/errors.js";
import { readPage } from "../../engine/lessons.js";
import { LIMITS, VERSION } from "../../state/lesson-file.js";
import { OwnLesson, OwnPage, paramsOfState } from "../../state/own-lesson.js";

/** @import { MazeError } from "../../engine/errors.js" */
/** @import { Message } from "../../engine/types.js" */
/** @import { LessonData, PageData } from "../../engine/types.js" */
/** @import { Shelf } from "../../state/saving.js" */

const PLACE = "maze-lab.draft";
/** The draft that another lesson last took the place of. Undo finds it even after a reload. */
const EARLIER_PLACE = "maze-lab.earlier-draft";

/** @type {LessonData} */
export const EMPTY = { version: VERSION, title: "", pages: [] };

/** Answers are filed under it, so it differs from that of any page in another lesson. */
export const newId = () => digest(`${freshSeed()} ${freshSeed()}`).slice(0, 8);

export class Draft {
  /** It is replaced whole at each change. */
  data = EMPTY;
  /** @type {LessonData[]} */
  past = [];
  /** @type {LessonData[]} */
  future = [];
  /** Whether the browser took it when it last changed. */
  isStored = true;
  /** What the last change was about. More of the same, such as typing, is one step of undo. */
  #subject = "";
  /** @type {WeakMap<PageData, { value?: OwnPage, problem?: MazeError }>} */
  #checked = new WeakMap();
  /** By all that a flaw depends on, so that typing does not look for it again. @type {Map<string, Message | MazeError | undefined>} */
  #flaws = new Map();
  /** @type {WeakMap<LessonData, { value?: OwnLesson, problem?: MazeError }>} */
  #lessons = new WeakMap();
  #shelf;
  #changed;

  /** @param {Shelf} shelf @param {() => void} changed */
  constructor(shelf, changed) {
    this.#shelf = shelf;
    this.#changed = changed;
  }

  /** Takes the stored draft, which another tab may have changed. */
  load() {
    const stored = this.#shelf.read(PLACE);
    const isNews =
      this.isStored && stored?.version === VERSION && JSON.stringify(stored) !== JSON.stringify(this.data);
    if (!isNews) return;
    const earlier = this.data === EMPTY ? this.#shelf.read(EARLIER_PLACE) : this.data;
    if (earlier?.version === VERSION) this.past.push(earlier);
    this.data = stored;
  }

  /** @param {Partial<LessonData>} changes @param {string} [subject] */
  change(changes, subject = "") {
    if (!subject || subject !== this.#subject) this.past.push(this.data);
    this.future = [];
    this.#show({ ...this.data, ...changes }, subject);
  }

  /** @param {LessonData} data */
  replace(data) {
    this.#setAside();
    this.change(data);
  }

  /** @param {Omit<PageData, "id">} page @returns Its id. */
  add(page) {
    const [id, { pages }] = [newId(), this.data];
    if (pages.length >= LIMITS.pages) throw refusal("too-large", "error.pages", { most: LIMITS.pages });
    this.change({ pages: [...pages, { id, ...page }] });
    return id;
  }

  /** @param {string} id @param {Partial<PageData>} changes */
  edit(id, changes) {
    const pages = this.data.pages.map((page) => (page.id === id ? { ...page, ...changes } : page));
    this.change({ pages }, `${id} ${Object.keys(changes)}`);
  }

  /** @param {number} index @param {number} change */
  move(index, change) {
    const { pages } = this.data;
    this.change({ pages: pages.toSpliced(index, 1).toSpliced(index + change, 0, pages[index]) });
  }

  /** @param {number} index */
  remove(index) {
    this.change({ pages: this.data.pages.toSpliced(index, 1) });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** The lesson that it makes, or why it makes none. */
  get result() {
    const result = this.#lessons.get(this.data) ?? resultOf(() => new OwnLesson(this.data));
    this.#lessons.set(this.data, result);
    return result;
  }

  /** The page that this makes, or why it makes none. @param {PageData} data */
  check(data) {
    const result = this.#checked.get(data) ?? resultOf(() => new OwnPage(undefined, 1, readPage(data)));
    this.#checked.set(data, result);
    return result;
  }

  /** What is wrong with a page, if anything. @param {PageData} data @returns {Message | MazeError | undefined} */
  flawOf(data) {
    const { value: page, problem } = this.check(data);
    if (!page) return problem;
    const { state, task, vary } = data;
    if (!task) return data.title || data.text ? undefined : note("flaw.empty-page");
    if (paramsOfState(state).view === "compare") return note("flaw.comparison");
    if (task.kind === "choice") return flawOfChoice(data);
    const subject = JSON.stringify([state, task.kind, task.goal, task.challenge, vary]);
    if (!this.#flaws.has(subject)) {
      const { assignment } = page;
      const { value: flaw, problem } = resultOf(
        () => assignment.flaw ?? (vary && !assignment.hasRoomToVary ? note("flaw.no-room") : undefined),
      );
      this.#flaws.set(subject, problem ?? flaw);
    }
    return this.#flaws.get(subject) ?? this.#leakOf(data, page);
  }

  /** Another page that shows a run or a route on a task's maze gives the answer away. @param {PageData} data @param {OwnPage} page */
  #leakOf(data, { maze }) {
    if (data.vary || data.task?.kind === "break") return undefined;
    const index = this.data.pages.findIndex((other) => {
      const { task, vary } = other;
      const showsRun =
        !task || ["route", "break"].includes(task.kind) || (task.kind === "choice" && task.explain);
      const { value } = this.check(other);
      return other !== data && showsRun && !vary && value && sameMaze(value.maze, maze);
    });
    return index < 0 ? undefined : { key: "flaw.shared-maze", values: { page: index + 1 } };
  }

  /** @param {LessonData[]} from @param {LessonData[]} to */
  #travel(from, to) {
    const data = from.pop();
    if (!data) return;
    to.push(this.data);
    if (!data.pages.some(({ id }) => this.data.pages.some((page) => page.id === id))) this.#setAside();
    this.#show(data, "");
  }

  #setAside() {
    if (this.data.pages.length > 0) this.#shelf.write(EARLIER_PLACE, this.data);
  }

  /** @param {LessonData} data @param {string} subject */
  #show(data, subject) {
    this.data = data;
    this.#subject = subject;
    this.isStored = this.#shelf.write(PLACE, data);
    this.#changed();
  }
}

/** @param {string} key */
const note = (key) => ({ key, values: {} });

/** @param {PageData} data */
function flawOfChoice({ title, text, task, vary }) {
  const choices =
    task?.choices?.map((wording) =>
      typeof wording === "string" ? wording.trim() : JSON.stringify(wording),
    ) ?? [];
  if (choices.includes("")) return note("flaw.empty-choice");
  if (new Set(choices).size < choices.length) return note("flaw.same-choices");
  if (!title && !text) return note("flaw.no-words");
  return vary ? note("flaw.varied-choice") : undefined;
}
