// Recorded runs, and the memory that runs hold.

import assert from "node:assert/strict";
import { test } from "node:test";
import { publicMaze, Run } from "../../www/engine/api.js";
import { english } from "../../www/engine/words.js";
import { Player } from "../../www/state/player.js";
import { maze, vastMaze } from "./helpers.js";

test("a recorded run plays back and forth, beside a solver's", () => {
  const settings = { algorithm: "bfs", options: [] };
  const events = [
    ["visit", [0, 0]],
    ["add", [0, 1]],
    ["add", [1, 0]],
    ["remove", [0, 1]],
    ["visit", [0, 1]],
    ["visit", [9, 9]],
  ];
  const player = new Player(() => {});
  player.show(
    maze("S.#/..D"),
    [{ settings, recording: { events, outcome: "no-path" } }, { settings }],
    Infinity,
  );
  const [recorded, solver] = player.tracks;
  assert.deepEqual([recorded.index, recorded.frame.outcome, solver.frame.outcome], [6, "no-path", "found"]);
  assert.deepEqual([...recorded.result.path], [0, 0, 0, 1, 9, 9]);
  const picture = () => [
    english.say(recorded.frame.sentence),
    recorded.picture.marks.join(""),
    recorded.rows(0, 9).map(({ cell }) => cell),
  ];
  player.seek(3);
  assert.deepEqual(picture(), [
    "The program adds **(1,\u00a00)** to its stack or queue.",
    "241400",
    [
      [1, 0],
      [0, 1],
    ],
  ]);
  player.step(true);
  recorded.free();
  assert.deepEqual(picture().slice(1), ["221400", [[1, 0]]]);
  player.step(true);
  assert.deepEqual([[...recorded.frame.trail], solver.index], [[0, 0, 0, 1], 5]);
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
