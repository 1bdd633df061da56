// Opening, dropping or pasting a maze. Nothing changes until its preview is accepted.

import { Board } from "../board/board.js";
import * as core from "../core.js";
import { h } from "../dom.js";
import { attempt, MazeError } from "../errors.js";
import { textOfFile } from "../files.js";
import { checkbox, field, openDialog, select, textButton } from "./controls.js";

/** @import { Lab } from "../lab.js" */
/** @import { Reading } from "../types.js" */

/** A longer text would stall the text field, so it is read without being shown. */
const LONGEST_SHOWN = 100_000;

/** @type {WeakMap<Element, (source: File | string) => void>} */
const receivers = new WeakMap();

/** @param {Lab} lab @param {File | string} [source] */
export function openMaze(lab, source) {
  let [text, name, invert, endpoints] = ["", "", false, "auto"];
  /** @type {Reading | undefined} */
  let reading;
  /** @type {MazeError | undefined} */
  let problem;
  const read = () => {
    reading = undefined;
    problem = attempt(() => {
      reading = core.readMaze(text, invert, endpoints);
    });
    lab.update();
  };
  /** @param {File | string} given */
  const receive = async (given) => {
    name = typeof given === "string" ? "" : given.name;
    try {
      text = typeof given === "string" ? given : await textOfFile(given);
      read();
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      [text, reading, problem] = ["", undefined, error];
    }
    area.value = text.length > LONGEST_SHOWN ? "" : text;
    if (problem) lab.emit("maze-error", problem);
    lab.update();
  };
  const area = h("textarea", {
    rows: 12,
    wrap: "off",
    spellcheck: "false",
    autofocus: true,
    "aria-label": lab.text("open.text"),
    placeholder: lab.text("open.text"),
  });
  area.addEventListener("input", () => {
    text = area.value;
    read();
  });
  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) receive(chooser.files[0]);
    // So that the same file, once mended, can be chosen again.
    chooser.value = "";
  });
  const preview = new Board(() => ({ maze: reading?.maze ?? lab.maze, base: lab.base }));
  const account = () => {
    if (!reading) return "";
    const {
      maze: { rows, cols, start, destination },
      form,
      rule = "marked",
    } = reading;
    return lab.t("open.account", {
      form: { word: `form.${form}` },
      rows,
      cols,
      start,
      destination,
      rule: { word: `ends.${rule}` },
    });
  };
  const accept = () => {
    if (reading) lab.editor.replace(reading.maze, true);
    dialog.close();
  };
  const swap = checkbox(
    lab.text("open.invert"),
    () => invert,
    (checked) => {
      invert = checked;
      read();
    },
  );
  const rules = select(
    ["auto", "gates", "corners"],
    (rule) => lab.t(`ends.${rule}`),
    () => endpoints,
    (rule) => {
      endpoints = rule;
      read();
    },
  );
  const dialog = openDialog(
    lab,
    "open.title",
    h(
      "div",
      { class: "bar" },
      textButton(lab, "open.file", () => chooser.click()),
      chooser,
      h("p", { class: "file" }, () => name),
    ),
    h("div", { class: "pair" }, area, h("div", { hidden: () => !reading, class: "preview" }, preview.node)),
    h(
      "p",
      { role: "status", class: () => (problem ? "error" : "") },
      () => problem?.describe(lab.t) ?? account(),
    ),
    swap,
    field(lab.text("open.ends"), rules),
    textButton(lab, "open.accept", accept, { class: "primary", off: () => !reading }),
  );
  receivers.set(dialog, receive);
  if (source !== undefined) receive(source);
}

/** @param {Lab} lab @param {Event} event @param {DataTransfer | null} data */
function take(lab, event, data) {
  const source = data?.files[0] ?? data?.getData("text/plain");
  if (!source || !lab.editable || event.defaultPrevented) return;
  const dialog = lab.host.shadowRoot?.querySelector("dialog[open]");
  const receive = dialog && receivers.get(dialog);
  const inField = /** @type {Element} */ (event.composedPath()[0]).matches?.("input, textarea");
  if (inField && typeof source === "string" && !(receive && source.length > LONGEST_SHOWN)) return;
  event.preventDefault();
  if (receive) receive(source);
  else if (!dialog) openMaze(lab, source);
}

/** @type {(lab: Lab, event: ClipboardEvent) => void} */
export const handlePaste = (lab, event) => take(lab, event, event.clipboardData);
/** @type {(lab: Lab, event: DragEvent) => void} */
export const handleDrop = (lab, event) => take(lab, event, event.dataTransfer);
