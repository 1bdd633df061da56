// Worksheet: the first moves of a run, for a student to trace by hand. The link holds all of its state.

import { WorksheetView } from "./view.jsx";

/** @import { Feature } from "../../store/types.js" */

/** @type {Feature} */
export const worksheet = {
  name: "worksheet",
  activities: { worksheet: { View: WorksheetView, layout: () => "both" } },
};
