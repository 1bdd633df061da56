// The picture of a step: trail, hints, ends and walker, over the ground.

import { clamp, contains, DELTAS, indexOf, sameCell, unpack, WALL } from "../engine/cells.js";
import { drawAxes, drawGround, eachCellOnShow } from "./ground.js";

/** @import { Cell, Cells, Choice, Frame, Hint, MazeData } from "../engine/types.js" */
/** @import { Pen, Point } from "./pen.js" */

/** @typedef {Omit<Frame, "line" | "sentence" | "facts" | "columns" | "entries">} Drawn The part of a frame that is drawn. */

/** @typedef {{ start?: Cell, destination?: Cell }} Ends */

/** @typedef {Pick<Choice, "cell" | "compass">} Bearings */

/**
 * @typedef {object} Scene
 * @property {MazeData} maze
 * @property {number} base The number of the first row and column.
 * @property {Ends} [ends] They take the place of the maze's own, where one may be unknown.
 * @property {Cell[]} [reads] The cells that a student's program has just read.
 * @property {Cell[]} [rightRoute] A route that it should have found.
 * @property {Uint8Array} [marks]
 * @property {Drawn} [frame]
 * @property {Choice} [choice] It is drawn in place of the frame's compass.
 * @property {Frame["hints"]} [hints] They are drawn besides the frame's.
 * @property {Int8Array} [rawValues] By mark; set to write the array's values on the cells.
 * @property {Cell} [pointed]
 * @property {Cell} [wrong] Where a checked program went. It may be outside the maze.
 * @property {Cell} [correct] Where it should have gone.
 * @property {Cells} [route] One of the routes that were found. It is drawn in place of the run.
 * @property {Int32Array} [heat] Each start's moves; −1 untried, −2 no path, −3 trapped, −4 gave up.
 * @property {number} [hottest]
 */

const ARROW = [[0, -0.21, 0.16, 0.16, 0, 0.07, -0.16, 0.16, 0, -0.21]];
const CHEVRON = [[-0.11, 0.06, 0, -0.06, 0.11, 0.06]];
const STEPS = [[-0.24, 0.18, -0.08, 0.18, -0.08, 0, 0.08, 0, 0.08, -0.18, 0.24, -0.18]];
const LANE = 0.16;

/** @type {Record<Hint, (pen: Pen, cell: Cell) => unknown>} */
const HINTS = {
  remembered: (pen, [row, col]) => pen.square([row - 0.33, col + 0.33], 0.075).fill("memory"),
  match: (pen, cell) => pen.square(cell, 0.45).stroke("memory", 0.09),
  stair: (pen, cell) => pen.figure(cell, STEPS).stroke("floor", 0.14).stroke("start", 0.07),
  obstacle: (pen, cell) => pen.cross(cell, 0.18).stroke("floor", 0.17).stroke("danger", 0.09),
  added: (pen, cell) => pen.square(cell, 0.45).stroke("amber", 0.07),
};

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {{ walker?: Point, cursor?: Cell }} live Where the walker has glided to, and the keyboard's cell.
 */
export function draw(pen, scene, { walker, cursor } = {}) {
  const { context } = pen;
  const { maze, frame, ends = maze } = scene;
  context.save();
  clipTo(pen, 0);
  drawGround(pen, scene);
  if (scene.route) pen.line(unpack(scene.route)).stroke("floor", 0.25).stroke("memory", 0.16);
  else if (frame) drawRun(pen, frame, walker ?? frame.cell);
  if (scene.rightRoute?.length) pen.line(scene.rightRoute).stroke("start", 0.09, [0.02, 0.2]);
  context.restore();
  context.save();
  // Markers are larger than tiny cells, and may stand over the edge.
  clipTo(pen, pen.detailed ? 0 : pen.unit / 3);
  const choice = pen.detailed && !scene.route ? (scene.choice ?? frame) : undefined;
  const looks = scene.choice?.sides.length ? choice : undefined;
  if (choice && !looks) drawCompass(pen, maze, choice);
  // The array's numbers take the place of the letters and the arrow.
  const isBlank = pen.detailed && scene.rawValues !== undefined;
  drawEnds(pen, ends, isBlank);
  for (const cell of scene.reads ?? [])
    pen.square(cell, 0.44).stroke("floor", 0.12).stroke("accent", 0.07, [0.12, 0.14]);
  if (pen.detailed) for (const [cell, hint] of scene.hints ?? []) HINTS[hint](pen, cell);
  if (frame && looks) drawLooks(pen, maze, looks, frame.cell);
  if (frame?.index && !scene.route) drawWalker(pen, ends, frame, walker ?? frame.cell, isBlank);
  if (pen.detailed) drawNumbers(pen, scene);
  if (scene.correct)
    pen.square(scene.correct, 0.44).stroke("floor", 0.13).stroke("start", 0.08, [0.15, 0.13]);
  if (scene.wrong) drawWrong(pen, maze, scene.wrong);
  if (scene.pointed) pen.square(scene.pointed, 0.46).stroke("chosen", 0.16).stroke("amber", 0.06);
  if (cursor) pen.square(cursor, 0.45).stroke("card", 0.16).stroke("text", 0.07);
  context.restore();
  drawAxes(pen, scene);
}

