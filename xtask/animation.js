// Films the README's animation from the built page: a few moves of each core algorithm's lesson, and a
// student's program as it is run and tested.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { Gif } from "../www/features/export/gif.js";
import { launchChromium } from "./bench/chromium.js";

const OUTPUT = "docs/animation.gif";
const SIZE = { width: 1280, height: 720 };
const SCENES = [
  { link: "lesson=wall", moves: 6 },
  { link: "lesson=backtracking&page=7&step=54", moves: 9 },
];
/** It never tries north-west, and its own maze does not show that. */
const PROGRAM = readFileSync("www/content/programs/backtracking.c", "utf8");
const PROGRAM_MOVES = 6;
const [FIRST_FRAME_MS, MOVE_MS, VERDICT_MS] = [2500, 1100, 6000];

async function film() {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: SIZE, locale: "en", reducedMotion: "reduce" });
  /** @type {{ rgba: Uint8Array, delay: number }[]} */
  const frames = [];
  const open = (/** @type {string} */ link) =>
    page.goto(`${pathToFileURL(resolve("dist/index.html"))}#v=1&${link}`);
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  /** @param {number} delay */
  const shoot = async (delay) => {
    const { data } = PNG.sync.read(await page.screenshot());
    frames.push({ rgba: new Uint8Array(data), delay });
  };
  /** @param {number} moves */
  const follow = async (moves) => {
    await button("Step").waitFor();
    await shoot(FIRST_FRAME_MS);
    for (let move = 0; move < moves; move++) {
      await button("Step").click();
      await shoot(MOVE_MS);
    }
  };
  for (const { link, moves } of SCENES) {
    await open(link);
    await follow(moves);
  }
  await open("view=program&unit=move&drawing=array&seed=1");
  await page.locator(".cm-content").fill(PROGRAM);
  await button("Run").click();
  await page.locator(".structure").waitFor();
  await follow(PROGRAM_MOVES);
  await button("Test on other mazes").click();
  await button("Test").click();
  await page.locator(".tested").waitFor();
  await shoot(VERDICT_MS);
  await browser.close();
  return frames;
}

const frames = await film();
const gif = new Gif();
for (const { rgba, delay } of frames) Array.from(gif.add({ data: rgba, ...SIZE }, delay));
const bytes = gif.finish();
writeFileSync(OUTPUT, bytes);
console.log(`${OUTPUT} has ${frames.length} frames in ${bytes.length} bytes`);
