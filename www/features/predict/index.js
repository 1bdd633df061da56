// Predict: the run waits before a decision, and the student makes it.

/** @type {Feature} */
export const predict = {
  name: "predict",
  fields: [predictField],
  activities: { predict: { ...predicting(ownAnswers), firstStep: (state) => attemptOf(state)?.from ?? 0, View: PredictView } },
  opened: (state) => predictField.set(state, predictField.initial),
  save: predictField.of,
  restore: (state, { subject, from, answers }) => predictField.set(state, { subject, from, answers }),
};
