// Worksheet: the first moves of a run, for a student to trace by hand. The link holds all of its state.

/** @type {Feature} */
export const worksheet = {
  name: "worksheet",
  activities: { worksheet: { View: WorksheetView, layout: () => "both" } },
};
