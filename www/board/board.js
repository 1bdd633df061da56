// A canvas that shows a scene, sharp at any size, with a walker that glides.

import { clamp, sameCell } from "../engine/cells.js";
import { draw } from "./draw.js";
import { COLOURS, Pen } from "./pen.js";
import { Viewport } from "./viewport.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Scene } from "./draw.js" */
/** @import { Palette } from "./pen.js" */
/** @import { Layout } from "./viewport.js" */

const GLIDE_MS = 130;

/** The colours that the swatches in `parent` wear. @param {Element} parent @returns {Palette} */
export function paletteOf(parent) {
  const swatches = parent.querySelectorAll("i");
  return Object.fromEntries(COLOURS.map((name, index) => [name, getComputedStyle(swatches[index]).color]));
}

/** Sizes a canvas for the whole of a scene, large enough to print, and draws it. @param {HTMLCanvasElement} canvas @param {Scene} scene @param {Palette} palette */
export function drawPicture(canvas, scene, palette) {
  const { rows, cols } = scene.maze;
  const size = clamp(Math.floor(2048 / Math.max(rows, cols)), 2, 80);
  const { width, height } = Object.assign(canvas, { width: cols * size + 104, height: rows * size + 56 });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = palette.card;
  context.fillRect(0, 0, width, height);
  draw(new Pen(context, new Viewport().layout(scene.maze, width, height, 30), palette), scene);
}

/** One picture of these scenes, side by side. @param {Scene[]} scenes @param {Palette} palette */
export function pictureOf(scenes, palette) {
  const [whole, part] = [document.createElement("canvas"), document.createElement("canvas")];
  for (const [side, scene] of scenes.entries()) {
    drawPicture(part, scene, palette);
    if (side === 0) Object.assign(whole, { width: part.width * scenes.length, height: part.height });
    whole.getContext("2d")?.drawImage(part, side * part.width, 0);
  }
  return whole;
}

export class Board {
  viewport = new Viewport();
  /** Of the last drawing. @type {Layout | undefined} */
  layout;
  /** The keyboard's cell, while the board has focus. @type {Cell | undefined} */
  cursor;
  /** @type {HTMLCanvasElement | undefined} */
  #canvas;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {{ from?: Cell, to?: Cell, began: number }} */
  #glide = { began: 0 };
  /** Measuring these takes longer than drawing does. @type {{ font: number, palette: Palette } | undefined} */
  #looks;
  #request = 0;

  /** Takes a canvas whose parent holds the swatches. @param {HTMLCanvasElement} canvas @returns What lets go of it. */
  attach(canvas) {
    this.#canvas = canvas;
    // A board in a dialog has no size until the dialog has opened.
    const observer = new ResizeObserver(() => {
      this.forgetLooks();
      this.#draw();
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(this.#request);
    };
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#draw();
  }

  /** For a canvas whose size, scale or colours may have changed. */
  forgetLooks() {
    this.#looks = undefined;
  }

  /** The cell and the pixel under a pointer, which may be outside the maze. @param {MouseEvent} event */
  locate({ clientX, clientY }) {
    const [canvas, { layout }] = [this.#canvas, this];
    if (!canvas || !layout) return undefined;
    const box = canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * canvas.width) / box.width;
    const y = ((clientY - box.top) * canvas.height) / box.height;
    const [left, top, width, height] = layout.box;
    return {
      cell: /** @type {Cell} */ (
        [y - layout.y, x - layout.x].map((length) => Math.floor(length / layout.size))
      ),
      pixel: [y, x],
      inside: x >= left && x < left + width && y >= top && y < top + height,
    };
  }

  /** @param {number} down @param {number} right In pixels of the screen. */
  pan(down, right) {
    this.viewport.panBy([down * devicePixelRatio, right * devicePixelRatio]);
    this.drawSoon();
  }

  restyle() {
    this.forgetLooks();
    this.drawSoon();
  }

  drawSoon() {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.#draw());
  }

  get palette() {
    return paletteOf(/** @type {Element} */ (this.#canvas?.parentElement));
  }

  /** Gives the canvas a pixel for each of the screen's, unless it has no size. @param {HTMLCanvasElement} canvas */
  #measure(canvas) {
    const { width, height } = canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return undefined;
    // The measured box includes any scale or zoom of a slide.
    const [wide, high] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== wide || canvas.height !== high) Object.assign(canvas, { width: wide, height: high });
    const font = (Number.parseFloat(getComputedStyle(canvas).fontSize) * wide) / canvas.offsetWidth;
    return { font, palette: this.palette };
  }

  #draw() {
    const [canvas, scene] = [this.#canvas, this.#scene];
    const context = canvas?.getContext("2d");
    if (!canvas || !context || !scene) return;
    this.#looks ??= this.#measure(canvas);
    if (!this.#looks) return;
    const walker = this.#followWalker(scene);
    this.layout = this.viewport.layout(scene.maze, canvas.width, canvas.height, this.#looks.font);
    context.clearRect(0, 0, canvas.width, canvas.height);
    draw(new Pen(context, this.layout, this.#looks.palette), scene, { walker, cursor: this.cursor });
  }

  /** Keeps the walker in view, and returns where it is while it glides. @param {Scene} scene */
  #followWalker({ frame }) {
    const now = performance.now();
    const cell = frame?.index ? frame.cell : undefined;
    if (!sameCell(cell, this.#glide.to)) {
      const { to: last, began } = this.#glide;
      const isNextDoor = cell && last && cell.every((at, axis) => Math.abs(at - last[axis]) <= 1);
      const hasTime = now - began > GLIDE_MS && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.#glide = { from: isNextDoor && hasTime ? last : undefined, to: cell, began: now };
      if (cell && this.layout) this.viewport.reveal(this.layout, cell);
    }
    const { from, to, began } = this.#glide;
    const done = (now - began) / GLIDE_MS;
    if (!from || !to || done >= 1) return undefined;
    this.drawSoon();
    return from.map((at, axis) => at + (to[axis] - at) * done * (2 - done));
  }
}
