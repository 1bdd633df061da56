// Homework: a lesson's tasks, one student's answers, and where those are kept and sent.

import { NameView } from "./name.jsx";
import { ProgressButton, ProgressDialog, WorkAtRisk } from "./progress.jsx";
import { homeworkField, openTask } from "./state.js";
import { prepareHomework, storeHomework } from "./storage.js";
import { TASKS } from "./tasks/kinds.js";
import { RulesDialog } from "./tasks/parts.jsx";

/** @import { Feature } from "../../store/types.js" */

export { handedIn, mark, marksOf, newHomework, scoreOf, studentKey, taskName, tasksOf } from "./homework.js";
export { CourseSite } from "./scorm.js";
export { homeworkField, homeworkOf } from "./state.js";
export { resumeHandIn } from "./storage.js";
export { TASKS } from "./tasks/kinds.js";
/** @typedef {import("./homework.js").Homework} Homework */

/** @type {Feature} */
export const homework = {
  name: "homework",
  fields: [homeworkField, ...Object.values(TASKS).flatMap(({ fields = [] }) => fields)],
  activities: {
    "name-task": { View: NameView, sources: () => [], canEdit: () => false },
    ...Object.fromEntries(
      Object.entries(TASKS).map(([kind, { activity }]) => [
        `${kind}-task`,
        { canEdit: () => false, ...activity },
      ]),
    ),
  },
  dialogs: { progress: ProgressDialog, rules: RulesDialog },
  slots: { "lesson-bar": ProgressButton, notices: WorkAtRisk },
  prepare: prepareHomework,
  opened: openTask,
  persist: storeHomework,
};
