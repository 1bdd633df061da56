import { expect, test } from "./helpers.js";

const rowsOf = (lab, which = "") =>
  lab.element
    .locator(`.rows tbody tr${which}:visible`)
    .allInnerTexts()
    .then((rows) => rows.map((row) => row.replace(/\s+/g, " ")));
const litLine = (lab) => lab.element.locator("[aria-current=step]");

// Each was worked out from the maze and the rules, not copied from the page.
const MOMENTS = [
  {
    lesson: "gates",
    step: 1,
    line: "1face into",
    sentence: "(6, 9) is on the edge, so the walker faces into the maze, which is west.",
    facts: "From (6, 9), facing west",
    rows: [],
  },
  {
    lesson: "gates",
    step: 6,
    line: "7while facing a wall",
    sentence: "There is a wall to the north of (6, 9). It turns left, and now faces west.",
    facts: "1 right wall2 ahead looking",
    rows: [],
  },
  {
    lesson: "gates",
    step: 8,
    line: "8step forward",
    sentence: "Move 1 goes west to (6, 8).",
    facts: "1 right wall2 ahead open",
    rows: ["1 west (6, 8)"],
  },
  {
    lesson: "shortcut",
    step: 3,
    line: "3if the destination is near",
    sentence: "The destination is 5 rows and 3 columns away. That is too far",
    facts: "facing east",
    rows: [],
  },
  {
    lesson: "circles",
    mark: 1,
    line: "5if the last move",
    sentence: "Move 6 repeats move 2: both entered (7, 4)",
    facts: "1 ahead 2 left 3 back 4 right",
    lit: ["6 west (7, 4)", "2 west (7, 4)"],
  },
  {
    lesson: "island",
    mark: 1,
    line: "8step forward",
    sentence: "With move 14 to (2, 5) it has gone round a loop of 14 moves",
    facts: "From (2, 4), facing north",
    lit: [],
  },
  {
    lesson: "backtracking",
    step: 1,
    line: "1mark the start",
    sentence: "dV = 11110011 = 243",
    facts: "dV = 243",
    rows: [],
  },
  {
    lesson: "backtracking",
    step: 6,
    line: "7push",
    sentence: "pushes (1, 1) and its dV = 251 onto the stack, moves south-east to (2, 2)",
    facts: "dV = 251",
    rows: ["(1, 1) 11111011 251"],
  },
  {
    lesson: "exercise",
    step: 6,
    line: "7(B) __",
    sentence: "Gap (B) has just run, and the search is at (2, 2)",
    facts: "dV = 251",
    rows: ["(1, 1) 11111011 251"],
  },
];

for (const { lesson, step, mark, line, sentence, facts, rows, lit } of MOMENTS) {
  test(`${lesson}, ${step ? `step ${step}` : "first mark"}: sentence, line and panels agree, forward and back`, async ({
    lab,
  }) => {
    const check = async () => {
      await expect(lab.sentence).toContainText(sentence);
      await expect(litLine(lab)).toContainText(line);
      await expect(lab.element.locator(".compass")).toContainText(facts);
      await expect.poll(() => (rows ? rowsOf(lab) : rowsOf(lab, "[data-lit]"))).toEqual(rows ?? lit);
    };
    await lab.lesson(lesson);
    if (mark) await lab.page.keyboard.press("]");
    else await lab.press(...Array(step).fill("Step"));
    await check();
    const index = await lab.index();
    await lab.press("Go to the end");
    await lab.element.getByRole("slider").fill(String(index + 1));
    await lab.press("Back");
    await check();
  });
}

test("the exercise hides its gaps until asked, then gives the C and the report", async ({ lab }) => {
  const code = lab.element.locator(".code");
  await lab.lesson("exercise");
  await expect(code).not.toContainText("pop a cell");
  await lab.press("Show the answers");
  await expect(lab.element.locator("dialog pre").nth(1)).toHaveText(
    "if (top < 0) return false; at = stack[top--];",
  );
  await expect(lab.field("The report to hand in")).toHaveValue(
    /^Maze.*\n0 0 1 0 1 1 1 0 1 0\n[\s\S]*Destination: \(5,.6\)[\s\S]*The path is:/,
  );
  await lab.press("Close");
  await expect(code).toContainText("pop a cell");
});

