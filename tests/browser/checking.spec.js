// Check my program, as a student uses it.

import { expect, PHONE, read, table, test } from "./helpers.js";

const verdict = (lab) => lab.element.locator("[part=verdict]");
const output = (lab) => lab.element.getByRole("region", { name: "Your output" });
const program = (name) => read(`tests/cases/programs/${name}.txt`);

async function paste(lab, text) {
  await lab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await lab.field("Paste what your program printed").press("Control+a");
  await lab.page.keyboard.press("Control+v");
}

async function openOn(lab, file, expected = "") {
  await lab.open(`#v=1&exercise=check&${expected}`);
  await lab.setMaze(table("programs.tsv").find(([name]) => name === `${file}.txt`)[1]);
  await paste(lab, program(file));
}

test("with nothing expected any search is right, until the student says what it is meant to be", async ({
  lab,
}) => {
  await openOn(lab, "stack-for-queue");
  await expect(verdict(lab)).toContainText(
    /^Right.*Depth-first \(path stack\) and Depth-first \(recursive\).*W, S, E, N/,
  );
  await lab.field("My program is meant to be").selectOption("bfs");
  await expect(verdict(lab)).toContainText(/^Not right yet: visit 5 .*wrong end of your list/);
  await lab.page.reload();
  await expect(verdict(lab)).toContainText("visit 5");
});

test("the student's run plays back and forth, with its line lit and its stack", async ({ lab }) => {
  await openOn(lab, "stack-for-queue", "algorithm=bfs");
  const lit = output(lab).locator("[data-lit]");
  await expect(lit).toHaveText("visiting (3, 1)");
  await expect(lab.element.locator(".structure")).toContainText(/Stack · 2 cells.*4,\s2.*2,\s3/);
  await lab.press("Step");
  await expect(lit).toHaveText("visiting (4, 2)");
  await lab.press("Back", "Back");
  await expect(lit).toHaveText("visiting (3, 2)");
  await output(lab).getByText("visiting (1, 2)").click();
  expect(await lab.index()).toBe(2);
  await expect(output(lab).locator("[data-line='1'] mark")).toHaveCount(0);
});

test("one button shows a correct run beside it, at the step where they part", async ({ lab }) => {
  await openOn(lab, "stack-for-queue", "algorithm=bfs");
  await lab.press("Step", "Watch both side by side");
  await expect(lab.element.locator(".half .step")).toContainText(["Visit 5 is (3, 1)", "Visit 5 is (2, 3)"]);
  await expect(lab.element.locator(".half .structure")).toContainText(["Stack", "Queue"]);
  await lab.press("Back to my output");
  await expect(output(lab)).toBeVisible();
});

test("the student can choose another reading, and take the choice back", async ({ lab }) => {
  await lab.open("#v=1&exercise=check&maze=S00/011/00D");
  await paste(lab, "(0,0) (0,1) (0,2) (1,0) (2,0) (2,1) (2,2)");
  await expect(verdict(lab)).toContainText(/^Right.*dead ends/);
  await lab.field("Read as").selectOption("a route");
  await expect(verdict(lab)).toContainText(/^Not right yet.*dead ends/);
  await lab.press("Undo my choice");
  await expect(lab.field("Read as")).toHaveValue("visits");
});

test("a fixed option binds the program, and a link hands it out", async ({ lab, page }) => {
  await lab.open("#v=1&exercise=check&algorithm=wall-follower");
  const walk = await lab.ask(({ maze }) =>
    MazeLab.transcript(maze, MazeLab.solve(maze, { algorithm: "wall-follower", hand: "left" })),
  );
  await paste(lab, walk);
  await expect(verdict(lab)).toContainText(/^Right/);
  await lab.menu("Options");
  await lab.element.getByRole("checkbox", { name: "Hand" }).check();
  await expect(verdict(lab)).toContainText("other hand");
  await expect(page).toHaveURL(/hand/);
  await lab.open(new URL(page.url()).hash);
  await paste(lab, walk);
  await expect(verdict(lab)).toContainText("other hand");
});

test("a program that solved another maze is not accused, and its maze is one button away", async ({
  lab,
}) => {
  await lab.open("#v=1&exercise=check");
  await paste(lab, "0 0 1 1\n1 0 0 1\n1 1 0 0\nPath: (0,0) (0,1) (1,1) (1,2) (2,2) (2,3)");
  await expect(verdict(lab)).toContainText(/could not be judged.*different maze/);
  await lab.press("Put my program’s maze on the board");
  await expect(verdict(lab)).toContainText("Right: a route of 5 moves");
  expect(await lab.drawing()).toBe("S.##/#..#/##.D");
});

