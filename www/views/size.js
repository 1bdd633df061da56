// The dialogs that ask for a size.

import * as core from "../core.js";
import { h } from "../dom.js";
import { attempt } from "../errors.js";
import { newSeed } from "../settings.js";
import { field, openDialog, textButton } from "./controls.js";

/** @import { MazeError } from "../errors.js" */
/** @import { Lab } from "../lab.js" */
/** @import { MazeData } from "../types.js" */

/** @param {Lab} lab */
export const openResize = (lab) =>
  askForSize(lab, "resize", (rows, cols) => core.resize(lab.maze, rows, cols));

/** @param {Lab} lab */
export function openGenerate(lab) {
  const kinds = core.catalog.generators.map((value) => h("option", { value }, lab.text(`generate.${value}`)));
  const [kind, seed] = [h("select", {}, ...kinds), h("input", { type: "number", min: 0, value: newSeed() })];
  askForSize(
    lab,
    "generate",
    (rows, cols) => core.generate({ kind: kind.value, rows, cols, seed: seed.value }),
    field(lab.text("generate.kind"), kind),
    field(lab.text("option.seed"), seed),
  );
}

/** @param {Lab} lab @param {string} name @param {(rows: string, cols: string) => MazeData} make @param {HTMLElement[]} more */
function askForSize(lab, name, make, ...more) {
  /** @type {MazeError | undefined} */
  let problem;
  const confirm = () => {
    problem = attempt(() => lab.editor.replace(make(rows.value, cols.value), name === "generate"));
    if (!problem) dialog.close();
    lab.update();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    // Or the same press would go on to the button that gets the focus back.
    event.preventDefault();
    confirm();
  };
  const [rows, cols] = [lab.maze.rows, lab.maze.cols].map((value, index) =>
    h("input", {
      type: "number",
      min: 1,
      max: core.catalog.maxSide,
      value,
      autofocus: index === 0,
      onkeydown,
    }),
  );
  const dialog = openDialog(
    lab,
    `${name}.title`,
    ...more,
    field(lab.text("resize.rows"), rows),
    field(lab.text("resize.cols"), cols),
    h("p", { role: "alert", class: "error" }, () => problem?.describe(lab.t) ?? ""),
    textButton(lab, `${name}.confirm`, confirm, { class: "primary" }),
  );
  dialog.className = "small";
}
