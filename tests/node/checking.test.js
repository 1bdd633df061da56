// The public `check`, and what it says of the programs in examples/ when each is given a bug.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { check, dataOf, Maze, solve, visitOrder } from "../../www/engine/api.js";
import { programOf } from "../../www/engine/catalog.js";
import { mark } from "../../www/features/homework/hand-in.js";
import { read } from "./helpers.js";

const mazeOf = (rows) => Maze.parse(rows.replaceAll("/", "\n"));
const CORRIDORS = Maze.parse(`${read("mazes/corridors.txt")}\nstart=1,1\ndestination=8,8`);
const GATES = Maze.parse(read("mazes/gates.txt"));
/** It has no outer wall, and its only route goes in all four directions. */
const SPIRAL = mazeOf("S..../####./..D#./.###./.....");
const HALL = mazeOf("#######/#D....#/#.....#/#..S..#/#.....#/#######");

test("every program of the table gets its verdict, and its matches print what was read", () => {
  for (const line of read("tests/cases/programs.tsv").split("\n").slice(1).filter(Boolean)) {
    const [file, rows, expected, verdict, form, at] = line.split("\t");
    const options = Object.fromEntries(new URLSearchParams(expected));
    for (const name of ["reach", "memory", "seed"].filter((name) => name in options)) options[name] *= 1;
    const [maze, text] = [mazeOf(rows), read(`tests/cases/programs/${file}`)];
    const result = check(maze, text, options);
    assert.equal(result.verdict, verdict, line);
    // A task cannot fix how cells are numbered, and it allows only the moves of its page.
    const isDiagonal = (cell, at) =>
      at > 0 && cell.every((place, axis) => place !== result.cells[at - 1][axis]);
    const cutsCorners = result.form === "route" && result.cells.some(isDiagonal);
    if (!/\b(axes|base)=/.test(expected) && !cutsCorners) {
      const page = {
        id: "a",
        state: `maze=${encodeURIComponent(rows)}&${expected}`,
        task: { kind: "program" },
      };
      const { score } = mark(
        { version: 1, pages: [page] },
        { version: 1, student: "s", answers: { a: text } },
      );
      assert.equal(score, Number(verdict === "right"), line);
    }
    if (form) assert.equal(result.form, form, line);
    if (at) assert.equal(result.at, Number(at), line);
    assert.match(result.text, { right: /^Right/, wrong: /^Not right yet/, unread: /^This text/ }[verdict]);
    for (const match of result.matches) {
      const { path, routes } = solve(maze, match);
      const ours = result.routes ? [routes] : [path, visitOrder(maze, match)];
      assert.ok(ours.map(String).includes(String(result.routes ?? result.cells)), line);
    }
  }
});

test("every output of the table of verdicts gets one that is allowed, in three sentences at most", () => {
  for (const line of read("tests/cases/verdicts.tsv").split("\n").slice(1).filter(Boolean)) {
    const [file, rows, expected, allowed] = line.split("\t");
    const options = Object.fromEntries(new URLSearchParams(expected));
    const { verdict, text } = check(mazeOf(rows), read(`tests/cases/verdicts/${file}`), options);
    assert.ok(allowed.split("|").includes(verdict), `${line}\n${text}`);
    assert.ok(text.replace(/“.*?”/g, "").split(/[.?] /).length <= 3, text);
  }
});

test("a program's own words are quoted as they are", () => {
  const { text } = check(SPIRAL, "TypeError: unsupported operand for ** or pow(): {line} **");
  assert.ok(text.includes("for ** or pow(): {line} **"), text);
});

test("a reading can be fixed, and bad arguments are refused", () => {
  const [maze, text] = [mazeOf("S../.../..D"), "1,1; 2,1; 3,1; 3,2; 3,3"];
  assert.deepEqual(check(maze, text).cells[1], [1, 0]);
  assert.deepEqual(check(maze, text, { axes: "x-first" }).cells[1], [0, 1]);
  assert.equal(check(maze, text, { as: "grid" }).verdict, "unread");
  for (const expected of [{ as: "poem" }, { base: 2 }, { algorithm: "magic" }, { colour: "red" }])
    assert.throws(() => check(maze, text, expected), { code: "bad-option" });
  assert.throws(() => check(maze, undefined), { code: "bad-option" });
  assert.throws(() => check(maze, "0,0\n".repeat(2_100_000)), { code: "too-large" });
});

