// The HTML that puts this lab, as it stands, somewhere else.

import { writeMaze } from "../engine/mazes.js";
import { stateOf } from "../state/link.js";

/** @import { Lab } from "../state/lab.js" */

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {Lab} lab */
function element(lab, flags = "") {
  const { ownMaze, state } = stateOf(lab);
  const attributes = Object.entries(state)
    // A drawing carries its own ends.
    .filter(([name]) => !(ownMaze && (name === "start" || name === "destination")))
    .map(([name, text]) => ` ${name}="${escaped(text)}"`);
  const drawing = ownMaze ? `<pre>\n${writeMaze(ownMaze, "drawing")}</pre>` : "";
  return `<maze-lab${flags}${attributes.join("")}>${drawing}</maze-lab>`;
}

/** @param {Lab} lab */
export const elementCode = (lab) => `<script src="maze-lab.js"></script>\n${element(lab)}`;

/** @param {string} address */
export const iframeCode = (address) =>
  `<iframe src="${escaped(address)}" title="Maze Lab" width="100%" height="720" style="border: 0" allow="fullscreen; clipboard-write"></iframe>`;

/** The running program's own source: the build wraps it all in this one function. */
export const scriptFile = () => `var MazeLab=(${mazeLabProgram})();\n`;

/** @param {Lab} lab */
export const pageFile = (lab) => `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Maze Lab</title>
<link rel="icon" href="data:,">
<body style="margin: 0">
${element(lab, " standalone")}
<script>${scriptFile().replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>
`;
