// Where the cells are on a canvas, in device pixels, at some zoom.

import { clamp } from "../engine/cells.js";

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

/** At the closest zoom this many cells still fit across. */
const FEWEST_CELLS = 8;

export class Viewport {
  zoom = 1;
  /** The middle of the view, as fractions of the maze's height and width. */
  middle = [0.5, 0.5];
  #mazeSize = "";

  /** A maze of another size is first shown whole. @param {MazeData} maze */
  fitIfResized({ rows, cols }) {
    if (this.#mazeSize !== `${rows}×${cols}`) this.zoom = 1;
    this.#mazeSize = `${rows}×${cols}`;
  }

  /** @param {MazeData} maze @param {number} width @param {number} height @param {number} font @returns {Layout} */
  layout({ rows, cols }, width, height, font) {
    const [left, top] = [Math.round(font * (String(rows).length * 0.62 + 0.8)), Math.round(font * 1.7)];
    // On tiny cells a marker is larger than its cell, and needs room beyond the last row and column.
    const margin = Math.min(width / cols, height / rows) < font * 1.1 ? Math.ceil(font * 0.8) : 2;
    const [roomX, roomY] = [width - left, height - top].map((room) => Math.max(1, room - margin));
    const exact = Math.min(roomX / cols, roomY / rows, font * 9) * this.zoom;
    // Whole pixels keep the walls even and sharp.
    const size = exact >= 1 ? Math.floor(exact) : exact;
    // A single row of a thousand cells is less than a pixel high.
    const [wide, high] = [clamp(Math.round(size * cols), 1, roomX), clamp(Math.round(size * rows), 1, roomY)];
    const boxX = left + Math.floor((roomX - wide) / 2);
    const hidden = [rows * size, cols * size].map((whole, axis) => {
      const shown = axis ? wide : high;
      const before = clamp(this.middle[axis] * whole - shown / 2, 0, whole - shown);
      this.middle[axis] = (before + shown / 2) / whole;
      return Math.round(before);
    });
    return {
      size,
      font,
      x: boxX - hidden[1],
      y: top - hidden[0],
      box: [boxX, top, wide, high],
      first: [Math.floor(hidden[0] / size), Math.floor(hidden[1] / size)],
      last: [
        Math.min(rows, Math.ceil((hidden[0] + high) / size)) - 1,
        Math.min(cols, Math.ceil((hidden[1] + wide) / size)) - 1,
      ],
    };
  }

  /** Zooms, keeping `anchor` where it is. @param {MazeData} maze @param {number} factor @param {Cell} [anchor] */
  zoomBy(maze, factor, anchor) {
    const zoom = clamp(this.zoom * factor, 1, Math.max(1, Math.max(maze.rows, maze.cols) / FEWEST_CELLS));
    const fixed = anchor ? fractions(maze, anchor) : this.middle;
    this.middle = this.middle.map(
      (middle, axis) => fixed[axis] + ((middle - fixed[axis]) * this.zoom) / zoom,
    );
    this.zoom = zoom;
  }

  /** @param {MazeData} maze @param {number} rows @param {number} cols */
  panBy(maze, rows, cols) {
    this.middle = [this.middle[0] + rows / maze.rows, this.middle[1] + cols / maze.cols];
  }

  /** Centres a cell that is out of sight, or at the very edge. @param {MazeData} maze @param {Layout} layout @param {Cell} cell */
  reveal(maze, { first, last }, cell) {
    if (cell.some((at, axis) => at <= first[axis] || at >= last[axis])) this.middle = fractions(maze, cell);
  }
}

/** @type {(maze: MazeData, cell: Cell) => number[]} */
const fractions = (maze, [row, col]) => [(row + 0.5) / maze.rows, (col + 0.5) / maze.cols];
