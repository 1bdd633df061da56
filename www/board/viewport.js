// Where the cells are on a canvas, in device pixels, at some zoom. A pair of numbers is down and then across, as a cell is.

import { clamp, sameCell } from "../engine/cells.js";

/** @import { Cell, MazeData } from "../engine/types.js" */

/**
 * @typedef {object} Layout
 * @property {number} size The side of a cell.
 * @property {number} font The height of the axis labels.
 * @property {number} x Where cell (0, 0) begins, which may be out of sight.
 * @property {number} y
 * @property {[x: number, y: number, width: number, height: number]} box The part of the maze on show.
 * @property {Cell} first The first cell on show.
 * @property {Cell} last
 */

/**
 * A point of the maze that is held at a place in the room. Zooming leaves it as it is, so the view cannot drift.
 * @typedef {object} Pin
 * @property {number[]} point In cells.
 * @property {number[]} place As fractions of the room.
 * @property {boolean} mayLeaveGaps Whether it holds even where the maze then fills less of the room than it could.
 * @property {{ cell?: Cell }} [madeFor] What a button or a key wanted to keep in sight.
 */

/** At the closest zoom this many cells still fit across. */
const FEWEST_CELLS = 8;
const AXES = [0, 1];
const MIDDLE = [0.5, 0.5];

/** Whole pixels keep the walls even and sharp. @param {number} size */
const sharp = (size) => (size >= 1 ? Math.floor(size) : size);

export class Viewport {
  /** It may be a step beyond its limits, so that the opposite step leads back to where it was. */
  #wantedZoom = 1;
  /** @type {Pin} */
  #pin = { point: [0, 0], place: [0, 0], mayLeaveGaps: false };
  #cells = [1, 1];
  /** The part of the canvas that is left for the maze, and the side of a cell when all of them are in it. */
  #room = { start: [0, 0], length: [1, 1], wholeSize: 1 };

  get zoom() {
    return clamp(this.#wantedZoom, 1, this.#closestZoom);
  }

  get #closestZoom() {
    return Math.max(1, Math.max(...this.#cells) / FEWEST_CELLS);
  }

  /** The side of a cell. */
  get #size() {
    return sharp(this.#room.wholeSize * this.zoom);
  }

  /** Where cell (0, 0) begins, counted from the room's corner. */
  get #origin() {
    const [{ point, place, mayLeaveGaps }, { length, wholeSize }, size] = [this.#pin, this.#room, this.#size];
    return AXES.map((axis) => {
      // A zoom about any of its points leaves the maze over all the pixels that it had when it was whole.
      const covered = Math.min(length[axis], this.#cells[axis] * (mayLeaveGaps ? sharp(wholeSize) : size));
      const from = axis ? Math.floor((length[axis] - covered) / 2) : 0;
      const least = from + covered - this.#cells[axis] * size;
      return clamp(place[axis] * length[axis] - point[axis] * size, least, from);
    });
  }

  /** A maze of another size is first shown whole. @param {MazeData} maze */
  fitIfResized({ rows, cols }) {
    if (!sameCell(this.#cells, [rows, cols])) this.fit();
    this.#cells = [rows, cols];
  }

  fit() {
    this.#wantedZoom = 1;
    this.#pin = { ...this.#pin, madeFor: undefined };
  }

  /** @param {MazeData} maze @param {number} width @param {number} height @param {number} font @returns {Layout} */
  layout(maze, width, height, font) {
    const { rows, cols } = maze;
    const start = [Math.round(font * 1.7), Math.round(font * (String(rows).length * 0.62 + 0.8))];
    // On tiny cells a marker is larger than its cell, and needs room beyond the last row and column.
    const margin = Math.min(width / cols, height / rows) < font * 1.1 ? Math.ceil(font * 0.8) : 2;
    const length = [height, width].map((whole, axis) => Math.max(1, whole - start[axis] - margin));
    this.fitIfResized(maze);
    this.#room = { start, length, wholeSize: Math.min(length[0] / rows, length[1] / cols, font * 9) };
    const size = this.#size;
    const [down, across] = this.#origin.map(Math.round).map((origin, axis) => {
      const from = Math.max(0, origin);
      // A single row of a thousand cells is less than a pixel high.
      const shown = clamp(Math.round(origin + this.#cells[axis] * size) - from, 1, length[axis] - from);
      const first = Math.min(this.#cells[axis] - 1, Math.floor((from - origin) / size));
      const last = Math.min(this.#cells[axis], Math.ceil((from - origin + shown) / size)) - 1;
      return { origin: start[axis] + origin, from: start[axis] + from, shown, first, last };
    });
    return {
      size,
      font,
      x: across.origin,
      y: down.origin,
      box: [across.from, down.from, across.shown, down.shown],
      first: [down.first, across.first],
      last: [down.last, across.last],
    };
  }

  /** Zooms, keeping what is at a pixel of the canvas there. @param {number} factor @param {number[]} pixel */
  zoomAt(factor, pixel) {
    const { start, length } = this.#room;
    this.#pinAt(
      AXES.map((axis) => (pixel[axis] - start[axis]) / length[axis]),
      true,
    );
    this.#wantedZoom = clamp(this.zoom * factor, 1, this.#closestZoom);
  }

  /** Zooms about a cell if that is in sight, and otherwise about the middle. @param {number} factor @param {Cell} [cell] */
  zoomAbout(factor, cell) {
    const { madeFor, mayLeaveGaps } = this.#pin;
    if (!madeFor || !sameCell(madeFor.cell, cell)) {
      this.#pinAt(this.#placeOf(cell) ?? MIDDLE, mayLeaveGaps && this.zoom > 1);
      this.#pin.madeFor = { cell };
    }
    if (factor > 1 ? this.zoom < this.#closestZoom : this.zoom > 1) this.#wantedZoom *= factor;
  }

  /** @param {number[]} pixels */
  panBy(pixels) {
    this.#pinAt(MIDDLE, this.#pin.mayLeaveGaps);
    this.#pin.point = this.#pin.point.map((at, axis) => at + pixels[axis] / this.#size);
  }

  /** Centres a cell that is out of sight, or at the very edge. @param {Layout} layout @param {Cell} cell */
  reveal({ first, last }, cell) {
    if (cell.some((at, axis) => at <= first[axis] || at >= last[axis]))
      this.#pin = { point: cell.map((at) => at + 0.5), place: MIDDLE, mayLeaveGaps: false };
  }

  /** Holds the point that is now at this place. @param {number[]} place @param {boolean} mayLeaveGaps */
  #pinAt(place, mayLeaveGaps) {
    const point = this.#origin.map(
      (origin, axis) => (place[axis] * this.#room.length[axis] - origin) / this.#size,
    );
    this.#pin = { point, place, mayLeaveGaps };
  }

  /** The place about which a cell stays wholly in sight as it grows, if it is in sight now. @param {Cell} [cell] */
  #placeOf(cell) {
    if (!cell) return undefined;
    const size = this.#size;
    const place = this.#origin.map(
      (origin, axis) => (origin + cell[axis] * size) / (this.#room.length[axis] - size),
    );
    // The slack is for rounding, at the last row and column.
    return place.every((share) => share >= 0 && share <= 1.001) ? place : undefined;
  }
}
