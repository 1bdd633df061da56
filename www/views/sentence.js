// The words for a step, and for how a run ended.

import { MUD } from "../cells.js";
import * as core from "../core.js";
import { h, prose } from "../dom.js";
import { LESSONS } from "../lessons.js";
import { copyable, openDialog, textButton } from "./controls.js";

/** @import { Lab } from "../lab.js" */
/** @import { Track } from "../track.js" */

/** The letter of the exercise's gap that still hides this line. @param {Lab} lab @param {number} line */
export function gapAt(lab, line) {
  const lesson =
    lab.lesson && !lab.gapsRevealed && lab.settings.view === "watch" ? LESSONS[lab.lesson] : undefined;
  return lesson?.settings.algorithm === lab.settings.algorithm ? lesson.gaps?.[line] : undefined;
}

/** @param {Lab} lab @param {Track | undefined} track */
export function sentenceOf(lab, track) {
  if (!track) return lab.player.error?.describe(lab.t) ?? "";
  const { line, sentence, cell } = track.frame;
  const gap = gapAt(lab, line);
  return gap ? lab.t("exercise.hidden-step", { gap, cell }) : lab.say(sentence);
}

/** Empty until the last step. @param {Lab} lab @param {Track | undefined} track */
export function outcomeOf(lab, track) {
  if (!track?.frame.outcome) return "";
  const { outcome, moves, cost, steps, loop, fewest = 0 } = track.ending;
  const values = {
    moves,
    cost,
    steps,
    fewest,
    length: loop?.length ?? 0,
    rule: { word: `rule.${track.constants.movement}` },
  };
  const keys = [
    outcome === "found" && moves === fewest ? "outcome.fewest" : `outcome.${outcome}`,
    outcome === "found" && lab.maze.tiles.includes(MUD) ? "outcome.cost" : "",
  ];
  return keys
    .filter(Boolean)
    .map((key) => lab.t(key, values))
    .join(" ");
}

/** @param {Lab} lab @param {Track} track */
export const transcriptOf = (lab, track) => core.transcript(lab.maze, track.ending, track.ending.path);

/** @param {Lab} lab */
export function sentenceCard(lab) {
  const { player } = lab;
  const isOver = () => Boolean(player.track?.frame.outcome);
  const openTranscript = () => {
    const text = player.track ? transcriptOf(lab, player.track) : "";
    openDialog(
      lab,
      "transcript.title",
      copyable(lab, "transcript.label", () => text, 18),
    );
  };
  return h(
    "div",
    {
      class: "card sentence",
      part: "sentence",
      "data-over": isOver,
      "data-error": () => Boolean(player.error),
    },
    prose({ class: "why" }, () => sentenceOf(lab, player.track)),
    prose({ hidden: () => !isOver(), class: "outcome", part: "outcome" }, () => outcomeOf(lab, player.track)),
    textButton(lab, "transcript.title", openTranscript, { hidden: () => !isOver(), class: "extra" }),
  );
}
