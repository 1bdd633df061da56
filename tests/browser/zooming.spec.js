// Zooming a large maze, with the wheel, the buttons and the keys.

import { expect, test } from "./helpers.js";

/** An open maze, on which a click with the tool Destination tells what cell is at a point of the screen. */
async function openRoom(lab, rows, cols) {
  // A legend may gain a line with the run, and so change the size of the board.
  await lab.open("#v=1&panels=sentence");
  const floor = ".".repeat(cols);
  await lab.setMaze([`SD${floor.slice(2)}`, ...Array(rows - 1).fill(floor)].join("/"));
  await lab.press("Destination");
}

async function cellAt(lab, point) {
  await lab.rest();
  await lab.page.mouse.click(...point);
  return lab.ask(({ maze }) => maze.destination);
}

async function turnWheel(lab, point, delta, times) {
  await lab.page.mouse.move(...point);
  await lab.page.keyboard.down("Control");
  for (let turn = 0; turn < times; turn++) await lab.page.mouse.wheel(0, delta);
  await lab.page.keyboard.up("Control");
  await lab.rest();
}

async function picture(lab) {
  await lab.rest();
  return lab.board.evaluate((canvas) => canvas.toDataURL());
}

for (const [rows, cols] of [
  [101, 101],
  [41, 121],
  [121, 41],
]) {
  test(`the wheel keeps the cell under the pointer, in a maze of ${rows}×${cols}`, async ({ lab }) => {
    await openRoom(lab, rows, cols);
    const cell = [Math.round(rows * 0.7), Math.round(cols * 0.2)];
    const point = (await lab.point(...cell)).map(Math.floor);
    for (const [delta, times] of [
      [-30, 3],
      [-30, 20],
      [45, 6],
      [100, 9],
    ]) {
      await turnWheel(lab, point, delta, times);
      expect(await cellAt(lab, point)).toEqual(cell);
    }
  });
}

test("the buttons lead back to the same view, from the closest zoom and from the whole maze too", async ({
  lab,
}) => {
  await openRoom(lab, 101, 101);
  await turnWheel(lab, await lab.point(60, 70), -50, 4);
  const before = await picture(lab);
  for (const [there, back, times] of [
    ["Zoom in", "Zoom out", 1],
    ["Zoom in", "Zoom out", 3],
    ["Zoom out", "Zoom in", 2],
  ]) {
    await lab.press(...Array(times).fill(there));
    expect((await picture(lab)) === before).toBe(false);
    await lab.press(...Array(times).fill(back));
    expect((await picture(lab)) === before, `${there} ${times}`).toBe(true);
  }
});

test("the buttons zoom in on a walker that is in sight, and otherwise on the middle", async ({ lab }) => {
  await openRoom(lab, 101, 101);
  const [corner, middle] = [await lab.point(3, 3), await lab.point(60, 60)];
  await lab.press(...Array(4).fill("Zoom in"));
  expect(
    await cellAt(
      lab,
      corner.map((at) => at + 50),
    ),
  ).toEqual([1, 1]);
  await lab.press("Show the whole maze");
  await turnWheel(lab, middle, -150, 2);
  await lab.press("Zoom in");
  for (const at of await cellAt(lab, middle)) expect(Math.abs(at - 60)).toBeLessThan(3);
});

test("each key that zooms, or that moves the cursor, is drawn at once", async ({ lab, page }) => {
  await openRoom(lab, 101, 101);
  await lab.board.focus();
  const pictures = [await picture(lab)];
  for (const key of ["+", "+", "ArrowDown", "ArrowDown"]) {
    await page.keyboard.press(key);
    pictures.push(await picture(lab));
  }
  expect(new Set(pictures).size).toBe(pictures.length);
});
