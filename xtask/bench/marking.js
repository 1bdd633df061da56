// How long a class's hand-ins take to mark: by `mark` in Node, and from a drop on the page to its table.

import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { mark } from "../../dist/maze-lab.mjs";
import { median, rounded, time } from "./timing.js";

/** @import { Page } from "@playwright/test" */

/** It has one task of each kind, and three of them on another maze for each student. */
const LESSON = readFileSync("tests/cases/lesson-v1.json", "utf8");

/** Every student gives these answers, and so most are wrong on the student's own maze. */
const HAND_IN = JSON.parse(readFileSync("tests/cases/hand-in-v1.json", "utf8"));
/** The tasks that are the same for everyone. */
const ALWAYS_RIGHT = ["why", "mud"];

/** @param {Page} page @param {string} address @param {string[]} handIns */
async function timeInPage(page, address, handIns) {
  const zip = zipSync(Object.fromEntries(handIns.map((text, index) => [`${index}.json`, strToU8(text)])));
  await page.goto("about:blank");
  await page.goto(address);
  return page.locator(".lab").evaluate(
    async (root, { zip, lesson, count }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(zip)], "class.zip"));
      dataTransfer.items.add(new File([lesson], "lesson.json"));
      const began = performance.now();
      root.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      do await new Promise(requestAnimationFrame);
      while (root.querySelectorAll(".scores tbody tr").length < count);
      // The next frame comes once the table has been drawn.
      await new Promise(requestAnimationFrame);
      return performance.now() - began;
    },
    { zip: [...zip], lesson: LESSON, count: handIns.length },
  );
}

/** @param {Page} page @param {string} address */
export async function measureMarking(page, address) {
  const table = [];
  for (const count of [120, 1200]) {
    const handIns = Array.from({ length: count }, (_, index) =>
      JSON.stringify({ ...HAND_IN, student: String(20_260_000 + index) }),
    );
    const markAll = () => {
      for (const { student, pages } of handIns.map((text) => mark(LESSON, text))) {
        const wrong = pages.find(({ id, score, total }) => ALWAYS_RIGHT.includes(id) && score !== total);
        if (wrong) throw new Error(`${student} got ${wrong.score} of ${wrong.total} for "${wrong.id}".`);
      }
    };
    const inPage = [];
    for (let run = 0; run < 3; run++) inPage.push(await timeInPage(page, address, handIns));
    table.push({
      "hand-ins": count,
      "mark, ms": rounded(median([1, 2, 3].map(() => time(markAll)))),
      "page, ms": rounded(median(inPage)),
    });
  }
  console.table(table);
}
