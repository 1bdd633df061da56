// A step as a picture, and a run as an animated GIF. The browser's own decoder reads them back.

import { readFileSync } from "node:fs";
import { expect, test } from "./helpers.js";
import { downloaded } from "./students.js";

const RUN = "#v=1&maze=S001/0100/110D&algorithm=dfs&directions=S,E,N,W";

/** Opens a link, and notes each text that is drawn on a slide. */
async function openExport(lab, fragment) {
  await lab.open(fragment);
  await lab.ask(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = "";
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) window.written += text;
      fillText.call(this, text, ...place);
    };
  });
  await lab.menu("Maze", "Export…");
}

/** Each frame's length in ms, and the place of the frame that is most like a picture. */
const decoded = (lab, gif, png) =>
  lab.ask(
    async (_, files) => {
      const [data, picture] = files.map((base64) =>
        Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
      );
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await decoder.tracks.ready;
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        frames.push((await decoder.decode({ frameIndex })).image);
      }
      const [theirs, ...all] = [await createImageBitmap(new Blob([picture])), ...frames].map((image) => {
        const context = Object.assign(new OffscreenCanvas(160, 90).getContext("2d"), {
          imageSmoothingQuality: "high",
        });
        context.drawImage(image, 0, 0, 160, 90);
        return context.getImageData(0, 0, 160, 90).data;
      });
      const differences = all.map((ours) =>
        ours.reduce((sum, value, at) => sum + Math.abs(value - theirs[at]), 0),
      );
      return {
        lengths: frames.map(({ duration }) => duration / 1000),
        nearest: differences.indexOf(Math.min(...differences)),
      };
    },
    [gif, png].map((path) => readFileSync(path).toString("base64")),
  );

test("the picture has the step's sentence and its stack", async ({ lab }) => {
  await openExport(lab, `${RUN}&step=7`);
  const png = readFileSync(await downloaded(lab, "Download this step"));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1600, 900]);
  const written = await lab.ask(() => window.written);
  const onShow = await lab.element
    .locator(".why, .structure h2, .structure tbody td:first-child")
    .allTextContents();
  expect(onShow.length).toBeGreaterThan(3);
  for (const text of onShow) expect(written).toContain(text);
});

test("the GIF has a frame for each step, which shows what its picture does", async ({ lab }) => {
  await openExport(lab, `${RUN}&step=7&speed=4`);
  const [gif, png] = [
    await downloaded(lab, "Download the run as a GIF"),
    await downloaded(lab, "Download this step"),
  ];
  const { lengths, nearest } = await decoded(lab, gif, png);
  const steps = await lab.ask(({ length }) => length);
  expect(lengths).toEqual([2000, ...Array(steps - 1).fill(250), 2000]);
  expect([nearest, await lab.index()]).toEqual([7, 7]);
});

test("a long comparison is thinned to 300 frames, shows its progress, and can be cancelled", async ({
  lab,
  page,
}) => {
  await openExport(lab, "#v=1&lesson=stack-or-queue&page=5&view=compare&vs=recursive&vs-unmark=on&unit=line");
  await lab.ask(
    (element) =>
      Object.assign(element, {
        maze: MazeLab.Maze.generate({ kind: "prim", rows: 41, cols: 41, seed: 1 }),
      }) && 0,
  );
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await lab.press("Download the run as a GIF");
  await expect.poll(() => lab.element.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await lab.press("Cancel");
  await expect(lab.element.locator("progress")).toBeHidden();
  const [gif, png] = [
    await downloaded(lab, "Download the run as a GIF"),
    await downloaded(lab, "Download this step"),
  ];
  expect((await decoded(lab, gif, png)).lengths).toHaveLength(300);
  expect(downloads).toHaveLength(2);
});

test("a wall in a GIF keeps its exact colour after a mark has lain on it", async ({ lab }) => {
  await openExport(lab, "#v=1&lesson=wall&page=1");
  const gif = await downloaded(lab, "Download the run as a GIF");
  const [first, last] = await lab.ask(
    async (_, base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await decoder.tracks.ready;
      const wallPixels = [];
      for (const frameIndex of [0, decoder.tracks.selectedTrack.frameCount - 1]) {
        const context = new OffscreenCanvas(960, 540).getContext("2d");
        context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
        const pixels = new Uint32Array(context.getImageData(0, 0, 960, 540).data.buffer);
        wallPixels.push(pixels.filter((pixel) => pixel === 0xff45302b).length);
      }
      return wallPixels;
    },
    readFileSync(gif, "base64"),
  );
  expect(last / first).toBeGreaterThan(0.99);
});
