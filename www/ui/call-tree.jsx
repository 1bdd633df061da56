// The calls of a recursion as a tree that grows downward. Each call stands under the one that made it.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { memo } from "../engine/memo.js";
import { pointAt } from "../store/workspace.js";
import { useLab, useTranslator } from "./context.js";
import { cellNameWidth, compactly, useMeasuredBox } from "./measuring.js";

/** @import { Track, TreeCall } from "../engine/types.js" */

/** In em, from one level to the next. */
const LEVEL = 1.9;

/**
 * A call's first callee stands right under it, and a later one in the first column that has room for its own
 * line of first callees. So no call ever moves as the tree grows.
 */
const placesOf = memo((/** @type {TreeCall[]} */ calls) => {
  /** At each depth, the first column that is free. @type {number[]} */
  const free = [];
  /** @type {{ column: number, depth: number }[]} */
  const places = [];
  for (const [at, { caller }] of calls.entries()) {
    const above = caller === undefined ? { column: 0, depth: -1 } : places[caller];
    const depth = above.depth + 1;
    let last = at;
    while (calls[last + 1]?.caller === last) last += 1;
    const column = Math.max(above.column, ...free.slice(depth, depth + last - at + 1));
    free[depth] = column + 1;
    places.push({ column, depth });
  }
  return places;
});

/** @type {(call: TreeCall, step: number) => "waiting" | "arrived" | "failed"} */
const standingOf = ({ ended }, step) =>
  !ended || ended[0] > step ? "waiting" : ended[1] ? "arrived" : "failed";

/** @param {{ track: Track, index: number }} props */
export function CallTree({ track, index }) {
  const { t, spell, base } = useTranslator();
  const { dispatch } = useLab();
  const { ref: box, width, height } = useMeasuredBox();
  const { calls, cutAt = Infinity } = track.callTree;
  const step = Math.min(index, cutAt);
  const standings = calls.filter(({ began }) => began <= step).map((call) => standingOf(call, step));
  const isCut = step === cutAt;
  const [running, places] = [isCut ? -1 : standings.lastIndexOf("waiting"), placesOf(calls)];
  const across = cellNameWidth(track.maze, base) - 1.15;
  useLayoutEffect(() => {
    const tree = /** @type {HTMLDivElement} */ (box.current);
    const call = /** @type {HTMLElement | null} */ (tree.querySelector("[data-lit]"));
    if (!call) return tree.scrollTo(0, 0);
    // The calls that it has made and its callers matter as much, so it stays near the middle.
    tree.scrollTo(
      call.offsetLeft + call.offsetWidth * 2.2 - tree.clientWidth,
      call.offsetTop - tree.clientHeight * 0.55,
    );
  }, [running, calls, width, height]);
  const drawing = useMemo(() => {
    const shown = places.slice(0, standings.length);
    const [columns, levels] = [shown.map(({ column }) => column), shown.map(({ depth }) => depth)].map(
      (numbers) => 1 + Math.max(0, ...numbers),
    );
    /** @param {number} at */
    const branch = (at) => {
      const [from, to] = [places[calls[at].caller ?? at], places[at]];
      const turn = (from.depth + 0.85) * LEVEL;
      return at
        ? `M${(from.column + 0.5) * across},${turn - LEVEL / 2}V${turn}H${(to.column + 0.5) * across}v${LEVEL / 2}`
        : "";
    };
    return (
      <div style={{ width: `${columns * across}em`, height: `${levels * LEVEL}em` }}>
        <svg aria-hidden="true" viewBox={`0 0 ${columns * across} ${levels * LEVEL}`}>
          <path d={shown.map((_, at) => branch(at)).join("")} />
        </svg>
        {shown.map(({ column, depth }, at) => (
          <span
            role="img"
            aria-label={t(`tree.${standings[at]}`, { cell: calls[at].cell, depth: depth + 1 })}
            data-standing={standings[at]}
            data-lit={at === running || undefined}
            style={{ left: `${column * across}em`, top: `${depth * LEVEL}em`, width: `${across - 0.3}em` }}
            onPointerEnter={() => dispatch(pointAt, calls[at].cell)}
          >
            {compactly(spell(calls[at].cell))}
          </span>
        ))}
      </div>
    );
  }, [calls, standings.length, running, t]);
  return (
    <div
      ref={box}
      class="tree"
      tabIndex={0}
      role="group"
      aria-label={t("tree.label")}
      onPointerLeave={() => dispatch(pointAt, undefined)}
    >
      {isCut && <p class="note">{t("tree.cut", { count: calls.length })}</p>}
      {standings.length > 0 ? drawing : <p class="note">{t("tree.empty")}</p>}
    </div>
  );
}
