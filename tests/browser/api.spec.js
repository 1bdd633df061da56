// The built module, in Node: the wasm must agree with the native crate.

import { expect, test } from "@playwright/test";
import { init, Maze, MazeError, Run, solve, transcript } from "#dist/maze-lab.mjs";
import { read, table } from "./helpers.js";

const cell = (text) => text.split(",").map(Number);
const lessonMaze = (name) => Maze.parse(read(`mazes/${name}.txt`));

function codeOf(action) {
  try {
    action();
  } catch (error) {
    return error instanceof MazeError ? error.code : error;
  }
}

test.beforeAll(() => Promise.all([init(), init()]));

test("a seed means the same run as natively", () => {
  for (const [start, seed, path] of table("seeded.tsv")) {
    const options = {
      start: start === "random" ? start : cell(start),
      destination: [4, 5],
      seed: Number(seed),
    };
    expect(solve(lessonMaze("diagonals"), { algorithm: "backtracker", ...options }).path.join(" ")).toBe(
      path,
    );
  }
});

test("both transcripts are exact", () => {
  const [gates, diagonals] = [lessonMaze("gates"), lessonMaze("diagonals")];
  expect(transcript(gates, solve(gates, { algorithm: "wall-follower" }))).toBe(
    read("tests/cases/transcript-gates.txt"),
  );
  const result = solve(diagonals, { algorithm: "backtracker", destination: [4, 5], dice: "msvc", seed: 1 });
  expect(transcript(diagonals, JSON.parse(JSON.stringify(result)))).toBe(
    read("tests/cases/transcript-diagonals.txt"),
  );
});

test("a run steps, goes back and seeks, and its frames are plain data", () => {
  const [maze, options] = [
    lessonMaze("island"),
    { algorithm: "wall-follower", start: [2, 5], destination: [8, 0], seed: 1 },
  ];
  const run = new Run(maze, options);
  expect(run.back()).toBe(false);
  const frames = [run.frame];
  while (run.step()) frames.push(run.frame);
  expect(run.result).toEqual(solve(maze, options));
  expect([run.length, run.result.loop.length, run.frame.outcome]).toEqual([run.result.steps, 14, "trapped"]);
  run.seek(51);
  run.dispose();
  expect(run.back()).toBe(true);
  expect(JSON.parse(JSON.stringify(run.frame))).toEqual(frames[50]);
});

test("runs that are never disposed do not exhaust the memory", () => {
  const maze = Maze.parse(`${"0".repeat(1024)}\n`.repeat(1024));
  const first = new Run(maze, { algorithm: "backtracker" });
  first.seek(40);
  const { cell } = first.frame;
  // Kept alive, these would need more than the 4 GB that wasm can address.
  for (let count = 0; count < 1200; count++) new Run(maze, { algorithm: "backtracker" });
  expect([first.index, first.frame.cell]).toEqual([40, cell]);
});

test("bad input is a MazeError with a stable code", () => {
  const maze = Maze.parse("001\n000");
  const bad = {
    "bad-option": [
      { memroy: 1 },
      { memory: 1.5 },
      { reach: NaN },
      { seed: -1 },
      { seed: 2 ** 32 },
      { seed: "7" },
      { hand: null },
      { start: [0.5, 0] },
      { algorithm: undefined },
      { algorithm: "deepest" },
    ],
    "out-of-bounds": [{ start: [2, 0] }, { destination: [-1, 0] }, { start: [0, 1e12] }],
    "on-wall": [{ start: [0, 2] }],
    "same-cell": [{ destination: [0, 0] }],
  };
  for (const [code, cases] of Object.entries(bad)) {
    for (const options of cases) {
      expect(
        codeOf(() => solve(maze, { algorithm: "backtracker", ...options })),
        JSON.stringify(options),
      ).toBe(code);
    }
  }
  const misuses = [
    () => solve({}, { algorithm: "backtracker" }),
    () => solve(maze),
    () => Maze.parse(7),
    () => transcript(maze, {}),
    () => new Run(maze, { algorithm: "backtracker" }).seek(NaN),
  ];
  for (const misuse of misuses) expect(codeOf(misuse)).toBe("bad-option");
  expect(() => Maze.parse("0 0 0\n0 7 0")).toThrow("Line 2, column 3: “7” has no meaning yet.");
});
