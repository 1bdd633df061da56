// A board with its input and its zoom buttons.

import { useMemo, useReducer, useRef, useState } from "preact/hooks";
import { isLarge } from "../engine/cells.js";
import { useHost, useTranslator } from "../ui/context.js";
import { IconButton } from "../ui/controls.jsx";
import { cursorHandlers } from "./cursor.js";
import { pointerHandlers, pointerMode } from "./pointer.js";
import { BoardView, useBoard } from "./view.jsx";

/** @import { Cell, Translator } from "../engine/types.js" */
/** @import { Tool } from "../store/types.js" */
/** @import { Host } from "../ui/context.js" */
/** @import { Board } from "./board.js" */
/** @import { Scene } from "./draw.js" */

/**
 * What takes the strokes: the maze's editor, or a student's route.
 * @typedef {object} Drawing
 * @property {Tool} tool
 * @property {boolean} hasChosenTool Until it is set, a finger that moves on the board means to scroll.
 * @property {(cell: Cell, tool?: Tool) => void} press
 * @property {(from: Cell, to: Cell) => void} drag
 * @property {() => void} release
 * @property {() => void} cancel
 */

/**
 * @typedef {object} StageProps
 * @property {Scene} scene
 * @property {Drawing} [editor] Absent if nothing can be drawn.
 * @property {(cell: Cell) => void} [onPick] If it is given, a click calls it and does not edit.
 * @property {(translator: Translator, cell: Cell) => string} [describe] More for a screen reader to say of a cell.
 */

/** @typedef {{ board: Board, host: Host, props: { current: StageProps }, render: () => void }} Wiring What the handlers work with. */

/** @param {StageProps} props */
export function Stage(props) {
  const { t } = useTranslator();
  const [board, host, latest] = [useBoard(), useHost(), useRef(props)];
  latest.current = props;
  // The zoom and the cursor belong to this view alone, so it renders itself when they change.
  const [, countRender] = useReducer((/** @type {number} */ count) => count + 1, 0);
  const render = () => {
    countRender(undefined);
    // Neither is among the canvas's props, so it may not be rendered again.
    board.drawSoon();
  };
  const [handlers] = useState(() => {
    const wiring = { board, host, props: latest, render };
    return { ...pointerHandlers(wiring), ...cursorHandlers(wiring) };
  });
  const { maze, frame, ends = maze } = props.scene;
  const [{ rows, cols }, { start, destination }] = [maze, ends];
  const label = useMemo(
    () =>
      start && destination
        ? t("board.label", { rows, cols, start, destination })
        : t("board.size", { rows, cols }),
    [t, maze],
  );
  board.viewport.fitIfResized(maze);
  const isZoomed = board.viewport.zoom > 1;
  const zoomButtons = {
    "zoom-in": () => board.viewport.zoomAbout(2, frame?.cell),
    "zoom-out": () => board.viewport.zoomAbout(0.5, frame?.cell),
    fit: () => board.viewport.fit(),
  };
  return (
    <div class="stage">
      <BoardView
        {...handlers}
        board={board}
        scene={props.scene}
        tabIndex={0}
        role="application"
        aria-label={label}
        data-mode={pointerMode(board, props)}
        data-zoomed={isZoomed || undefined}
      />
      {(isLarge(maze) || isZoomed) && (
        <div class="zoom">
          {Object.entries(zoomButtons).map(([name, zoom]) => (
            <IconButton
              name={name}
              onPress={() => {
                zoom();
                render();
              }}
            />
          ))}
        </div>
      )}
    </div>
  );
}
