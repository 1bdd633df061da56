// What is wrong with a page of the draft.

import { sameMaze } from "../../engine/cells.js";
import { MazeError, resultOf } from "../../engine/errors.js";
import { readPage } from "../../engine/lessons.js";
import { memo } from "../../engine/memo.js";
import { mazeOfPage } from "../../store/lessons.js";
import { assignmentOf, paramsOfState, teacherPage } from "../../store/teacher-lesson.js";
import { TASKS } from "../homework/index.js";
import { pageOfDraft } from "./draft.js";

/** @import { MazeData, Message, PageData, TaskData, Translator } from "../../engine/types.js" */

/** @typedef {Message | MazeError} Flaw */

/** @param {Translator} translator @param {Flaw} flaw */
export const flawInWords = (translator, flaw) =>
  flaw instanceof MazeError ? flaw.describe(translator) : translator.say(flaw);

/** @param {string | undefined} key */
const note = (key) => (key ? { key, values: {} } : undefined);

/** Typing keeps a page's task as it is, and so does not look for this again. */
const flawOfTask = memo(
  (/** @type {TaskData} */ task, /** @type {string} */ state, /** @type {boolean} */ vary) => {
    const { value: flaw, problem } = resultOf(() => {
      const assignment = assignmentOf(teacherPage(readPage({ state, task, vary }), 1));
      return assignment.flaw ?? (vary && !assignment.hasRoomToVary ? note("flaw.no-room") : undefined);
    });
    return problem ?? flaw;
  },
);

/** Another page that shows a run or a route on a task's maze gives the answer away. @param {PageData} data @param {MazeData} maze @param {PageData[]} pages */
function leakOf(data, maze, pages) {
  if (data.vary || data.task?.kind === "break") return undefined;
  const index = pages.findIndex((other) => {
    const [{ task, vary }, { value: page }] = [other, pageOfDraft(other)];
    const showsRun = !task || TASKS[task.kind].showsRun?.(task);
    return other !== data && showsRun && !vary && page && sameMaze(mazeOfPage(page), maze);
  });
  return index < 0 ? undefined : { key: "flaw.shared-maze", values: { page: index + 1 } };
}

/** @param {PageData} data @param {PageData[]} pages All those of the draft. @returns {Flaw | undefined} */
export function flawOf(data, pages) {
  const { value: page, problem } = pageOfDraft(data);
  if (!page) return problem;
  const { state, task, vary = false } = data;
  if (!task) return data.title || data.text ? undefined : note("flaw.empty-page");
  if (paramsOfState(state).view === "compare") return note("flaw.comparison");
  const { flawOf: flawOfWords } = TASKS[task.kind];
  if (flawOfWords) return note(flawOfWords(data));
  return flawOfTask(task, state, vary) ?? leakOf(data, mazeOfPage(page), pages);
}
