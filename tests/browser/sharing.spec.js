import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Lab, PAGE, test } from "./helpers.js";

const state = (lab) => lab.ask(({ maze, result, index }) => ({ maze: String(maze), result, index }));

// Links that people have stored. These never change.
const VERSION_1 = {
  "#v=1&lesson=gates": ["wall-follower", "found", 27, 0],
  "#v=1&lesson=shortcut&step=end": ["wall-follower", "found", 22, 135],
  "#v=1&lesson=circles&reach=0&memory=0": ["wall-follower", "trapped", 8, 0],
  "#v=1&lesson=island&memory=20&step=12": ["wall-follower", "found", 37, 12],
  "#v=1&lesson=backtracking&step=46": ["backtracker", "found", 12, 46],
  "#v=1&lesson=exercise&seed=0": ["backtracker", "found", 14, 0],
  "#v=1&maze=2x3:001/1~0&start=0,0&destination=1,2&algorithm=backtracker&order=clockwise&seed=5&step=2": [
    "backtracker",
    "found",
    2,
    2,
  ],
  "#v=1&maze=2x3:jh&start=0,0&destination=1,2&hand=left&lang=ko&theme=dark&controls=player&readonly": [
    "wall-follower",
    "found",
    3,
    0,
  ],
  "#maze=S01/10D": ["wall-follower", "found", 3, 0],
};

test("stored links open as they always have, also when the fragment changes", async ({ lab, page }) => {
  for (const [fragment, expected] of Object.entries(VERSION_1)) {
    await page.goto(PAGE + fragment);
    await expect
      .poll(
        () => lab.ask(({ result, index }) => [result.algorithm, result.outcome, result.moves, index]),
        fragment,
      )
      .toEqual(expected);
    await expect(lab.problem).toBeHidden();
  }
});

test("a reload loses nothing", async ({ lab, page }) => {
  await lab.click(0, 5);
  await lab.press("Backtracker", "Choose a new seed", "Step", "Step");
  const before = await state(lab);
  await page.reload();
  expect(await state(await lab.ready())).toEqual(before);
});

test("a cut or garbled link gets a message and a working page", async ({ lab }) => {
  const damaged = {
    "#v=1&maze=2x3:001/1": "cut short",
    "#v=1&maze=2x3:001/100&start=0,0&dest": "cut short",
    "#v=9&lesson=gates": "newer Maze Lab",
    "#v=1&lesson=isl": "not a value of lesson",
    "#v=1&src=maze.txt": "no option called “src”",
    "#v=1&maze=900000x900000:0&start=0,0&destination=0,0": "at most 1024",
    "#v=1&<b>bold</b>=1": "“<b>bold</b>”",
  };
  for (const [fragment, message] of Object.entries(damaged)) {
    await lab.open(fragment);
    await expect(lab.problem).toContainText(message);
    await lab.press("Step");
    expect(await lab.index()).toBe(1);
  }
});

test("no fragment breaks the page, and every state survives its own link", async ({ lab }) => {
  const faults = await lab.ask(async (lab) => {
    const names =
      "v lesson maze start destination algorithm seed memory reach hand order step view vs exercise base __proto__ toString %".split(
        " ",
      );
    const values =
      "1 0 -1 7 20 1e9 island exercise backtracker astar left clockwise compare predict 2x2:00/10 S0/1D 0,0 1,1 6,8 random end %FF  constructor".split(
        " ",
      );
    let seed = 1;
    const pick = (list) => {
      seed = (seed * 48271) % 2147483647;
      return list[seed % list.length];
    };
    const open = (fragment) => {
      history.replaceState(null, "", fragment);
      dispatchEvent(new Event("hashchange"));
    };
    const picture = () => JSON.stringify([String(lab.maze), lab.result, lab.index]);
    const faults = [];
    for (let round = 0; round < 60; round++) {
      const fragment = `#${Array.from({ length: 12 }, () => `${pick(names)}=${pick(values)}`).join("&")}`;
      open(fragment);
      await Promise.resolve();
      lab.shadowRoot.querySelector(".actions > button").click();
      await Promise.resolve();
      const [before, link] = [picture(), lab.shadowRoot.querySelector("dialog textarea").value];
      await Promise.resolve();
      lab.shadowRoot.querySelector("dialog").remove();
      open(link);
      if (picture() !== before) faults.push(`${fragment} gave ${link}`);
    }
    return faults;
  });
  expect(faults).toEqual([]);
});

test("the downloaded page opens offline in the same state, and can be downloaded again", async ({
  lab,
  page,
}, { outputDir }) => {
  await lab.open(
    `#v=1&lesson=backtracking&seed=9&lang=${encodeURIComponent('"><script>window.ran=1</script>')}`,
  );
  await lab.click(0, 2);
  await lab.press("Step", "Step", "Step");
  const before = await state(lab);
  for (const copy of ["first", "second"]) {
    await lab.press("Share");
    await expect(lab.element.getByText("its link will not work for others")).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download this page")]);
    await download.saveAs(`${outputDir}/${copy}.html`);
    await page.goto(pathToFileURL(`${outputDir}/${copy}.html`).href);
    expect(await state(await lab.ready())).toEqual(before);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  }
});

test("a page that is downloaded from the checker has the pasted output, and its verdict", async ({
  lab,
  page,
}, { outputDir }) => {
  await lab.open("#v=1&maze=S0/1D&exercise=check");
  const [output, verdict] = [lab.element.locator(".output textarea"), lab.element.locator("[part=verdict]")];
  const text = '</pre><b>"Path"</b>\n(0, 0) (0, 1) (1, 1)';
  await output.fill(text);
  await expect(verdict).toContainText("Right: a route of 2 moves.");
  await lab.press("Share");
  await expect(lab.element.getByText("The output that you pasted is shared too.")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download this page")]);
  await download.saveAs(`${outputDir}/checked.html`);
  await page.goto(pathToFileURL(`${outputDir}/checked.html`).href);
  await expect(output).toHaveValue(text);
  await expect(verdict).toContainText("Right: a route of 2 moves.");
  // What is typed there outlasts a reload, though the file still has the first output.
  await output.fill("RD");
  await page.reload();
  await expect(output).toHaveValue("RD");
});

test("the iframe code and the element code, with its script, give the same state", async ({ site, page }, {
  outputDir,
}) => {
  const lab = await site("");
  await page.goto(`${page.url()}lab.html#v=1&maze=S0~/10D&algorithm=backtracker&step=3`);
  const before = await state(await lab.ready());
  await lab.press("Share");
  const [iframe, element] = [
    await lab.field("Iframe code").inputValue(),
    await lab.field("Element code").inputValue(),
  ];
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download maze-lab.js")]);
  await site(iframe);
  expect(await state(await new Lab(page, page.frameLocator("iframe")).ready())).toEqual(before);
  await download.saveAs(`${outputDir}/maze-lab.js`);
  writeFileSync(`${outputDir}/course.html`, element);
  await page.goto(pathToFileURL(`${outputDir}/course.html`).href);
  expect(await state(await lab.ready())).toEqual(before);
});
