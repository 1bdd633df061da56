// Homework: a lesson's tasks, one student's answers, and where those are kept and sent.

/** @type {Feature} */
export const homework = {
  name: "homework",
  fields: [homeworkField, ...Object.values(TASKS).flatMap(({ fields = [] }) => fields)],
  activities: {
    "name-task": { View: NameView, sources: () => [], canEdit: () => false },
    ...Object.fromEntries(
      Object.entries(TASKS).map(([kind, { activity }]) => [`${kind}-task`, { canEdit: () => false, ...activity }]),
    ),
  },
  dialogs: { progress: ProgressDialog, rules: RulesDialog },
  slots: { "lesson-bar": ProgressButton, notices: WorkAtRisk },
  prepare: prepareHomework,
  opened: openTask,
  persist: storeHomework,
};
