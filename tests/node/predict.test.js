// Predict: its rounds, and what they outlast.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unpack } from "../../www/engine/cells.js";
import { english } from "../../www/engine/translator.js";
import {
  answerQuestion,
  beginRound,
  ownAnswers,
  promptOf,
  roundOf,
} from "../../www/features/predict/state.js";
import { expectAlgorithm, expectRun } from "../../www/features/program/state.js";
import { adjust, change } from "../../www/store/change.js";
import { lookAround, open, reloaded } from "./helpers.js";

const roundIn = ({ state }) => roundOf(state, ownAnswers.of(state));
const promptIn = (lab) => promptOf(english, lab.state, roundIn(lab));

/** The first moves of the gates lesson, with one slip. */
function answerThree(lab) {
  for (const cell of [
    [6, 8],
    [0, 0],
    [5, 8],
    [4, 8],
  ])
    lab.dispatch(answerQuestion, ownAnswers, { cell });
  return lab;
}

test("Predict: a round skips ahead to a dead end, or says that there is none", () => {
  const play = (rows) => {
    const lab = open(`maze=${rows}&algorithm=dfs&directions=E,S,W,N&exercise=predict`);
    const prompts = [];
    while (roundIn(lab).question) {
      prompts.push(promptIn(lab));
      const [[row, col], { asked }] = [lab.timeline.now.track.frame.cell, roundIn(lab).quiz];
      for (const cell of [
        [row, col + 1],
        [row + 1, col],
        [row, col - 1],
      ])
        if (roundIn(lab).quiz.asked === asked) lab.dispatch(answerQuestion, ownAnswers, { cell });
    }
    return [...prompts, promptIn(reloaded(lab))];
  };
  const withDeadEnd = play(`S${".".repeat(14)}/${"1".repeat(12)}D11`.replaceAll(".", "0"));
  assert.match(withDeadEnd[7], /^The run has skipped ahead\. \(0,.14\) is a dead end/);
  assert.doesNotMatch(withDeadEnd.at(-1), /dead end/);
  assert.match(play("S00D").at(-1), /3 of 3.*no dead end/);
});

test("Predict: a round outlasts other tabs and a reload, and no answer is reported twice", () => {
  const lab = answerThree(open("exercise=predict"));
  const state = (lab) => [roundIn(lab), lab.timeline.now.index];
  const before = state(lab);
  assert.deepEqual([before[0].quiz.asked, before[0].quiz.score], [3, 2]);
  assert.deepEqual(state(lookAround(lab)), before);
  assert.equal(lab.heard("maze-answer").length, 4);
  assert.deepEqual([state(reloaded(lab)), reloaded(lab).heard("maze-answer")], [before, []]);
  lab.dispatch(change, { view: "watch" });
  lab.timeline.seek(100);
  const again = reloaded(lab);
  again.dispatch(change, { view: "practice" });
  assert.deepEqual(state(again), before);
});

test("Predict: another run, or another step, begins a new round", () => {
  for (const act of [(lab) => lab.dispatch(adjust, { hand: "left" }), (lab) => lab.timeline.seek(60)]) {
    const lab = answerThree(open("exercise=predict"));
    act(lab);
    assert.deepEqual([roundIn(lab).quiz.asked, roundIn(lab).verdict], [0, undefined]);
  }
});

test("Predict: a finished round scores once, and the next goes on from there", () => {
  const lab = open("exercise=predict");
  const path = unpack(lab.timeline.now.track.result.path);
  for (const cell of path.slice(1, 11)) lab.dispatch(answerQuestion, ownAnswers, { cell });
  const score = { exercise: "predict", algorithm: "wall-follower", score: 10, total: 10 };
  assert.deepEqual([lookAround(lab).heard("maze-score"), reloaded(lab).heard("maze-score")], [[score], []]);
  assert.match(promptIn(reloaded(lab)), /10 of 10/);
  lab.dispatch(beginRound, roundIn(lab).index);
  lab.dispatch(answerQuestion, ownAnswers, { cell: path[11] });
  assert.equal(roundIn(lab).quiz.score, 1);
});

test("Predict: a round outlasts the choice of an algorithm and an option in Check, through a reload too", () => {
  const lab = answerThree(open("exercise=predict"));
  const before = roundIn(lab);
  lab.dispatch(change, { exercise: "check" });
  lab.dispatch(expectAlgorithm, "bfs");
  lab.dispatch(expectRun, { mark: "take" });
  for (const again of [reloaded(lab), lab]) {
    again.dispatch(change, { exercise: "predict" });
    assert.deepEqual([roundIn(again), again.timeline.now.index], [before, before.index]);
  }
});
