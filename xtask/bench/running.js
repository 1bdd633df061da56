// A student's program: from Run to its first step, beside the bare runtime in the same Worker, and a seek in a long run.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";
import { median, quantile, rounded } from "./timing.js";

/** @import { Page } from "@playwright/test" */
/** @import { MazeLabElement, Program } from "../../dist/maze-lab.mjs" */

const RUNS = 5;
/** Python's next Worker starts when a run ends, and a student takes longer than this to change a line. */
export const THINKING_MS = 4000;

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
const JUDGE_STYLE = read("tests/cases/code/judge_style.cpp");
const TEN_BY_TEN = `10 10\n${"..........\n.########.\n".repeat(4)}..........\n..........\n`;

/** @type {Record<string, Program>} */
export const PROGRAMS = {
  "C, examples/bfs.c": { language: "c", source: read("examples/bfs.c") },
  "Python, examples/bfs.py": { language: "python", source: read("examples/bfs.py") },
  "C++, a queue of pairs": { language: "cpp", source: JUDGE_STYLE, input: TEN_BY_TEN },
  // The pack has no code ready for a type of the student's own.
  "C++, a queue of structs": {
    language: "cpp",
    source: JUDGE_STYLE.replace("queue<pair<int, int>>", "struct Cell { int r, c; }; queue<Cell>"),
    input: TEN_BY_TEN,
  },
};

/** A breadth-first search that never marks, so that its queue grows with its steps. @param {number} laps @returns {Program} */
const longRun = (laps) => ({
  language: "cpp",
  source: `#include <queue>
int maze[3][4] = {{0, 0, 0, 1}, {0, 0, 1, 1}, {0, 1, 1, 0}}, d[5] = {0, 1, 0, -1, 0};
int main() {
  std::queue<std::pair<int, int>> waiting({{0, 0}});
  for (int lap = 0; lap < ${laps}; lap++) {
    auto [r, c] = waiting.front();
    waiting.pop();
    for (int k = 0; k < 4; k++) {
      int a = r + d[k], b = c + d[k + 1];
      if (a >= 0 && b >= 0 && a < 3 && b < 4 && !maze[a][b]) waiting.push({a, b});
    }
  }
}`,
});

/** Runs in the page before its script. It marks orders as bare when asked to, and notes the replay's memory. */
function spy() {
  const [{ postMessage }, { instantiate }] = [MessagePort.prototype, WebAssembly];
  MessagePort.prototype.postMessage = function (message) {
    const isBare = Reflect.get(window, "isBare");
    Reflect.apply(postMessage, this, [message?.source ? { ...message, isBare } : message]);
  };
  Reflect.set(WebAssembly, "instantiate", async (/** @type {unknown[]} */ ...given) => {
    const made = await Reflect.apply(instantiate, WebAssembly, given);
    Reflect.set(window, "replayMemory", made.instance.exports.memory);
    return made;
  });
}

/** @param {Page} page @param {Program} program @param {boolean} isBare */
const timeRun = (page, program, isBare) =>
  page.evaluate(
    async ({ program, isBare }) => {
      const lab = /** @type {MazeLabElement} */ (document.querySelector("maze-lab"));
      Reflect.set(window, "isBare", isBare);
      lab.program = program;
      const began = performance.now();
      const { ending, steps, text } = await lab.runProgram();
      if (ending !== "finished") throw new Error(text);
      lab.step();
      await new Promise(requestAnimationFrame);
      return { steps, time: performance.now() - began };
    },
    { program, isBare },
  );

/** Each is timed until the page has been laid out again. @param {Page} page */
const timeSeeks = (page) =>
  page.evaluate(async () => {
    const lab = /** @type {MazeLabElement} */ (document.querySelector("maze-lab"));
    const times = [];
    for (let count = 1; count <= 100; count++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      lab.seek(Math.floor(((count * 0.618) % 1) * lab.length));
      await Promise.resolve();
      lab.getBoundingClientRect();
      times.push(performance.now() - began);
    }
    return { times, bytes: Reflect.get(window, "replayMemory").buffer.byteLength };
  });

export async function measureRunning() {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(spy);
  const open = () => page.goto(pathToFileURL("dist/index.html").href);
  const runs = [];
  for (const [name, program] of Object.entries(PROGRAMS)) {
    await open();
    const first = await timeRun(page, program, false);
    /** @type {number[][]} */
    const [ours, bare] = [[], []];
    for (let count = 0; count < 2 * RUNS; count++) {
      if (program.language === "python") await sleep(THINKING_MS);
      (count % 2 ? ours : bare).push((await timeRun(page, program, count % 2 === 0)).time);
    }
    const times = {
      "first run, ms": first.time,
      "bare, ms": median(bare),
      "ours, ms": median(ours),
      ratio: median(ours) / median(bare),
    };
    runs.push({
      program: name,
      steps: first.steps,
      ...Object.fromEntries(Object.entries(times).map(([key, time]) => [key, rounded(time)])),
    });
  }
  console.log("From Run to the first step");
  console.table(runs);

  const seeks = [];
  for (const laps of [15_600, 31_200, 62_400]) {
    await open();
    await timeRun(page, longRun(1), false);
    const { steps, time } = await timeRun(page, longRun(laps), false);
    const { times, bytes } = await timeSeeks(page);
    const [middle, slow] = [0.5, 0.95].map((part) => rounded(quantile(times, part)));
    seeks.push({
      steps,
      "run, ms": rounded(time),
      "median seek, ms": middle,
      "95th percentile, ms": slow,
      "memory, MB": rounded(bytes / 1e6),
    });
  }
  console.log("A seek in a long run");
  console.table(seeks);
  await browser.close();
}
