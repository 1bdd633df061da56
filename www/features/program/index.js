// The checker: the verdict on what a program printed, and its run on the timeline.

import { keepable } from "../../store/saving.js";
import { checking, verdictField } from "./checking.js";
import { sharedOutput } from "./sharing.js";
import { expectingOwn, ownOutput, programField } from "./state.js";
import { CheckView } from "./view.jsx";

/** @import { Feature } from "../../store/types.js" */

export { checking } from "./checking.js";
export { hasOutputOnShow } from "./sharing.js";
export { PrintStatements } from "./verdict.jsx";
export { OutputView } from "./view.jsx";
/** @typedef {import("./checking.js").Output} Output */

/** @type {Feature} */
export const program = {
  name: "program",
  fields: [programField, verdictField],
  activities: { check: { ...checking(ownOutput), ...expectingOwn, View: CheckView } },
  opened: (state) => programField.set(state, { run: {} }),
  shared: sharedOutput,
  save(state) {
    const { text, ...rest } = programField.of(state);
    return { ...rest, text: keepable(text), showsBoth: verdictField.of(state).showsBoth };
  },
  restore: (state, { text, reading = {}, run = {}, showsBoth = false }) =>
    verdictField.set(programField.set(state, { text, reading, run }), { showsBoth }),
};
