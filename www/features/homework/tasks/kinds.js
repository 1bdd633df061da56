// Every kind of task. Each has a file here, with what the student and the teacher see of it.

import { breakTask } from "./break.jsx";
import { choiceTask } from "./choice.jsx";
import { codeTask } from "./code.jsx";
import { predictTask } from "./predict.jsx";
import { programTask } from "./program.jsx";
import { routeTask } from "./route.jsx";
import { textTask } from "./text.jsx";

/** @import { ComponentType } from "preact" */
/** @import { PageData, Params, TaskData, TaskKind } from "../../../engine/types.js" */
/** @import { Activity, Feature, Page } from "../../../store/types.js" */

/**
 * @typedef {object} TaskForm What a kind's fields get in the teacher's dialog.
 * @property {TaskData} task
 * @property {Page | undefined} page Absent while the page has a fault.
 * @property {boolean} isHandedOut
 * @property {(changes: Partial<TaskData>, typing?: object) => void} onEdit
 * @property {(changes: Params) => void} onEditState An empty text takes its name out.
 */

/**
 * @typedef {object} Task
 * @property {Partial<Activity>} activity
 * @property {Feature["fields"]} [fields]
 * @property {ComponentType<TaskForm>} [Form]
 * @property {(params: Params) => Partial<TaskData>} [blank] What a new one on a page with this state begins with.
 * @property {boolean} [isSameForAll] Whether there is no sense in another maze for each student.
 * @property {string} [exercise] A page that is added from this exercise begins with this kind.
 * @property {(task: TaskData) => boolean} [showsRun] Whether it could give away another task on the same maze.
 * @property {(page: PageData) => string | undefined} [flawOf] The key of a flaw in its words. The core finds those in its maze.
 */

/** @type {Record<TaskKind, Task>} */
export const TASKS = {
  choice: choiceTask,
  route: routeTask,
  predict: predictTask,
  break: breakTask,
  program: programTask,
  code: codeTask,
  text: textTask,
};
