// Check my program: the verdict on an output, and what the program is held to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expectedOf } from "../../www/engine/catalog.js";
import { setOutput, verdictOn } from "../../www/features/program/checking.js";
import {
  expectAlgorithm,
  expectRun,
  ownOutput,
  programField,
  programSettings,
} from "../../www/features/program/state.js";
import { change, openTab } from "../../www/store/change.js";
import { replaceMaze } from "../../www/store/editing.js";
import { fragmentFor, fragmentOf, sharedLinkOf } from "../../www/store/link.js";
import { finish, lookAround, maze, open, reloaded, vastMaze } from "./helpers.js";

const verdictIn = ({ state }) => verdictOn(state, ownOutput);

test("Check: the text and its verdict outlast other tabs and a reload, and follow the maze", () => {
  const lab = open("exercise=check&maze=S01/10D");
  lab.dispatch(setOutput, ownOutput, "RDR");
  const verdict = (lab) => [ownOutput.textOf(lab.state), verdictIn(finish(lab)).result.reasons[0].key];
  assert.deepEqual(verdict(lookAround(lab)), ["RDR", "check.legal"]);
  assert.deepEqual(verdict(reloaded(lab)), ["RDR", "check.legal"]);
  lab.dispatch(replaceMaze, maze("S#./..D"));
  assert.deepEqual(verdict(lab), ["RDR", "move.wall"]);
});

test("Check: a long run is judged in slices, and a new text cancels it", () => {
  const lab = open("exercise=check&algorithm=bfs");
  lab.dispatch(replaceMaze, vastMaze());
  const endless = "(0, 0)\n(0, 1)\n".repeat(100_000);
  lab.dispatch(setOutput, ownOutput, endless);
  assert.deepEqual([verdictIn(lab).isBusy, verdictIn(lab).result], [true, undefined]);
  lab.dispatch(setOutput, ownOutput, "");
  assert.equal(verdictIn(lab).isBusy, false);
  lab.dispatch(setOutput, ownOutput, "no path");
  assert.equal(verdictIn(finish(lab)).result.verdict, "right");
  lab.free();
});

test("Check: the algorithm and the options that are chosen here bind the program, and change no other tab", () => {
  const lab = open("maze=S000/0110/000D&algorithm=dfs&directions=E,S&step=5");
  const onShow = ({ timeline }) => [timeline.now.track.source.settings, timeline.now.index];
  const watched = onShow(lab);
  lab.dispatch(change, { exercise: "check" });
  lab.dispatch(setOutput, ownOutput, "(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)");
  const verdictOnceBound = (directions) => {
    lab.dispatch(expectAlgorithm, "recursive");
    lab.dispatch(expectRun, { directions });
    return verdictIn(finish(lab)).result.verdict;
  };
  assert.deepEqual(["E,S", "S,E"].map(verdictOnceBound), ["wrong", "right"]);
  for (const again of [reloaded(lab), open(fragmentOf(lab)), lab]) {
    const { algorithm, directions } = expectedOf(programSettings(again.state));
    assert.deepEqual([algorithm, directions], ["recursive", "S,E"]);
  }
  for (const again of [reloaded(lab), lab]) {
    again.dispatch(openTab, "watch");
    assert.deepEqual(onShow(again), watched);
  }
});

test("Check: Share's link has the output and the way it is read, and the page's own address has neither", () => {
  const lab = open("exercise=check&maze=S01/10D&algorithm=bfs");
  const text = "路径:\n(1, 1) (2, 1) (2, 2) (3, 2)\n";
  lab.dispatch(setOutput, ownOutput, text);
  lab.dispatch(programField.set, { reading: { base: "1" } });
  const link = fragmentFor(sharedLinkOf(finish(lab)));
  const again = finish(open(link));
  assert.deepEqual(
    [ownOutput.textOf(again.state), programField.of(again.state).reading],
    [text, { base: "1" }],
  );
  assert.deepEqual(verdictIn(again).result, verdictIn(lab).result);
  assert.doesNotMatch(fragmentOf(again), /output/);
  assert.equal(open(link.slice(0, -9)).state.problem.reason.key, "error.cut-output");
  lab.dispatch(openTab, "watch");
  assert.equal(sharedLinkOf(lab).params.output, undefined);
});
