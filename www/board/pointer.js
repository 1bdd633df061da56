// The pointer on a board: editing, picking a cell, zooming and panning.

import { nearest, sameCell } from "../engine/cells.js";

/** @import { Cell } from "../engine/types.js" */
/** @import { Board } from "./board.js" */
/** @import { StageProps, Wiring } from "./stage.jsx" */

/** A pointer that has moved further than this, in pixels, was dragging and not clicking. */
const CLICK_SLACK = 6;

/** Where a click picks a cell there are no tools on show, so the chosen tool does not count. @param {Board} board @param {StageProps} props */
export function pointerMode({ viewport }, { editor, onPick }) {
  if (onPick) return "pick";
  if (editor && editor.tool !== "pan") return "edit";
  return viewport.zoom > 1 ? "pan" : "look";
}

/**
 * A mouse edits as soon as its button is down. A finger waits until it has moved or is lifted, since
 * it may yet turn out to be half of a pinch.
 * @param {Wiring} wiring
 */
export function pointerHandlers({ board, host, props, render }) {
  /** @type {{ first: PointerEvent, last: PointerEvent, pans: boolean, cell: Cell, inside: boolean } | undefined} */
  let drag;
  let [hasDragged, isMouse] = [false, true];
  const maze = () => props.current.scene.maze;
  /** @param {PointerEvent} event */
  const release = ({ pointerId }) => {
    if (pointerId !== drag?.first.pointerId) return;
    drag = undefined;
    props.current.editor?.release();
  };
  const abandon = () => {
    drag = undefined;
    props.current.editor?.cancel();
  };
  /** The browser counts the clicks of a double click, whatever the first one landed on. @param {MouseEvent} event */
  const isAccident = ({ detail }) => host.presses.isSpent || (isMouse && detail > 1);
  return {
    /** @param {PointerEvent & { currentTarget: Element }} event */
    onPointerDown(event) {
      if (host.presses.isSpent) abandon();
      const [place, { editor }] = [board.locate(event), props.current];
      [hasDragged, isMouse] = [false, event.pointerType === "mouse"];
      const meansToScroll = event.pointerType === "touch" && !editor?.hasChosenTool && host.canScroll();
      const edits = event.button === 0 && pointerMode(board, props.current) === "edit" && !meansToScroll;
      const pans = event.button === 1 || (!edits && board.viewport.zoom > 1);
      if (drag || !place?.inside || !(edits || pans) || host.presses.isSpent) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag = { first: event, last: event, pans, cell: nearest(maze(), place.cell), inside: true };
    },

    /** @param {MouseEvent} event */
    onMouseDown(event) {
      // After a click the arrows should step the run, so focus goes to the lab and not to the cell cursor.
      event.preventDefault();
      host.focus.giveToRun();
      if (!isMouse || !drag || drag.pans) return;
      if (isAccident(event)) drag = undefined;
      else props.current.editor?.press(drag.cell);
    },

    /** @param {PointerEvent} event */
    onPointerMove(event) {
      const [place, { editor }] = [board.locate(event), props.current];
      if (!place || !drag || event.pointerId !== drag.first.pointerId) return;
      if (host.presses.isSpent) return abandon();
      // The button came up where the page could not see it.
      if (event.buttons === 0) return release(event);
      const [before, cell] = [drag, nearest(maze(), place.cell)];
      const hadDragged = hasDragged;
      hasDragged ||=
        Math.hypot(before.first.clientX - event.clientX, before.first.clientY - event.clientY) > CLICK_SLACK;
      if (!isMouse && !hasDragged) return;
      drag = { ...before, last: event, cell, inside: place.inside };
      if (before.pans)
        return board.pan(before.last.clientY - event.clientY, before.last.clientX - event.clientX);
      if (!isMouse && !hadDragged) editor?.press(before.cell);
      if (before.inside ? !sameCell(cell, before.cell) : place.inside)
        editor?.drag(before.inside ? before.cell : cell, cell);
    },

    /** @param {TouchEvent} event */
    onTouchMove(event) {
      // The other finger of a pinch may be outside the lab.
      if (event.touches.length > 1) abandon();
      else if (drag && hasDragged && event.cancelable) event.preventDefault();
    },

    /** @param {MouseEvent} event */
    onClick(event) {
      const [place, { editor, onPick }] = [board.locate(event), props.current];
      if (!place?.inside || hasDragged || isAccident(event)) return;
      const cell = nearest(maze(), place.cell);
      if (onPick) return onPick(cell);
      if (isMouse || pointerMode(board, props.current) !== "edit") return;
      editor?.press(cell);
      editor?.release();
    },

    onPointerUp: release,
    onLostPointerCapture: release,
    // The browser has taken the gesture for itself, to scroll or to zoom.
    onPointerCancel: abandon,

    /** @param {WheelEvent} event */
    onWheel(event) {
      const { viewport } = board;
      const [before, place] = [viewport.zoom, board.locate(event)];
      if (place && (event.ctrlKey || event.metaKey)) viewport.zoomAt(2 ** (-event.deltaY / 150), place.pixel);
      else if (before > 1) board.pan(event.deltaY, event.deltaX);
      if (viewport.zoom !== before) render();
      if (before > 1 || viewport.zoom > 1) event.preventDefault();
    },
  };
}
