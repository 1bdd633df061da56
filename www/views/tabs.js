// The tabs, and the view that the open one shows.

import { h, rebuilt } from "../dom.js";
import { challengeView } from "../practice/challenges.js";
import { checkView } from "../practice/check.js";
import { predictView } from "../practice/predict.js";
import { worksheetView } from "../practice/worksheet.js";
import { openExercise, PAGE_CHOICES } from "../settings.js";
import { compareView } from "./compare.js";
import { textButton } from "./controls.js";
import { experimentView } from "./experiment.js";
import { watchView } from "./watch.js";

/** @import { Lab } from "../lab.js" */

/** @type {Record<string, (lab: Lab) => HTMLElement[]>} */
const VIEWS = {
  watch: watchView,
  compare: compareView,
  experiment: experimentView,
  predict: predictView,
  break: challengeView,
  check: checkView,
  worksheet: worksheetView,
};

/** @param {Lab} lab */
export function tabs(lab) {
  const buttons = PAGE_CHOICES.view.map((view) =>
    textButton(lab, `view.${view}`, () => lab.change({ view }), {
      role: "tab",
      "aria-selected": () => lab.settings.view === view,
    }),
  );
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!change) return;
    event.preventDefault();
    const next = buttons.at(
      (buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + change) % buttons.length,
    );
    next?.focus();
    next?.click();
  };
  return h("div", { class: "tabs", role: "tablist", onkeydown }, ...buttons);
}

/** @param {Lab} lab */
export function openView(lab) {
  const properties = {
    class: "view",
    role: "tabpanel",
    "aria-label": () => lab.t(`view.${lab.settings.view}`),
  };
  return rebuilt(
    h("div", properties),
    () => openExercise(lab.settings) ?? lab.settings.view,
    (view) => VIEWS[view](lab),
  );
}
