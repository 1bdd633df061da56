// Answers recorded from the release, commit 30b456f. They never change.

import * as api from "#dist/maze-lab.mjs";
import { expect, Lab, table, test } from "./helpers.js";
import { observeLab, observeRun } from "./observations.js";

test("results, run lengths and frames are the release's", async () => {
  await api.init();
  for (const [maze, options, ...recorded] of table("released-runs.tsv")) {
    expect(observeRun(api, maze, JSON.parse(options)), `${maze} ${options}`).toEqual(recorded);
  }
});

test("version 1 links show the release's maze, run and step", async ({ lab }) => {
  for (const [fragment, ...recorded] of table("released-links.tsv")) {
    await lab.open(fragment);
    await expect.poll(() => observeLab(lab), fragment).toEqual(recorded);
    await expect(lab.problem, fragment).toBeHidden();
  }
});

test("elements show the release's maze, run and step", async ({ site, page }) => {
  const rows = table("released-elements.tsv");
  await site(rows.map(([html]) => html).join(""));
  for (const [nth, [html, ...recorded]] of rows.entries()) {
    const lab = await new Lab(page, page, nth).ready();
    await lab.element.scrollIntoViewIfNeeded();
    await expect.poll(() => observeLab(lab), html).toEqual(recorded);
    await expect(lab.problem, html).toBeHidden();
  }
});

test("the release's exports, properties, parts and stored language remain", async ({ site, page }) => {
  expect(Object.keys(api)).toEqual(
    expect.arrayContaining(["init", "Maze", "MazeError", "MazeLabElement", "Run", "solve", "transcript"]),
  );
  const properties = {
    ...{ lesson: "island", algorithm: "backtracker", start: "1,1", destination: "8,0", seed: 3, reach: 2 },
    ...{ memory: 5, diagonals: "strict", hand: "left", order: "clockwise", dice: "msvc", controls: "full" },
    ...{ theme: "dark", readonly: false, autoplay: false, src: null },
  };
  const lab = await (await site("<maze-lab></maze-lab>")).ready();
  const parts = await lab.ask(async (lab) => {
    const parts = new Set();
    for (const change of [{}, { step: "end" }, { exercise: "predict" }, { memory: "bad" }]) {
      for (const [name, text] of Object.entries(change)) lab.setAttribute(name, text);
      await new Promise(requestAnimationFrame);
      for (const node of lab.shadowRoot.querySelectorAll("[part]")) parts.add(String(node.part));
    }
    return [...parts];
  });
  const released =
    "lab header toolbar board legend sentence outcome code compass table notes transport counter question verdict error";
  expect(parts).toEqual(expect.arrayContaining(released.split(" ")));
  const mirrored = await lab.ask((lab, properties) => {
    Object.assign(lab, properties);
    return Object.keys(properties).map((name) => [lab[name], lab.getAttribute(name)]);
  }, properties);
  expect(mirrored).toEqual(Object.values(properties).map((value) => [value, value ? String(value) : null]));

  await page.evaluate(() => localStorage.setItem("maze-lab.lang", "ko"));
  await page.goto(`${page.url()}lab.html`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});
