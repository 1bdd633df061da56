// Break it: goals that a student meets by editing the maze.

import { sameMaze } from "../cells.js";
import * as core from "../core.js";
import { follow, h, prose } from "../dom.js";
import { attempt } from "../errors.js";
import { FIRST_LESSON, lessonMaze } from "../lessons.js";
import { select, textButton } from "../views/controls.js";
import { sentenceCard } from "../views/sentence.js";
import { sceneOf, stage } from "../views/stage.js";
import { toolbar } from "../views/toolbar.js";
import { exerciseColumns, verdictStyle } from "./layout.js";

/** @import { MazeError } from "../errors.js" */
/** @import { Lab } from "../lab.js" */
/** @import { Verdict } from "../types.js" */

/** @param {Lab} lab */
export function challengeView(lab) {
  /** @type {Verdict | undefined} */
  let verdict;
  /** @type {MazeError | undefined} */
  let problem;
  /** The challenge of the last verdict, and whether its success has been reported. */
  let [judged, reported] = ["", false];
  const words = () =>
    problem?.describe(lab.t) ??
    (verdict
      ? `${lab.t(verdict.correct ? "challenge.solved" : "challenge.open")} ${lab.say(verdict.message)}`
      : "");
  const startAgain = () => lab.editor.replace(lessonMaze(FIRST_LESSON), true);
  const judge = () => {
    const { challenge } = lab.settings;
    verdict = /** @type {Verdict | undefined} */ (undefined);
    problem = attempt(() => {
      verdict = core.judgeChallenge(lab.maze, challenge);
    });
    const solved = Boolean(verdict?.correct);
    if (judged !== challenge) {
      // A maze that came already solved is not the student's work.
      [judged, reported] = [challenge, solved];
      const isLessonMaze = lab.lesson && sameMaze(lab.maze, lessonMaze(lab.lesson));
      if (isLessonMaze && (solved || verdict?.message.key === "challenge.no-route")) startAgain();
    }
    if (solved && !reported) lab.emit("maze-score", { exercise: "break", challenge, score: 1, total: 1 });
    reported = solved;
  };
  const challenges = select(
    core.catalog.challenges.map(({ name }) => name),
    (name) => lab.t(`challenge.${name}`),
    () => lab.settings.challenge,
    (challenge) => lab.change({ challenge }),
    { class: "wide", "aria-label": lab.text("challenge.label") },
  );
  const restart = textButton(lab, "challenge.restart", startAgain);
  const card = h(
    "div",
    { class: "card task" },
    h("div", { class: "bar setup" }, challenges, restart),
    prose({ class: "why", part: "question" }, () => lab.t(`challenge.${lab.settings.challenge}.goal`)),
    prose({ ...verdictStyle(() => verdict?.correct || undefined), role: "status" }, words),
  );
  // Every edit, and every choice of a challenge, starts a new run.
  follow(card, () => lab.player.track ?? lab.maze, judge);
  return exerciseColumns(
    lab,
    [toolbar(lab), stage(lab, () => sceneOf(lab, lab.player.track))],
    [card, sentenceCard(lab)],
  );
}
