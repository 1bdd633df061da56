// A lesson's few sentences, and the one thing to try.

import { h, prose } from "../dom.js";
import { LESSONS } from "../lessons.js";
import { button } from "./controls.js";
import { openAnswers } from "./exercise.js";

/** @import { Lab } from "../lab.js" */

/** Whether the notes take the place of the data panels. @param {Lab} lab */
export const notesAreShown = (lab) =>
  lab.showsNotes &&
  lab.settings.view === "watch" &&
  lab.lesson !== undefined &&
  LESSONS[lab.lesson].settings.algorithm === lab.settings.algorithm;

/** @param {Lab} lab */
export function notesCard(lab) {
  /** @param {string} part */
  const text = (part) => () => lab.t(`lesson.${lab.lesson}.${part}`);
  const tryIt = () => {
    const twist = lab.lesson && LESSONS[lab.lesson].twist;
    if (!twist) return openAnswers(lab);
    lab.change({ ...twist, step: "0" });
    // This button is about to give way to the data panels.
    lab.focus();
    lab.player.play();
  };
  return h(
    "div",
    { hidden: () => !notesAreShown(lab), class: "card notes", part: "notes" },
    h("h2", {}, text("name")),
    prose({}, text("idea")),
    prose({}, text("watch")),
    h("div", { class: "try" }, prose({}, text("try")), button(lab, tryIt, {}, text("button"))),
  );
}
