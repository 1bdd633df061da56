// Recorded runs, and the memory that runs hold.

import assert from "node:assert/strict";
import { test } from "node:test";
import { publicMaze, Run } from "../../www/engine/api.js";
import { Runs } from "../../www/engine/runs.js";
import { english } from "../../www/engine/translator.js";
import { setOutput, verdictOn } from "../../www/features/program/checking.js";
import { ownOutput } from "../../www/features/program/state.js";
import { finish, maze, open, vastMaze } from "./helpers.js";

test("a recorded run plays back and forth, beside a solver's", () => {
  const lab = open("exercise=check&maze=S01/00D");
  lab.dispatch(setOutput, ownOutput, "add 0 0\ntake 0 0\nadd 0 1\nadd 1 0\ntake 0 1\nadd 1 1\ntake 1 0");
  const { run } = verdictOn(finish(lab).state, ownOutput).result;
  const settings = { algorithm: "bfs", options: [] };
  const runs = new Runs();
  runs.show(maze("S.#/..D"), [{ settings, recording: run }, { settings }]);
  runs.explore(Infinity);
  runs.approach(Infinity);
  const [recorded, solver] = runs.tracks;
  assert.deepEqual([run.container, recorded.index, solver.frame.outcome], ["queue", 7, "found"]);
  const picture = () => [
    english.say(recorded.frame.sentence),
    recorded.rows(0, 9).map(({ cell }) => `${cell}`),
  ];
  runs.seek(4);
  assert.deepEqual(picture(), ["The program adds **(1,\u00a00)**.", ["0,1", "1,0"]]);
  runs.step(true, false);
  recorded.free();
  assert.deepEqual(picture(), ["The program removes **(0,\u00a01)**.", ["1,0"]]);
  assert.equal(solver.index, 5);
});

test("large runs that are stepped in turn do not push each other out", () => {
  const vast = publicMaze(vastMaze());
  // Together they are past the budget for new runs, so the first few are freed once.
  const runs = Array.from({ length: 16 }, () => new Run(vast, { algorithm: "astar" }));
  assert.equal(runs[0].historyBytes, 0);
  for (const run of runs) run.step();
  assert.deepEqual(
    runs.map((run) => [run.index, run.historyBytes > 0]),
    Array(16).fill([1, true]),
  );
  for (const run of runs) run.dispose();
});

test("a run replays as it was made, whatever becomes of its options", () => {
  const options = { algorithm: "backtracker", start: [0, 1] };
  const run = new Run(publicMaze(maze("S..../...../....D")), options);
  const { result } = run;
  options.start[1] = 2;
  run.dispose();
  assert.deepEqual(run.result, result);
});
