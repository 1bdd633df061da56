// The stack, queue or memory. It may have a million entries, so only the rows in view exist.

import { clamp, sameCell } from "../cells.js";
import { h, onRefresh, rebuilt } from "../dom.js";

/** @import { Lab } from "../lab.js" */
/** @import { Row } from "../types.js" */

const ROW_EM = 1.22;
/** Browsers limit an element's height, so past this many rows the scroll bar is only proportional. */
const TALLEST = 50_000;

/** @param {Lab} lab */
export function tableCard(lab) {
  const entries = () => lab.player.track?.frame.entries ?? 0;
  const title = () => lab.t(lab.about("table"), { count: entries() });
  /** @type {Row[]} */
  let rows = [];
  let first = 0;
  let room = 10;
  let scrolled = 0;
  /** The entry that the arrow keys have reached. */
  let picked = -1;
  /** @param {Row | undefined} row */
  const point = (row) => {
    lab.pointed = row?.cell;
    lab.update();
  };
  const range = () => scroller.scrollHeight - scroller.clientHeight;

  /** @param {number} place */
  const line = (place) => {
    const properties = {
      hidden: () => !rows[place],
      "aria-rowindex": () => first + place + 2,
      "data-lit": () => rows[place].lit,
      "data-pointed": () => sameCell(lab.pointed, rows[place].cell),
      onpointerenter: () => point(rows[place]),
    };
    const cell = (/** @type {unknown} */ _, /** @type {number} */ column) =>
      h("td", {}, () => lab.spell(rows[place].values[column]));
    return rebuilt(
      h("tr", properties),
      () => rows[place].values.length,
      (length) => Array.from({ length }, cell),
    );
  };
  const head = rebuilt(
    h("tr", { "aria-rowindex": 1 }),
    () => lab.player.track?.frame.columns.join() ?? "cell",
    (names) => names.split(",").map((name) => h("th", {}, lab.text(`column.${name}`))),
  );
  const body = rebuilt(
    h("tbody"),
    () => room,
    (length) => Array.from({ length }, (_, place) => line(place)),
  );
  const table = h("table", { "aria-rowcount": () => entries() + 1 }, h("thead", {}, head), body);

  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!change) return;
    event.preventDefault();
    picked = clamp(picked + change, 0, entries() - 1);
    scroller.scrollTop = (clamp(first, picked - room + 1, picked) / Math.max(1, entries() - room)) * range();
    const [row] = lab.player.track?.rows(picked, 1) ?? [];
    point(row);
    if (row) lab.announce(() => row.values.map(lab.spell).join(lab.t("comma")));
  };
  const leave = () => {
    picked = -1;
    point(undefined);
  };
  const scroller = h(
    "div",
    {
      ...{ class: "rows", tabindex: 0, role: "group", "aria-label": title, "--row": `${ROW_EM}em` },
      ...{ onkeydown, onblur: leave, onpointerleave: leave },
      "--rows": () => Math.min(entries(), TALLEST) + 1,
    },
    h("div", {}, table),
  );
  // Measuring during a refresh would cost an extra layout in every frame.
  const measure = () => {
    const height = ROW_EM * Number.parseFloat(getComputedStyle(scroller).fontSize);
    room = Math.max(1, Math.floor(scroller.clientHeight / height) - 1) || 1;
    scrolled = scroller.scrollTop / Math.max(1, range());
    lab.update();
  };
  scroller.addEventListener("scroll", measure);
  new ResizeObserver(measure).observe(scroller);
  onRefresh(scroller, () => {
    first = Math.round(scrolled * Math.max(0, entries() - room));
    rows = lab.player.track?.rows(first, room) ?? [];
  });
  return h("div", { class: "card table", part: "table" }, h("h2", {}, title), scroller);
}
