// The tools above the board, and the Maze menu.

import * as core from "../core.js";
import { h } from "../dom.js";
import { newSeed } from "../settings.js";
import { iconButton, menu, textButton } from "./controls.js";
import { openExport } from "./export.js";
import { openMaze } from "./open.js";
import { openGenerate, openResize } from "./size.js";
import { isLarge } from "./stage.js";

/** @import { Lab } from "../lab.js" */

/** @param {Lab} lab */
export function toolbar(lab, isHidden = () => false) {
  const { editor } = lab;
  /** @param {string} tool */
  const toolButton = (tool) => {
    const choose = () => {
      editor.tool = tool;
      lab.update();
    };
    return textButton(lab, `tool.${tool}`, choose, {
      hidden: () => tool === "pan" && editor.tool !== tool && !isLarge(lab),
      "aria-pressed": () => editor.tool === tool,
    });
  };
  const tools = ["wall", "mud", "start", "destination", "pan"].map(toolButton);
  return h(
    "div",
    { hidden: () => !lab.editable || isHidden(), class: "bar setup", part: "toolbar" },
    h("div", { class: "segments", role: "group", "aria-label": lab.text("tool.label") }, ...tools),
    iconButton(lab, "undo", () => editor.undo(), { off: () => editor.past.length === 0 }),
    iconButton(lab, "redo", () => editor.redo(), { off: () => editor.future.length === 0 }),
    menu(
      lab.text("maze.menu"),
      textButton(lab, "maze.generate", () => openGenerate(lab)),
      textButton(lab, "maze.open", () => openMaze(lab)),
      textButton(lab, "maze.export", () => openExport(lab)),
      textButton(lab, "maze.clear", () => editor.replace(core.clear(lab.maze))),
      textButton(lab, "maze.resize", () => openResize(lab)),
      textButton(lab, "maze.gates", () => editor.replace(core.withGates(lab.maze))),
      textButton(lab, "maze.random-start", () => lab.change({ seed: newSeed(), start: "random" })),
    ),
  );
}
