// The entries of a stack, a call stack, a queue or a table. There may be a million, so only those in view
// exist. In a low box, any of them lies on its side as a strip.

import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp, sameCell } from "../engine/cells.js";
import { english } from "../engine/translator.js";
import { placeOf, pointAt } from "../store/workspace.js";
import { useLab, useTranslator } from "./context.js";
import { cellNameWidth, scrollRange, useMeasuredBox } from "./measuring.js";

/** @import { Picture, Row, Track, Value } from "../engine/types.js" */

/** Browsers limit an element's height, so past this many lines the scroll bar is only proportional. */
const TALLEST = 50_000;
/** In em. */
const LOWEST_UPRIGHT = 6.2;
/** A strip has no headings, so these numbers have their names beside them. */
const NAMED_IN_A_STRIP = ["dv", "moves", "g", "h", "f"];

/**
 * The height of a line of entries, how many it holds, and the height of all that is not an entry, in em.
 * @param {string} kind @param {string} shape @param {number} width @param {Track | undefined} track @param {number} base
 */
function measuresOf(kind, shape, width, track, base) {
  const name = cellNameWidth(track?.maze ?? { rows: 1, cols: 1 }, base);
  const directions = 1.2 * (track?.frame.compass.length ?? 0);
  if (shape === "fifo") {
    // Under its cell, an entry of a strip has what else is known of it.
    const hasDetail = kind !== "fifo" && (track?.frame.columns.length ?? 0) > 1;
    const slot = Math.max(name, hasDetail ? 5 : 0, kind === "calls" ? directions * 0.85 : 0);
    // The first slot is for the entry that has just left.
    const across = Math.max(1, Math.floor(width / slot) - (kind === "table" ? 0 : 1));
    return { line: hasDetail ? 3.9 : 3.1, across, extra: 0.1, slot };
  }
  if (shape === "table") return { line: 1.22, across: 1, extra: 1.22 };
  const needsTwoLines = shape === "calls" && width < name + 4 + directions;
  return { line: needsTwoLines ? 2.6 : 1.5, across: 1, extra: shape === "calls" ? 1.9 : 3.1 };
}

/** @param {{ kind: string, track: Track | undefined, index: number | undefined, title: string }} props */
export function Entries({ kind, track, index, title }) {
  const { base } = useTranslator();
  const { state, dispatch, announce } = useLab();
  const { ref, width, height, scrolled } = useMeasuredBox();
  /** The entry that the arrow keys have reached. */
  const picked = useRef(-1);
  // What a step changes is at the beginning, so each step and each page goes back there.
  useLayoutEffect(() => {
    if (scrolled > 0) ref.current?.scrollTo(0, 0);
  }, [track, index, placeOf(state)]);
  const entries = track?.frame.entries ?? 0;
  const shape = height < LOWEST_UPRIGHT ? "fifo" : kind;
  const { line, across, extra, slot = 0 } = measuresOf(kind, shape, width, track, base);
  // An empty lane is still drawn, and takes a line.
  const lines = Math.max(shape === "fifo" ? 1 : 0, Math.ceil(entries / across));
  const room = Math.max(1, Math.floor((height - extra - 0.1) / line));
  const firstLine = Math.round(scrolled * Math.max(0, lines - room));

  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const pickByKey = (event) => {
    const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!change) return;
    event.preventDefault();
    picked.current = clamp(picked.current + change, 0, entries - 1);
    const wanted = Math.floor(picked.current / across);
    // The last line in view may be taken by the count of those below it.
    const top = clamp(firstLine, wanted - Math.max(0, room - 2), wanted);
    event.currentTarget.scrollTop = (top / Math.max(1, lines - room)) * scrollRange(event.currentTarget);
    const [row] = track?.rows(picked.current, 1) ?? [];
    dispatch(pointAt, row?.cell);
    if (row) announce((translator) => row.values.map(translator.spell).filter(Boolean).join(", "));
  };
  const leave = () => {
    picked.current = -1;
    dispatch(pointAt, undefined);
  };
  return (
    <div
      ref={ref}
      class="rows"
      tabIndex={0}
      role="group"
      aria-label={title}
      data-shape={shape}
      data-tall={line > 2 || undefined}
      style={{ "--line-height": `${line}em`, "--across": across, "--slot": `${slot}em` }}
      onKeyDown={pickByKey}
      onBlur={leave}
      onPointerLeave={leave}
    >
      <div style={{ height: `${Math.min(lines, TALLEST) * line + extra}em` }}>
        {track && (
          <Table kind={kind} shape={shape} track={track} first={firstLine * across} slots={room * across} />
        )}
      </div>
    </div>
  );
}

