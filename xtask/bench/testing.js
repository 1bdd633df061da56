// A whole test beside a Run of the same program, and a class's programs in Marks.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";
import { PROGRAMS, THINKING_MS } from "./running.js";
import { median, rounded } from "./timing.js";

/** @import { Page } from "@playwright/test" */
/** @import { MazeLabElement, Program, ProgramClaim } from "../../dist/maze-lab.mjs" */

const [RUNS, STUDENTS] = [3, 120];
const ADDRESS = pathToFileURL("dist/index.html").href;
const [IN_C, IN_PYTHON, IN_CPP] = Object.values(PROGRAMS);

/** @type {(program: Program, from: string | RegExp, to: string) => Program} */
const changed = (program, from, to) => ({ ...program, source: program.source.replace(from, to) });

/** For each language, a right program, one that lacks a direction, and one that never marks. @type {[Program[], ProgramClaim["prints"]][]} */
const LANGUAGES = [
  [[IN_C, changed(IN_C, "{N, E, S, W}", "{E, S, W}"), changed(IN_C, "mark(to);", "")], "shortest"],
  [
    [
      IN_PYTHON,
      changed(IN_PYTHON, "[N, E, S, W]", "[E, S, W]"),
      changed(IN_PYTHON, "marked.add(to)", "pass"),
    ],
    "shortest",
  ],
  [[IN_CPP, changed(IN_CPP, "k < 4", "k < 3"), changed(IN_CPP, " || dist[a][b] >= 0", "")], "length"],
];
const KINDS = ["right", "lacks a direction", "never marks"];

/** With no claim it is a Run. @param {Page} page @param {Program} program @param {ProgramClaim} [claim] */
const timeCall = (page, program, claim) =>
  page.evaluate(
    async ({ program, claim }) => {
      const lab = /** @type {MazeLabElement} */ (document.querySelector("maze-lab"));
      lab.program = program;
      const began = performance.now();
      const verdict = claim ? (await lab.testProgram(claim)).verdict : (await lab.runProgram()).ending;
      return { verdict, time: performance.now() - began };
    },
    { program, claim },
  );

/** @param {Page} page */
async function measureTests(page) {
  const rows = [];
  for (const [programs, prints] of LANGUAGES) {
    for (const [kind, program] of programs.entries()) {
      /** @type {number[][]} */
      const [runs, tests] = [[], []];
      await timeCall(page, programs[0]);
      for (let count = 0; count < 2 * RUNS; count++) {
        if (program.language === "python") await sleep(THINKING_MS);
        const { verdict, time } = await timeCall(page, program, count % 2 ? { prints } : undefined);
        if (count % 2 && verdict !== (kind ? "wrong" : "right"))
          throw new Error(`${KINDS[kind]}: ${verdict}`);
        (count % 2 ? tests : runs).push(time);
      }
      const [run, test] = [median(runs), median(tests)];
      rows.push({
        program: `${program.language}, ${KINDS[kind]}`,
        "Run, ms": rounded(run),
        "Test, ms": rounded(test),
        "more, ms": rounded(test - run),
      });
    }
  }
  console.log("A whole test, with the shrinking");
  console.table(rows);
}

/** Six in ten are right, three lack a direction and one never marks. @param {Program[]} programs @param {string} prints */
function classFiles(programs, prints) {
  const { language, input } = programs[0];
  const drawing = input
    ? input.trim().split("\n").slice(1).join("/")
    : readFileSync("mazes/corridors.txt", "utf8").trim().replace(/\n/g, "/").replace(/ /g, "");
  const state = `maze=${encodeURIComponent(drawing)}&${input ? "start=0,0&destination=9,9" : "start=1,1&destination=8,8"}`;
  const program = { language, input, parts: ["", "", ""], prints, diagonals: "never" };
  const lesson = {
    version: 2,
    id: "class",
    title: "",
    pages: [{ id: "code", state, task: { kind: "code" }, program }],
  };
  const handIns = Array.from({ length: STUDENTS }, (_, number) => {
    const { source } = programs[number % 10 < 6 ? 0 : number % 10 < 9 ? 1 : 2];
    // No two are alike, so that none is spared its compile.
    return { version: 2, student: `S${number}`, answers: { code: [source + "\n".repeat(number)] } };
  });
  return [lesson, ...handIns].map((file, index) => ({ name: `${index}.json`, text: JSON.stringify(file) }));
}

/** From the press to the last score. @param {Page} page @param {{ name: string, text: string }[]} files */
async function timeClass(page, files) {
  await page.goto("about:blank");
  await page.goto(ADDRESS);
  await page.locator(".lab").evaluate((root, files) => {
    const dataTransfer = new DataTransfer();
    for (const { name, text } of files) dataTransfer.items.add(new File([text], name));
    root.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, files);
  await page.locator(".testing button").click();
  return page.locator(".lab").evaluate(async (root) => {
    const began = performance.now();
    let [last, longestFrame] = [began, 0];
    while (root.querySelector(".testing progress")) {
      await new Promise(requestAnimationFrame);
      longestFrame = Math.max(longestFrame, performance.now() - last);
      last = performance.now();
    }
    const scores = [...root.querySelectorAll(".scores tbody button")].map(({ textContent }) => textContent);
    return { time: last - began, longestFrame, scores };
  });
}

export async function measureTesting() {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  await page.goto(ADDRESS);
  await measureTests(page);
  const rows = [];
  for (const [programs, prints] of LANGUAGES) {
    const { time, longestFrame, scores } = await timeClass(page, classFiles(programs, prints));
    if (scores.includes("?") || scores.filter((score) => score === "1").length !== 0.6 * STUDENTS)
      throw new Error(`The marks are wrong: ${scores}`);
    rows.push({
      language: programs[0].language,
      "all, s": rounded(time / 1000),
      "longest frame, ms": rounded(longestFrame),
    });
  }
  console.log(`${STUDENTS} hand-ins with a program`);
  console.table(rows);
  await browser.close();
}
