// Compare: two runs on one maze under one timeline.

import { compareField, comparing } from "./state.js";
import { CompareView } from "./view.jsx";

/** @import { Feature } from "../../store/types.js" */

/** @type {Feature} */
export const compare = {
  name: "compare",
  fields: [compareField],
  activities: { compare: { ...comparing, View: CompareView } },
  opened: (state) => compareField.set(state, compareField.initial),
  save: compareField.of,
  restore: compareField.set,
};