/**
 * The entries from `first` on, the one that leaves next first.
 * @param {{ kind: string, shape: string, track: Track, first: number, slots: number }} props
 */
function Table({ kind, shape, track, first, slots }) {
  const { state, dispatch, timeline } = useLab();
  const { t, spell } = useTranslator();
  const { entries, columns, compass } = track.frame;
  // A drawing that is cut short says so, and a queue still shows its back.
  const isCut = shape !== "table" && first + slots < entries && slots > (shape === "fifo" ? 2 : 1);
  const atTheBack = isCut && shape === "fifo" ? 1 : 0;
  const count = isCut ? slots - 1 - atTheBack : slots;
  // A walker's memory shows instead the move that was repeated.
  const last = track.picture.commentary.litRows.find((place) => place >= first + count) ?? entries - 1;
  /** A slot of a strip has no room for a long number, and the title has the whole count. */
  const hidden = entries - first - count - atTheBack;

  /** @param {Value} value */
  const written = (value) => {
    if (kind !== "calls") return spell(value);
    if (typeof value !== "object" || !("list" in value))
      return `${shape === "calls" ? "solve" : ""}${spell(value)}`;
    // Many directions fit on a plate only as the letters that the programs use.
    return value.list.map(compass.length > 4 ? english.spell : spell).join(" ");
  };
  /** @param {number} place */
  const endAt = (place) => {
    const [isFront, isBack] = [place === 0, place === entries - 1];
    if (shape !== "fifo" || kind === "table" || !(isFront || isBack)) return undefined;
    if (kind !== "fifo") return t(isFront ? "structure.top" : "structure.bottom");
    return t(isFront && isBack ? "structure.both-ends" : isFront ? "structure.front" : "structure.back");
  };
  /** How often each cell has been drawn. One cell may be in the structure twice. @type {Record<string, number>} */
  const drawn = {};
  /** An entry keeps its element for as long as it stays, so only a new one is seen to arrive. @param {Row} row */
  const keyOf = ({ cell }) => {
    const name = String(cell);
    drawn[name] = (drawn[name] ?? 0) + 1;
    return `${name} ${drawn[name]}`;
  };
  /** @param {Row} row @param {number} place */
  const entry = (row, place) => (
    <tr
      key={keyOf(row)}
      aria-rowindex={place + 2}
      data-lit={row.lit || track.picture.commentary.litRows.includes(place) || undefined}
      data-pointed={sameCell(state.highlight?.cell, row.cell) || undefined}
      data-end={endAt(place)}
      onPointerEnter={() => dispatch(pointAt, row.cell)}
    >
      {row.values.map((value, column) => (
        <td
          data-column={columns[column]}
          data-name={NAMED_IN_A_STRIP.includes(columns[column]) ? t(`column.${columns[column]}`) : undefined}
        >
          {written(value)}
        </td>
      ))}
    </tr>
  );
  return (
    <table aria-rowcount={entries + 1} data-still={!timeline.readable.isStepwise || first > 0 || undefined}>
      <Caption kind={kind} shape={shape} picture={track.picture} first={first} />
      <thead>
        <tr aria-rowindex={1}>
          {columns.map((name) => (
            <th>{t(`column.${name}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {track.rows(first, count).map((row, place) => entry(row, first + place))}
        {isCut && (
          <tr key="more" class="more">
            <td colSpan={columns.length}>
              {shape === "fifo" && hidden >= 1000 ? "…" : t("structure.more", { count: hidden })}
            </td>
          </tr>
        )}
        {atTheBack > 0 && entry(track.rows(last, 1)[0], last)}
      </tbody>
    </table>
  );
}

/** At the end where entries leave: the one that has just left, or else the name of that end. @param {{ kind: string, shape: string, picture: Picture, first: number }} props */
function Caption({ kind, shape, picture, first }) {
  const { t, spell } = useTranslator();
  const { entries, facts, index } = picture.frame;
  const returned = kind === "calls" ? facts[0] : undefined;
  const left = returned?.values.cell ?? picture.commentary.removed;
  if (kind === "table") return null;
  if (left && first === 0) {
    const name = shape === "calls" ? `solve${spell(left)}` : spell(left);
    const value = returned && t(returned.key);
    const how = value ?? t(kind === "lifo" ? "structure.popped" : "structure.left");
    return (
      <caption key={returned ? name : index} data-left={returned?.key ?? ""}>
        <span>{name}</span> <span>{how}</span>
      </caption>
    );
  }
  if (entries === 0) return <caption>{t("structure.empty")}</caption>;
  if (shape === "fifo") return <caption />;
  return <caption>{first > 0 ? t("structure.more", { count: first }) : t("structure.top")}</caption>;
}
