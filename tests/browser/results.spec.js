// Results, dialogs and pictures that must say what is so.

import { readFileSync } from "node:fs";
import { expect, test } from "./helpers.js";

const figures = (lab, name) => lab.element.getByRole("row", { name }).getByRole("cell");
const generate = (lab, recipe) =>
  lab.ask((lab, recipe) => Object.assign(lab, { maze: MazeLab.Maze.generate(recipe) }).index, {
    seed: 1,
    ...recipe,
  });

/** Keeps every text that is written on any canvas from now on. */
async function recordWriting(page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  return () => page.evaluate(() => window.written.splice(0));
}

test("in Compare a run that cannot start has its error on its own side, and the other still plays", async ({
  lab,
}) => {
  for (const [link, order] of [
    ["algorithm=backtracker", (pair) => pair],
    ["vs=backtracker", (pair) => pair.reverse()],
  ]) {
    await lab.open(`#v=1&view=compare&start=2,0&${link}`);
    await expect(figures(lab, "Outcome")).toHaveText(order(["cannot run", "found"]));
    await expect(lab.element.locator(".brief p")).toHaveText(order([/different cells/, /^(?!.*different)/]));
    await lab.press("Step");
    expect(await lab.index()).toBe(1);
  }
});

test("the heat map gives the start's own figure and a count axis, and refuses a wall or the destination in place", async ({
  lab,
  page,
}) => {
  const written = await recordWriting(page);
  await lab.element.getByRole("tab", { name: "Experiment" }).click();
  const results = lab.element.locator(".results");
  await expect(results).toContainText("From the start (6, 9) it takes 27 moves.");
  expect(await written()).toContain("27");
  await expect(lab.element.locator(".chart .count").first()).toHaveText("0");
  const before = await lab.drawing();
  for (const algorithm of ["Wall follower", "Backtracker"]) {
    await lab.press(algorithm);
    for (const [cell, refusal] of [
      [[0, 0], "(0, 0) is a wall"],
      [[2, 0], "(2, 0) is the destination"],
    ]) {
      await lab.click(...cell);
      await expect(results).toContainText(refusal);
      await expect(lab.spoken).toContainText(refusal);
      await expect(lab.element.locator(".chart i").first()).toBeVisible();
    }
  }
  expect(await lab.drawing()).toBe(before);
});

test("a large experiment asks for Run, and says how long it will take", async ({ lab }) => {
  await lab.open("#algorithm=bfs&view=experiment");
  await generate(lab, { kind: "kruskal", rows: 1001, cols: 1001 });
  const results = lab.element.locator(".results");
  await expect(results).toContainText(/Press Run.* it will take (about|more than) \d+ (hours|days)/);
  await lab.press("Run");
  await expect(results).toContainText(/The rest will take/);
  await lab.press("Cancel");
});

test("a maze of one row or one column has a board, after a reload too", async ({ lab, page }) => {
  for (const [rows, cols] of [
    [1, 1000],
    [1000, 1],
  ]) {
    await generate(lab, { kind: "backtracker", rows, cols });
    await page.reload();
    await (await lab.ready()).press("Go to the end");
    await expect(lab.outcome).toContainText("It found");
    await lab.press("Go to the beginning");
  }
});

test("what is typed in a size replaces it, Enter confirms from any field, and an error gives the true range", async ({
  lab,
  page,
}) => {
  await lab.menu("Maze", "Resize…");
  for (const key of ["6", "Enter"]) await page.keyboard.press(key);
  expect(await lab.ask(({ maze }) => [maze.rows, maze.cols])).toEqual([6, 10]);
  await lab.menu("Maze", "Generate…");
  for (const key of ["Backspace", "Enter"]) await page.keyboard.press(key);
  await expect(lab.element.getByRole("alert")).toContainText("from 1 to 1024");
  await page.keyboard.press("5");
  await lab.element.getByRole("dialog").getByLabel("Seed").press("Enter");
  await expect(lab.element.getByRole("dialog")).toBeHidden();
  expect(await lab.ask(({ maze }) => maze.rows)).toBe(5);
});

test("“Copied.” goes when the format changes", async ({ lab, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.menu("Maze", "Export…");
  await lab.press("Copy");
  await expect(lab.element.getByText("Copied.")).toBeVisible();
  for (const format of ["drawing", "digits"]) {
    await lab.field("Format").selectOption(format);
    await expect(lab.element.getByText("Copied.")).toBeHidden();
  }
});

test("a PNG has what is on screen: the array's numbers at step 0, and both boards of Compare", async ({
  lab,
  page,
}) => {
  const picture = async (link) => {
    await lab.open(link);
    await lab.menu("Maze", "Export…");
    await expect(lab.button("Download PNG")).toBeVisible();
    const written = await recordWriting(page);
    const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download PNG")]);
    const width = readFileSync(await download.path()).readUInt32BE(16);
    return { width, ones: (await written()).filter((text) => text === "1").length };
  };
  const [single, pair] = [await picture("#v=1&values=on"), await picture("#v=1&view=compare")];
  // The maze has 64 walls.
  expect([single.ones >= 64, pair.ones < 64, pair.width]).toEqual([true, true, 2 * single.width]);
});

test("both ends are seen when they share a cell", async ({ lab }) => {
  await lab.open("#maze=S../.../..D");
  await lab.drag([0, 0], [2, 2], 4);
  expect([await lab.colour(1.6, 1.78), await lab.colour(2.4, 2.22)]).toEqual(["8,122,85", "194,65,12"]);
});

test("a whole maze of 1024×1024 is an even grey, with no bands", async ({ lab }) => {
  await generate(lab, { kind: "backtracker", rows: 1024, cols: 1024 });
  const spread = await lab.board.evaluate((canvas) => {
    const side = 300;
    const { data } = canvas.getContext("2d").getImageData(70, 50, side, side);
    const means = Array(side).fill(0);
    for (let at = 0; at < side * side; at++) means[at % side] += data[4 * at] / side;
    return Math.max(...means) - Math.min(...means);
  });
  expect(spread).toBeLessThan(15);
});

test("a chosen theme is there on the next visit", async ({ lab }) => {
  await lab.advanced();
  await lab.field("Theme").selectOption("dark");
  await lab.open("");
  expect(await lab.colour(6, 3)).toBe("23,26,34");
});
