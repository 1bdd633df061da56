// The lengths of an experiment's paths, with their mean and the shortest possible marked.

import { h, rebuilt } from "../dom.js";

/** @import { Lab } from "../lab.js" */
/** @import { Bar } from "../types.js" */

/** @type {(lab: Lab, bar: Bar) => string} */
export const barLabel = (lab, { least, most, count }) =>
  lab.t("experiment.bar", { moves: least === most ? least : `${least}–${most}`, count });

/**
 * The bars are too thin to be buttons, so the chart is one control: a click, or the arrows and Enter.
 * @param {Lab} lab @param {(bar: Bar) => void} watch
 */
export function histogram(lab, watch) {
  const bars = () => lab.experiment.report?.bars ?? [];
  // Each start has a shortest path of its own, so a heat map has none to mark.
  const fewest = () => (lab.experiment.heat ? undefined : lab.player.track?.ending.fewest);
  let picked = -1;
  /** @param {number} index */
  const pick = (index) => {
    picked = index;
    lab.update();
  };
  const watchPicked = () => {
    if (bars()[picked]?.count) watch(bars()[picked]);
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Enter") watchPicked();
    else if (change && bars()[picked + change]) pick(picked + change);
    else return;
    event.preventDefault();
  };
  const build = () => {
    const { mean = 0 } = lab.experiment.report ?? {};
    const all = bars();
    if (all.length === 0) return [];
    // The axis begins at the shortest possible, even if no run came near it.
    const from = Math.min(all[0].least, fewest() ?? Infinity);
    const span = Math.max(all[all.length - 1].most + 1 - from, 8);
    const tallest = Math.max(...all.map(({ count }) => count));
    const place = (/** @type {number} */ moves) => ({ "--at": (moves - from) / span });
    const columns = all.map((bar, index) =>
      h("i", {
        ...place(bar.least),
        ...{ "--width": (bar.most + 1 - bar.least) / span, "--height": bar.count / tallest },
        "data-picked": () => picked === index,
        onpointermove: () => pick(index),
        onclick: () => {
          pick(index);
          watchPicked();
        },
      }),
    );
    const every = Math.ceil(all.length / 6);
    const ticks = all
      .filter((_, index) => index % every === 0)
      .map(({ least }) => h("small", place(least + 0.5), lab.spell(least)));
    const lines = Object.entries({ fewest: fewest(), mean }).map(([name, moves]) =>
      moves === undefined
        ? ""
        : h(
            "b",
            { ...place(moves + 0.5), class: name, "data-late": name === "mean" && moves - from > span / 2 },
            () => lab.t(`experiment.${name}`, { moves }),
          ),
    );
    return [...columns, ...ticks, ...lines];
  };
  const label = () => (bars()[picked] ? barLabel(lab, bars()[picked]) : lab.t("experiment.axes"));
  const chart = h("div", {
    class: "chart",
    tabindex: 0,
    role: "application",
    "aria-label": lab.text("experiment.chart"),
    onkeydown,
  });
  return h(
    "div",
    { class: "histogram" },
    rebuilt(chart, () => (lab.player.complete ? lab.experiment.report : undefined), build),
    h("p", { class: "note", role: "status" }, label),
  );
}