/** What our Python program prints after some replacements in its source, until it ends or crashes. */
function printedWith(maze, options, ...edits) {
  const { lines } = programOf(options, "python", dataOf(maze));
  const source = edits.reduce(
    (source, [correct, buggy]) => {
      assert.ok(source.includes(correct), correct);
      return source.replace(correct, buggy);
    },
    lines.map(({ text }) => `${text}\n`).join(""),
  );
  // A student stops an endless loop, and pastes what there is.
  const { stdout, stderr } = spawnSync("python3", ["-u", "-c", source], {
    encoding: "utf8",
    maxBuffer: 50_000,
  });
  return stdout.slice(0, stdout.lastIndexOf("\n") + 1) + stderr;
}

const PRINTS_VISITS = ["        if cell == GOAL:", "        print(cell)\n        if cell == GOAL:"];
const NO_ROUTE = ['print("The path is:", *path, sep="\\n")', "pass"];
const LACKS_WEST = ["[N, E, S, W]", "[N, E, S]"];
const PRINTS_MARKS = ["marked.add(to)", "marked.add(to); print(to)"];
const WRAPS_ROUND = ["0 <= r < len(MAZE) and 0 <= c <", "-2 <= r < len(MAZE) and -2 <= c <"];

/** The algorithm, the maze, what else is expected, the cause to be named, and the edits that give it. */
const BUGS = [
  ["bfs", CORRIDORS, {}, "stack-for-queue", ["popleft()", "pop()"]],
  ["bfs", CORRIDORS, {}, "stack-for-queue", ["popleft()", "pop()"], PRINTS_VISITS, NO_ROUTE],
  ["stack", CORRIDORS, {}, "queue-for-stack", ["stack.pop()", "stack.pop(0)"], PRINTS_VISITS, NO_ROUTE],
  ["recursive", CORRIDORS, { as: "route" }, "never-pops", ["path.pop()", "pass"]],
  ["dfs", CORRIDORS, {}, "never-marks", ["marked.add(to)", "print(to)"]],
  ["recursive", CORRIDORS, {}, "never-marks", ["marked.add((r, c))", "print((r, c))"]],
  ["bfs", CORRIDORS, {}, "never-marks", ["  mark(to)", "  pass"], PRINTS_VISITS],
  ["stack", CORRIDORS, {}, "never-marks", ["  mark(to)", "  pass"], PRINTS_VISITS],
  ["dfs", HALL, {}, "missing-direction", LACKS_WEST, PRINTS_MARKS],
  ["stack", HALL, {}, "missing-direction", LACKS_WEST, PRINTS_VISITS],
  ["bfs", HALL, {}, "missing-direction", LACKS_WEST, PRINTS_VISITS],
  ...["dfs", "recursive", "stack", "bfs"].flatMap((algorithm) => [
    // A bare claim of no route could come from many bugs.
    [algorithm, SPIRAL, {}, undefined, LACKS_WEST],
    [algorithm, CORRIDORS, {}, "stops-early", ["GOAL = (8, 8)", "GOAL = (8, 7)"]],
  ]),
  ["dfs", SPIRAL, {}, "off-the-edge", WRAPS_ROUND],
  ["recursive", SPIRAL, {}, "off-the-edge", WRAPS_ROUND],
  ["backtracker", SPIRAL, {}, undefined, ["if is_shut(cell, d):", "if d == 6 or is_shut(cell, d):"]],
  ["backtracker", CORRIDORS, {}, "stops-early", ["+ [at, goal]", ""]],
  [
    "wall-follower",
    GATES,
    { hand: "right" },
    "other-hand",
    ["return heading[1], -heading[0]", "return  -heading[1], heading[0]"],
    ["return -heading[1], heading[0]", "return heading[1], -heading[0]"],
  ],
  ["wall-follower", GATES, {}, "stops-early", ["moves.extend(stairs(at))", "pass"]],
];

const skip =
  spawnSync("python3", ["--version"]).status !== 0 && !process.env.CI && "python3 is not installed";
for (const [algorithm, maze, expected, cause, ...edits] of BUGS) {
  test(`${algorithm} with “${edits[0][1]}” gets the diagnosis ${cause ?? "none"}`, { skip }, () => {
    const options = { algorithm, seed: "1" };
    assert.equal(check(maze, printedWith(maze, options), { algorithm, ...expected }).verdict, "right");
    const text = printedWith(maze, options, ...edits);
    const result = check(maze, text, { algorithm, ...expected });
    assert.deepEqual(
      [result.verdict, result.causes[0]],
      ["wrong", cause],
      `${text.slice(0, 600)}\n${result.text}`,
    );
  });
}
