// The maze on the board, the strokes that edit it, and the undo that covers every change of it.

import { FLOOR, indexOf, isLarge, MUD, sameCell, sameMaze, WALL } from "../engine/cells.js";
import { editMaze } from "../engine/mazes.js";
import { newSeed } from "./settings.js";

/** @import { Cell, Edit, MazeData, Texts } from "../engine/types.js" */

/** @typedef {"wall" | "mud" | "start" | "destination" | "pan"} Tool */
/** @typedef {{ maze: MazeData, lesson?: string, past: Snapshot[], future: Snapshot[] }} Sheet A maze with its own undo. */

/**
 * @typedef {object} Snapshot A step of undo.
 * @property {MazeData} maze
 * @property {string} [lesson]
 * @property {number} [step] Where the run was.
 * @property {Texts} [settings] Set if a lesson or a link replaced them.
 * @property {() => void} [swapSheets] Set if the step changes no maze, and only puts another sheet on the board.
 */

/**
 * @typedef {object} Owner
 * @property {() => Texts} settings
 * @property {() => boolean} countsCost
 * @property {() => number} step
 * @property {(step: number | undefined, settings?: Texts) => void} mazeChanged With no step, the run waits.
 * @property {(step: number) => void} resumeRun
 * @property {(before: MazeData, isNewMaze: boolean) => void} edited
 * @property {() => void} changed
 */

const UNDO_BYTES = 64 << 20;
/** Past this many cells the run waits for the end of a stroke, so that painting stays smooth. */
const LIVE_RUN_CELLS = 10_000;

/** An edit during a run rewinds it; one after the end shows the new result. @param {number} step */
const stepAfterEdit = (step) => (step === Infinity ? step : 0);

/** @param {MazeData} maze @param {string} [lesson] @returns {Sheet} */
export const newSheet = (maze, lesson) => ({ maze, lesson, past: [], future: [] });

export class Editor {
  /** @type {{ before: MazeData, end?: "start" | "destination", tile: number, step: number, changed: boolean } | undefined} */
  stroke;
  /** Until it is set, a finger that moves on the board means to scroll. */
  hasChosenTool = false;
  /** @type {Tool} */
  #tool = "wall";
  #owner;

  /** @param {Sheet} sheet @param {Owner} owner */
  constructor(sheet, owner) {
    this.sheet = sheet;
    this.#owner = owner;
  }

  get maze() {
    return this.sheet.maze;
  }

  /** Mud is there only where it matters, and a small maze is always in view, so it has no Pan. */
  get tools() {
    const hasMud = this.#tool === "mud" || this.#owner.countsCost() || this.maze.tiles.includes(MUD);
    const tools = ["wall", hasMud && "mud", "start", "destination", isLarge(this.maze) && "pan"];
    return /** @type {Tool[]} */ (tools.filter(Boolean));
  }

