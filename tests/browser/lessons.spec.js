// The first screen, the lesson card, and showing only what is in force.

import { expect, Lab, test } from "./helpers.js";

const card = (lab) => lab.element.locator(".pages [data-shown]");
const texts = (lab, selector) => lab.element.locator(`${selector}:visible`);

test("the page opens on the plain rule, with only what is in force", async ({ page }) => {
  const lab = await new Lab(page).open("");
  await expect(card(lab)).toContainText("How do you leave a maze in the dark?");
  await expect(texts(lab, ".code code")).toHaveText([
    /^face/,
    /^while not/,
    "turn right",
    /^while facing/,
    "step forward",
  ]);
  await expect(texts(lab, ".legend li")).toHaveText(["where it walked", "its hand", "the order of looking"]);
  await expect(texts(lab, ".segments button")).toHaveText([
    "Wall",
    "Start",
    "Destination",
    "Wall follower",
    "Backtracker",
  ]);
  await expect(texts(lab, ":is(.structure, .seed, dialog)")).toHaveCount(0);
  await lab.press("Play");
  await expect(lab.element.locator(".counter")).toHaveText("Move 2 of 27");
  await expect(card(lab)).toBeVisible();
  await lab.press("Pause", "Close the lesson");
  await expect(card(lab)).toBeHidden();
  await lab.menu("Lessons", "2. A dead end needs no special rule");
  await expect(card(lab)).toContainText("dead end at (1, 4)");
  await expect(page).toHaveURL(/#v=1&lesson=wall&page=2$/);
});

test("lines, symbols, Seed and Mud come with the options that call for them", async ({ lab }) => {
  await lab.open("#lesson=island");
  await expect(texts(lab, ".code code")).toHaveCount(8);
  await expect(texts(lab, ".legend")).toContainText(/remembered.*staircase.*endless loop/);
  await lab.menu("Options");
  await expect(lab.field("Moves to remember")).toBeHidden();
  await lab.field("Version").selectOption("shortcut");
  await expect(texts(lab, ".code code")).toHaveCount(7);
  await expect(texts(lab, ":is(.structure, .icon-remembered)")).toHaveCount(0);
  await lab.press("Backtracker");
  await expect(lab.field(/^Seed/)).toBeVisible();
  await lab.menu("Options");
  await lab.field("Choice of direction").selectOption("clockwise");
  await expect(lab.field(/^Seed/)).toBeHidden();
  await lab.setMaze("S~D");
  await expect(lab.button("Mud")).toBeVisible();
});

test("the browser's Back button goes to the page before, and from a lesson to one's own maze", async ({
  lab,
  page,
}) => {
  await lab.open("#v=1&maze=S0/1D");
  await lab.element.getByText("Lessons", { exact: true }).click();
  await lab.press("Recursion");
  await expect(page).toHaveURL(/page=1/);
  await lab.press("Next");
  await lab.press("Step");
  await expect(page).toHaveURL(/page=2&step/);
  await page.goBack();
  await expect(card(lab)).toContainText("One call for each cell");
  await page.goBack();
  await expect.poll(() => lab.drawing()).toBe("S./#D");
  await page.goForward();
  await expect(card(lab)).toContainText("One call for each cell");
});

test("a page asks for an edit only where one can be made", async ({ lab }) => {
  await lab.open("#v=1&lesson=backtracking&page=3");
  await expect(card(lab)).toContainText("click another cell");
  await lab.press("Present");
  await expect(card(lab)).toContainText("any cell be the destination");
  await expect(card(lab)).not.toContainText("click another cell");
});

test("a narrow box has a way to the gaps, and names both sides of a comparison", async ({ site }) => {
  const embed = (names) => `<maze-lab ${names} controls="player" style="width: 740px"></maze-lab>`;
  const lab = await (
    await site(embed('lesson="exercise"') + embed('lesson="stack-or-queue" page="3"'))
  ).ready();
  await expect(lab.page.getByRole("heading", { name: /^[AB] · / })).toHaveText([
    "A · Depth-first (waiting stack)",
    "B · Breadth-first search",
  ]);
  await lab.press("See the gaps");
  await expect(lab.element.getByRole("dialog").getByText("(A) ___")).toBeVisible();
});

test("a link in a page sets the lab, and the card says when its text no longer fits", async ({ lab }) => {
  await lab.open("#v=1&lesson=wall&page=7&speed=instant");
  await lab.element.getByRole("link", { name: "A memory of 20 moves" }).click();
  await expect(lab.outcome).toContainText("37 moves");
  await expect(lab.button("Undo my changes")).toBeHidden();
  await lab.press("Restart this page");
  expect(await lab.ask(({ result }) => result.outcome)).toBe("trapped");
  await expect(lab.button("Restart this page")).toBeHidden();
  await lab.click(1, 1);
  await lab.press("Undo my changes");
  expect(await lab.ask(({ result, index }) => [result.outcome, index])).toEqual(["trapped", 0]);
  await lab.press("Backtracker");
  await expect(card(lab)).not.toContainText("island");
  await lab.press("Open the lesson “Backtracking”");
  await expect(card(lab)).toContainText("Go deep");
});

test("an element takes a page, and a released name that cannot be edited keeps its one maze", async ({
  site,
  page,
}) => {
  await site(
    '<maze-lab lesson="recursion" page="3" controls="player"></maze-lab><maze-lab lesson="island" readonly></maze-lab>',
  );
  const [paged, released] = await Promise.all([0, 1].map((nth) => new Lab(page, page, nth).ready()));
  expect(await paged.ask(({ page, index }) => [page, index])).toEqual([3, 48]);
  await paged.press("Next");
  await expect(card(paged)).toContainText("depth-first search again");
  await paged.ask((lab) => Object.assign(lab, { page: 7 }).index);
  await expect(card(paged)).toContainText("too many routes");
  await expect(card(released)).toContainText("An island");
  await expect(released.button("Next")).toBeHidden();
});

test("Present changes page, lesson, algorithm and options without leaving", async ({ lab, page }) => {
  await lab.open("");
  await lab.press("Present", "Next");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(card(lab)).toContainText("It never leaves");
  await lab.menu("Options");
  await lab.field("Version").selectOption("shortcut");
  expect(await lab.ask(({ result }) => result.moves)).toBe(22);
  await lab.menu("Lessons", "Recursion");
  await lab.press("Backtracker");
  expect(await lab.ask(({ result }) => result.algorithm)).toBe("backtracker");
  await expect(lab.button("Leave")).toBeVisible();
});

test("walls join into one shape", async ({ lab }) => {
  const seams = [await lab.colour(8.5, 9), await lab.colour(9, 4.5), await lab.colour(8.5, 4.5)];
  expect(seams).toEqual(Array(3).fill(await lab.colour(9, 5)));
});

/** Makes the moves within one frame, and returns the entries that slide after the last. */
const slidingAfter = (lab, ...moves) =>
  lab.ask(async (lab, moves) => {
    const slides = () => lab.shadowRoot.querySelector(".rows").getAnimations({ subtree: true });
    for (const move of moves) {
      for (const slide of slides()) slide.finish();
      if (move.jump) lab.setAttribute("step", move.jump);
      else lab.seek(move.step);
      await Promise.resolve();
    }
    return slides().map(({ effect }) => effect.target.textContent.replaceAll("\u00a0", " "));
  }, moves);

test("an entry is seen to come and to go, and the others stay still", async ({ lab }) => {
  await lab.open("#v=1&lesson=backtracking&page=2");
  expect(await slidingAfter(lab, { step: 75 })).toEqual(["(1, 4) popped"]);
  expect(await slidingAfter(lab, { step: 88 })).toEqual(["(3, 3)north"]);
  await lab.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await slidingAfter(lab, { step: 105 })).toEqual([]);
});

test("entries that came in a jump stay still, even if a step follows at once", async ({ lab }) => {
  await lab.open("#v=1&lesson=backtracking&page=2");
  expect(await slidingAfter(lab, { step: 0 }, { jump: 88 })).toEqual([]);
  expect(await slidingAfter(lab, { step: 0 }, { jump: 40 }, { step: 75 })).toEqual(["(1, 4) popped"]);
});

test("no entry slides while the timeline is dragged", async ({ lab, page }) => {
  await lab.open("#v=1&lesson=backtracking&page=2");
  await lab.rest();
  const rows = lab.element.locator(".rows");
  await rows.evaluate((rows) => {
    window.slides = 0;
    rows.addEventListener("transitionrun", () => window.slides++);
  });
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + width * 0.1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.9, y + height / 2, { steps: 10 });
  await lab.rest();
  await page.mouse.up();
  await lab.rest();
  expect(await lab.index()).toBeGreaterThan(88);
  expect(await page.evaluate(() => window.slides)).toBe(0);

  await lab.ask((lab) => lab.seek(0));
  await lab.ask((lab) => lab.seek(88));
  await expect.poll(() => page.evaluate(() => window.slides)).toBeGreaterThan(0);
});