/** Two ends on one cell share it. @param {Pen} pen @param {Ends} ends @param {boolean} isBlank */
function drawEnds(pen, { start, destination }, isBlank) {
  const shares = sameCell(start, destination);
  const [half, shift] = shares ? [0.25, (0.22 * pen.unit) / pen.layout.size] : [isBlank ? 0.48 : 0.33, 0];
  const letter = shares ? half * 1.1 : pen.readable(half * 1.1);
  const [from, to] = [start?.map((at) => at - shift), destination?.map((at) => at + shift)];
  if (from) pen.circle(from, half).fill("start");
  if (to) pen.square(to, half).fill("destination");
  if (from && !isBlank) pen.write(from, "S", "on-end", letter);
  if (to && !isBlank) pen.write(to, "D", "on-end", letter);
}

/** @type {(cell: Cell, direction: number, distance: number) => Point} */
const toward = (cell, direction, distance) => cell.map((at, axis) => at + DELTAS[direction][axis] * distance);

/** A walker's sides, numbered in the order that it looked at them. @param {Pen} pen @param {MazeData} maze @param {Bearings} choice @param {Cell} walker */
function drawLooks(pen, maze, { cell, compass }, walker) {
  for (const { direction, status, number } of compass) {
    if (status === "idle") continue;
    const next = /** @type {Cell} */ (toward(cell, direction, 1));
    // A number that the walker would cover, or that would be off the board, stays on the first cell.
    const isCrowded = sameCell(next, walker) || !contains(maze, next);
    const [at, height] = [
      isCrowded ? toward(cell, direction, 0.33) : next,
      isCrowded ? 0.28 : pen.readable(0.32),
    ];
    pen.circle(at, height * 0.62).fill(status === "chosen" ? "chosen" : "floor");
    pen.stroke(status === "blocked" ? "danger" : "amber", 0.045, status === "untried" ? [0.06, 0.09] : []);
    pen.write(
      at,
      String(number),
      { chosen: "on-chosen", blocked: "danger", untried: "text" }[status],
      height,
    );
  }
}

/** @param {Pen} pen @param {MazeData} maze @param {Bearings} choice */
function drawCompass(pen, maze, { cell, compass }) {
  for (const { direction, status } of compass) {
    const next = /** @type {Cell} */ (toward(cell, direction, 1));
    // A ring on a wall would read as a way that is open.
    if (status === "untried" && maze.tiles[indexOf(maze, next)] !== WALL)
      pen.circle(next, 0.17).stroke("floor", 0.1).stroke("amber", 0.045, [0.06, 0.09]);
    if (status === "chosen") pen.circle(next, 0.25).fill("chosen").stroke("amber", 0.045);
    if (status === "blocked") {
      const edge = direction % 2 ? -0.7 : -0.53;
      pen
        .figure(cell, [[-0.22, edge, 0.22, edge]], direction)
        .stroke("floor", 0.18)
        .stroke("danger", 0.1);
    }
  }
}

/** A cell outside the maze gets a cross on the edge that is nearest to it. @param {Pen} pen @param {MazeData} maze @param {Cell} cell */
function drawWrong(pen, maze, cell) {
  if (contains(maze, cell)) pen.square(cell, 0.44);
  else pen.cross([clamp(cell[0], -0.32, maze.rows - 0.68), clamp(cell[1], -0.32, maze.cols - 0.68)], 0.14);
  pen.stroke("floor", 0.15).stroke("danger", 0.09);
}

/** @param {Pen} pen @param {number} margin */
function clipTo({ context, layout }, margin) {
  const [x, y, width, height] = layout.box;
  context.beginPath();
  context.rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  context.clip();
}

/** @param {Pen} pen @param {Drawn} frame @param {Point} walker */
function drawRun(pen, frame, walker) {
  const detailed = pen.detailed;
  const side = frame.lane && detailed ? (frame.lane === "right" ? LANE : -LANE) : 0;
  const width = detailed ? (side ? 0.08 : 0.12) : 0.07;
  if (frame.range)
    pen
      .block(...frame.range)
      .stroke("floor", 0.08)
      .stroke("start", 0.045, [0.16, 0.12]);
  const trail = inLane(unpack(frame.trail), side);
  // The line ends under the gliding walker, not ahead of it.
  if (trail.length > 1 && walker !== frame.cell) trail[trail.length - 1] = walker;
  pen.line(trail);
  if (detailed) pen.stroke("floor", width + 0.07);
  pen.stroke("accent", width);
  drawLap(pen, unpack(frame.lap), side);
  if (!detailed) return;
  for (const [cell, hint] of frame.hints) HINTS[hint](pen, cell);
}

