// Predict: the run waits before a decision, and the student makes it.

import { attemptOf, ownAnswers, predictField, predicting } from "./state.js";
import { PredictView } from "./view.jsx";

/** @import { Feature } from "../../store/types.js" */

export { predicting } from "./state.js";
export { RoundView } from "./view.jsx";
/** @typedef {import("./state.js").Answers} Answers */

/** @type {Feature} */
export const predict = {
  name: "predict",
  fields: [predictField],
  activities: {
    predict: {
      ...predicting(ownAnswers),
      firstStep: (state) => attemptOf(state)?.from ?? 0,
      View: PredictView,
    },
  },
  opened: (state) => predictField.set(state, predictField.initial),
  save: predictField.of,
  restore: (state, { subject, from, answers }) => predictField.set(state, { subject, from, answers }),
};