test("steps go by move, and a breakpoint stops play", async ({ lab }) => {
  await lab.pace("Each step runs", "move");
  await lab.press("Step", "Step", "Step", "Back");
  await expect(lab.sentence).toContainText("it went north to (5, 8)");
  await lab.lesson("backtracking");
  await lab.element.getByRole("button", { name: "pop a cell" }).click();
  await lab.page.keyboard.press(" ");
  await expect(lab.button("Pause")).toBeVisible();
  await lab.pace("Play runs", "instant");
  await expect(litLine(lab)).toContainText("4pop");
  await expect(lab.button("Play")).toBeVisible();
  const index = await lab.index();
  await lab.press("Go to the beginning");
  await lab.page.keyboard.press("]");
  expect(await lab.index()).toBe(index);
});

test("pointing at a stack entry lights its cell, and the array's values can be shown", async ({ lab }) => {
  await lab.lesson("backtracking");
  await lab.ask((lab) => lab.seek(30));
  const edge = () => lab.colour(0, 0.46);
  const plain = await edge();
  await lab.element.getByRole("row", { name: "(1, 1)" }).hover();
  await expect.poll(edge).not.toBe(plain);
  await lab.advanced();
  await lab.page.evaluate(() => {
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = (text) => window.written.add(text);
  });
  await lab.field("Show the array’s numbers").check();
  expect(await lab.page.evaluate(() => window.written.has("−1"))).toBe(true);
  expect(await lab.index()).toBe(30);
});

test("the keyboard alone edits and solves a maze, and a screen reader hears it", async ({ lab, page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await lab.setMaze("S../.../..D");
  while (!(await lab.board.evaluate((canvas) => canvas.matches(":focus")))) await keys("Tab");
  await expect(lab.spoken).toContainText("(0, 0), floor, start");
  await keys("ArrowDown", "Enter", "ArrowRight", " ");
  await expect(lab.spoken).toHaveText("(1, 1), wall");
  await keys("ArrowDown", "ArrowLeft", "d", "ArrowRight", "w", "Control+z");
  expect(await lab.drawing()).toBe("S../##./D..");
  await keys("PageDown");
  await expect(lab.spoken).toContainText("faces into the maze, which is east");
  await keys("Shift+Tab", "End");
  await expect(lab.spoken).toContainText("It found a path of 6 moves. No path is shorter.");
  await keys("?");
  await expect(lab.element.getByRole("dialog")).toContainText("Play or pause");
});

test("play is silent until its outcome", async ({ lab, page }) => {
  await lab.pace("Play runs", "60");
  await lab.spoken.evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await lab.press("Play");
  await expect(lab.spoken).toContainText("found a path of 27 moves");
  expect(await page.evaluate(() => window.heard.length)).toBe(1);
});

test("Present leaves out the tools, and obeys a clicker", async ({ lab, page }) => {
  const typeSize = () => lab.sentence.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));
  const usual = await typeSize();
  await lab.press("Present");
  await expect(lab.button("Undo")).toBeHidden();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe("maze-lab");
  expect(await typeSize()).toBeGreaterThan(usual * 1.25);
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
  expect(await lab.index()).toBe(2);
  await lab.press("Leave");
  await expect(lab.button("Undo")).toBeVisible();
});

test.describe("language", () => {
  test.use({ locale: "ko-KR" });
  test("the nearest lang chooses, then the browser, and the menu overrides", async ({ lab, site, page }) => {
    await expect(lab.button("재생")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await (await site('<div lang="zh-CN"><maze-lab memory="x"></maze-lab></div>')).ready();
    await expect(lab.problem).toContainText("必须是 0 到 1024 的整数");
    await page.locator("body > div").evaluate((div) => div.setAttribute("lang", "fr"));
    await lab.field("언어").selectOption("en");
    await expect(lab.problem).toContainText("must be a whole number");
  });
});
