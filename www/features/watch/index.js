// Watch: one run with its explanation.

/** @type {Feature} */
export const watch = {
  name: "watch",
  fields: [watchField, transcriptField],
  activities: { watch: { ...watching, View: WatchView, layout: watchLayout } },
  dialogs: { listing: ListingDialog, transcript: TranscriptDialog, answers: AnswersDialog },
  job: transcriptJob,
  opened: hideAnswers,
  save: watchField.of,
  restore: (state, { gapsRevealed }) => watchField.set(state, { gapsRevealed }),
};
