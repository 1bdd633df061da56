// The keyboard on a board: a cursor that edits or picks its cell, and says what is there.

import { catalog } from "../engine/catalog.js";
import { indexOf, nearest, sameCell } from "../engine/cells.js";

/** @import { Cell, Translator } from "../engine/types.js" */
/** @import { Tool } from "../store/types.js" */
/** @import { StageProps, Wiring } from "./stage.jsx" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, Tool>} */
const TOOL_KEYS = { w: "wall", m: "mud", s: "start", d: "destination" };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5 };

/** @param {Wiring} wiring */
export function cursorHandlers({ board, host, props, render }) {
  /** @type {Cell | undefined} */
  let restingCursor;
  const maze = () => props.current.scene.maze;
  /** @param {Cell} wanted */
  const moveCursor = (wanted) => {
    const cell = nearest(maze(), wanted);
    board.cursor = cell;
    if (board.layout) board.viewport.reveal(board.layout, cell);
    board.drawSoon();
    host.lab.announce((translator) => describeCell(translator, props.current, cell));
  };
  return {
    onFocus: () => moveCursor(restingCursor ?? maze().start),

    onBlur() {
      [restingCursor, board.cursor] = [board.cursor, undefined];
      render();
    },

    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      if (!board.cursor || event.ctrlKey || event.metaKey || event.altKey) return;
      const [{ key }, { editor, onPick }] = [event, props.current];
      const cell = nearest(maze(), board.cursor);
      const activates = key === "Enter" || key === " ";
      const tool = activates ? editor?.tool : TOOL_KEYS[key.toLowerCase()];
      if (key in ARROWS) {
        const stride = event.shiftKey ? 10 : 1;
        moveCursor([cell[0] + ARROWS[key][0] * stride, cell[1] + ARROWS[key][1] * stride]);
      } else if (key in ZOOM_KEYS) {
        board.viewport.zoomAbout(ZOOM_KEYS[key], cell);
        render();
      } else if (onPick && activates) {
        onPick(cell);
      } else if (!onPick && editor && tool && tool !== "pan") {
        editor.press(cell, tool);
        editor.release();
        moveCursor(cell);
      } else return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}

/** @param {Translator} translator @param {StageProps} props @param {Cell} cell */
function describeCell(translator, { scene: { maze, marks, frame, ends = maze }, describe }, cell) {
  const { t, spell } = translator;
  const index = indexOf(maze, cell);
  const mark = catalog.marks[marks?.[index] ?? 0];
  const parts = [
    spell(cell),
    t(`tile.${["floor", "wall", "mud"][maze.tiles[index] ?? 0]}`),
    sameCell(cell, ends.start) && t("end.start"),
    sameCell(cell, ends.destination) && t("end.destination"),
    mark !== "open" && mark !== "wall" && t(`mark.${mark}`),
    frame?.index && sameCell(cell, frame.cell) && t("mark.walker"),
    describe?.(translator, cell),
  ];
  return parts.filter(Boolean).join(", ");
}
