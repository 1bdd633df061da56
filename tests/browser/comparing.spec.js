import { expect, read, test } from "./helpers.js";

const tab = (lab, name) => lab.element.getByRole("tab", { name }).click();
const figures = (lab, name) => lab.element.getByRole("row", { name }).getByRole("cell");

test("every solver explains every step in every language", async ({ lab }) => {
  await lab.setMaze("S.~../.#~#./...../#.#../..#.D");
  const faults = await lab.ask(async (lab) => {
    const faults = [];
    for (const [lang, unit] of [
      ["en", "line"],
      ["en", "move"],
      ["zh", "move"],
      ["ko", "move"],
    ]) {
      lab.setAttribute("unit", unit);
      for (const algorithm of [
        "tremaux",
        "dfs",
        "recursive",
        "stack",
        "bfs",
        "dijkstra",
        "greedy",
        "astar",
      ]) {
        Object.assign(lab, { lang, algorithm, diagonals: "strict" });
        while (lab.step()) {
          await Promise.resolve();
          const text = lab.shadowRoot.querySelector(".right").textContent;
          if (/undefined|NaN|[{}]/.test(text) || !lab.shadowRoot.querySelector("[aria-current=step]"))
            faults.push(text);
        }
      }
    }
    return faults;
  });
  expect(faults).toEqual([]);
});

test("mud gives Dijkstra a point, and A* shows g, h and f", async ({ lab }) => {
  await lab.setMaze("S.D/...");
  await expect(lab.button("Mud")).toBeHidden();
  await lab.field("More algorithms").selectOption("astar");
  await lab.press("Mud");
  await lab.click(0, 1);
  await lab.ask((lab) => lab.seek(5));
  await expect(lab.element.locator(".rows tbody tr:visible")).toHaveText([/\(1,.0\)134/, /\(0,.1\)516/]);
  await lab.field("More algorithms").selectOption("dijkstra");
  await lab.press("Go to the end");
  await expect(lab.outcome).toHaveText("It found a path of 4 moves that costs 4. No path costs less.");
});

test("Compare runs two settings under one timeline, and says when their rules differ", async ({
  lab,
  page,
}) => {
  await lab.lesson("island");
  await lab.press("Step");
  await tab(lab, "Compare");
  expect(await lab.index()).toBe(1);
  await lab.field("Algorithm B").selectOption("wall-follower");
  await lab.element.locator(".half summary").last().click();
  await lab.element.getByText("Advanced").click();
  await lab.field("Moves to remember").fill("20");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(figures(lab, "Outcome")).toHaveText(["trapped", "found"]);
  await expect(figures(lab, /^Moves/)).toHaveText(["–", "37"]);
  await expect(figures(lab, "Most entries")).toHaveText(["10", "20"]);
  await expect(lab.element.getByText("move by different rules")).toBeHidden();
  await lab.press("Step", "Step");
  await expect(lab.element.locator(".brief p")).toHaveText([/not the destination/, /not the destination/]);
  await lab.field("Algorithm A").selectOption("backtracker");
  await expect(figures(lab, "Shortest possible")).toHaveText(["11", "11"]);
  await lab.field("How the two sides move").selectOption("own");
  await expect(
    lab.element.getByText("A moves in eight directions, and B moves in four directions"),
  ).toBeVisible();
  await lab.press("Use one rule for both");
  await expect(figures(lab, "Shortest possible")).toHaveText(["11", "11"]);
});

test("From every start marks the four trapped starts, and a click watches one", async ({ lab, page }) => {
  await lab.open("#lesson=gates&memory=0&speed=instant");
  await tab(lab, "Experiment");
  await expect(
    lab.element.getByText("It is trapped when it starts at (3, 8), (6, 4), (6, 5), (7, 8)."),
  ).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download CSV")]);
  expect(read(await download.path()).match(/^.*trapped/gm)).toEqual([
    "3,8,1,trapped",
    "6,4,1,trapped",
    "6,5,1,trapped",
    "7,8,1,trapped",
  ]);
  await lab.press("As text");
  await expect(lab.element.getByRole("textbox")).toHaveValue(/\(6,.9\): 27 moves/);
  await lab.press("Close");
  await lab.click(6, 4);
  await expect(lab.outcome).toContainText("It is trapped");
});

test("Many runs finds the known mean, and a bar watches a run of its length", async ({ lab, page }) => {
  await lab.open("#lesson=backtracking&view=experiment");
  await lab.press("Many runs");
  await expect(lab.element.getByText(/10,000 found.*mean is 23\.[01]/)).toBeVisible();
  await expect(lab.element.getByText("shortest 12")).toBeVisible();
  await lab.element.locator(".chart i").nth(14).click();
  expect(await lab.ask(({ result }) => result.moves)).toBe(26);
  await tab(lab, "Experiment");
  await lab.field("Histogram").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await lab.ask(({ result }) => result.moves)).toBe(13);
});

test("a large maze is generated, zoomed, panned and painted, and a long experiment is cancelled", async ({
  lab,
}) => {
  await lab.menu("Maze", "Generate…");
  await lab.field("Method").selectOption("kruskal");
  await lab.field(/^Rows/).fill("1024");
  await lab.field(/^Columns/).fill("1024");
  await lab.press("Generate", "Backtracker", "Go to the end");
  await expect(lab.outcome).toContainText("It found", { timeout: 60_000 });
  expect(await lab.element.locator(".rows tbody tr").count()).toBeLessThan(20);

  await lab.press("Go to the beginning", ...Array(7).fill("Zoom in"), "Move the view");
  const { x, y, width, height } = await lab.board.boundingBox();
  await lab.page.mouse.move(x + width / 2, y + height / 2);
  await lab.page.mouse.down();
  await lab.page.mouse.move(x + width / 2 + 100, y + height / 2 + 100);
  await lab.page.mouse.up();
  await lab.press("Start");
  await lab.page.mouse.click(x + width / 2, y + height / 2);
  const start = await lab.ask(({ maze }) => maze.start);
  // Zooming kept the old start in view, and the drag moved the view up against the corner.
  expect(
    start.every((at) => at > 1 && at < 8),
    String(start),
  ).toBe(true);

  await tab(lab, "Experiment");
  await lab.press("Run");
  await expect(lab.element.getByText(/made \d+ of [\d,]+ runs/)).toBeVisible();
  await lab.press("Cancel");
  await expect(lab.button("Continue")).toBeVisible();
});

test("the two boards are of one size where only one side has a data structure", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open("#v=1&lesson=wall&page=1&view=compare&movement=four");
  const heights = await lab.element
    .locator("canvas")
    .evaluateAll((boards) => boards.map((board) => board.offsetHeight));
  expect(heights).toEqual([heights[0], heights[0]]);
});
