// The page beside the page of the release, in turn: the time until it is wholly ready, and the cost of a step.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { launchChromium } from "./chromium.js";
import { median, rounded } from "./timing.js";

/** @import { Page } from "@playwright/test" */
/** @import { MazeLabElement } from "../../dist/maze-lab.mjs" */

const TRIES = 7;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};
const SLOWDOWN = 4;
const PLAY_MS = 2500;

/** Serves each page gzipped, as a course site would. @param {string[]} files */
async function serve(files) {
  const pages = files.map((file) => gzipSync(readFileSync(file)));
  const server = createServer(({ url = "" }, response) => {
    response.writeHead(200, { "content-type": "text/html", "content-encoding": "gzip" });
    response.end(pages[Number(url.slice(1))]);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, addresses: files.map((_, index) => `http://127.0.0.1:${port}/${index}`) };
}

/**
 * Runs in the page before its own scripts. It knows only that a board is a canvas, and that `ready`
 * waits for all of the wasm when it is asked at the end of the file.
 */
function noteReady() {
  const { fillRect } = CanvasRenderingContext2D.prototype;
  const board = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      fillRect.apply(this, box);
      if (!this.canvas.isConnected) return;
      CanvasRenderingContext2D.prototype.fillRect = fillRect;
      resolve(undefined);
    };
  });
  async function timeOfReady() {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    await /** @type {MazeLabElement} */ (document.querySelector("maze-lab")).ready;
    await board;
    // The timer fires once the frame that holds the drawing has been made.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  }
  Object.assign(window, { timeOfReady: timeOfReady() });
}

/** @param {Page} page @param {string} address @returns {Promise<number>} */
async function timeUntilReady(page, address) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(noteReady);
  await page.goto(address);
  return page.evaluate("timeOfReady");
}

/** The main thread's processor time for each step that is shown during play. @param {Page} page @param {string} address */
async function stepCost(page, address) {
  await page.goto(address);
  await page.evaluate("document.querySelector('maze-lab').ready");
  await page.waitForTimeout(500);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? 0;
  const before = await busySeconds();
  const shown = await page.evaluate(async (ms) => {
    const lab = /** @type {MazeLabElement} */ (document.querySelector("maze-lab"));
    let count = 0;
    lab.addEventListener("maze-step", () => count++);
    lab.play();
    await new Promise((resolve) => setTimeout(resolve, ms));
    lab.pause();
    return count;
  }, PLAY_MS);
  return (1000 * ((await busySeconds()) - before)) / shown;
}

/** Both builds show the same run at each of these links. */
const MEASURES = /** @type {const} */ ([
  ["Ready at the first screen", timeUntilReady, ""],
  ["Ready at a link, in Korean", timeUntilReady, "#v=1&lesson=backtracking&lang=ko&step=12"],
  ["Wall follower, 60 steps a second", stepCost, "#v=1&lesson=gates&speed=60"],
  ["Backtracker, 60 steps a second", stepCost, "#v=1&lesson=backtracking&seed=41&speed=60"],
  ["Wall follower, 8 steps a second", stepCost, "#v=1&lesson=gates&speed=8"],
  ["Backtracker, 8 steps a second", stepCost, "#v=1&lesson=backtracking&seed=41&speed=8"],
]);

/** @param {string} released The release's index.html. @param {string} word Only the measures that have it in their names are taken. */
export async function compareWithRelease(released, word = "") {
  const chosen = MEASURES.filter(([name]) => name.toLowerCase().includes(word.toLowerCase()));
  if (!chosen.length) throw new Error(`No measure has "${word}" in its name.`);
  const browser = await launchChromium();
  const { server, addresses } = await serve([released, "dist/index.html"]);
  const table = [];
  for (const [name, measure, link] of chosen) {
    /** @type {number[][]} */
    const times = [[], []];
    for (let round = 0; round < TRIES; round++) {
      for (const [side, address] of addresses.entries()) {
        const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
        times[side].push(await measure(page, address + link));
        await page.close();
      }
    }
    const [release, ours] = times.map(median);
    table.push({
      name,
      "release ms": rounded(release),
      "ours ms": rounded(ours),
      ratio: rounded(ours / release),
    });
  }
  console.table(table);
  server.close();
  await browser.close();
}
