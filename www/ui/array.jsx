// A stack or a queue as the books draw it: an array with its indices, and the variables that point into it.
// Our runs and a student's program are drawn alike.

import { sameCell } from "../engine/cells.js";
import { pointAt } from "../store/workspace.js";
import { useLab, useTranslator } from "./context.js";
import { cellNameWidth, useMeasuredBox } from "./measuring.js";
import { MOST_IN_A_RING, Ring } from "./ring.jsx";

/** @import { ArrayLayout, Row, Track } from "../engine/types.js" */

/** @typedef {{ index: number, row?: Row, isNext: boolean, pointers: string[] }} Place `isNext` is set for the entry that leaves next. */

/** In em. */
const [PLACE_HEIGHT, LOWEST_UPRIGHT, LOWEST_RING] = [1.5, 8, 8];
/** The view moves on by this many places at a time, so that the pointers are seen to move and the array to stand still. */
const JUMP = 3;

/** @param {number} from @param {number} count */
const range = (from, count) => Array.from({ length: count }, (_, at) => from + at);

/**
 * The indices to draw, which may go on past the end of a ring. `undefined` stands for those that are left out.
 * @param {ArrayLayout} layout @param {number} entries @param {number} room @param {boolean} isStack
 * @returns {(number | undefined)[]}
 */
function indicesShown({ first, ring, length = Infinity, pointers }, entries, room, isStack) {
  if (ring && ring <= room) return range(0, ring);
  const pointed = pointers.map(([, index]) => (ring ? index % ring : index));
  // A pointer may stand just before the first entry, or just after the last.
  const before = ring ? (first + ring - 1) % ring : first - 1;
  const [lowest, end] = [first - (pointed.includes(before) ? 1 : 0), first + entries];
  if (end - lowest >= room) {
    // Most room goes to the end where entries leave.
    const kept = room > 3 ? 2 : 1;
    const [below, above] = isStack ? [1, room - 2] : [room - 1 - kept, kept];
    return [...range(lowest, below), undefined, ...range(end + 1 - above, above)];
  }
  const indices = range(Math.min(lowest, Math.max(0, Math.ceil((end + 1 - room) / JUMP) * JUMP)), room);
  return indices.filter((index) => ring || index < length || pointed.includes(index));
}

/** @param {{ track: Track, layout: ArrayLayout, isStack: boolean, isRound: boolean }} props */
export function ArrayDrawing({ track, layout: given, isStack, isRound }) {
  const { t, spell, base } = useTranslator();
  const { state, dispatch } = useLab();
  const { ref, width, height } = useMeasuredBox();
  const { entries, columns } = track.frame;
  // A list has no such variable, but the books still draw one.
  const layout =
    given.pointers.length > 0 || given.length ? given : { ...given, pointers: [topOf(t, entries)] };
  const { first, ring, length = Infinity, pointers } = layout;
  const wrapped = (/** @type {number} */ index) => (ring ? (index + ring) % ring : index);
  /** @param {number} unwrapped @returns {Place} */
  const placeAt = (unwrapped) => {
    const [index, age] = [wrapped(unwrapped), wrapped(unwrapped - first)];
    const turn = isStack ? entries - 1 - age : age;
    return {
      index,
      row: age >= 0 && age < entries ? track.rows(turn, 1)[0] : undefined,
      isNext: entries > 0 && turn === 0,
      pointers: pointers.filter(([, at]) => (at < 0 ? at : wrapped(at)) === index).map(([name]) => name),
    };
  };
  const isUpright = height >= LOWEST_UPRIGHT && (isStack || height > width / 2);
  const isCircle = isRound && ring && ring <= MOST_IN_A_RING && height >= LOWEST_RING;
  const note = isRound && ring && height >= LOWEST_RING && t("drawing.ring-note", { count: ring });
  const fits = isUpright ? height / PLACE_HEIGHT - (note ? 1 : 0) : width / cellNameWidth(track.maze, base);
  const room = Math.max(3, Math.floor(fits));
  const label = pointers.map(([name, index]) => `${name} = ${index}`).join(", ");
  /** Beside its cell an entry has room for the backtracker's dV. @param {Row} row */
  const textOf = ({ values }) =>
    [values[0], isUpright ? (values[columns.indexOf("dv")] ?? "") : ""].map(spell).join(" ").trim();
  return (
    <div
      ref={ref}
      class="array"
      role="group"
      aria-label={label}
      onPointerLeave={() => dispatch(pointAt, undefined)}
    >
      {isCircle ? (
        <Ring places={range(0, ring).map(placeAt)} />
      ) : (
        <ol
          data-upright={isUpright || undefined}
          style={{ "--place-height": `${PLACE_HEIGHT}em`, "--room": room }}
        >
          {indicesShown(layout, entries, room, isStack).map((index) => {
            if (index === undefined) return <li class="more">…</li>;
            const place = placeAt(index);
            return (
              <li
                data-lit={place.isNext || undefined}
                data-filled={place.row && true}
                data-outside={place.index < 0 || place.index >= length || undefined}
                data-pointed={(place.row && sameCell(state.highlight?.cell, place.row.cell)) || undefined}
                onPointerEnter={() => dispatch(pointAt, place.row?.cell)}
              >
                <span class="index">{String(place.index).replace("-", "−")}</span>{" "}
                <span class="held">{place.row && textOf(place.row)}</span>{" "}
                <span class="pointers">{place.pointers.join(", ")}</span>
              </li>
            );
          })}
        </ol>
      )}
      {note && <p class="note">{note}</p>}
    </div>
  );
}

/** @type {(t: (key: string) => string, entries: number) => [string, number]} */
const topOf = (t, entries) => [t("structure.top"), entries - 1];
