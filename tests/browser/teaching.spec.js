// The four plans of docs/teaching.md, carried out as they are written.

import { expect, read, test } from "./helpers.js";

const DOC = read("docs/teaching.md");

/** Opens each page of a plan by the name that the plan and the menu give it, and does what `rows` has for it. */
async function carryOut(lab, lesson, rows) {
  const plan = DOC.split("## ").find((section) => section.startsWith(`${lesson.replace("?", "")}, in`));
  const pages = [...plan.matchAll(/^\| \d+–\d+ \| (.*?) \|/gm)].map(([, name]) => name);
  expect(pages).toHaveLength(rows.length);
  await lab.menu("Lessons", lesson);
  // A class has more time than a test.
  await lab.pace("Play runs", "60");
  for (const [index, name] of pages.entries()) {
    await lab.menu("Lessons", name);
    await rows[index]();
  }
}

const step = (lab, times) => lab.press(...Array(times).fill("Step"));
const follow = (lab, name) => lab.element.getByRole("link", { name }).click();
const says = (lab, text) => expect(lab.element.locator(".sentence")).toContainText(text);
const entries = (lab, which = "") => lab.element.locator(`.rows tbody tr${which} td:first-child`);

test("Follow the wall, in 20 minutes", ({ lab, page }) =>
  carryOut(lab, "Follow the wall", [
    async () => {
      await step(lab, 6);
      await says(lab, "a wall on its right and another ahead. The cell on its left was open");
      await expect(lab.element.locator(".compass")).toContainText("From (3, 7)");
    },
    async () => {
      await step(lab, 4);
      await expect(lab.element.locator(".compass")).toContainText("From (2, 4), facing south");
      expect([await lab.colour(1.5, 3.84), await lab.colour(1.5, 4.16)]).toEqual(Array(2).fill("20,98,204"));
      await follow(lab, "With the left hand");
      await says(lab, "35 moves");
    },
    async () => {
      await lab.press("Play");
      await says(lab, "trapped in a loop of 30 moves");
    },
    async () => {
      await follow(lab, "See a wall block it");
      await says(lab, /^The wall at \(3,.5\) blocked the shortcut.*west to \(1,.5\)/);
      await lab.press("Play");
      await says(lab, "path of 22 moves");
    },
    async () => {
      await follow(lab, "spins round 4 cells");
      await says(lab, "a loop of 4 moves");
      await follow(lab, "See it escape");
      await expect(entries(lab, "[data-lit]")).toHaveText(["6", "2"]);
    },
    async () => {
      await page.keyboard.press("End");
      await says(lab, "27 moves. The shortest path has 17");
    },
    async () => {
      await lab.press("Play");
      await says(lab, "trapped");
      await follow(lab, "A memory of 20 moves");
      await says(lab, "37 moves");
    },
    async () => {
      await lab.press("Play");
      await says(lab, "It found a path");
    },
  ]));

test("Backtracking, in 20 minutes", ({ lab }) =>
  carryOut(lab, "Backtracking", [
    async () => {
      await step(lab, 3);
      await expect(entries(lab)).toHaveCount(4);
    },
    async () => {
      await step(lab, 1);
      await says(lab, /^\(1,.4\) has no direction left.*back at \(2,.3\)/);
    },
    () => says(lab, "the stack is the path.It found a path of 13 moves"),
    async () => {
      await step(lab, 2);
      await expect(entries(lab)).toHaveCount(3);
    },
    async () => {
      await lab.press("Play");
      await says(lab, "It found");
      await follow(lab, "Our backtracker");
      await says(lab, "it went straight there");
    },
    async () => {
      await says(lab, "= 243");
      await step(lab, 1);
      await says(lab, /east came first.*dV = 247/);
    },
    async () => {
      await lab.element.getByRole("button", { name: "pop a cell" }).click();
      await lab.press("Play");
      await says(lab, "popped (10, 2)");
      await lab.press("Back");
      await says(lab, "moved to (10, 3)");
      await step(lab, 1);
      await says(lab, "popped (10, 2)");
      await follow(lab, "seed 7");
      await says(lab, "34 moves");
    },
    async () => {
      await lab.press("Show the answers");
      await expect(lab.element.getByRole("dialog")).toContainText("Why no work is wasted");
    },
  ]));

const tree = (lab, standing) => lab.element.locator(`.tree [data-standing=${standing}]`);

