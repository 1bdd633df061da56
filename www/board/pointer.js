// The pointer on a board: editing, picking a cell, zooming and panning.

import { nearest, sameCell } from "../engine/cells.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Board } from "./board.js" */
/** @import { StageProps, Wiring } from "./stage.jsx" */

/** A pointer that has moved further than this, in pixels, was panning and not picking. */
const CLICK_SLACK = 6;

/** Where a click picks a cell there are no tools on show, so the chosen tool does not count. @param {Board} board @param {StageProps} props */
export function pointerMode({ viewport }, { editor, onPick }) {
  if (onPick) return "pick";
  if (editor && editor.tool !== "pan") return "edit";
  return viewport.zoom > 1 ? "pan" : "look";
}

/** @param {Wiring} wiring */
export function pointerHandlers({ board, host, props, render }) {
  /** @type {{ first: PointerEvent, last: PointerEvent, pans: boolean, cell: Cell, inside: boolean } | undefined} */
  let drag;
  let hasPanned = false;
  const maze = () => props.current.scene.maze;
  /** @param {PointerEvent} event */
  const release = ({ pointerId }) => {
    if (pointerId !== drag?.first.pointerId) return;
    drag = undefined;
    props.current.editor?.release();
  };
  return {
    /** @param {MouseEvent} event */
    onMouseDown(event) {
      // After a click the arrows should step the run, so focus goes to the lab and not to the cell cursor.
      event.preventDefault();
      host.focus();
    },

    /** @param {MouseEvent} event */
    onClick(event) {
      const place = board.locate(event);
      if (place?.inside && !hasPanned) props.current.onPick?.(nearest(maze(), place.cell));
    },

    /** @param {PointerEvent & { currentTarget: Element }} event */
    onPointerDown(event) {
      const place = board.locate(event);
      const edits = event.button === 0 && pointerMode(board, props.current) === "edit";
      const pans = event.button === 1 || (!edits && board.viewport.zoom > 1);
      hasPanned = false;
      if (drag || !place?.inside || !(edits || pans)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag = { first: event, last: event, pans, cell: nearest(maze(), place.cell), inside: true };
      if (edits) props.current.editor?.press(drag.cell);
    },

    /** @param {PointerEvent} event */
    onPointerMove(event) {
      const place = board.locate(event);
      if (!place || !drag || event.pointerId !== drag.first.pointerId) return;
      // The button came up where the page could not see it.
      if (event.buttons === 0) return release(event);
      const [before, cell] = [drag, nearest(maze(), place.cell)];
      drag = { ...before, last: event, cell, inside: place.inside };
      if (before.pans) {
        board.pan(before.last.clientY - event.clientY, before.last.clientX - event.clientX);
        hasPanned ||=
          Math.hypot(before.first.clientX - event.clientX, before.first.clientY - event.clientY) >
          CLICK_SLACK;
      } else if (before.inside ? !sameCell(cell, before.cell) : place.inside) {
        props.current.editor?.drag(before.inside ? before.cell : cell, cell);
      }
    },

    onPointerUp: release,
    onPointerCancel: release,
    onLostPointerCapture: release,

    /** @param {WheelEvent} event */
    onWheel(event) {
      const { viewport } = board;
      const before = viewport.zoom;
      if (event.ctrlKey || event.metaKey)
        viewport.zoomBy(maze(), 2 ** (-event.deltaY / 150), board.locate(event)?.cell);
      else if (before > 1) board.pan(event.deltaY, event.deltaX);
      if (viewport.zoom !== before) render();
      if (before > 1 || viewport.zoom > 1) event.preventDefault();
    },
  };
}
