// A challenge's run and its verdict on the maze. Break it and a lesson's task both build on this.

import { catalog, runSettingsOf } from "../../engine/catalog.js";
import { resultOf } from "../../engine/errors.js";
import { judgeChallenge } from "../../engine/mazes.js";
import { memo } from "../../engine/memo.js";
import { mazeOf, settingsOf } from "../../store/workspace.js";

/** @import { MazeData, Params } from "../../engine/types.js" */
/** @import { Activity, State } from "../../store/types.js" */

/** @param {State} state */
const challengeOf = (state) =>
  catalog.challenges.find(({ name }) => name === settingsOf(state).challenge) ?? catalog.challenges[0];

/** The settings of the run to break. @param {State} state @returns {Params} */
export function challengeRun(state) {
  const { algorithm, options } = challengeOf(state);
  return { algorithm, ...Object.fromEntries(options) };
}

const judge = memo((/** @type {MazeData} */ maze, /** @type {string} */ name) =>
  resultOf(() => judgeChallenge(maze, name)),
);

/** @param {State} state */
export const challengeVerdict = (state, maze = mazeOf(state)) => judge(maze, settingsOf(state).challenge);

/** @type {Partial<Activity>} */
export const challenging = {
  needsTools: true,
  hasTimeline: () => true,
  timeline: () => "break",
  // A challenge is about how its run ends.
  firstStep: () => Infinity,
  sources: (state) => [{ settings: runSettingsOf(challengeRun(state)) }],
  countsCost: (state) => challengeOf(state).countsCost,
};
