// The cells themselves, with their marks, and the axes.

import { catalog } from "../engine/catalog.js";
import { MUD, WALL } from "../engine/cells.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Scene } from "./draw.js" */
/** @import { Pen } from "./pen.js" */

/** @type {Record<string, string>} */
const MARK_COLOURS = {
  open: "floor",
  visited: "visited",
  "dead-end": "dead",
  frontier: "frontier",
  path: "visited",
};
/** On tiny cells colour alone shows these. @type {Record<string, string>} */
const STRONG_COLOURS = { path: "accent", frontier: "amber" };
const SHADES = 16;
const WAVES = [0.24, 0.36].map((y) => [-0.3, y, -0.15, y - 0.07, 0, y, 0.15, y - 0.07, 0.3, y]);
const DIAMOND = [[0, -0.42, 0.42, 0, 0, 0.42, -0.42, 0, 0, -0.42]];

/** The first four shades are the negative codes of a heat map, and the rest its ramp. @param {Int32Array} heat @param {number} hottest */
function shadesOfHeat(heat, hottest) {
  const shades = new Uint8Array(heat.length);
  for (let index = 0; index < heat.length; index++) {
    shades[index] = heat[index] < 0 ? -1 - heat[index] : 4 + ((SHADES - 5) * heat[index]) / hottest;
  }
  return shades;
}

/** A cell's colour is `colours[tile * SHADES + shade]`, where its shade is its mark or its heat. @param {Pen} pen @param {Scene} scene */
function colouring({ palette, detailed }, { maze: { tiles }, marks, heat, hottest }) {
  const markColours = { ...MARK_COLOURS, ...(!detailed && STRONG_COLOURS) };
  /** @param {number} shade */
  const heatColour = (shade) =>
    palette[["floor", "dead", "danger", "dead"][shade]] ??
    `color-mix(in srgb, ${palette.accent} ${shade * 4 - 10}%, ${palette.floor})`;
  const colours = Array.from({ length: 3 * SHADES }, (_, index) => {
    const [tile, shade] = [Math.floor(index / SHADES), index % SHADES];
    if (tile === WALL) return palette.wall;
    // Where marks have shapes too, mud keeps its colour under them.
    if (tile === MUD && (shade === 0 || (detailed && !heat))) return palette.mud;
    return heat ? heatColour(shade) : (palette[markColours[catalog.marks[shade]]] ?? palette.floor);
  });
  const shades = heat ? shadesOfHeat(heat, hottest || 1) : (marks ?? new Uint8Array(tiles.length));
  return { colours, shades };
}

/** @param {Pen} pen @param {Scene} scene @param {(cell: Cell, index: number) => void} visit */
export function eachCellOnShow({ layout: { first, last } }, { maze }, visit) {
  for (let row = first[0]; row <= last[0]; row++) {
    for (let col = first[1]; col <= last[1]; col++) visit([row, col], row * maze.cols + col);
  }
}

/** @param {Pen} pen @param {Scene} scene */
export function drawGround(pen, scene) {
  if (!pen.detailed) return drawPixels(pen, scene);
  const { context, layout } = pen;
  const { x, y, size } = layout;
  const { colours, shades } = colouring(pen, scene);
  const { tiles } = scene.maze;
  const line = Math.max(1, Math.round(size / 60));
  context.fillStyle = pen.palette.wall;
  context.fillRect(...layout.box);
  eachCellOnShow(pen, scene, (cell, index) => {
    const [left, top] = [x + cell[1] * size, y + cell[0] * size];
    if (tiles[index] === WALL) return;
    context.fillStyle = colours[tiles[index] * SHADES + shades[index]];
    context.fillRect(left, top, size, size);
    // A line parts two open cells. The walls have none, so they join into one shape.
    context.fillStyle = pen.palette.line;
    if (cell[1] > 0 && tiles[index - 1] !== WALL) context.fillRect(left, top, line, size);
    if (cell[0] > 0 && tiles[index - scene.maze.cols] !== WALL) context.fillRect(left, top, size, line);
    const mark = catalog.marks[scene.marks?.[index] ?? 0];
    if (tiles[index] === MUD) pen.figure(cell, WAVES).stroke("amber", 0.035);
    if (mark === "dead-end") pen.cross(cell, 0.12).stroke("muted", 0.05);
    if (mark === "visited") pen.circle(cell, 0.04).fill("accent");
    if (mark === "frontier") pen.figure(cell, DIAMOND).stroke("amber", 0.03);
  });
  // Open cells at the edge would otherwise melt into the page.
  context.strokeStyle = pen.palette.wall;
  context.lineWidth = line;
  context.setLineDash([]);
  context.globalAlpha = 0.3;
  context.strokeRect(
    x + line / 2,
    y + line / 2,
    scene.maze.cols * size - line,
    scene.maze.rows * size - line,
  );
  context.globalAlpha = 1;
}

