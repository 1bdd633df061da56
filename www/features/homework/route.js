// A route task: the student draws on the board, and afterwards the route can be played.

import { sameCell } from "../../engine/cells.js";
import { Mode } from "../../state/mode.js";

/** @import { Cell, Message, Recording } from "../../engine/types.js" */

export class RouteTask extends Mode {
  /** The board takes it for an editor whose one tool is always in hand. @type {"wall"} */
  tool = "wall";
  hasChosenTool = true;
  /** Why the last cell that was pointed at was refused. @type {Message | undefined} */
  fault;
  /** Whether a correct route is on show, in place of the student's. */
  showsModel = false;
  /** The route before the stroke that is under way. @type {Cell[] | undefined} */
  #before;
  /** @type {Recording | undefined} */
  #recording;

  /** From the start on. @returns {Cell[]} */
  get cells() {
    const { task, sketch } = this.lab.classwork;
    return task.answer ?? sketch ?? [task.assignment.maze.start];
  }

  get hasArrived() {
    return sameCell(this.cells.at(-1), this.lab.maze.destination);
  }

  get hasTimeline() {
    return this.lab.classwork.task.answer !== undefined;
  }

  get firstStep() {
    return Infinity;
  }

  get sources() {
    if (!this.hasTimeline) return [];
    const { assignment } = this.lab.classwork.task;
    this.#recording ??= assignment.recordingOf(this.showsModel ? assignment.modelRoute : this.cells);
    return [{ ...super.sources[0], recording: this.#recording }];
  }

  /** @param {Cell} cell */
  press(cell) {
    this.#before = this.cells;
    this.#extend(cell, Infinity);
  }

  /** A pointer that crosses the route by accident takes back one move at most. @param {Cell} _from @param {Cell} to */
  drag(_from, to) {
    if (this.#before) this.#extend(to, 1);
  }

  release() {
    this.#before = undefined;
  }

  cancel() {
    if (this.#before) this.#draw(this.#before);
    this.release();
  }

  /** @param {number} moves */
  takeBack(moves) {
    this.#draw(this.cells.slice(0, Math.max(1, this.cells.length - moves)));
  }

  submit() {
    if (!this.hasArrived) return;
    this.lab.classwork.give(this.cells);
    this.show(false);
  }

  /** @param {boolean} showsModel */
  show(showsModel) {
    this.showsModel = showsModel;
    this.#recording = undefined;
    this.lab.showRuns(this.firstStep);
  }

  /** @param {Cell} cell @param {number} mostLost */
  #extend(cell, mostLost) {
    const { classwork, notices } = this.lab;
    notices.attempt(() => {
      const { cells, fault } = classwork.task.assignment.extendRoute(this.cells, cell);
      if (cells.length >= this.cells.length - mostLost) this.#draw(cells, fault);
    });
  }

  /** @param {Cell[]} cells @param {Message} [fault] */
  #draw(cells, fault) {
    if (!this.lab.classwork.isOpen) return;
    this.fault = fault;
    this.lab.classwork.keepSketch(cells);
  }
}
