// Break it: goals that a student meets by editing the maze.

import { challenging } from "./challenge.js";
import { breakField, breaking, forgetLeaving, restoreChallenge, saveChallenge } from "./state.js";
import { BreakView } from "./view.jsx";

/** @import { Feature } from "../../store/types.js" */

export { challengeRun, challenging } from "./challenge.js";
export { ChallengeGoal } from "./view.jsx";

/** @type {Feature} */
export const breakIt = {
  name: "break",
  fields: [breakField],
  activities: { break: { ...challenging, ...breaking, View: BreakView } },
  opened: forgetLeaving,
  save: saveChallenge,
  restore: restoreChallenge,
};
