// The speed at which a run plays. Until someone has chosen one, a long run plays faster than the setting says.

import { SPEEDS } from "./settings.js";
import { workspaceOf } from "./workspace.js";

/** @import { State } from "./state.js" */
/** @import { Moment } from "./timeline.js" */

const LONGEST_PLAY_SECONDS = 120;
const RATES = SPEEDS.filter(Number);

/** @param {State} state @param {Moment} moment @returns One of `SPEEDS`. */
export function speedOf(state, { tracks, length, isByMove }) {
  const { maze, settings, place } = workspaceOf(state);
  // A lesson's page has chosen its speed for a maze of its own size.
  const isPages = place?.page.settings.speed !== undefined && maze.tiles.length <= place.maze.tiles.length;
  // A student's program is played to be read, however long it is.
  const isProgram = tracks.some(({ source }) => source.replay);
  if (state.isSpeedChosen || isPages || isProgram || !RATES.includes(settings.speed)) return settings.speed;
  const steps = isByMove ? Math.max(0, ...tracks.map(({ knownMoves }) => knownMoves)) : length;
  const least = Math.max(Number(settings.speed), steps / LONGEST_PLAY_SECONDS);
  return RATES.find((rate) => Number(rate) >= least) ?? RATES[RATES.length - 1];
}
