// A picture for a slide: the board with its sentence and its data structure, or two of them side by side.

import { draw } from "../../board/draw.js";
import { Pen } from "../../board/pen.js";
import { Viewport } from "../../board/viewport.js";

/** @import { Scene } from "../../board/draw.js" */
/** @import { Palette } from "../../board/pen.js" */

/**
 * @typedef {object} Structure
 * @property {string} title
 * @property {string} end Which end comes first, unless it is a table.
 * @property {{ name: string, text: string, isLit: boolean }[]} entries The first few. A row of them has room for only their names.
 * @property {(shown: number) => string} rest The words for those that are not shown, if there are any.
 * @property {boolean} isUpright
 */

/** @typedef {{ scene: Scene, heading: string, sentence: string, structure?: Structure }} Panel The sentence may have **emphasis**. */
/** @typedef {{ palette: Palette, font: string }} Look */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** Lengths in this file are for a slide of this size. */
export const [WIDTH, HEIGHT] = [1600, 900];
const MARGIN = 40;
const ENTRY_HEIGHT = 48;

/** @param {CanvasRenderingContext2D} context Its canvas has the shape of a slide, at any size. @param {Panel[]} panels @param {Look} look */
export function drawSlide(context, panels, look) {
  const slide = new Slide(context, look);
  for (const [side, { scene, heading, sentence, structure }] of panels.entries()) {
    const isAlone = panels.length === 1;
    const [x, width] = isAlone
      ? [880, WIDTH - 880 - MARGIN]
      : [MARGIN + (side * WIDTH) / 2, WIDTH / 2 - 2 * MARGIN];
    slide.board(
      scene,
      isAlone ? { x: MARGIN, y: MARGIN, width: 800, height: 820 } : { x, y: 75, width, height: 500 },
    );
    slide.paragraph(heading, { x, y: isAlone ? MARGIN : 25, width, height: 45 }, 28, "muted");
    slide.paragraph(
      sentence,
      { x, width, ...(isAlone ? { y: 100, height: 250 } : { y: 590, height: 150 }) },
      isAlone ? 36 : 28,
      "text",
    );
    const y = isAlone ? 370 : 755;
    if (structure)
      slide.structure(
        { ...structure, isUpright: structure.isUpright && isAlone },
        { x, y, width, height: HEIGHT - MARGIN - y },
      );
  }
}

class Slide {
  #context;
  #look;
  #scale;

  /** @param {CanvasRenderingContext2D} context @param {Look} look */
  constructor(context, look) {
    this.#context = context;
    this.#look = look;
    this.#scale = context.canvas.width / WIDTH;
    context.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    context.fillStyle = look.palette.card;
    context.fillRect(0, 0, WIDTH, HEIGHT);
  }

  /** It is drawn in the canvas's own pixels, so that its walls stay sharp. @param {Scene} scene @param {Box} box */
  board(scene, box) {
    const context = this.#context;
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((length) =>
      Math.round(length * this.#scale),
    );
    context.save();
    context.setTransform(1, 0, 0, 1, x, y);
    draw(
      new Pen(
        context,
        new Viewport().layout(scene.maze, width, height, 22 * this.#scale),
        this.#look.palette,
      ),
      scene,
    );
    context.restore();
  }

  /** A text that is too long for its box is set smaller. @param {string} text @param {Box} box @param {number} size @param {string} colour */
  paragraph(text, box, size, colour) {
    const pieces = this.#laidOut(text, box.width, size);
    const lineHeight = size * 1.3;
    if ((pieces.at(-1)?.line ?? 0) * lineHeight + size > box.height)
      return void this.paragraph(text, box, size * 0.92, colour);
    for (const { word, isBold, x, line } of pieces)
      this.#write(word, box.x + x, box.y + (line + 0.5) * lineHeight, size, colour, isBold);
  }

  /** @param {Structure} structure @param {Box} box */
  structure({ title, end, entries: all, rest, isUpright }, box) {
    const entries = all.map(({ name, text, isLit }) => ({ text: isUpright ? text : name, isLit }));
    const context = this.#context;
    this.#write([title, end].filter(Boolean).join(" · "), box.x, box.y + 18, 26, "muted", true, box.width);
    this.#setFont(26, true);
    const widest = Math.max(
      110,
      ...[...entries.map(({ text }) => text), rest(0)].map((text) => context.measureText(text).width + 28),
    );
    const width = Math.min(box.width, isUpright ? Math.max(widest, 320) : widest);
    const across = isUpright ? 1 : Math.floor(box.width / width);
    const room = across * Math.floor((box.height - 45) / ENTRY_HEIGHT);
    const shown = entries.slice(0, rest(Math.min(room, entries.length)) ? room - 1 : room);
    const placeOf = (/** @type {number} */ index) => [
      box.x + (index % across) * width,
      box.y + 45 + Math.floor(index / across) * ENTRY_HEIGHT,
    ];
    for (const [index, { text, isLit }] of shown.entries()) {
      const [x, y] = placeOf(index);
      context.beginPath();
      context.roundRect(x, y, width - 6, ENTRY_HEIGHT - 6, 8);
      context.fillStyle = this.#look.palette[isLit ? "chosen" : "visited"];
      context.fill();
      this.#write(
        text,
        x + 11,
        y + ENTRY_HEIGHT / 2 - 2,
        26,
        isLit ? "on-chosen" : "text",
        isLit,
        width - 24,
      );
    }
    const [x, y] = placeOf(shown.length);
    this.#write(rest(shown.length), x + 11, y + ENTRY_HEIGHT / 2 - 2, 26, "muted", false, width - 11);
  }

  /** @param {string} text @param {number} width @param {number} size */
  #laidOut(text, width, size) {
    // Chinese may break after any character, but a sign stays with what it follows.
    const words = /(?:\p{sc=Han}|[^ \p{sc=Han}]+)[，。、：；！？）”]* *| +/gu;
    let [x, line] = [0, 0];
    return text.split("**").flatMap((part, index) => {
      const isBold = index % 2 === 1;
      this.#setFont(size, isBold);
      return (part.match(words) ?? []).map((word) => {
        const isSign = /^[\s\p{Po}\p{Pe}]+$/u.test(word);
        if (x > 0 && !isSign && x + this.#context.measureText(word.trimEnd()).width > width)
          [x, line] = [0, line + 1];
        const piece = { word, isBold, x, line };
        x += this.#context.measureText(word).width;
        return piece;
      });
    });
  }

  /** @param {number} size @param {boolean} isBold */
  #setFont(size, isBold) {
    this.#context.font = `${isBold ? 700 : 400} ${size}px ${this.#look.font}`;
  }

  /** @param {string} text @param {number} x @param {number} y @param {number} size @param {string} colour @param {boolean} isBold @param {number} [mostWidth] */
  #write(text, x, y, size, colour, isBold, mostWidth) {
    this.#setFont(size, isBold);
    Object.assign(this.#context, {
      fillStyle: this.#look.palette[colour],
      textAlign: "left",
      textBaseline: "middle",
    });
    this.#context.fillText(text, x, y, mostWidth);
  }
}
