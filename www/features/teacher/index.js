// The teacher's side: making a lesson out of the lab's states, trying it, handing it out, and marking it.

/** @type {Feature} */
export const teacher = {
  name: "teacher",
  fields: [teacherField, draftField, marksField],
  dialogs: { page: PageDialog, pages: PagesDialog, "hand-out": HandOutDialog, marks: MarksDialog },
  slots: { "under-header": TeacherBar, "lessons-menu": TeacherEntry },
  job: markingJob,
  persist: storeDraft,
  save: (state) => (teacherField.of(state).isOpen ? { selectedId: teacherField.of(state).selectedId } : undefined),
  restore: (state, { selectedId }) => teacherField.set(openTeacherBar(state), { selectedId }),
};
