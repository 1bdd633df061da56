// The canvas as a part of a view.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHost } from "../ui/context.js";
import { Board, drawPicture, paletteOf } from "./board.js";
import { COLOURS } from "./pen.js";

/** @import { Scene } from "./draw.js" */

/** A board that lasts as long as the view, with its zoom and its cursor. */
export const useBoard = () => useState(() => new Board())[0];

/** A canvas cannot read CSS variables, so each colour is worn by an empty element. */
const swatches = () => COLOURS.map((name) => <i style={{ "--colour": `var(--${name})` }} />);

/** @param {import("preact").CanvasHTMLAttributes<HTMLCanvasElement> & { board: Board, scene: Scene }} props */
export function BoardView({ board, scene, ...attributes }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => board.attach(/** @type {HTMLCanvasElement} */ (canvas.current)), [board]);
  const { layouts, lab } = useHost();
  useLayoutEffect(() => board.forgetLooks(), [layouts.value, lab.state.attributes]);
  useLayoutEffect(() => board.show(scene));
  const [worn] = useState(swatches);
  const shape = (scene.maze.cols + 0.6) / (scene.maze.rows + 0.6);
  // The swatches have a transition, which tells of a change of theme whatever its cause.
  return (
    <div class="board" style={{ "--shape": shape }} onTransitionEnd={() => board.restyle()}>
      <canvas {...attributes} ref={canvas} part="board" />
      {worn}
    </div>
  );
}

/** The whole of a scene, large enough to print. @param {{ scene: Scene }} props */
export function BoardPicture({ scene }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const palette = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { maze, base, frame } = scene;
  useLayoutEffect(() => {
    if (canvas.current && palette.current) drawPicture(canvas.current, scene, paletteOf(palette.current));
  }, [maze, base, frame]);
  return (
    <>
      <canvas ref={canvas} />
      <div ref={palette} class="board" hidden>
        {swatches()}
      </div>
    </>
  );
}
