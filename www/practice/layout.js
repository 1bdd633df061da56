// What the exercises' views share.

import { h } from "../dom.js";
import { segments } from "../views/controls.js";

/** @import { Lab } from "../lab.js" */

/** @param {Lab} lab */
export const exerciseBar = (lab) => h("div", { class: "bar setup" }, segments(lab, "exercise"));

/** @type {(lab: Lab, left: HTMLElement[], right: HTMLElement[]) => HTMLElement[]} */
export const exerciseColumns = (lab, left, right) => [
  h("div", { class: "column left" }, ...left),
  h("div", { class: "column right" }, exerciseBar(lab), ...right),
];

/** The properties of a paragraph that says right or wrong. @param {() => boolean | undefined} correct */
export const verdictStyle = (correct) => ({
  class: "verdict",
  part: "verdict",
  "data-correct": () => String(correct()),
});
