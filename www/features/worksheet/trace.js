// The first moves of a run, as a worksheet lists them.

import { algorithmNamed, optionsInForce, runSettingsOf } from "../../engine/catalog.js";
import { sameCell } from "../../engine/cells.js";
import { Track } from "../../engine/track.js";

/** @import { Cell, Frame, MazeData, Params, Picture } from "../../engine/types.js" */

/**
 * @typedef {object} TraceRow
 * @property {Frame} frame The step that reaches a cell.
 * @property {{ cells: Cell[], count: number }} [waiting] The first cells that wait once that cell is dealt with.
 */

/**
 * @typedef {object} Trace
 * @property {Params} settings
 * @property {[name: string, text: string][]} options Those that a student needs for the trace.
 * @property {TraceRow[]} trace
 * @property {boolean} takesCells Whether it takes waiting cells one by one, and does not walk.
 * @property {boolean} listsWaiting Whether the student writes down the waiting cells, and not what happens.
 * @property {Picture} picture Of the last of them.
 */

export const TRACE_ROWS = 28;
/** As many as fit in a row of the sheet. */
const MOST_WAITING = 10;

/** @param {MazeData} maze @param {Params} own @returns {Trace} */
export function traceOf(maze, own) {
  const { chance, structure } = algorithmNamed(own.algorithm);
  // Nobody can trace the dice by hand.
  const settings = { ...own, ...Object.fromEntries(chance?.without ?? []) };
  const track = new Track(maze, { settings: runSettingsOf(settings) });
  // Where the board shows no directions, the waiting cells are all that there is to trace.
  const takesCells = track.frame.compass.length === 0;
  const listsWaiting = structure !== "table" && takesCells;
  /** @type {TraceRow[]} */
  const trace = [];
  while (trace.length < TRACE_ROWS && !track.frame.outcome) {
    track.stepByMove(true);
    const { frame } = track;
    // The last step may only say that it is over.
    if (sameCell(frame.cell, trace.at(-1)?.frame.cell)) continue;
    trace.push({ frame, waiting: listsWaiting ? waitingAfter(track) : undefined });
  }
  const { picture } = track;
  track.free();
  const needed = Object.entries(optionsInForce(settings)).filter(([name]) => !chance?.options.includes(name));
  return { settings, options: needed, trace, takesCells, listsWaiting, picture };
}

/** Goes on from taking a cell, past the test for the destination and the adding of its neighbours. @param {Track} track */
function waitingAfter(track) {
  track.seek(track.index + 2);
  return { cells: track.rows(0, MOST_WAITING).map(({ cell }) => cell), count: track.frame.entries };
}
