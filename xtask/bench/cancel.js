// How long the page keeps a user waiting who wants to stop long work. The mazes are the worst that we know.

import { rounded } from "./timing.js";

/** @import { Page } from "@playwright/test" */
/** @import { MazeLabElement } from "../../dist/maze-lab.mjs" */

const SIDE = 1024;

/** @param {(row: number, col: number) => boolean} isWall @param {string} corner The last two cells. */
function drawing(isWall, corner) {
  const rows = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, col) => (isWall(row, col) ? "#" : ".")).join(""),
  );
  return `S${rows.join("\n").slice(1, -2)}${corner}`;
}

/** Every cell has a long staircase to test, and the destination is walled in. */
const diagonalCorridors = () =>
  drawing(
    (row, col) => (row > 0 && col > 0 && (row - col) % 3 === 0) || (row === SIDE - 2 && col === SIDE - 1),
    "#D",
  );

/** Its one route visits half of all the cells. */
const serpentine = () =>
  drawing((row, col) => row % 2 === 1 && row < SIDE - 1 && col !== (row % 4 === 1 ? SIDE - 1 : 0), ".D");

/**
 * The longest time between two frames, from a click until two seconds later. A second click waits no longer.
 * @param {Page} page @param {() => Promise<unknown>} begin
 */
async function longestWait(page, begin) {
  const log = await page.evaluateHandle(() => {
    const log = { last: performance.now(), longest: 0 };
    const tick = () => {
      log.longest = Math.max(log.longest, performance.now() - log.last);
      log.last = performance.now();
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
    return log;
  });
  await begin();
  await page.waitForTimeout(2000);
  return rounded(await log.evaluate(({ longest }) => longest));
}

/** @param {Page} page @param {string} address */
export async function measureCancelling(page, address) {
  const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  const paste = (/** @type {string} */ text) =>
    page.getByRole("textbox").evaluate((field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  const slowest = "reach=1024&memory=1024";
  /** @type {[name: string, link: string, maze: string, begin: () => Promise<unknown>][]} */
  const works = [
    [
      "many runs, wall follower",
      `view=experiment&experiment=runs&${slowest}`,
      diagonalCorridors(),
      () => press("Run"),
    ],
    ["every start, wall follower", `view=experiment&${slowest}`, diagonalCorridors(), () => press("Run")],
    ["every start, A*", "view=experiment&algorithm=astar", serpentine(), () => press("Run")],
    ["check", `exercise=check&algorithm=wall-follower&${slowest}`, diagonalCorridors(), () => paste("fail")],
    ["check of 1 MB", "exercise=check", "S..\n.#.\n..D", () => paste("(0, 0)\n(0, 1)\n".repeat(71_500))],
    [
      "every route",
      "algorithm=recursive&paths=all",
      serpentine().replace(/#/g, "."),
      () => press("Go to the end"),
    ],
    ["transcript of cells", "algorithm=bfs&step=end", serpentine(), () => press("Output")],
    ["transcript of moves", "step=end", serpentine(), () => press("Output")],
    ["GIF", "algorithm=bfs", serpentine(), () => press("Download the run as a GIF")],
  ];
  const table = [];
  for (const [work, link, maze, begin] of works) {
    await page.goto("about:blank");
    await page.goto(`${address}#${link}`);
    await page
      .locator("maze-lab")
      .evaluate(
        (/** @type {MazeLabElement} */ lab, maze) => lab.ready.then(() => Object.assign(lab, { maze }).index),
        maze,
      );
    if (link.includes("step=end")) await page.getByRole("button", { name: "Output" }).waitFor();
    if (work === "GIF")
      await page
        .locator(".tools summary")
        .click()
        .then(() => press("Export…"));
    // Until the long address has been written.
    await page.waitForTimeout(2000);
    table.push({ work, "longest wait ms": await longestWait(page, begin) });
  }
  console.table(table);
}
