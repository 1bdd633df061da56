// Shapes on a canvas, placed by cell and measured in cells.

/** @import { Layout } from "./viewport.js" */

/** @typedef {readonly number[]} Point A row and a column; the whole numbers are the middles of cells. */

export const COLOURS = /** @type {const} */ ([
  ...["line", "floor", "wall", "mud", "visited", "dead", "frontier", "text", "muted", "card"],
  ...[
    "accent",
    "on-accent",
    "start",
    "destination",
    "on-end",
    "amber",
    "chosen",
    "on-chosen",
    "danger",
    "memory",
  ],
]);
/** @typedef {Record<string, string>} Palette A CSS colour for each of `COLOURS`. */

export class Pen {
  /** @param {CanvasRenderingContext2D} context @param {Layout} layout @param {Palette} palette */
  constructor(context, layout, palette) {
    this.context = context;
    this.layout = layout;
    this.palette = palette;
    /** Whether cells are large enough for shapes. */
    this.detailed = layout.size >= layout.font;
    /** What a length of 1 is, in pixels. Markers keep a visible size on tiny cells. */
    this.unit = this.detailed ? layout.size : layout.font * 2.2;
    context.lineCap = "round";
    context.lineJoin = this.detailed ? "round" : "bevel";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** @param {Point} point @returns {[number, number]} */
  pixel([row, col]) {
    const { x, y, size } = this.layout;
    return [x + (col + 0.5) * size, y + (row + 0.5) * size];
  }

  /** @param {Point} point @param {number} radius */
  circle(point, radius) {
    this.context.beginPath();
    this.context.arc(...this.pixel(point), radius * this.unit, 0, 2 * Math.PI);
    return this;
  }

  /** @param {Point} point @param {number} half */
  square(point, half) {
    const [[x, y], reach] = [this.pixel(point), half * this.unit];
    this.context.beginPath();
    this.context.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, reach * 0.35);
    return this;
  }

  /** The outline of a block of cells. @param {Point} first @param {Point} last */
  block(first, last) {
    const [[left, top], [right, bottom], { size }] = [this.pixel(first), this.pixel(last), this.layout];
    this.context.beginPath();
    this.context.roundRect(
      left - size / 2,
      top - size / 2,
      right - left + size,
      bottom - top + size,
      size / 8,
    );
    return this;
  }

  /** @param {Point[]} points */
  line(points) {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.pixel(point));
    return this;
  }

  /**
   * Strokes around a point, each a list of x, y, x, y…, turned clockwise by so many eighths.
   * @param {Point} point @param {number[][]} strokes
   */
  figure(point, strokes, eighths = 0) {
    const { context, unit } = this;
    context.save();
    context.translate(...this.pixel(point));
    context.rotate((eighths * Math.PI) / 4);
    context.beginPath();
    for (const stroke of strokes) {
      context.moveTo(stroke[0] * unit, stroke[1] * unit);
      for (let at = 2; at < stroke.length; at += 2) context.lineTo(stroke[at] * unit, stroke[at + 1] * unit);
    }
    context.restore();
    return this;
  }

  /** @param {Point} point @param {number} half */
  cross(point, half) {
    return this.figure(point, [
      [-half, -half, half, half],
      [-half, half, half, -half],
    ]);
  }

  /** @param {string} colour */
  fill(colour) {
    this.context.fillStyle = this.palette[colour];
    this.context.fill();
    return this;
  }

  /** @param {string} colour @param {number} width @param {number[]} dashes */
  stroke(colour, width, dashes = []) {
    const { context, unit } = this;
    context.strokeStyle = this.palette[colour];
    context.lineWidth = Math.max(1, width * unit);
    context.setLineDash(dashes.map((length) => length * unit));
    context.stroke();
    return this;
  }

  /** The height for a number that must be read: that of the axes, as far as a cell has room. @param {number} least */
  readable(least) {
    return Math.max(least, Math.min(0.6, this.layout.font / this.unit));
  }

  /** @param {Point} point @param {string} text @param {string} colour @param {number} height @param {string} [halo] */
  write(point, text, colour, height, halo) {
    const [x, y] = this.pixel(point);
    this.context.font = `600 ${height * this.unit}px system-ui, sans-serif`;
    this.context.fillStyle = this.palette[colour];
    /** @type {[string, number, number, number]} */
    const placed = [text, x, y + height * this.unit * 0.05, this.unit * 0.9];
    if (halo) {
      this.context.beginPath();
      this.stroke(halo, 0.09).context.strokeText(...placed);
    }
    this.context.fillText(...placed);
  }
}
