// The actions that change the maze: strokes on the board, whole edits, and Undo.

import { FLOOR, indexOf, isLarge, MUD, sameCell, sameMaze, WALL } from "../engine/cells.js";
import { editMaze } from "../engine/mazes.js";
import { activityOf } from "./features.js";
import { bookmarkOf, mazeOf, placeOf, remember, showMaze, showWorkspace, travel } from "./workspace.js";

/** @import { Cell, Edit, MazeData } from "../engine/types.js" */
/** @import { State, Tool } from "./state.js" */

/** Past this many cells the run waits for the end of a stroke, so that painting stays smooth. */
const LIVE_RUN_CELLS = 10_000;

/** An edit during a run rewinds it; one after the end shows the new result. @param {number} step */
const stepAfterEdit = (step) => (step === Infinity ? step : 0);

/** A small maze is always in view, so it has no Pan. @param {State} state @returns {Tool} */
export const toolOf = (state) =>
  state.tool === "pan" && !isLarge(mazeOf(state)) ? "wall" : (state.tool ?? "wall");

/** @param {State} state */
export function awaitsEndOfStroke(state) {
  const maze = mazeOf(state);
  return state.stroke !== undefined && state.stroke.before !== maze && maze.tiles.length > LIVE_RUN_CELLS;
}

/** The first cell decides: an end is dragged, and anything else is painted or erased. @type {(state: State, cell: Cell, tool?: Tool) => State} */
export function press(state, cell, tool = toolOf(state)) {
  const maze = mazeOf(state);
  const ends = /** @type {const} */ (["start", "destination"]);
  const end = ends.find((end) => end === tool) ?? ends.find((end) => sameCell(maze[end], cell));
  const brush = tool === "mud" ? MUD : WALL;
  const tile = maze.tiles[indexOf(maze, cell)] === brush ? FLOOR : brush;
  return drag({ ...state, stroke: { before: maze, end, tile, step: bookmarkOf(state) } }, cell, cell);
}

/** @type {(state: State, from: Cell, to: Cell) => State} */
export function drag(state, from, to) {
  const { stroke } = state;
  if (!stroke) return state;
  // An end opens only the wall that it is dropped on, not those that it crosses.
  const maze = stroke.end
    ? editMaze(stroke.before, stroke.end === "start" ? { start: to } : { destination: to })
    : editMaze(mazeOf(state), { paint: { from, to, tile: stroke.tile } });
  return sameMaze(maze, mazeOf(state)) ? state : showMaze(state, { maze }, stepAfterEdit(stroke.step));
}

/** Takes back the stroke that is under way, as if it had never begun. @type {(state: State) => State} */
export function cancelStroke(state) {
  const [{ stroke }, next] = [state, { ...state, stroke: undefined }];
  return stroke && stroke.before !== mazeOf(state)
    ? showMaze(next, { maze: stroke.before }, stroke.step)
    : next;
}

/** @type {(state: State) => State} */
export function release(state) {
  const [{ stroke }, next] = [state, { ...state, stroke: undefined }];
  if (!stroke || sameMaze(stroke.before, mazeOf(state))) return next;
  const snapshot = { maze: stroke.before, place: placeOf(state), step: stroke.step };
  return activityOf(next).edited(remember(next, snapshot), stroke.before, false);
}

/** Changes the maze in one step of undo. @type {(state: State, maze: MazeData, isNewMaze?: boolean) => State} */
export function setMaze(given, maze, isNewMaze = false) {
  const state = release(given);
  if (sameMaze(maze, mazeOf(state))) return state;
  const place = isNewMaze ? undefined : placeOf(state);
  const next = showMaze(remember(state), { maze, place }, stepAfterEdit(bookmarkOf(state)));
  return activityOf(next).edited(next, mazeOf(state), isNewMaze);
}

/** @type {(state: State, edit: Edit) => State} */
export const applyEdit = (state, edit) => setMaze(state, editMaze(mazeOf(state), edit));

/** A maze that is opened or generated is the user's own, whichever workspace was on show. @type {(state: State, maze: MazeData) => State} */
export function replaceMaze(state, maze) {
  const { current, home } = state;
  if (current === home) return setMaze(state, maze, true);
  // A challenge keeps its maze, for Undo to go back to.
  const atHome =
    current === "challenge"
      ? remember(showWorkspace(release(state), home), { workspace: current })
      : activityOf(state).leave(state);
  return setMaze(atHome, maze, true);
}

/** @type {(state: State) => State} */
export const undo = (state) => travel(release(state), "past");

/** @type {(state: State) => State} */
export const redo = (state) => travel(release(state), "future");
