// Break it: goals that a student meets by editing the maze.

/** @type {Feature} */
export const breakIt = {
  name: "break",
  fields: [breakField],
  activities: { break: { ...challenging, ...breaking, View: BreakView } },
  opened: forgetLeaving,
  save: saveChallenge,
  restore: restoreChallenge,
};