  get tool() {
    return this.tools.includes(this.#tool) ? this.#tool : "wall";
  }

  /** @param {Tool} tool */
  chooseTool(tool) {
    this.#tool = tool;
    this.hasChosenTool = true;
    this.#owner.changed();
  }

  putToolDown() {
    this.#tool = "wall";
    this.hasChosenTool = false;
  }

  /** Makes the state before some change a step of undo. @param {Snapshot} snapshot */
  remember(snapshot) {
    const { past } = this.sheet;
    past.push({ step: this.#owner.step(), ...snapshot });
    this.sheet.future = [];
    while (past.length * snapshot.maze.tiles.length > UNDO_BYTES) past.shift();
  }

  get hasHistory() {
    return this.sheet.past.length + this.sheet.future.length > 0;
  }

  forgetUndo() {
    this.sheet = newSheet(this.maze, this.sheet.lesson);
  }

  /** @param {Edit} edit */
  apply(edit) {
    this.#change(editMaze(this.maze, edit), false);
  }

  /** The run's own seed stays as it is. */
  placeStartAtRandom() {
    this.apply({ ends: [{ start: "random" }, Number(newSeed())] });
  }

  /** Puts another maze on the board, which is no longer the lesson's. @param {MazeData} maze */
  replace(maze) {
    this.#change(maze, true);
  }

  /** Starts the run anew, after `sheet` has been swapped for another. */
  showSheet() {
    this.#owner.mazeChanged(stepAfterEdit(this.#owner.step()));
  }

  undo() {
    this.#travel("past", "future");
  }

  redo() {
    this.#travel("future", "past");
  }

  /** The first cell decides: an end is dragged, and anything else is painted or erased. @param {Cell} cell */
  press(cell, tool = this.tool) {
    const { maze } = this;
    const ends = /** @type {const} */ (["start", "destination"]);
    const end = ends.find((end) => end === tool) ?? ends.find((end) => sameCell(maze[end], cell));
    const brush = tool === "mud" ? MUD : WALL;
    const tile = maze.tiles[indexOf(maze, cell)] === brush ? FLOOR : brush;
    this.stroke = { before: maze, end, tile, step: this.#owner.step(), changed: false };
    this.drag(cell, cell);
  }

  /** @param {Cell} from @param {Cell} to */
  drag(from, to) {
    const { stroke } = this;
    if (!stroke) return;
    // An end opens only the wall that it is dropped on, not those that it crosses.
    const maze = stroke.end
      ? editMaze(stroke.before, stroke.end === "start" ? { start: to } : { destination: to })
      : editMaze(this.maze, { paint: { from, to, tile: stroke.tile } });
    if (sameMaze(maze, this.maze)) return;
    stroke.changed = true;
    this.sheet.maze = maze;
    this.#owner.mazeChanged(maze.tiles.length <= LIVE_RUN_CELLS ? stepAfterEdit(stroke.step) : undefined);
  }

  /** Takes back the stroke that is under way, as if it had never begun. */
  cancel() {
    const { stroke } = this;
    this.stroke = undefined;
    if (!stroke?.changed) return;
    this.sheet.maze = stroke.before;
    this.#owner.mazeChanged(stroke.step);
  }

  release() {
    const { stroke, maze } = this;
    this.stroke = undefined;
    if (!stroke?.changed) return;
    if (!sameMaze(stroke.before, maze))
      this.remember({ maze: stroke.before, lesson: this.sheet.lesson, step: stroke.step });
    if (maze.tiles.length > LIVE_RUN_CELLS) this.#owner.resumeRun(stepAfterEdit(stroke.step));
    this.#owner.edited(stroke.before, false);
    this.#owner.changed();
  }

  /** @param {MazeData} maze @param {boolean} isNewMaze */
  #change(maze, isNewMaze) {
    this.release();
    const before = this.maze;
    if (sameMaze(maze, before)) return;
    this.remember({ maze: before, lesson: this.sheet.lesson });
    Object.assign(this.sheet, { maze }, isNewMaze && { lesson: undefined });
    this.#owner.mazeChanged(stepAfterEdit(this.#owner.step()));
    this.#owner.edited(before, isNewMaze);
  }

  /** @param {"past" | "future"} from @param {"past" | "future"} to */
  #travel(from, to) {
    this.release();
    const { sheet } = this;
    const snapshot = sheet[from].pop();
    if (!snapshot) return;
    if (snapshot.swapSheets) {
      snapshot.swapSheets();
      this.sheet[to].push(snapshot);
      return this.showSheet();
    }
    sheet[to].push({
      maze: sheet.maze,
      lesson: sheet.lesson,
      step: this.#owner.step(),
      settings: snapshot.settings && this.#owner.settings(),
    });
    Object.assign(sheet, { maze: snapshot.maze, lesson: snapshot.lesson });
    this.#owner.mazeChanged(snapshot.step ?? 0, snapshot.settings);
  }
}
