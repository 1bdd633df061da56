// A canvas that shows a scene, sharp at any size, with a walker that glides.

import { clamp, sameCell } from "../cells.js";
import { h, onRefresh } from "../dom.js";
import { draw } from "./draw.js";
import { COLOURS, Pen } from "./pen.js";
import { Viewport } from "./viewport.js";

/** @import { Cell } from "../types.js" */
/** @import { Scene } from "./draw.js" */
/** @import { Layout } from "./viewport.js" */

const GLIDE_MS = 130;
const AXIS_FONT_EM = 0.8;

export class Board {
  viewport = new Viewport();
  /** Of the last drawing. @type {Layout | undefined} */
  layout;
  /** The keyboard's cell, while the board has focus. @type {Cell | undefined} */
  cursor;
  canvas = h("canvas", { part: "board" });
  /** A canvas cannot read CSS variables, so each colour is worn by an empty element. */
  #swatches = COLOURS.map((name) => h("i", { "--colour": `var(--${name})` }));
  /** @type {{ from?: Cell, to?: Cell, began: number }} */
  #glide = { began: 0 };
  #request = 0;
  #size = "";

  /** @param {() => Scene} scene */
  constructor(scene) {
    this.scene = scene;
    const shape = () => `${scene().maze.cols + 0.6} / ${scene().maze.rows + 0.6}`;
    // The swatches have a transition, which tells of a change of theme whatever its cause.
    const ontransitionend = () => this.#drawSoon();
    this.node = h(
      "div",
      { class: "board", "--shape": shape, ontransitionend },
      this.canvas,
      ...this.#swatches,
    );
    onRefresh(this.node, () => this.draw());
  }

  get palette() {
    return Object.fromEntries(
      COLOURS.map((name, index) => [name, getComputedStyle(this.#swatches[index]).color]),
    );
  }

  draw() {
    const { canvas, viewport } = this;
    const { width, height } = canvas.getBoundingClientRect();
    const context = canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return;
    // The measured box includes any scale or zoom of a slide, so a canvas pixel is a device pixel.
    const [wide, high] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== wide || canvas.height !== high) Object.assign(canvas, { width: wide, height: high });
    const font =
      (Number.parseFloat(getComputedStyle(canvas).fontSize) * AXIS_FONT_EM * wide) / canvas.offsetWidth;

    const scene = this.scene();
    const size = `${scene.maze.rows}×${scene.maze.cols}`;
    if (size !== this.#size) [this.#size, viewport.zoom] = [size, 1];
    const walker = this.#followWalker(scene);
    this.layout = viewport.layout(scene.maze, wide, high, font);
    context.clearRect(0, 0, wide, high);
    draw(new Pen(context, this.layout, this.palette), scene, { walker, cursor: this.cursor });
  }

  /** The whole scene on a canvas of its own, large enough to print. */
  picture() {
    const scene = this.scene();
    const { rows, cols } = scene.maze;
    const size = clamp(Math.floor(2048 / Math.max(rows, cols)), 2, 80);
    const canvas = h("canvas", { width: cols * size + 104, height: rows * size + 56 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const { palette } = this;
    context.fillStyle = palette.card;
    context.fillRect(0, 0, canvas.width, canvas.height);
    draw(
      new Pen(context, new Viewport().layout(scene.maze, canvas.width, canvas.height, 30), palette),
      scene,
    );
    return canvas;
  }

  /** The cell under a pointer, which may be outside the maze. @param {MouseEvent} event */
  locate({ clientX, clientY }) {
    const { canvas, layout } = this;
    if (!layout) return undefined;
    const box = canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * canvas.width) / box.width;
    const y = ((clientY - box.top) * canvas.height) / box.height;
    const [left, top, width, height] = layout.box;
    return {
      cell: /** @type {Cell} */ (
        [y - layout.y, x - layout.x].map((length) => Math.floor(length / layout.size))
      ),
      inside: x >= left && x < left + width && y >= top && y < top + height,
    };
  }

  /** @param {number} down @param {number} right In pixels of the screen. */
  pan(down, right) {
    const cells = devicePixelRatio / (this.layout?.size ?? 1);
    this.viewport.panBy(this.scene().maze, down * cells, right * cells);
    this.#drawSoon();
  }

  /** @param {number} factor @param {Cell} [anchor] */
  zoom(factor, anchor) {
    this.viewport.zoomBy(this.scene().maze, factor, anchor);
  }

  #drawSoon() {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.draw());
  }

  /** Keeps the walker in view, and returns where it is while it glides. @param {Scene} scene */
  #followWalker({ maze, frame }) {
    const now = performance.now();
    const cell = frame?.index ? frame.cell : undefined;
    if (!sameCell(cell, this.#glide.to)) {
      const { to: last, began } = this.#glide;
      const isNextDoor = cell && last && cell.every((at, axis) => Math.abs(at - last[axis]) <= 1);
      const hasTime = now - began > GLIDE_MS && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.#glide = { from: isNextDoor && hasTime ? last : undefined, to: cell, began: now };
      if (cell && this.layout) this.viewport.reveal(maze, this.layout, cell);
    }
    const { from, to, began } = this.#glide;
    const done = (now - began) / GLIDE_MS;
    if (!from || !to || done >= 1) return undefined;
    this.#drawSoon();
    return from.map((at, axis) => at + (to[axis] - at) * done * (2 - done));
  }
}
