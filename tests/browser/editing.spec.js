import { expect, Lab, PAGE, read, test } from "./helpers.js";

const ROOM = "S..../...../...../....D";

test("the page opens from disk with no other request, and Play solves the lesson", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const lab = await new Lab(page).open();
  await lab.pace("Play runs", "1000");
  await lab.press("Play");
  await expect(lab.outcome).toHaveText("It found a path of 27 moves. The shortest path has 17.");
  await lab.press("Output");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.press("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    read("tests/cases/transcript-gates.txt"),
  );
  expect(requests).toEqual([PAGE]);
});

test("a fast drag paints without gaps, erases by its first cell, and is one undo", async ({ lab }) => {
  await lab.setMaze(ROOM);
  await lab.drag([1, 0], [1, 4]);
  expect(await lab.drawing()).toBe("S..../#####/...../....D");
  await lab.press("Go to the end");
  await expect(lab.outcome).toContainText("There is no path in four directions");
  await lab.drag([1, 2], [3, 2]);
  expect(await lab.drawing()).toBe("S..../##.##/...../....D");
  await lab.press("Undo", "Undo");
  expect(await lab.drawing()).toBe(ROOM);
  await lab.press("Redo");
  expect(await lab.drawing()).toBe("S..../#####/...../....D");
});

test("the ends are dragged or placed, and open only the wall that they land on", async ({ lab }) => {
  await lab.setMaze("S###./....D");
  await lab.drag([0, 0], [0, 3], 6);
  expect(await lab.drawing()).toBe(".##S./....D");
  await lab.press("Destination");
  await lab.click(0, 1);
  expect(await lab.drawing()).toBe(".D#S./.....");
  await lab.press("Backtracker", "Go to the end");
  await expect(lab.outcome).toContainText("It found");
  await lab.click(0, 3);
  await expect(lab.sentence).toContainText("different cells");
  await lab.press("Undo");
  await expect(lab.outcome).toContainText("It found");
});

test("the Maze menu and the lessons change the maze, and undo covers them all", async ({ lab }) => {
  const gates = await lab.drawing();
  await lab.menu("Maze", "Put the start on a random cell");
  await lab.menu("Maze", "Put the ends at the openings");
  expect(await lab.drawing()).toBe(gates);
  await lab.menu("Maze", "Remove all the walls");
  await lab.menu("Maze", "Resize…");
  await lab.field(/^Rows/).fill("2000");
  await lab.press("Resize");
  await expect(lab.element.getByRole("alert")).toContainText("at most 1024");
  await lab.field(/^Rows/).fill("3");
  await lab.field(/^Columns/).fill("4");
  await lab.page.keyboard.press("Enter");
  expect(await lab.drawing()).toBe("..../..../D..S");
  await lab.lesson("backtracking");
  await lab.press("Undo", "Undo", "Undo");
  expect(await lab.drawing()).toBe(gates);
  await expect(lab.button("Wall follower")).toHaveAttribute("aria-pressed", "true");
});

test("options and the seed reach the run, and a bad one loses nothing", async ({ lab }) => {
  await lab.lesson("circles");
  await lab.advanced();
  await lab.field("Version").selectOption("plain");
  expect(await lab.ask(({ result }) => result.outcome)).toBe("trapped");
  await lab.field("Moves to remember").fill("-3");
  await lab.page.keyboard.press("Enter");
  await expect(lab.problem).toContainText("memory must be a whole number");
  await lab.page.keyboard.press("Escape");
  await lab.lesson("backtracking");
  await lab.field(/^Seed/).fill("1");
  await lab.advanced();
  await lab.field("Random numbers").selectOption("msvc");
  await lab.press("Go to the end", "Output");
  await expect(lab.element.getByRole("textbox")).toHaveValue(read("tests/cases/transcript-diagonals.txt"));
});

test("an edit rewinds a run, and a wall on a finished path leaves no stale path", async ({ lab }) => {
  await lab.setMaze("S...D/#####");
  const floor = await lab.colour(0, 3.3);
  await lab.press("Step", "Step");
  await lab.drag([1, 0], [1, 0]);
  expect(await lab.index()).toBe(0);
  await lab.press("Undo", "Go to the end");
  expect(await lab.colour(0, 3.3)).not.toBe(floor);
  await lab.click(0, 1);
  await expect(lab.outcome).toContainText("no path");
  expect([await lab.colour(0, 3.3), await lab.colour(0.16, 3)]).toEqual([floor, floor]);
});

test("a large maze that is generated from the first screen plays faster, until a speed is chosen", async ({
  lab,
  page,
}) => {
  await lab.open("");
  await lab.menu("Maze", "Generate…");
  await lab.field("Seed").fill("1");
  await lab.field(/^Rows/).fill("101");
  await lab.field(/^Columns/).fill("101");
  await lab.press("Generate", "Play");
  await expect(lab.element.locator(".counter")).toHaveText(/^Move [\d,]{3}/);
  await lab.menu("Speed");
  await expect(lab.field("Play runs")).toHaveValue("1000");
  await lab.field("Play runs").selectOption("1");
  await page.reload();
  await lab.menu("Speed");
  await expect(lab.field("Play runs")).toHaveValue("1");
});

test("painting has stopped when the button was released outside the page", async ({ lab, page }) => {
  await lab.setMaze(ROOM);
  const [from, back] = [await lab.point(1, 0), await lab.point(2, 3)];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(1, from[1]);
  // The page never hears of the release: the next that it sees is a move with no button down.
  const session = await page.context().newCDPSession(page);
  for (const x of [back[0], back[0] + 90]) {
    await session.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y: back[1], buttons: 0 });
  }
  expect(await lab.drawing()).toBe("S..../#..../...../....D");
});

for (const [ratio, style] of [
  [1.5, ""],
  [2, ""],
  [1, "transform: scale(.6)"],
  [2, "zoom: .5"],
]) {
  test.describe(`at pixel ratio ${ratio} ${style}`, () => {
    test.use({ deviceScaleFactor: ratio });
    test("a click hits the cell under it, and the canvas is sharp", async ({ site }) => {
      const lab = await (
        await site(
          `<div style="width: 1100px; ${style}"><maze-lab>S....\n.....\n.....\n....D</maze-lab></div>`,
        )
      ).ready();
      await lab.click(0.6, 3.6);
      await lab.click(3.4, 0.4);
      expect(await lab.drawing()).toBe("S..../....#/...../#...D");
      const [pixels, box] = [await lab.board.evaluate(({ width }) => width), await lab.board.boundingBox()];
      expect(Math.abs(pixels - box.width * ratio)).toBeLessThanOrEqual(1);
    });
  });
}
