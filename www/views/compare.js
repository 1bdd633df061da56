// The Compare tab: two runs on one maze under one timeline.

import { catalog } from "../core.js";
import { h, prose } from "../dom.js";
import { rivalSettings } from "../settings.js";
import { menu, select, textButton } from "./controls.js";
import { changeRun, hasOptions, mainSide, optionFields, seedControl, uses } from "./options.js";
import { sentenceOf } from "./sentence.js";
import { sceneOf, stage } from "./stage.js";
import { toolbar } from "./toolbar.js";

/** @import { Lab } from "../lab.js" */
/** @import { Side } from "./options.js" */

const FIGURES = /** @type {const} */ (["outcome", "moves", "fewest", "cost", "steps", "visited", "peak"]);

/** @param {Lab} lab */
export function compareView(lab) {
  const { player } = lab;
  /** @type {Side} */
  const rival = {
    read: () => rivalSettings(lab.settings),
    write: (changes) =>
      changeRun(
        lab,
        Object.fromEntries(
          Object.entries(changes).map(([name, text]) => [name === "algorithm" ? "vs" : `vs-${name}`, text]),
        ),
      ),
  };
  const sides = [mainSide(lab), rival];
  const names = sides.map(
    (side, index) => () => `${"AB"[index]} · ${lab.t(`${side.read().algorithm}.name`)}`,
  );

  /** @param {Side} side @param {number} index */
  const half = (side, index) => {
    const algorithms = select(
      catalog.algorithms.map(({ name }) => name),
      (name) => lab.t(`${name}.name`),
      () => side.read().algorithm,
      (algorithm) => side.write({ algorithm }),
      { class: "wide", "aria-label": () => `${lab.t("option.algorithm")} ${"AB"[index]}` },
    );
    const options = menu(lab.text("option.menu"), seedControl(lab, side), ...optionFields(lab, side));
    return h(
      "div",
      { class: "column half" },
      h("div", { class: "bar setup" }, algorithms, h("div", { hidden: () => !hasOptions(side) }, options)),
      stage(lab, () => sceneOf(lab, player.tracks[index])),
      h(
        "div",
        { class: "card brief" },
        h("h2", {}, names[index]),
        prose({}, () => sentenceOf(lab, player.tracks[index])),
      ),
    );
  };

  /** @param {number} index @param {typeof FIGURES[number]} name */
  const figure = (index, name) => {
    if (!player.complete || !player.tracks[index]) return "…";
    const { ending } = player.tracks[index];
    if (name === "outcome") return lab.t(`result.${ending.outcome}`);
    const isOfNoPath = ending.path.length === 0 && (name === "moves" || name === "cost");
    return lab.spell((isOfNoPath ? undefined : ending[name]) ?? "–");
  };
  const rows = FIGURES.map((name) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, lab.text(`compare.${name}`)),
      ...[0, 1].map((index) => h("td", {}, () => figure(index, name))),
    ),
  );
  const rules = () => player.tracks.map((track) => track.constants.movement);
  const warning = () =>
    lab.t("compare.rules", { a: { word: `rule.${rules()[0]}` }, b: { word: `rule.${rules()[1]}` } });
  // Where two rules differ, at least one side takes the option.
  const align = () =>
    uses(rival, "diagonals")
      ? rival.write({ diagonals: rules()[0] })
      : sides[0].write({ diagonals: rules()[1] });
  const table = h(
    "table",
    {},
    h("tr", {}, h("td"), ...["A", "B"].map((name) => h("th", { scope: "col" }, name))),
    ...rows,
  );
  return [
    h("div", { class: "column both" }, toolbar(lab), h("div", { class: "halves" }, ...sides.map(half))),
    h(
      "div",
      { class: "card figures" },
      table,
      h(
        "div",
        { hidden: () => rules()[0] === rules()[1], class: "warning" },
        prose({}, warning),
        textButton(lab, "compare.align", align),
      ),
    ),
  ];
}
