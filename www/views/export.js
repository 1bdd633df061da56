// The maze as text or as a picture.

import { Board } from "../board/board.js";
import * as core from "../core.js";
import { h } from "../dom.js";
import { download } from "../files.js";
import { copyable, field, openDialog, select, textButton } from "./controls.js";
import { sceneOf } from "./stage.js";

/** @import { Lab } from "../lab.js" */

/** @type {Record<string, string>} */
const FILES = { digits: "maze.txt", drawing: "maze.txt", "c-array": "maze.c" };

/** @param {Lab} lab */
export function openExport(lab) {
  lab.player.pause();
  let format = "digits";
  let text = core.writeMaze(lab.maze, format);
  const formats = select(
    Object.keys(FILES),
    (name) => lab.t(`form.${name}`),
    () => format,
    (name) => {
      format = name;
      text = core.writeMaze(lab.maze, format);
      lab.update();
    },
  );
  const board = new Board(() => sceneOf(lab, lab.player.index > 0 ? lab.player.track : undefined));
  const savePicture = () => board.picture().toBlob((png) => png && download("maze.png", png));
  openDialog(
    lab,
    "export.title",
    field(lab.text("export.format"), formats),
    copyable(
      lab,
      "export.text",
      () => text,
      10,
      textButton(lab, "button.download", () => download(FILES[format], text)),
    ),
    h(
      "div",
      { class: "bar" },
      h("div", { class: "preview wide" }, board.node),
      textButton(lab, "export.png", savePicture),
    ),
  );
}
