// The teacher's side: making a lesson out of the lab's states, trying it, handing it out, and marking it.

import { TeacherBar, TeacherEntry } from "./bar.jsx";
import { decisionsField, refreshDecisions, storeDecisions } from "./decisions.js";
import { draftField } from "./draft.js";
import { draftsField, storeDraft } from "./drafts.js";
import { flawsField, flawsJob } from "./flaws.js";
import { HandOutDialog } from "./hand-out.jsx";
import { gradebookOf, markingJob, marksField } from "./marking.js";
import { MarksDialog } from "./marks.jsx";
import { checksField } from "./model-check.js";
import { PageDialog } from "./page.jsx";
import { PagesDialog } from "./pages.jsx";
import { reviewField } from "./review.js";
import { teacherField } from "./state.js";
import { testingField } from "./testing.jsx";

/** @import { Feature } from "../../store/types.js" */

export { deliver, isDelivery } from "./deliveries.js";
export { stopTesting } from "./testing.jsx";
export { isZip } from "./zip.js";

/** @type {Feature} */
export const teacher = {
  name: "teacher",
  fields: [
    teacherField,
    draftField,
    draftsField,
    flawsField,
    marksField,
    decisionsField,
    reviewField,
    checksField,
    testingField,
  ],
  dialogs: { page: PageDialog, pages: PagesDialog, "hand-out": HandOutDialog, marks: MarksDialog },
  slots: { "under-header": TeacherBar, "lessons-menu": TeacherEntry },
  jobs: [markingJob, flawsJob],
  persist(lab) {
    storeDraft(lab);
    storeDecisions(lab, lab.state.dialog?.name === "marks" ? gradebookOf(lab.state).lesson?.id : undefined);
  },
  refresh(lab) {
    if (teacherField.of(lab.state).isOpen) lab.dispatch(draftsField.set, { isDue: true });
    refreshDecisions(lab);
  },
  save(state) {
    const { isOpen, isChanging, selectedId } = teacherField.of(state);
    // A reload closes a page's dialog, so only a page whose maze is being changed stays selected.
    return isOpen ? { ...(isChanging && { selectedId }), key: draftField.of(state).key } : undefined;
  },
  restore(state, { selectedId, key }) {
    const withDraft = draftField.of(state).key ? state : draftField.set(state, { key });
    return teacherField.set(draftsField.set(withDraft, { isDue: true }), {
      isOpen: true,
      isChanging: selectedId !== undefined,
      selectedId,
    });
  },
};
