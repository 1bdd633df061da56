// An array whose indices go round, drawn as a circle: the indices inside it, and the pointers outside.

import { pointAt } from "../store/workspace.js";
import { useLab, useTranslator } from "./context.js";
import { compactly } from "./measuring.js";

/** @import { Place } from "./array.jsx" */

/** With more places than this, their entries could not be read. */
export const MOST_IN_A_RING = 16;
/** The lengths are in em, while the drawing has its full size. */
const [BAND, ARROW] = [2.9, 0.7];
/** The room outside the band for the pointers' names. */
const [SIDE_ROOM, END_ROOM] = [3.9, 1.8];

/** The point that is so many turns clockwise from the top. @param {number} turns @param {number} radius */
const pointOf = (turns, radius) => [
  radius * Math.sin(2 * Math.PI * turns),
  -radius * Math.cos(2 * Math.PI * turns),
];

/** @param {{ places: Place[] }} props */
export function Ring({ places }) {
  const { spell } = useTranslator();
  const { dispatch } = useLab();
  const inner = Math.max(2.4, 0.3 * places.length);
  const outer = inner + BAND;
  const [wide, high] = [2 * (outer + SIDE_ROOM), 2 * (outer + END_ROOM)];
  /** @param {Place} place */
  const drawn = ({ index, row, isNext, pointers }) => {
    const [from, middle, to] = [0, 0.5, 1].map((part) => (index + part) / places.length);
    const wedge = `M${pointOf(from, inner)}L${pointOf(from, outer)}A${outer},${outer} 0 0 1 ${pointOf(to, outer)}L${pointOf(to, inner)}A${inner},${inner} 0 0 0 ${pointOf(from, inner)}`;
    /** @param {string} name @param {string} text @param {number[]} point */
    const written = (name, text, [x, y]) => (
      <text class={name} transform={`translate(${x} ${y}) scale(0.05)`}>
        {text}
      </text>
    );
    const [x, y] = pointOf(middle, 1);
    return (
      <g
        data-lit={isNext || undefined}
        data-filled={row && true}
        onPointerEnter={() => dispatch(pointAt, row?.cell)}
      >
        <path class="wedge" d={wedge} />
        {written("index", String(index), pointOf(middle, inner - 0.7))}
        {row && written("held", compactly(spell(row.values[0])), pointOf(middle, inner + BAND * 0.55))}
        {pointers.length > 0 && (
          <path
            class="arrow"
            d={`M0,${-outer - 0.1}l0.35,${-ARROW + 0.1}h-0.7z`}
            transform={`rotate(${360 * middle})`}
          />
        )}
        {pointers.map((name, line) => {
          // Two names stand side by side at the top and the bottom of the ring, and one over the other at its sides.
          const [shift, isAtSide] = [line - (pointers.length - 1) / 2, Math.abs(x) > Math.abs(y)];
          const reach = outer + ARROW;
          const [left, top] = [x * (reach + 1.6), y * (reach + 0.7)];
          return written("pointers", name, isAtSide ? [left, top + 1.1 * shift] : [left + 3.3 * shift, top]);
        })}
      </g>
    );
  };
  return (
    <svg role="presentation" viewBox={`${-wide / 2} ${-high / 2} ${wide} ${high}`}>
      {places.map(drawn)}
    </svg>
  );
}
