// Check my program: the verdict on what a program printed, and its run on the timeline.

/** @type {Feature} */
export const program = {
  name: "program",
  fields: [programField, verdictField],
  activities: { check: { ...checking(ownOutput), ...expectingOwn, View: CheckView } },
  opened: (state) => programField.set(state, { run: {} }),
  save(state) {
    const { text, ...rest } = programField.of(state);
    return { ...rest, text: keepable(text), showsBoth: verdictField.of(state).showsBoth };
  },
  restore: (state, { text, reading = {}, run = {}, showsBoth = false }) =>
    verdictField.set(programField.set(state, { text, reading, run }), { showsBoth }),
};
