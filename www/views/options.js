// Choosing an algorithm, its seed and its options.

import { catalog } from "../core.js";
import { h } from "../dom.js";
import { aboutAlgorithm, newSeed, optionOf } from "../settings.js";
import { checkbox, field, iconButton, menu, numberInput, select, textButton } from "./controls.js";

/** @import { Lab } from "../lab.js" */
/** @import { Settings } from "../types.js" */
/** @typedef {{ read: () => Settings, write: (changes: Settings) => void }} Side The settings of one run. */

const CORE_ALGORITHMS = ["wall-follower", "backtracker"];
/** @type {Record<string, Settings>} */
const VERSIONS = {
  plain: { reach: "0", memory: "0" },
  shortcut: { reach: "4", memory: "0" },
  "loop-breaking": { reach: "4", memory: "10" },
};

/** Like an edit, a new option or seed after the end shows the new result at once. @type {(lab: Lab, changes: Settings) => void} */
export const changeRun = (lab, changes) =>
  lab.change({ ...changes, ...(lab.hasTimeline && lab.player.atEnd && { step: "end" }) });

/** @type {(lab: Lab) => Side} */
export const mainSide = (lab) => ({ read: () => lab.settings, write: (changes) => changeRun(lab, changes) });

/** @param {Side} side */
export const hasOptions = (side) => aboutAlgorithm(side.read().algorithm).options.length > 0;

/** @type {(side: Side, option: string) => boolean} */
export const uses = (side, option) => aboutAlgorithm(side.read().algorithm).options.includes(option);

/** @param {Lab} lab */
export function algorithmBar(lab) {
  const side = mainSide(lab);
  const buttons = CORE_ALGORITHMS.map((algorithm) =>
    textButton(lab, `${algorithm}.name`, () => lab.change({ algorithm }), {
      "aria-pressed": () => lab.settings.algorithm === algorithm,
    }),
  );
  const more = select(
    catalog.algorithms.map(({ name }) => name).filter((name) => !CORE_ALGORITHMS.includes(name)),
    (name) => lab.t(`${name}.name`),
    () => lab.settings.algorithm,
    (algorithm) => lab.change({ algorithm }),
    {
      "aria-label": lab.text("option.more-label"),
      "data-chosen": () => !CORE_ALGORITHMS.includes(lab.settings.algorithm),
    },
    lab.text("option.more"),
  );
  return h(
    "div",
    { class: "bar setup" },
    h(
      "div",
      { class: "segments wide", role: "group", "aria-label": lab.text("option.algorithm") },
      ...buttons,
      more,
    ),
    seedControl(lab, side),
    menu(lab.text("option.menu"), ...optionFields(lab, side), ...displayFields(lab)),
  );
}

/** @param {Lab} lab @param {Side} side */
export function seedControl(lab, side) {
  const input = numberInput(
    () => side.read().seed,
    (seed) => side.write({ seed }),
  );
  return h(
    "div",
    { hidden: () => !uses(side, "seed"), class: "seed" },
    field(lab.text("option.seed"), input),
    iconButton(lab, "roll", () => side.write({ seed: newSeed() })),
  );
}

/** @param {Lab} lab @param {Side} side */
export function optionFields(lab, side) {
  /** @param {string} name */
  const optionField = (name) => {
    const current = () => optionOf(side.read(), name);
    const choose = (/** @type {string} */ value) => side.write({ [name]: value });
    const control = catalog.choices[name]
      ? select(catalog.choices[name], (value) => lab.t(`${name}.${value}`), current, choose)
      : numberInput(current, choose, { max: catalog.maxSpan });
    return field(lab.text(`option.${name}`), control, { hidden: () => !uses(side, name) });
  };
  const isCurrent = (/** @type {string} */ version) =>
    Object.entries(VERSIONS[version]).every(([name, value]) => optionOf(side.read(), name) === value);
  const versions = select(
    Object.keys(VERSIONS),
    (version) => lab.t(`version.${version}`),
    () => Object.keys(VERSIONS).find(isCurrent) ?? "",
    (version) => side.write(VERSIONS[version]),
    {},
    lab.text("version.own"),
  );
  return [
    field(lab.text("option.version"), versions, { hidden: () => !uses(side, "memory") }),
    ...["reach", "memory", "hand", "diagonals", "order", "dice"].map(optionField),
  ];
}

/** @param {Lab} lab */
function displayFields(lab) {
  const theme = select(
    ["auto", "light", "dark"],
    (name) => lab.t(`theme.${name}`),
    () => lab.host.getAttribute("theme") ?? "auto",
    (name) => lab.host.setAttribute("theme", name),
  );
  return [
    h("h3", {}, lab.text("option.display")),
    checkbox(
      lab.text("option.values"),
      () => lab.settings.values === "on",
      (on) => lab.change({ values: on ? "on" : "off" }),
    ),
    checkbox(
      lab.text("option.base"),
      () => lab.base === 1,
      (on) => lab.change({ base: on ? "1" : "0" }),
    ),
    field(lab.text("option.theme"), theme),
  ];
}
