// The element inside real React and Vue, which set properties where HTML sets attributes.

import { buildSync } from "esbuild";
import { expect, test } from "./helpers.js";

/** Each app has `show(props)`, and counts the steps that it hears of. Props of `null` take the element away. */
const APPS = {
  React: `
    import { createElement, StrictMode } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    const onStep = { "onmaze-step": ({ detail }) => heard.push(detail.index) };
    window.show = (props) =>
      flushSync(() => root.render(createElement(StrictMode, null, props && createElement("maze-lab", { ...props, ...onStep }))));`,
  Vue: `
    import { createApp, h, nextTick, shallowRef } from "vue";
    const shown = shallowRef(null);
    const onStep = { onMazeStep: ({ detail }) => heard.push(detail.index) };
    createApp(() => shown.value && h("maze-lab", { ...shown.value, ...onStep })).mount("main");
    window.show = (props) => {
      shown.value = props;
      return nextTick();
    };`,
};

for (const [framework, source] of Object.entries(APPS)) {
  test.describe(framework, () => {
    let lab, show;
    test.beforeEach(async ({ site, page }) => {
      const stdin = { contents: `window.heard = []; ${source}`, resolveDir: "." };
      const files = { "/app.js": buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text };
      lab = await site('<main></main><script src="/app.js"></script>', { files });
      show = async (props) => {
        await page.evaluate((props) => window.show(props), props);
        if (props) await lab.ready();
      };
    });

    test("step is a place and still a method, and an empty readonly is read-only", async ({ page }) => {
      await show({ step: "12", readonly: "" });
      expect(await lab.ask((lab) => [lab.index, lab.step(), lab.index])).toEqual([12, true, 13]);
      expect(await page.evaluate(() => window.heard.at(-1))).toBe(13);
      const maze = await lab.drawing();
      await lab.click(5, 5);
      expect(await lab.drawing()).toBe(maze);
      await show({ step: 20, readonly: false });
      expect(await lab.index()).toBe(20);
      await lab.click(5, 5);
      expect(await lab.drawing()).not.toBe(maze);
    });

    test("play goes on while the app hands each step back", async ({ page }) => {
      await show({ speed: "16" });
      await lab.ask((lab) =>
        lab.addEventListener("maze-step", ({ detail }) => window.show({ speed: "16", step: detail.index })),
      );
      await lab.press("Play");
      await expect.poll(() => page.evaluate(() => window.heard.at(-1))).toBeGreaterThan(10);
    });

    test("a step holds when the algorithm changes with it", async () => {
      await show({ step: 2, algorithm: "dfs" });
      await show({ step: 5, algorithm: "bfs" });
      expect(await lab.index()).toBe(5);
    });

    test("props come, change and go without an error", async () => {
      const props = { maze: "S.#\n#.D", algorithm: "backtracker", seed: 7, start: "0,1", controls: "player" };
      await show({ ...props, step: 1, readonly: true, theme: "dark", panels: "sentence" });
      expect(await lab.drawing()).toBe(".S#/#.D");
      await show({ maze: "S..\n#.D" });
      expect(await lab.drawing()).toBe("S../#.D");
      expect(await lab.ask((lab) => lab.getAttributeNames())).toEqual([]);
      await expect(lab.element.locator(".code:visible")).toHaveCount(1);
      await expect(lab.problem).toBeHidden();
      await show(null);
      await show({ ...props, autoplay: true });
      await expect(lab.outcome).toContainText("found a path");
    });
  });
}
