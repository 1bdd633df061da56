// The answers to the exercise. The C is cut from the example program that the tests compile.

import gaps from "../../examples/backtracker.c";
import * as core from "../core.js";
import { h, prose } from "../dom.js";
import { LESSONS } from "../lessons.js";
import { translate } from "../words.js";
import { listingOf } from "./code.js";
import { copyable, openDialog } from "./controls.js";
import { transcriptOf } from "./sentence.js";

/** @import { Lab } from "../lab.js" */

/** @param {string[]} lines */
function unindented(lines) {
  const indent = lines[0].search(/\S/);
  return lines.map((line) => line.slice(indent)).join("\n");
}

/** @param {Lab} lab */
export function openAnswers(lab) {
  const { track } = lab.player;
  const listing = listingOf(lab, lab.settings).split("\n");
  /** @param {string} gap */
  const answer = (gap) => {
    const pseudocode = listing.filter((_, index) => LESSONS.exercise.gaps?.[index + 1] === gap);
    const c = gaps[gap].split("\n");
    return [
      h("h3", {}, lab.text(`exercise.gap-${gap}`)),
      h("div", { class: "pair" }, h("pre", {}, unindented(pseudocode)), h("pre", {}, unindented(c))),
    ];
  };
  const report = track && [
    lab.t("exercise.report-maze"),
    core.writeMaze(lab.maze, "digits"),
    // The printed path counts from 1.
    translate(lab.language, 1, "exercise.report-ends", {
      start: lab.maze.start,
      destination: lab.maze.destination,
    }),
    transcriptOf(lab, track),
  ];
  lab.gapsRevealed = true;
  openDialog(
    lab,
    "exercise.title",
    ...answer("A"),
    ...answer("B"),
    prose({}, lab.text("exercise.why")),
    prose({}, lab.text("exercise.frame")),
    copyable(lab, "exercise.report", () => report?.join("\n") ?? "", 8),
  );
}
