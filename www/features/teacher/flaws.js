// What is wrong with a page of the draft. What takes a search to find is looked for in slices.

import { sameMaze } from "../../engine/cells.js";
import { MazeError, resultOf } from "../../engine/errors.js";
import { memo } from "../../engine/memo.js";
import { linksIn, mazeOfPage } from "../../store/lessons.js";
import { field } from "../../store/state.js";
import { assignmentOf, paramsOfState } from "../../store/teacher-lesson.js";
import { TASKS } from "../homework/index.js";
import { draftField, pageOfDraft } from "./draft.js";
import { flawOfProgram } from "./model-check.js";
import { selectedPage } from "./state.js";

/** @import { Message, PageData, Translator } from "../../engine/types.js" */
/** @import { Job, Page, State } from "../../store/types.js" */

/** @typedef {Message | MazeError} Flaw */

/** A task that varies is tried on a class of this size, in which each student copies from some others. */
const [STUDENTS, NEIGHBOURS] = [20, 4];
const MOST_COPIES = 0.2;

export const flawsField = field("flaws", {
  /** What the core has found, by `subjectOf`. */
  found: /** @type {ReadonlyMap<string, Flaw | undefined>} */ (new Map()),
});

/** @param {Translator} translator @param {Flaw} flaw */
export const flawInWords = (translator, flaw) =>
  flaw instanceof MazeError ? flaw.describe(translator) : translator.say(flaw);

/** @param {string | undefined} key */
const note = (key) => (key ? { key, values: {} } : undefined);

/** All that the core's finding depends on, so that typing does not look for it again. Nothing if it has none. */
const subjectOf = memo((/** @type {PageData} */ data) => {
  const { task, step, question } = pageOfDraft(data).value ?? {};
  return task && !TASKS[task.kind].flawOf && task.kind !== "code"
    ? `${question} ${step} ${data.state}`
    : undefined;
});

/** The share of right answers that are right on another student's maze too. @param {Page} page @param {() => boolean} isTimeUp */
function* shareOfCopies(page, isTimeUp) {
  const given = [];
  for (let student = 0; student < STUDENTS; student++) {
    if (isTimeUp()) yield;
    given.push(assignmentOf(page).varied(String(student)));
  }
  let passes = 0;
  for (const [index, own] of given.entries()) {
    for (let gap = 1; gap <= NEIGHBOURS; gap++) {
      if (isTimeUp()) yield;
      passes += Number(own.passesOn(given[(index + gap) % STUDENTS].maze));
    }
  }
  return passes / (STUDENTS * NEIGHBOURS);
}

/** @param {Page} page @param {() => boolean} isTimeUp @returns {Generator<undefined, Flaw | undefined>} */
function* flawOfTask(page, isTimeUp) {
  const { value: flaw, problem } = resultOf(() => assignmentOf(page).flaw);
  // In a challenge, one solution serves every student in any case.
  if (problem || flaw || !page.vary || page.task?.kind === "break") return problem ?? flaw;
  const share = yield* shareOfCopies(page, isTimeUp);
  return share < MOST_COPIES
    ? undefined
    : { key: "flaw.copies", values: { percent: 10 * Math.round(10 * share) } };
}

/** The pages on show whose tasks have yet to be tried. @param {State} state */
export function untriedPages(state) {
  const [{ found }, selected] = [flawsField.of(state), selectedPage(state)];
  const pages = state.dialog?.name === "page" && selected ? [selected.data] : draftField.of(state).data.pages;
  return pages.filter((data) => {
    const subject = subjectOf(data);
    return subject !== undefined && !found.has(subject);
  });
}

/** @type {Job} */
export const flawsJob = {
  inputs: (state) =>
    ["page", "pages", "hand-out"].includes(state.dialog?.name ?? "")
      ? [state.dialog, draftField.of(state).data.pages]
      : undefined,
  *run({ state, dispatch }, isTimeUp) {
    for (const data of untriedPages(state)) {
      if (isTimeUp()) yield;
      const [subject = "", page] = [subjectOf(data), /** @type {Page} */ (pageOfDraft(data).value)];
      if (flawsField.of(state).found.has(subject)) continue;
      const flaw = yield* flawOfTask(page, isTimeUp);
      dispatch(flawsField.set, { found: new Map(flawsField.of(state).found).set(subject, flaw) });
    }
  },
};

/** A page that opens at a later step has the run so far on its board, and so has one whose words lead there. */
const showsRun = memo(
  (/** @type {Page} */ page) =>
    !page.task ||
    Boolean(page.step || TASKS[page.task.kind].showsRun?.(page.task)) ||
    (page.task.kind === "choice" && linksIn(page).some((link) => "step" in link || "autoplay" in link)),
);

/** Another page that shows a run or a route on a task's maze gives the answer away. */
const leakOf = memo(
  (/** @type {PageData} */ data, /** @type {Page} */ own, /** @type {PageData[]} */ pages) => {
    if (data.vary || data.task?.kind === "break") return undefined;
    const index = pages.findIndex((other) => {
      const { value: page } = pageOfDraft(other);
      return (
        other !== data && page && !page.vary && showsRun(page) && sameMaze(mazeOfPage(page), mazeOfPage(own))
      );
    });
    return index < 0 ? undefined : { key: "flaw.shared-maze", values: { page: index + 1 } };
  },
);

/** @param {State} state @param {PageData} data One of the draft's pages. @returns {Flaw | undefined} */
export function flawOf(state, data) {
  const { value: page, problem } = pageOfDraft(data);
  if (!page) return problem;
  if (!data.task) return data.title || data.text ? undefined : note("flaw.empty-page");
  if (page.program) return note(flawOfProgram(state, data));
  if (paramsOfState(data.state).view === "compare") return note("flaw.comparison");
  const { flawOf: flawOfWords } = TASKS[data.task.kind];
  if (flawOfWords) return note(flawOfWords(data));
  return (
    flawsField.of(state).found.get(subjectOf(data) ?? "") ??
    leakOf(data, page, draftField.of(state).data.pages)
  );
}
