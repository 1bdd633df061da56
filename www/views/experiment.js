// The Experiment tab: a heat map of every start, or a histogram of many runs.

import { indexOf } from "../cells.js";
import { h, onRefresh, prose } from "../dom.js";
import { download } from "../files.js";
import { aboutAlgorithm, PAGE_CHOICES } from "../settings.js";
import { button, copyable, openDialog, segments, select, textButton } from "./controls.js";
import { barLabel, histogram } from "./histogram.js";
import { icon } from "./icons.js";
import { algorithmBar } from "./options.js";
import { stage } from "./stage.js";
import { toolbar } from "./toolbar.js";

/** @import { Lab } from "../lab.js" */
/** @import { Cell, Settings } from "../types.js" */

/** What the negative numbers of a heat map mean. @type {Record<number, string>} */
const FAILURES = { "-2": "no-path", "-3": "trapped", "-4": "gave-up" };
const MOST_LISTED = 1024;

/** @param {Lab} lab */
export function experimentView(lab) {
  const { experiment } = lab;
  const variesStart = () => lab.settings.experiment === "starts";
  /** @param {Settings} changes */
  const watch = (changes) => {
    lab.change({ ...changes, view: "watch", step: "0" });
    lab.focus();
    lab.player.play();
  };
  const scene = () => ({
    maze: lab.maze,
    base: lab.base,
    heat: experiment.heat,
    hottest: experiment.report?.most,
  });
  const board = stage(lab, scene, {
    picker: () => (variesStart() ? (cell) => watch({ start: cell.join() }) : undefined),
    describe: (cell) => describeStart(lab, cell),
  });
  const symbols = ["trapped", "no-path"].map((name) => h("li", {}, icon(name), lab.text(`result.${name}`)));
  const left = h(
    "div",
    { class: "column left" },
    toolbar(lab, variesStart),
    board,
    h(
      "ul",
      { hidden: () => !variesStart(), class: "legend" },
      h("li", {}, lab.text("experiment.numbers")),
      ...symbols,
    ),
  );
  const hint = () => {
    if (variesStart()) return "experiment.starts-hint";
    return aboutAlgorithm(lab.settings.algorithm).options.includes("seed")
      ? "experiment.runs-hint"
      : "experiment.no-dice";
  };
  const results = h(
    "div",
    { class: "card results" },
    prose({ role: "status", "aria-busy": () => experiment.running }, () => summary(lab)),
    h("p", { class: "note" }, () => lab.t(hint())),
    histogram(lab, ({ start, seed }) => watch({ start: String(start), seed: String(seed) })),
    h(
      "div",
      { class: "bar" },
      h("progress", {
        "aria-label": lab.text("experiment.progress"),
        value: () => (experiment.report ? experiment.report.done / experiment.report.total : 0),
      }),
      button(
        lab,
        () => (experiment.running ? experiment.cancel() : experiment.start()),
        {},
        () => lab.t(experiment.running ? "experiment.cancel" : "experiment.run"),
      ),
      textButton(lab, "experiment.text", () => openText(lab), { off: () => !experiment.report }),
      textButton(lab, "experiment.csv", () => download("experiment.csv", experiment.csv()), {
        off: () => !experiment.report,
      }),
    ),
  );
  const runs = select(
    [...PAGE_CHOICES.runs].sort(),
    (count) => lab.t("experiment.count", { count: Number(count) }),
    () => lab.settings.runs,
    (count) => lab.change({ runs: count }),
    { hidden: variesStart, "aria-label": lab.text("experiment.count-label") },
  );
  const right = h(
    "div",
    { class: "column right" },
    algorithmBar(lab),
    h("div", { class: "bar setup" }, segments(lab, "experiment"), runs),
    results,
  );
  return [onRefresh(left, () => experiment.keepUp()), right];
}

/** @param {Lab} lab @param {Cell} cell */
function describeStart(lab, cell) {
  const moves = lab.experiment.heat?.[indexOf(lab.maze, cell)] ?? -1;
  if (moves === -1) return "";
  return moves < 0 ? lab.t(`result.${FAILURES[moves]}`) : lab.t("experiment.moves", { moves });
}

/** The first starts whose number passes a test. @param {Lab} lab @param {(moves: number) => boolean} wanted @param {number} most */
function startsWhere({ experiment: { heat = new Int32Array() }, maze: { cols } }, wanted, most) {
  /** @type {Cell[]} */
  const cells = [];
  for (let index = 0; index < heat.length && cells.length < most; index++) {
    if (wanted(heat[index])) cells.push([Math.floor(index / cols), index % cols]);
  }
  return cells;
}

/** @param {Lab} lab */
function summary(lab) {
  const { report } = lab.experiment;
  if (!report) return lab.player.error?.describe(lab.t) ?? "";
  const {
    done,
    total,
    least,
    most,
    mean,
    outcomes: [found, noPath, trapped],
  } = report;
  const cells = startsWhere(lab, (moves) => FAILURES[moves] === "trapped", 6);
  const list = { list: trapped > cells.length ? [...cells, "…"] : cells };
  const values = { done, total, least, most, mean, found, noPath, trapped, cells: list };
  return ["experiment.tally", found && "experiment.lengths", cells.length && "experiment.trapped"]
    .flatMap((key) => (key ? lab.t(key, values) : []))
    .join(" ");
}

/** @param {Lab} lab */
function openText(lab) {
  const { heat, report } = lab.experiment;
  const lines = heat
    ? startsWhere(lab, (moves) => moves !== -1, MOST_LISTED).map(
        (cell) => `${lab.spell(cell)}: ${describeStart(lab, cell)}`,
      )
    : (report?.bars ?? []).map((bar) => barLabel(lab, bar));
  openDialog(
    lab,
    "experiment.text",
    copyable(lab, "export.text", () => lines.join("\n"), 18),
  );
}
