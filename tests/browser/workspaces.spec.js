// What is done in one place leaves the work in every other as it was.

import { packed } from "../../www/store/packing.js";
import { expect, PHONE, read, test } from "./helpers.js";

const tab = (lab, name) => lab.element.getByRole("tab", { name }).click();

async function reload(lab) {
  await lab.page.reload();
  await lab.ready();
}

for (const number of [5, 6]) {
  test(`a preset replaces the options of recursion page ${number}, in its link too`, async ({ lab }) => {
    await lab.open(`#v=1&lesson=recursion&page=${number}`);
    await lab.menu("Options");
    await lab.field("Preset").selectOption({ label: "Recursive: N, S, W, E" });
    await expect(lab.field("Preset").locator("option:checked")).toHaveText("Recursive: N, S, W, E");
    const steps = () => lab.ask(({ result }) => result.steps);
    const expected = await lab.ask(
      ({ maze }) => MazeLab.solve(maze, { algorithm: "recursive", directions: "N,S,W,E" }).steps,
    );
    expect(await steps()).toBe(expected);
    await expect(lab.page).toHaveURL(/directions=N,S,W,E/);
    await lab.open(new URL(lab.page.url()).hash);
    expect(await steps()).toBe(expected);
  });
}

for (const way of ["Go back to this page", "Next"]) {
  test(`a drawing that “${way}” replaces is offered back`, async ({ lab }) => {
    await lab.open("");
    await lab.click(1, 1);
    const drawn = await lab.drawing();
    await lab.press("Backtracker", way);
    expect(await lab.drawing()).not.toBe(drawn);
    await lab.press("Next");
    await reload(lab);
    await lab.press("Bring my maze back");
    expect(await lab.drawing()).toBe(drawn);
    await lab.press("Undo my changes");
    await expect(lab.button("Bring my maze back")).toBeVisible();
  });
}

test("the offer of a drawing outlasts the browser's Back, and leaves a phone the page's number", async ({
  lab,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await lab.open("");
  await lab.click(1, 1);
  const drawn = await lab.drawing();
  await lab.press("Next", "Next");
  await page.goBack();
  const number = lab.element.getByText("2/9");
  await expect(number).toBeVisible();
  expect(await number.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  await lab.press("Bring my maze back");
  expect(await lab.drawing()).toBe(drawn);
});

test("on the narrowest phone, a button that joins the lesson's bar moves nothing", async ({ lab, page }) => {
  await page.setViewportSize({ width: 320, height: 844 });
  await lab.open("");
  const bar = lab.element.locator(".lesson > .bar");
  const boxes = () =>
    Promise.all(
      [bar, ...[0, 1].map((at) => bar.locator("button.icon").nth(at))].map((part) => part.boundingBox()),
    );
  const before = await boxes();
  await lab.click(1, 1);
  await expect(lab.button("Undo my changes")).toBeVisible();
  expect(await boxes()).toEqual(before);
  await lab.press("Next");
  await expect(lab.button("Bring my maze back")).toBeVisible();
  expect(await boxes()).toEqual(before);
});

test("on a phone a warning leaves all of a task's board within reach", async ({ lab, page }) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
  });
  await lab.open(`#v=1&lesson=${packed(read("tests/cases/lesson-v1.json"))}&page=3`);
  await lab.element.locator("[type=text]").fill("s");
  await page.keyboard.press("Enter");
  const box = await lab.board.boundingBox();
  await lab.click(1, 2);
  await expect(lab.problem).toContainText("does not keep your work");
  expect(await lab.board.boundingBox()).toEqual(box);
  await lab.board.evaluate((canvas) => canvas.scrollIntoView({ block: "end" }));
  const [board, warning] = [await lab.board.boundingBox(), await lab.problem.boundingBox()];
  expect(board.y + board.height).toBeLessThanOrEqual(warning.y);
});

test("an algorithm is compared with itself on the same options, and the pair outlasts an edit", async ({
  lab,
}) => {
  for (const algorithm of ["wall-follower", "bfs"]) {
    await lab.open("");
    await tab(lab, "Compare");
    for (const side of ["A", "B"]) await lab.field(`Algorithm ${side}`).selectOption(algorithm);
    const expectTwins = async () => {
      await expect(lab.field("Algorithm B")).toHaveValue(algorithm);
      const lines = lab.element.getByRole("row", { name: "Lines run" }).getByRole("cell");
      await expect(lines.first()).toHaveText(/\d/);
      await expect(lines.last()).toHaveText(await lines.first().innerText());
    };
    await expectTwins();
    await lab.click(1, 1);
    await expectTwins();
    await tab(lab, "Watch");
    await lab.click(1, 2);
    await tab(lab, "Compare");
    await expectTwins();
  }
});

test("an algorithm that is chosen in Check leaves a round of Predict as it is", async ({ lab }) => {
  await lab.open("#v=1&exercise=predict");
  await lab.click(6, 8);
  await lab.openChecker();
  await lab.field("meant to be").selectOption("bfs");
  await expect(lab.page).toHaveURL(/algorithm=bfs/);
  await reload(lab);
  await expect(lab.field("meant to be")).toHaveValue("bfs");
  await lab.element.getByRole("tab", { name: "Practice" }).click();
  await expect(lab.element.getByText("Question 2 of up to 10 · score 1")).toBeVisible();
});

test("watching a run of an experiment moves the start only when the user asks", async ({ lab }) => {
  await lab.open("#v=1&maze=S00/010/00D&view=experiment");
  await expect(lab.element.getByText("made 7 of 7 runs")).toBeVisible();
  const start = () => lab.ask(({ maze }) => maze.start);
  await lab.click(2, 0);
  await reload(lab);
  expect(await start()).toEqual([2, 0]);
  await lab.press("Back to the experiment");
  expect(await start()).toEqual([0, 0]);
  await lab.click(0, 2);
  await tab(lab, "Watch");
  expect(await start()).toEqual([0, 0]);
  await tab(lab, "Experiment");
  await lab.click(0, 2);
  await lab.press("Use this start");
  await tab(lab, "Compare");
  expect(await start()).toEqual([0, 2]);
});

for (const viewport of [{ width: 1280, height: 720 }, { width: 740, height: 720 }, PHONE]) {
  test(`no notice moves the board, at a width of ${viewport.width}`, async ({ lab, page }) => {
    await page.setViewportSize(viewport);
    await lab.open("");
    await lab.click(1, 1);
    const box = await lab.board.boundingBox();
    await lab.press("Next");
    await lab.ask((lab) => lab.setAttribute("memory", "2000"));
    for (const notice of [lab.problem, lab.button("Bring my maze back")])
      await expect(notice).toBeInViewport({ ratio: 1 });
    expect(await lab.board.boundingBox()).toEqual(box);
  });
}