test("Recursion, in 20 minutes", ({ lab }) =>
  carryOut(lab, "Recursion", [
    async () => {
      await step(lab, 3);
      await expect(entries(lab)).toHaveCount(4);
      await expect(lab.element.locator(".rows tbody tr").nth(2)).toHaveText(/^solve\(1,.2\)N ESW$/);
      await expect(lab.element.locator("[data-column=tried]").nth(2)).toHaveText("N E");
    },
    async () => {
      await step(lab, 2);
      await expect(entries(lab).first()).toHaveText(/solve\(0,.2\)/);
      await step(lab, 2);
      await says(lab, /\(0,.2\) returns False/);
      await expect(entries(lab)).toHaveCount(2);
      await lab.element.getByRole("tab", { name: "C", exact: true }).click();
      await lab.press("Back");
      await expect(lab.element.locator(".code .values")).toHaveText(["r = 0", "c = 2"]);
      await lab.element.getByRole("tab", { name: "Steps" }).click();
    },
    async () => {
      await step(lab, 2);
      await expect(tree(lab, "failed")).toHaveText(["1,4"]);
      await expect(lab.element.locator(".tree [data-lit]")).toHaveText("2,5");
      await follow(lab, "At D");
      await says(lab, "path of 22 moves");
      await expect(tree(lab, "arrived")).toHaveCount(23);
    },
    async () => {
      const cells = (await entries(lab).allTextContents()).map((call) => call.replace("solve", ""));
      expect(cells).toHaveLength(8);
      await follow(lab, "see the same search written with a loop");
      await expect(entries(lab)).toHaveText(cells);
    },
    async () => {
      await lab.press("Play");
      await says(lab, "38 more");
      await expect(tree(lab, "failed").filter({ hasText: "0,3" })).toHaveCount(4);
      await follow(lab, "With the marks kept");
      await says(lab, "14 more");
      await expect(tree(lab, "failed").filter({ hasText: "0,3" })).toHaveCount(1);
    },
    async () => {
      await follow(lab, "Go to the end");
      await expect(lab.element.locator(".routes option")).toHaveCount(6);
      await lab.element.locator(".routes option").nth(2).click();
      await expect(lab.element.locator(".routes option:checked")).toContainText("14 moves");
    },
    async () => {
      await says(lab, "12 routes");
      await follow(lab, "A room of 4 × 4");
      await says(lab, "184 routes");
      await follow(lab, "one of 5 × 5");
      await says(lab, "8512 routes");
    },
  ]));

test("Stack or queue, in 20 minutes", ({ lab, page }) =>
  carryOut(lab, "Stack or queue?", [
    async () => {
      await step(lab, 4);
      await says(lab, /added \(2,.3\), \(3,.2\).*takes \(3,.2\), the newest/);
      await page.keyboard.press("End");
      await says(lab, "path of 16 moves");
    },
    async () => {
      await step(lab, 4);
      await says(lab, /takes \(2,.3\), which has waited longest/);
      await lab.press("Array", "Play");
      await says(lab, "path of 14 moves");
      await expect(lab.element.getByRole("group", { name: "front = 42" })).toBeVisible();
      await lab.press("Array");
    },
    async () => {
      await lab.press("Play");
      await expect(lab.element.locator(".counter")).toHaveText("Cell 42 of 42");
      await expect(lab.element.locator(".figures tr", { hasText: "Cells visited" })).toHaveText(/2242$/);
    },
    async () => {
      await says(lab, "is 5 moves from the start");
      await follow(lab, "a ring");
      await expect(lab.element.getByRole("group", { name: "front = 4, rear = 7" })).toBeVisible();
      await step(lab, 1);
      await expect(lab.element.getByRole("group", { name: "front = 5, rear = 1" })).toBeVisible();
      await step(lab, 5);
      await says(lab, "is 7 moves from the start");
    },
    () => says(lab, /path of 7 moves.*costs 19/),
    async () => {
      await lab.press("Play");
      await says(lab, "costs 13");
      await expect(lab.element.locator(".counter")).toHaveText("Cell 86 of 86");
    },
    async () => {
      await step(lab, 4);
      await says(lab, "f = g + h = 3 + 6 = 9");
      await lab.press("Play");
      await says(lab, "costs 13");
      await expect(lab.element.locator(".counter")).toHaveText("Cell 30 of 30");
    },
  ]));