/** @param {Pen} pen @param {Cell[]} lap @param {number} side */
function drawLap(pen, lap, side) {
  if (lap.length < 2) return;
  // Going one move past each end rounds the corner where the lap closes.
  const closed = String(lap[0]) === String(lap.at(-1));
  const points = closed
    ? inLane([lap[lap.length - 2], ...lap, lap[1]], side).slice(1, -1)
    : inLane(lap, side);
  pen.line(points).stroke("danger", 0.13);
  if (!pen.detailed) return;
  for (let at = 1; at < lap.length; at++) {
    const [down, right] = [lap[at][0] - lap[at - 1][0], lap[at][1] - lap[at - 1][1]];
    const middle = [lap[at][0] - down / 2 + right * side, lap[at][1] - right / 2 - down * side];
    const direction = DELTAS.findIndex((delta) => delta[0] === down && delta[1] === right);
    pen.figure(middle, CHEVRON, direction).stroke("floor", 0.13).stroke("danger", 0.06);
  }
}

/**
 * A walk moved sideways, to the right if `side` is positive, so that a corridor walked twice shows two lanes.
 * @param {Cell[]} cells @param {number} side
 * @returns {Point[]}
 */
function inLane(cells, side) {
  if (side === 0 || cells.length < 2) return cells;
  /** @param {number} to */
  const move = (to) =>
    cells[to] && cells[to - 1] && [cells[to][0] - cells[to - 1][0], cells[to][1] - cells[to - 1][1]];
  return cells.flatMap(([row, col], at) => {
    const [into, out] = [move(at) ?? move(at + 1), move(at + 1) ?? move(at)];
    /** @type {(sideways: number[], ahead?: number) => Point} */
    const shifted = ([down, right], ahead = 0) => [
      row + right * side + into[0] * ahead,
      col - down * side + into[1] * ahead,
    ];
    const turn = into[0] * out[0] + into[1] * out[1];
    if (turn < 0) return [shifted(into, LANE), shifted(out, LANE)];
    return [shifted(turn > 0 ? into : [into[0] + out[0], into[1] + out[1]])];
  });
}

/** @param {Pen} pen @param {Ends} ends @param {Drawn} frame @param {Point} at @param {boolean} isBlank */
function drawWalker(pen, { start, destination }, { heading, hand }, at, isBlank) {
  // A walker that has arrived is a ring, so that the D stays in sight.
  if (sameCell(destination, at) && !sameCell(destination, start)) {
    pen.square(at, 0.41).stroke("accent", 0.11);
    return;
  }
  if (hand && heading !== undefined) {
    const reach = hand === "right" ? 0.48 : -0.48;
    const arm = [
      [0, 0, reach, 0],
      [reach, -0.13, reach, 0.13],
    ];
    pen.figure(at, arm, heading).stroke("floor", 0.17).stroke("accent", 0.1);
  }
  pen
    .circle(at, isBlank ? 0.48 : 0.3)
    .stroke("floor", 0.1)
    .fill("accent");
  if (isBlank) return;
  if (heading === undefined) pen.circle(at, 0.09).fill("on-accent");
  else pen.figure(at, ARROW, heading).fill("on-accent");
}

/** @param {Pen} pen @param {Scene} scene */
function drawNumbers(pen, scene) {
  const { maze, marks, frame, rawValues, heat } = scene;
  for (const [cell, number] of rawValues ? [] : (frame?.labels ?? []))
    pen.write(cell, String(+number.toFixed(1)), "text", pen.readable(0.3), "frontier");
  if (heat) {
    eachCellOnShow(pen, scene, (cell, index) => {
      const isEnd = sameCell(cell, maze.start) || sameCell(cell, maze.destination);
      if (heat[index] >= 0 && !isEnd) pen.write(cell, String(heat[index]), "text", 0.34);
      if (heat[index] > 0 && isEnd)
        pen.write([cell[0] + 0.3, cell[1] + 0.2], String(heat[index]), "text", 0.32, "floor");
      if (heat[index] === -3) pen.circle(cell, isEnd ? 0.42 : 0.26).stroke("on-end", 0.09);
      else if (heat[index] === -4 && !isEnd) pen.write(cell, "?", "muted", 0.4);
      else if (heat[index] < -1 && !isEnd) pen.cross(cell, 0.14).stroke("muted", 0.05);
    });
  }
  if (!rawValues || !marks) return;
  eachCellOnShow(pen, scene, (cell, index) => {
    const text = String(rawValues[marks[index]]).replace("-", "−");
    const [ink, halo] = maze.tiles[index] === WALL ? ["floor", "wall"] : ["text", "floor"];
    // A disc keeps it clear of the line, and leaves a ring of the marker under it.
    const isCovered =
      rawValues[marks[index]] < 0 ||
      [maze.start, maze.destination, frame?.cell].some((one) => sameCell(one, cell));
    if (isCovered) pen.circle(cell, 0.38).fill("floor");
    pen.write(cell, text, ink, pen.readable(0.36), halo);
  });
}
