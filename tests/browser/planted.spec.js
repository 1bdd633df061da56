// Bugs that are planted in our example searches. The computer's own compiler and interpreter say whether the test is right.

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { expect, read, test } from "./helpers.js";
import { languageOf } from "./programs.js";

/** Of each kind, this many are tried in each language. `PLANTED=1000` tries them all. */
const SAMPLE = Number(process.env.PLANTED ?? 4);
const SEARCHES = ["bfs", "dfs", "stack", "recursive", "backtracker"];
/** It has no outer wall, so that a wrong bound matters. */
const OWN = ["0001000", "0100010", "0111010", "0001000", "1101110", "0000010"].map((row) =>
  [...row].map(Number),
);
const [ROWS, COLS] = [OWN.length, OWN[0].length];

/** Each match of a pattern is one bug. */
const BUGS = {
  direction: [
    [/(?<=DIRECTIONS.* = .*)(, )?\b[ESW]\b(?=[,\]}])/g, ""],
    [/(?<=\bD[RC]\b.* = .*)-1/g, "1"],
    [/(?<=^[NS], .* = .*)\((-1, 0|0, -1)\)/gm, (cell) => cell.replace("-", "")],
    [/(?<=d < |range\()8/g, "7"],
  ],
  bound: [
    [/(?<=[rc]) < 0/g, " <= 0"],
    [/(?<=[rc] >= )(ROWS|COLS)/g, "$1 - 1"],
    [/0 <=(?= [rc])/g, "0 <"],
    [/0 <= (?=[rc])/g, ""],
    [/(?<=[rc] < )len\(MAZE(\[0\])?\)/g, "$& - 1"],
  ],
  mark: [
    [
      /(?<=^ +)(mark\(.*?\);?|marked\.add\(.*\)|(marked|maze)\[.*\] = (true|VISITED);?)(?= +(#|\/\/) step)/gm,
      "(0);",
    ],
  ],
  "wrong end": [
    [/popleft/g, "pop"],
    [/queue\[front\+\+\]/g, "queue[--rear]"],
    [/(?<=stack\.pop\()(?=\))/g, "0"],
  ],
  "missing pop or return": [
    [/(?<=^ +)(path\.pop\(\)|stack\.pop\(\)|length--;)/gm, "(0);"],
    [/--top < 0/g, "top < 0"],
    [/return (true;|True)(?= +(#|\/\/) step)/g, "(0);"],
  ],
};

const hashOf = (text) => createHash("sha256").update(text).digest();
const LITERAL = /(?<=MAZE.* = [[{]\n)( +[[{].*\n)+/;

/** With this maze, from corner to corner. */
function exampleOn(file, maze) {
  const [open, close] = file.endsWith(".c") ? "{}" : "[]";
  return read(`examples/${file}`)
    .replace(LITERAL, maze.map((row) => `    ${open}${row.join(", ")}${close},\n`).join(""))
    .replace(/(?<=START = .)\d+, \d+/, "0, 0")
    .replace(/(?<=GOAL = .)\d+, \d+/, `${ROWS - 1}, ${COLS - 1}`)
    .replace(/(?<=ROWS )10\b/, ROWS)
    .replace(/(?<=COLS )10\b/, COLS)
    .replace("READS_INPUT 1", "READS_INPUT 0");
}

function bugsIn(ending, edits) {
  const all = SEARCHES.flatMap((name) => {
    const [file, source] = [name + ending, exampleOn(name + ending, OWN)];
    return edits.flatMap(([pattern, by]) =>
      [...source.matchAll(pattern)].map(({ 0: text, 1: part, index }) => {
        const wrong = typeof by === "function" ? by(text) : by.replace("$1", part).replace("$&", text);
        const line = source.slice(0, index).split("\n").length;
        return {
          file,
          name: `${file}:${line}:${index} ${text} → ${wrong}`,
          source: source.slice(0, index) + wrong + source.slice(index + text.length),
        };
      }),
    );
  });
  return all.sort((a, b) => hashOf(a.name).compare(hashOf(b.name))).slice(0, SAMPLE);
}

const MAZES = Array.from({ length: 2000 }, (_, number) => {
  const [bytes, density] = [
    Buffer.concat([hashOf(`a${number}`), hashOf(`b${number}`)]),
    40 + 25 * (number % 5),
  ];
  const isEnd = (at) => at === 0 || at === ROWS * COLS - 1;
  return OWN.map((cells, row) =>
    cells.map((_, col) => Number(!isEnd(row * COLS + col) && bytes[row * COLS + col] < density)),
  );
});

const PYTHON_DRIVER = `import json, signal, sys
def late(*_): raise TimeoutError
signal.signal(signal.SIGVTALRM, late)
code = compile(open(sys.argv[1]).read(), "main", "exec")
for maze in json.load(sys.stdin):
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
    try: exec(code, {"GIVEN": maze})
    except Exception: print("\\nfailed")
    print("===")`;

const C_DRIVER = `
#undef main
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
int main(void) {
  for (int status; read(0, MAZE, sizeof MAZE) > 0; puts(status ? "\\nfailed\\n===" : "==="), fflush(stdout))
    if (fork()) wait(&status);
    else setrlimit(RLIMIT_CPU, &(struct rlimit){1, 1}), own_main(), exit(0);
}`;

/** What it prints natively for each maze. A crash or a run without end prints "failed". */
function outputsOf({ file, source }, mazes, path) {
  const isC = file.endsWith(".c");
  if (isC) {
    const code = `#define main own_main\n${source.replace("const char MAZE", "char MAZE")}${C_DRIVER}`;
    execFileSync(
      "cc",
      ["-w", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-xc", "-", "-o", path],
      { input: code },
    );
  } else writeFileSync(path, source.replace(LITERAL, "*GIVEN\n"));
  const [command, input] = isC
    ? [[path, []], Buffer.from(mazes.flat(2))]
    : [["python3", ["-c", PYTHON_DRIVER, path]], JSON.stringify(mazes)];
  return spawnSync(...command, { input, encoding: "utf8", maxBuffer: 1e8 })
    .stdout.split("===")
    .slice(0, -1);
}

function isRight(file, maze, output) {
  const [isClassic, goal] = [file.startsWith("backtracker"), [ROWS - 1, COLS - 1].join()];
  const ways = [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => [down, right]))
    .filter(([down, right]) => (isClassic ? down || right : !down !== !right));
  const after = (cell) => {
    const [row, col] = cell.split(",").map(Number);
    return ways
      .filter(([down, right]) => maze[row + down]?.[col + right] === 0)
      .map(([down, right]) => [row + down, col + right].join());
  };
  const distances = new Map([["0,0", 0]]);
  for (const [cell, distance] of distances)
    for (const next of after(cell)) if (!distances.has(next)) distances.set(next, distance + 1);
  if (output.includes("failed")) return false;
  if (output.includes("does not have a path")) return !distances.has(goal);
  const route = [...output.matchAll(/(-?\d+)[, ]+(-?\d+)/g)].map((cell) =>
    cell
      .slice(1)
      .map((at) => at - isClassic)
      .join(),
  );
  const isWalk =
    route[0] === "0,0" &&
    route.at(-1) === goal &&
    route.slice(1).every((cell, at) => after(route[at]).includes(cell));
  return isWalk && (!file.startsWith("bfs") || route.length - 1 === distances.get(goal));
}

for (const ending of [".c", ".py"]) {
  for (const [kind, edits] of Object.entries(BUGS)) {
    test(`planted in ${ending}: ${kind}`, async ({ lab }, info) => {
      test.setTimeout(900_000);
      const bugs = bugsIn(ending, edits);
      expect(bugs.length).toBeGreaterThan(1);
      for (const bug of bugs) {
        const [{ file, source, name }, isClassic] = [bug, bug.file.startsWith("backtracker")];
        const claim = {
          prints: file.startsWith("bfs") ? "shortest" : "route",
          diagonals: isClassic ? "free" : "never",
        };
        // A broken search may not show its ends, and the student would be asked.
        const [start, destination] = [
          [0, 0],
          [ROWS - 1, COLS - 1],
        ].map((end) => end.map((at) => at + isClassic));
        const { verdict, maze, text } = await lab.test(
          { language: languageOf(file), source, start, destination, invert: false },
          claim,
        );
        expect(verdict, `${name}: ${text}`).not.toBe("untested");
        // A pass must hold on many more mazes, and a failure on its own.
        const shown = maze?.split("/").map((row) => [...row].map((cell) => Number(cell === "#")));
        const mazes = !shown
          ? MAZES
          : [isClassic ? shown.slice(1, -1).map((row) => row.slice(1, -1)) : shown];
        const outputs = outputsOf(bug, mazes, info.outputPath("native"));
        expect(outputs).toHaveLength(mazes.length);
        const isWrong = mazes.some((one, at) => !isRight(file, one, outputs[at]));
        expect.soft(verdict, `${name}: ${text}`).toBe(isWrong ? "wrong" : "right");
        info.annotations.push({ type: verdict, description: name });
      }
    });
  }
}
