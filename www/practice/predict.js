// Predict: the run waits before a decision, and the student makes it.

import { unpack } from "../cells.js";
import * as core from "../core.js";
import { h, onRefresh, prose } from "../dom.js";
import { compassCard } from "../views/compass.js";
import { field, textButton } from "../views/controls.js";
import { algorithmBar } from "../views/options.js";
import { legend, sceneOf, stage } from "../views/stage.js";
import { tableCard } from "../views/table.js";
import { exerciseColumns, verdictStyle } from "./layout.js";

/** @import { Scene } from "../board/draw.js" */
/** @import { Lab } from "../lab.js" */
/** @import { Track } from "../track.js" */
/** @import { Cell, QuizState, Verdict } from "../types.js" */

/** @param {Lab} lab */
export function predictView(lab) {
  const { player } = lab;
  /** The round, and the run and step that it is about. @type {{ quiz: core.CoreQuiz, track: Track, index: number, state: QuizState } | undefined} */
  let round;
  /** @type {Verdict | undefined} */
  let verdict;
  /** @param {core.CoreQuiz} quiz @param {Track} track */
  const settle = (quiz, track) => {
    round = { quiz, track, index: track.run.index(), state: quiz.state(track.run) };
    player.pause();
    return round.state;
  };
  const begin = () => {
    round?.quiz.free();
    round = verdict = undefined;
    if (player.track) settle(core.startQuiz(player.track.run), player.track);
  };
  const prompt = () => {
    if (!round) return player.error?.describe(lab.t) ?? "";
    const { question, score, asked } = round.state;
    return question ? lab.say(question) : lab.t(asked ? "quiz.summary" : "quiz.nothing", { score, asked });
  };
  /** The number of the question that the verdict is on, which may be behind us by now. */
  let judged = 0;
  const feedback = () =>
    verdict
      ? `${lab.t(verdict.correct ? "quiz.number" : "quiz.wrong", { number: judged })} ${lab.say(verdict.message)}`
      : "";

  /** @param {number[]} given A cell, or one number. */
  const answer = (given) => {
    if (!round?.state.question) return;
    const { quiz, track, state: before } = round;
    verdict = /** @type {Verdict} */ (quiz.answer(track.run, Uint32Array.from(given)));
    judged = before.asked + 1;
    const { correct } = verdict;
    const { question, wantsNumber, score, asked } = settle(quiz, track);
    if (correct) input.value = "";
    lab.announce(() => `${feedback()} ${correct ? prompt() : ""}`);
    // After the render, which shows and hides these.
    const next = !question
      ? again
      : wantsNumber
        ? input
        : before.wantsNumber
          ? board.querySelector("canvas")
          : null;
    queueMicrotask(() => next?.focus({ preventScroll: true }));
    lab.emit("maze-answer", { correct });
    if (!question)
      lab.emit("maze-score", { exercise: "predict", algorithm: lab.settings.algorithm, score, total: asked });
  };
  const submit = () => input.value && input.reportValidity() && answer([input.valueAsNumber]);
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "number",
    min: 0,
    max: 255,
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && submit(),
  });
  const again = textButton(
    lab,
    "quiz.again",
    () => {
      if (player.track?.frame.outcome) player.seek(0);
      begin();
      lab.announce(prompt);
      board.querySelector("canvas")?.focus({ preventScroll: true });
    },
    { hidden: () => !round?.state.asked || Boolean(round.state.question), class: "primary" },
  );

  /** @returns {Scene} */
  const scene = () => {
    const { frame, ...rest } = sceneOf(lab, player.track);
    /** @type {[Cell, string][]} */
    const picked = round ? unpack(round.state.picked).map((cell) => [cell, "added"]) : [];
    return { ...rest, frame: frame && { ...frame, hints: [...frame.hints, ...picked] } };
  };
  const board = stage(lab, scene, { picker: () => answer });
  const progress = () => {
    const { asked = 0, score = 0, question } = round?.state ?? {};
    return question
      ? lab.t("quiz.progress", { number: asked + 1, most: core.catalog.round, score })
      : lab.t("exercise.predict");
  };
  const card = h(
    "div",
    { class: "card task question" },
    h("h2", {}, progress),
    prose({ class: "why", part: "question" }, prompt),
    h(
      "div",
      { hidden: () => !round?.state.wantsNumber, class: "bar" },
      field(lab.text("column.dv"), input),
      textButton(lab, "quiz.answer", submit),
    ),
    prose(
      verdictStyle(() => verdict?.correct),
      feedback,
    ),
    again,
  );
  // A queue's top row would be the answer; its cells have their numbers on the board.
  const data = h(
    "div",
    { hidden: () => !player.track?.frame.compass.length, class: "data" },
    compassCard(lab),
    tableCard(lab),
  );
  const [left, right] = exerciseColumns(lab, [board, legend(lab)], [algorithmBar(lab), card, data]);
  onRefresh(
    left,
    () => (round?.track !== player.track || (round && round.index !== player.index)) && begin(),
  );
  return [left, right];
}