test("a route that stops short of the exit does not move the destination to where it stops", async ({
  lab,
}) => {
  await lab.open("#v=1&exercise=check&maze=S0000/00000/00000/0000D");
  await paste(lab, "0 0 1 1 1\n1 0 0 1 1\n1 1 0 0 1\n1 1 1 0 0\nPath: (0,0) (0,1) (1,1) (1,2) (2,2)");
  await lab.press("Put my program’s maze on the board");
  expect(await lab.drawing()).toBe("S.###/#..##/##..#/###.D");
  await expect(verdict(lab)).toContainText(/^Not right yet.*stops too early/);
});

test("an output can be typed by hand, or pasted anywhere on the page", async ({ lab, page }) => {
  await lab.open("#v=1&exercise=check&maze=S01/10D");
  await lab.field("Paste what your program printed").click();
  await page.keyboard.type("(0,0) (0,1) (1,1) (1,2)");
  await expect(verdict(lab)).toContainText(/^Right/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("R R"));
  await lab.press("Back");
  await page.keyboard.press("Control+v");
  await expect(verdict(lab)).toContainText(/^Not right yet: move 2/);
});

test("on a phone the whole verdict comes into view after a paste, and the rest is under More", async ({
  lab,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openOn(lab, "stack-for-queue", "algorithm=bfs");
  await expect(verdict(lab)).toBeInViewport({ ratio: 1 });
  const rest = verdict(lab).locator("details p");
  await expect(rest).toBeHidden();
  await verdict(lab).getByText("More", { exact: true }).click();
  await expect(rest).toBeVisible();
});

test("on a phone a verdict that takes a while comes into view too", async ({ lab, page }) => {
  // As if its keyboard were up.
  await page.setViewportSize({ ...PHONE, height: 400 });
  await lab.open("#v=1&exercise=check&algorithm=dfs&maze=S01/10D");
  await lab.field("Paste what your program printed").click();
  await lab.field("Paste what your program printed").evaluate((field) => field.scrollIntoView());
  await paste(lab, "visiting (0, 0)\nvisiting (0, 1)\n".repeat(10_000));
  await expect(verdict(lab)).toContainText("never marked");
  await expect(verdict(lab)).toBeInViewport({ ratio: 1 });
});

for (const [language, crashed, next] of [
  ["en", "crashed on its line 12", "run it again"],
  ["zh", "第 12 行崩溃", "重新运行"],
  ["ko", "12번째 줄", "다시 실행"],
]) {
  test(`a crash is called that in ${language}, with its line and what to do next`, async ({ lab }) => {
    await lab.open(`#v=1&exercise=check&maze=S01/10D`);
    await paste(
      lab,
      'Traceback (most recent call last):\n  File "a.py", line 12, in go\n    x[r]\n    ~^^^\nTypeError: ** or **',
    );
    await lab.ask((element, language) => element.setAttribute("lang", language), language);
    for (const part of [crashed, next, "TypeError: ** or **"])
      await expect
        .poll(async () => (await verdict(lab).innerText()).replaceAll("\u2060", ""))
        .toContain(part);
  });
}

test("a bare result is told what to print, and pasted markup stays text", async ({ lab }) => {
  await lab.open("#v=1&exercise=check&maze=S01/10D");
  await paste(lab, "None");
  await expect(verdict(lab)).toContainText(/could not be judged.*returns nothing/);
  await expect(lab.field("Print each cell of your route like this")).toHaveValue(/printf.*print\(.*System/s);
  await paste(lab, "<img src=x onerror=alert(1)>\n<b>(0,0) (0,1) (1,1) (1,2)</b>");
  await expect(output(lab)).toContainText("<img src=x onerror=alert(1)>");
  await expect(output(lab).locator("img")).toHaveCount(0);
  await expect(verdict(lab)).toContainText(/^Right/);
});

test("a megabyte from an endless loop is judged, and an oversized text is refused", async ({ lab }) => {
  await lab.open("#v=1&exercise=check&algorithm=dfs&maze=S01/10D");
  await paste(lab, "visiting (0, 0)\nvisiting (0, 1)\n".repeat(33_000));
  await expect(verdict(lab)).toContainText("never marked");
  await paste(lab, "0".repeat(9 << 20));
  await expect(verdict(lab)).toContainText("8 MB");
});
