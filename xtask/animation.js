// Films the README's animation from the built page: a few moves of each core algorithm's lesson.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { Gif } from "../www/features/export/gif.js";
import { launchChromium } from "./bench/chromium.js";

const OUTPUT = "docs/animation.gif";
const SIZE = { width: 1280, height: 720 };
const SCENES = [
  { link: "lesson=wall", moves: 9 },
  { link: "lesson=backtracking&page=7&step=54", moves: 11 },
];
const [FIRST_FRAME_MS, MOVE_MS] = [2500, 1100];

async function film() {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: SIZE, locale: "en", reducedMotion: "reduce" });
  const frames = [];
  for (const { link, moves } of SCENES) {
    await page.goto(`${pathToFileURL(resolve("dist/index.html"))}#v=1&${link}`);
    for (let move = 0; move <= moves; move++) {
      const step = page.getByRole("button", { name: "Step", exact: true });
      await (move === 0 ? step.waitFor() : step.click());
      const { data } = PNG.sync.read(await page.screenshot());
      frames.push({ rgba: new Uint8Array(data), delay: move === 0 ? FIRST_FRAME_MS : MOVE_MS });
    }
  }
  await browser.close();
  return frames;
}

const frames = await film();
const gif = new Gif();
for (const { rgba, delay } of frames) Array.from(gif.add({ data: rgba, ...SIZE }, delay));
const bytes = gif.finish();
writeFileSync(OUTPUT, bytes);
console.log(`${OUTPUT} has ${frames.length} frames in ${bytes.length} bytes`);
