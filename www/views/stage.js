// A board with its input, zoom buttons and legend.

import { Board } from "../board/board.js";
import { wireInput } from "../board/input.js";
import { h, rebuilt } from "../dom.js";
import { hasText } from "../words.js";
import { iconButton } from "./controls.js";
import { icon } from "./icons.js";

/** @import { Scene } from "../board/draw.js" */
/** @import { Use } from "../board/input.js" */
/** @import { Lab } from "../lab.js" */
/** @import { Track } from "../track.js" */

/** An algorithm's legend has those of these that it has a text for. */
const SYMBOLS = [
  ...["trail", "hand", "visited", "frontier", "dead-end", "untried", "chosen"],
  ...["blocked", "remembered", "range", "stair", "lap"],
];
const LARGE_SIDE = 24;

/** Whether the maze is large enough to want zooming. @param {Lab} lab */
export const isLarge = ({ maze }) => Math.max(maze.rows, maze.cols) > LARGE_SIDE;

/** @type {(lab: Lab, track: Track | undefined) => Scene} */
export const sceneOf = (lab, track) => ({
  maze: lab.maze,
  base: lab.base,
  ...track?.picture,
  rawValues: lab.settings.values === "on" ? track?.constants.rawValues : undefined,
  pointed: lab.pointed,
});

/** @param {Lab} lab @param {() => Scene} scene @param {Use} use */
export function stage(lab, scene, use = {}) {
  const board = new Board(scene);
  wireInput(board, lab, use);
  /** @type {(name: string, factor: number) => HTMLElement} */
  const zoomButton = (name, factor) =>
    iconButton(lab, name, () => {
      board.zoom(factor, scene().frame?.cell);
      lab.update();
    });
  const zoom = h(
    "div",
    { hidden: () => !isLarge(lab) && board.viewport.zoom === 1, class: "zoom" },
    ...[zoomButton("zoom-in", 2), zoomButton("zoom-out", 0.5), zoomButton("fit", 0)],
  );
  return h("div", { class: "stage" }, board.node, zoom);
}

/** @param {Lab} lab */
export function legend(lab) {
  return rebuilt(
    h("ul", { class: "legend", part: "legend" }),
    () => lab.settings.algorithm,
    () =>
      SYMBOLS.filter((symbol) => hasText(lab.about(`legend.${symbol}`))).map((symbol) =>
        h("li", {}, icon(symbol), lab.text(lab.about(`legend.${symbol}`))),
      ),
  );
}
