// The My program tab, as a student uses it.

import { expect, Lab, PHONE, read, test } from "./helpers.js";
import { c, programIn, python } from "./programs.js";

const part = (lab, selector) => lab.element.locator(selector);
const editor = (lab) => part(lab, ".cm-content");
const sourceOf = (lab) => lab.ask(({ program }) => program?.source);

async function openTab(lab) {
  await lab.element.getByRole("tab", { name: "My program" }).click();
  await editor(lab).waitFor();
}

const paste = (lab, text) =>
  editor(lab).evaluate((node, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    node.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }),
    );
  }, text);

test("a pasted program runs by keyboard, and can be followed forward and back", async ({ lab, page }) => {
  await openTab(lab);
  await paste(lab, programIn("queue_search.py").source);
  await expect(lab.field("The language of my program")).toHaveValue("python");
  await editor(lab).focus();
  await page.keyboard.press("Control+Enter");
  await expect(lab.sentence).toContainText("Your program finished after 267 steps.");
  await expect(part(lab, ".origin")).toContainText(
    "The board shows maze, from line 3. The marks are in it too.",
  );
  await expect(part(lab, ".findings")).toContainText("Right: a route of 13 moves.");

  await page.keyboard.press("Control+Home");
  for (let line = 1; line < 18; line++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("F4");
  await expect(lab.sentence).toHaveText("Line 18 marks (0, 0) in maze.");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor(lab)).not.toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight"]) await lab.button("Step").press(key);
  await expect(lab.sentence).toHaveText("Line 20 reads maze[1][0]. It is 1, which is a wall.");
  await expect(part(lab, ".cm-line.lit")).toContainText("maze[nr][nc] == 0");
  await expect(part(lab, ".values").last()).toHaveText("nr = 1, nc = 0");
  await expect(part(lab, ".calls li").first()).toContainText(/^search .*r = 0/);
  await lab.press("Go to the end");
  await expect(part(lab, ".so-far")).toContainText("[(0, 0), (0, 1), (1, 1)");
  await lab.press("Go to the beginning");
  await expect(part(lab, ".so-far")).toContainText(/^Output of the whole run\[\(0, 0\)/);
  await lab.press("Step");
  await expect(part(lab, ".so-far")).toContainText("Nothing has been printed yet.");
  expect(await sourceOf(lab)).toBe(programIn("queue_search.py").source);
});

test("a line's number, a cell, a move and a finding each lead to their step", async ({ lab }) => {
  await lab.run(programIn("ring_queue.c"));
  const number = (line) => part(lab, ".cm-gutterElement:visible").getByText(String(line), { exact: true });
  await number(9).click();
  await expect(lab.problem).toHaveText("No step of this run is on line 9.");
  await lab.ask((one) => one.seek(345));
  await expect(part(lab, ".structure h2")).toHaveText("Queue · 3 cells · queue · front = 13 · rear = 0");
  await expect(part(lab, ".structure tbody tr")).toHaveText(["(4, 2)", "(3, 4)", "(0, 5)"]);
  await number(43).click();
  await expect(lab.sentence).toHaveText("Line 43 marks (5, 2) in seen.");

  await lab.board.focus();
  for (const key of ["ArrowRight", "Enter"]) await lab.page.keyboard.press(key);
  await expect(part(lab, ".touches")).toContainText("The cell (0, 1):");
  await lab.press("Line 43 writes it (1×)");
  await expect(lab.sentence).toHaveText("Line 43 marks (0, 1) in seen.");

  await lab.pace("Each step runs", "move");
  await lab.press("Step");
  await expect(part(lab, ".counter")).toHaveText("Move 2 of 28");
  await expect(lab.sentence).toHaveText(/^On line \d+ your program is at \(0,\s1\)\.$/);
  await lab.pace("Each step runs", "line");

  await lab.run(programIn("and_for_or.c"));
  await expect(lab.sentence).toContainText("Your program crashed. Line 43");
  await part(lab, ".finding").last().click();
  await expect(lab.sentence).toContainText("Line 42 uses the index -1 in maze[n.r][n.c]");
  expect(await part(lab, ".findings > div").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await part(lab, ".findings > .icon").click();
  await part(lab, "dialog .finding").first().click();
  await expect(part(lab, "dialog")).toHaveCount(0);
  await expect(lab.sentence).toContainText("Your program crashed. Line 43");
});

test("the page asks for what it cannot tell, and a program with no maze still steps", async ({ lab }) => {
  const wanders = python(
    "cave = [[0, 0, 0, 1], [1, 1, 0, 1], [0, 0, 0, 0], [0, 1, 1, 0]]",
    "def go(r, c):",
    "    if 0 <= r < 4 and 0 <= c < 4 and cave[r][c] == 0:",
    "        cave[r][c] = 2",
    "        for a, b in (0, 1), (1, 0), (0, -1): go(r + a, c + b)",
    "go(0, 0)",
  );
  expect((await lab.run(wanders)).maze).toBeUndefined();
  await expect(part(lab, ".origin")).toContainText("Where is your program’s destination?");
  await lab.board.focus();
  for (const key of ["ArrowDown", "Enter"]) await lab.page.keyboard.press(key);
  await expect(lab.problem).toContainText("wall");
  for (const key of ["ArrowDown", "Enter"]) await lab.page.keyboard.press(key);
  await expect(part(lab, ".origin")).toContainText("The board shows cave");
  expect(await lab.ask(({ program }) => program.destination)).toEqual([2, 0]);
  const told = await lab.run({ ...wanders, invert: true, start: [1, 0], destination: [3, 2] });
  expect(told.maze).toBe("###./S.#./####/#.D#");

  expect(await lab.run(python("n = 2", "print(n * n)"))).toMatchObject({
    steps: 2,
    output: "4\n",
    marked: [],
  });
  await expect(part(lab, ".welcome")).toContainText("No maze was found");
  await lab.press("Step");
  await expect(lab.sentence).toHaveText("Line 1 sets n = 2.");
});

test("Stop ends a run and keeps its steps so far", async ({ lab }) => {
  await lab.setProgram(python("for n in range(9000): pass", "sum(range(10**12))"));
  await lab.press("Run");
  await expect(lab.sentence).toContainText("It has made 8000 steps");
  await lab.press("Stop");
  await expect(lab.sentence).toContainText("You stopped it, and its first 8000 steps are kept.");
  expect((await lab.run(python("print(1)"))).output).toBe("1\n");
});

test("a run ends unseen when another program takes its place", async ({ lab }) => {
  await lab.run(python("print(1)"));
  const ending = await lab.ask(
    async (one, [slow, other]) => {
      one.program = slow;
      const running = one.runProgram();
      await new Promise((later) => setTimeout(later));
      one.program = other;
      return (await running).ending;
    },
    [python("for n in range(10**9): pass"), python("print(2)")],
  );
  expect(ending).toBe("stopped");
  await expect(lab.button("Run")).toBeVisible();
  await expect(part(lab, ".findings li")).toHaveCount(0);
  await expect(lab.sentence).not.toContainText("stopped");
});

test("files are opened with their data, and no program is lost to another, a tab or a reload", async ({
  lab,
  page,
}) => {
  await openTab(lab);
  await editor(lab).pressSequentially("print(1)");
  await part(lab, ".program-bar [type=file]").setInputFiles(
    ["maze.txt", "reads_a_file.py"].map((name) => `tests/cases/code/${name}`),
  );
  await expect(editor(lab)).toContainText("def walk");
  await lab.element.getByRole("tab", { name: "Watch" }).click();
  await openTab(lab);
  await page.reload();
  await lab.ready();
  await lab.press("Input (1)");
  await expect(lab.field("The text of maze.txt")).toHaveValue(read("tests/cases/code/maze.txt"));
  await page.keyboard.press("Escape");
  const [saved] = await Promise.all([page.waitForEvent("download"), lab.menu("More", "Download")]);
  expect([saved.suggestedFilename(), read(await saved.path())]).toEqual([
    "maze.py",
    programIn("reads_a_file.py").source,
  ]);
  await lab.press("Run");
  await expect(lab.button("See why")).toBeVisible();
  await lab.press("See why");
  await expect(part(lab, "dialog")).toContainText("Right: a route of 8 moves.");
  await page.keyboard.press("Escape");
  await lab.setProgram(c("int main() {}"));
  for (const _ of [1, 2]) await lab.menu("More", "Earlier program");
  expect(await sourceOf(lab)).toBe("print(1)");
  expect(page.url()).not.toContain("program=");
});

test("a shared link holds the program, and runs nothing until Run is pressed", async ({ lab, page }) => {
  const program = { ...c("int main() {} // <b>é</b>"), input: "5\n", files: { "a.txt": "#" } };
  await lab.setProgram(program);
  await lab.press("Share");
  const link = await part(lab, "dialog textarea").first().inputValue();
  const reader = new Lab(await page.context().newPage());
  await reader.open(link.slice(link.indexOf("#")));
  await expect(editor(reader)).toHaveText(program.source);
  expect(await reader.ask((one) => one.program)).toEqual(program);
  await expect(reader.page.locator("iframe")).toHaveCount(0);
  await reader.open(link.slice(link.indexOf("#"), -9));
  await expect(reader.problem).toContainText("The program in this link is damaged or cut short.");
});

test("Edit and run opens one of our listings with the board's maze", async ({ lab }) => {
  await lab.open("#v=1&maze=S000/1101/D000&algorithm=bfs&diagonals=never&code=python");
  await lab.press("Edit and run", "Run");
  await expect(part(lab, ".findings")).toContainText("Right: a route of 6 moves.");
});

for (const [name, size] of Object.entries({
  projector: [1280, 720],
  laptop: [1366, 625],
  column: [740, 800],
  phone: Object.values(PHONE),
})) {
  test(`on a ${name} the board, the sentence and the lit line are in view, and nothing moves`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width: size[0], height: size[1] });
    await lab.run(programIn("no_lower_bound.py"));
    const places = new Set();
    for (const step of [1, 21, 45, 200, 9999]) {
      await lab.ask((one, step) => one.seek(step), step);
      for (const selector of [".view canvas", ".sentence", ".cm-line.lit", ".transport"])
        await expect(part(lab, selector)).toBeInViewport({ ratio: 0.95 });
      places.add(
        JSON.stringify(
          await Promise.all([".view canvas", ".source", ".run"].map((one) => part(lab, one).boundingBox())),
        ),
      );
      const spills = (selector) => part(lab, selector).evaluate((box) => box.scrollHeight - box.clientHeight);
      expect(await spills(".sentence")).toBeLessThanOrEqual(2);
      if (name !== "phone") expect(await spills(".page")).toBe(0);
    }
    expect(places.size).toBe(1);
  });
}

test("a chosen language outlasts a paste, and a run leaves Watch its own pace", async ({ lab }) => {
  await lab.open("");
  const counter = await part(lab, ".counter").textContent();
  await openTab(lab);
  await lab.field("The language of my program").selectOption("cpp");
  await paste(lab, '#include <stdio.h>\nint main() { puts("a"); }');
  await expect(lab.field("The language of my program")).toHaveValue("cpp");
  await part(lab, ".program-bar [type=file]").setInputFiles({
    name: "Main.java",
    mimeType: "text/plain",
    buffer: Buffer.from("class Main {}"),
  });
  await expect(lab.problem).toContainText("choose Paste output");
  await lab.run(programIn("queue_search.py"));
  await expect(part(lab, ".counter")).toHaveText("Step 0 of 267");
  await lab.element.getByRole("tab", { name: "Watch" }).click();
  await expect(part(lab, ".counter")).toHaveText(counter);
});
