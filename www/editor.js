// Strokes on the board, and the undo that covers every change of the maze.

import { FLOOR, indexOf, MUD, sameCell, sameMaze, WALL } from "./cells.js";
import * as core from "./core.js";

/** @import { Lab, Setup } from "./lab.js" */
/** @import { Cell, MazeData } from "./types.js" */
/** @typedef {{ maze: MazeData, setup?: Setup }} Snapshot */

const UNDO_BYTES = 64 << 20;
/** Past this many cells the run waits for the end of a stroke, so that painting stays smooth. */
const LIVE_RUN_CELLS = 10_000;

export class Editor {
  tool = "wall";
  /** @type {Snapshot[]} */
  past = [];
  /** @type {Snapshot[]} */
  future = [];
  /** @type {{ before: MazeData, end?: string, tile: number, step: number, changed: boolean } | undefined} */
  stroke;
  #lab;

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  /** @param {Snapshot} snapshot */
  remember(snapshot) {
    this.past.push(snapshot);
    this.future = [];
    while (this.past.length * snapshot.maze.tiles.length > UNDO_BYTES) this.past.shift();
  }

  /** Changes the maze as one step of undo. @param {MazeData} maze */
  replace(maze, leavesLesson = false) {
    const lab = this.#lab;
    if (sameMaze(maze, lab.maze)) return;
    this.remember({ maze: lab.maze, setup: leavesLesson ? lab.setup : undefined });
    if (leavesLesson) lab.setup = { settings: lab.settings };
    lab.showMaze(maze, this.#stepAfterEdit());
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** The first cell decides: an end is dragged, and anything else is painted or erased. @param {Cell} cell */
  press(cell, tool = this.tool) {
    const { maze } = this.#lab;
    const touched = /** @type {const} */ (["start", "destination"]).find((end) => sameCell(maze[end], cell));
    const brush = { wall: WALL, mud: MUD }[tool];
    const tile = maze.tiles[indexOf(maze, cell)] === brush ? FLOOR : (brush ?? FLOOR);
    const end = brush === undefined ? tool : touched;
    this.stroke = { before: maze, end, tile, step: this.#stepAfterEdit(), changed: false };
    this.drag(cell, cell);
  }

  /** @param {Cell} from @param {Cell} to */
  drag(from, to) {
    const [lab, stroke] = [this.#lab, this.stroke];
    if (!stroke) return;
    // An end opens only the wall that it is dropped on, not those that it crosses.
    const maze = stroke.end
      ? core.placeEnd(stroke.before, stroke.end, to)
      : core.paint(lab.maze, from, to, stroke.tile);
    if (sameMaze(maze, lab.maze)) return;
    stroke.changed = true;
    lab.showMaze(maze, stroke.step, maze.tiles.length <= LIVE_RUN_CELLS);
  }

  release() {
    const [lab, stroke] = [this.#lab, this.stroke];
    this.stroke = undefined;
    if (!stroke?.changed) return;
    if (!sameMaze(stroke.before, lab.maze)) this.remember({ maze: stroke.before });
    if (lab.maze.tiles.length > LIVE_RUN_CELLS) lab.restart(stroke.step);
    lab.update();
  }

  /** An edit during a run rewinds it; one after the end shows the new result. */
  #stepAfterEdit() {
    const { atEnd, goal } = this.#lab.player;
    return atEnd || goal === Infinity ? Infinity : 0;
  }

  /** @param {Snapshot[]} from @param {Snapshot[]} to */
  #travel(from, to) {
    const lab = this.#lab;
    this.release();
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push({ maze: lab.maze, setup: snapshot.setup && lab.setup });
    lab.setup = snapshot.setup ?? lab.setup;
    lab.showMaze(snapshot.maze, this.#stepAfterEdit());
  }
}
