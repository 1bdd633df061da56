// The teacher's side: making a lesson out of the lab's states, trying it, handing it out, and marking it.

import { TeacherBar, TeacherEntry } from "./bar.jsx";
import { draftField, storeDraft } from "./draft.js";
import { HandOutDialog } from "./hand-out.jsx";
import { markingJob, marksField } from "./marking.js";
import { MarksDialog } from "./marks.jsx";
import { PageDialog } from "./page.jsx";
import { PagesDialog } from "./pages.jsx";
import { teacherField } from "./state.js";

/** @import { Feature } from "../../store/types.js" */

export { deliver, isDelivery } from "./deliveries.js";
export { isZip } from "./zip.js";

/** @type {Feature} */
export const teacher = {
  name: "teacher",
  fields: [teacherField, draftField, marksField],
  dialogs: { page: PageDialog, pages: PagesDialog, "hand-out": HandOutDialog, marks: MarksDialog },
  slots: { "under-header": TeacherBar, "lessons-menu": TeacherEntry },
  job: markingJob,
  persist: storeDraft,
  save: (state) =>
    teacherField.of(state).isOpen ? { selectedId: teacherField.of(state).selectedId } : undefined,
  restore: (state, { selectedId }) =>
    teacherField.set(draftField.set(state, { isDue: true }), { isOpen: true, selectedId }),
};