/** A canvas to scale up from, a pixel to a cell. @type {OffscreenCanvasRenderingContext2D | undefined} */
let scratch;
/** @type {ImageData | undefined} */
let image;

/** On its own, with plain indices, so that the engine compiles it well. @type {(pixels: Int32Array, words: Int32Array, tiles: Uint8Array, shades: Uint8Array) => void} */
function colourRun(pixels, words, tiles, shades) {
  const [stride, { length }] = [SHADES, pixels];
  for (let at = 0; at < length; at++) pixels[at] = words[tiles[at] * stride + shades[at]];
}

/** A million cells are too many to draw one by one. @param {Pen} pen @param {Scene} scene */
function drawPixels(pen, scene) {
  const { x, y, size, first, last } = pen.layout;
  const [width, height] = [last[1] - first[1] + 1, last[0] - first[0] + 1];
  scratch ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  const { colours, shades } = colouring(pen, scene);
  const { canvas } = scratch;
  if (canvas.width < Math.max(width, colours.length) || canvas.height < height) {
    Object.assign(canvas, { width: Math.max(width, colours.length), height });
  }
  // The canvas itself turns any CSS colour into bytes. Signed, an opaque pixel is a small integer, which is faster.
  for (const [kind, colour] of colours.entries()) {
    scratch.fillStyle = colour;
    scratch.fillRect(kind, 0, 1, 1);
  }
  const words = new Int32Array(scratch.getImageData(0, 0, colours.length, 1).data.buffer);
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  const { tiles, cols } = scene.maze;
  // Whole rows follow each other in the maze too, so they go as one run.
  const run = width === cols ? pixels.length : width;
  for (let to = 0, from = first[0] * cols + first[1]; to < pixels.length; to += run, from += cols) {
    colourRun(pixels.subarray(to, to + run), words, tiles.subarray(from), shades.subarray(from));
  }
  scratch.putImageData(image, 0, 0);
  stretch(pen, canvas, [width, height], [x + first[1] * size, y + first[0] * size]);
}

/** @type {OffscreenCanvas | undefined} */
let halved;

/**
 * Draws a picture that has a pixel to a cell. Walls and corridors take turns, and where cells are smaller
 * than pixels they would beat against the screen's own grid, so there each block of 2×2 cells is averaged first.
 * @param {Pen} pen @param {OffscreenCanvas} picture @param {number[]} cells @param {number[]} corner
 */
function stretch({ context, layout: { size } }, picture, [width, height], [left, top]) {
  const isWhole = size >= 1;
  let [source, shrunk] = [picture, 1];
  if (!isWhole) {
    halved ??= new OffscreenCanvas(1, 1);
    Object.assign(halved, { width: Math.ceil(width / 2), height: Math.ceil(height / 2) });
    halved.getContext("2d")?.drawImage(picture, 0, 0, width, height, 0, 0, width / 2, height / 2);
    [source, shrunk] = [halved, 2];
  }
  context.imageSmoothingEnabled = !isWhole;
  // A single row of a thousand cells would be less than a pixel high.
  const [wide, high] = [width, height].map((cells) => Math.max(1, cells * size));
  context.drawImage(source, 0, 0, width / shrunk, height / shrunk, left, top, wide, high);
}

/** @param {Pen} pen @param {Scene} scene */
export function drawAxes(pen, { maze, base }) {
  const { context, layout } = pen;
  const { font, size, first, last } = layout;
  const [left, top, width, height] = layout.box;
  const room = font * (String(Math.max(maze.rows, maze.cols)).length * 0.62 + 0.4);
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((count) => count * size >= room) ?? 500;
  context.font = `${font}px system-ui, sans-serif`;
  context.fillStyle = pen.palette.muted;
  for (const axis of [0, 1]) {
    for (let at = first[axis]; at <= last[axis]; at++) {
      if ((at + base) % every !== 0) continue;
      const [x, y] = pen.pixel([at, at]);
      const label = String(at + base);
      context.textAlign = axis ? "center" : "right";
      if (axis === 0 && y >= top && y <= top + height - font / 3)
        context.fillText(label, left - font * 0.55, y);
      if (axis === 1 && x >= left && x <= left + width - (label.length * font) / 4)
        context.fillText(label, x, top - font * 0.8);
    }
  }
  context.textAlign = "center";
}
