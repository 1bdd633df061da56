// Pointer and keyboard on a board: editing, picking a cell, zooming and panning.

import { indexOf, nearest, sameCell } from "../cells.js";
import { catalog } from "../core.js";
import { follow, onRefresh } from "../dom.js";

/** @import { Lab } from "../lab.js" */
/** @import { Cell } from "../types.js" */
/** @import { Board } from "./board.js" */

/**
 * @typedef {object} Use
 * @property {() => ((cell: Cell) => void) | undefined} [picker] While it gives a function, a click calls that and does not edit.
 * @property {(cell: Cell) => string} [describe] More for a screen reader to say of a cell.
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string>} */
const TOOL_KEYS = { w: "wall", m: "mud", s: "start", d: "destination" };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5 };

/** @param {Board} board @param {Lab} lab @param {Use} use */
export function wireInput(board, lab, use) {
  const { canvas } = board;
  const mode = () => {
    if (lab.editor.tool === "pan" && board.viewport.zoom > 1) return "pan";
    if (use.picker?.()) return "pick";
    if (lab.editable && lab.editor.tool !== "pan") return "edit";
    return board.viewport.zoom > 1 ? "pan" : "look";
  };
  canvas.tabIndex = 0;
  canvas.role = "application";
  follow(canvas, mode, (name) => canvas.setAttribute("data-mode", name));
  onRefresh(canvas, () => {
    const { rows, cols, start, destination } = lab.maze;
    const label = lab.t("board.label", { rows, cols, start, destination });
    if (canvas.ariaLabel !== label) canvas.ariaLabel = label;
  });
  wirePointer(board, lab, use, mode);
  wireKeys(board, lab, use);
}

/** @param {Board} board @param {Lab} lab @param {Use} use @param {() => string} mode */
function wirePointer(board, lab, use, mode) {
  const { canvas } = board;
  /** @type {{ id: number, pans: boolean, last: PointerEvent, cell: Cell, inside: boolean } | undefined} */
  let drag;
  const release = () => {
    drag = undefined;
    lab.editor.release();
  };
  canvas.addEventListener("mousedown", (event) => {
    // After a click the arrows should step the run, so focus goes to the lab and not to the cell cursor.
    event.preventDefault();
    lab.focus();
  });
  canvas.addEventListener("click", (event) => {
    const place = board.locate(event);
    if (place?.inside && mode() === "pick") use.picker?.()?.(nearest(lab.maze, place.cell));
  });
  canvas.addEventListener("pointerdown", (event) => {
    const place = board.locate(event);
    const pans = event.button === 1 || mode() === "pan";
    if (drag || !place?.inside || !(pans || (event.button === 0 && mode() === "edit"))) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { id: event.pointerId, pans, last: event, cell: nearest(lab.maze, place.cell), inside: true };
    if (!pans) lab.editor.press(drag.cell);
  });
  canvas.addEventListener("pointermove", (event) => {
    const place = board.locate(event);
    if (!place || event.pointerId !== drag?.id) return;
    // The button came up where the page could not see it.
    if (event.buttons === 0) return release();
    const cell = nearest(lab.maze, place.cell);
    if (drag.pans) board.pan(drag.last.clientY - event.clientY, drag.last.clientX - event.clientX);
    else if (drag.inside ? !sameCell(cell, drag.cell) : place.inside)
      lab.editor.drag(drag.inside ? drag.cell : cell, cell);
    if (drag) Object.assign(drag, { last: event, cell, inside: place.inside });
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    canvas.addEventListener(name, (event) => event.pointerId === drag?.id && release());
  }
  canvas.addEventListener(
    "wheel",
    (event) => {
      const before = board.viewport.zoom;
      if (event.ctrlKey || event.metaKey) board.zoom(2 ** (-event.deltaY / 150), board.locate(event)?.cell);
      else if (before > 1) board.pan(event.deltaY, event.deltaX);
      if (board.viewport.zoom !== before) lab.update();
      if (before > 1 || board.viewport.zoom > 1) event.preventDefault();
    },
    { passive: false },
  );
}

/** @param {Board} board @param {Lab} lab @param {Use} use */
function wireKeys(board, lab, use) {
  const { canvas } = board;
  /** @type {Cell | undefined} */
  let restingCursor;
  /** @param {Cell} wanted */
  const moveCursor = (wanted) => {
    const cell = nearest(lab.maze, wanted);
    board.cursor = cell;
    if (board.layout) board.viewport.reveal(lab.maze, board.layout, cell);
    lab.announce(() =>
      [...describeCell(board, lab, cell), use.describe?.(cell)].filter(Boolean).join(lab.t("comma")),
    );
  };
  canvas.addEventListener("focus", () => moveCursor(restingCursor ?? lab.maze.start));
  canvas.addEventListener("blur", () => {
    [restingCursor, board.cursor] = [board.cursor, undefined];
    lab.update();
  });
  canvas.addEventListener("keydown", (event) => {
    if (!board.cursor || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const cell = nearest(lab.maze, board.cursor);
    const activates = key === "Enter" || key === " ";
    const tool = activates ? lab.editor.tool : TOOL_KEYS[key.toLowerCase()];
    const pick = use.picker?.();
    if (key in ARROWS) {
      const stride = event.shiftKey ? 10 : 1;
      moveCursor([cell[0] + ARROWS[key][0] * stride, cell[1] + ARROWS[key][1] * stride]);
    } else if (key in ZOOM_KEYS) {
      board.zoom(ZOOM_KEYS[key], cell);
      lab.update();
    } else if (pick && activates) {
      pick(cell);
    } else if (!pick && tool && tool !== "pan" && lab.editable) {
      lab.editor.press(cell, tool);
      lab.editor.release();
      moveCursor(cell);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @param {Board} board @param {Lab} lab @param {Cell} cell */
function describeCell(board, lab, cell) {
  const { maze, marks, frame } = board.scene();
  const index = indexOf(maze, cell);
  const mark = catalog.marks[marks?.[index] ?? 0];
  return [
    lab.spell(cell),
    lab.t(`tile.${["floor", "wall", "mud"][maze.tiles[index] ?? 0]}`),
    sameCell(cell, maze.start) && lab.t("end.start"),
    sameCell(cell, maze.destination) && lab.t("end.destination"),
    mark !== "open" && mark !== "wall" && lab.t(`mark.${mark}`),
    frame?.index && sameCell(cell, frame.cell) && lab.t("mark.walker"),
  ];
}
