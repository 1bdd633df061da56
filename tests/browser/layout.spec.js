// Any box: what is in view together, what stays put, and menus that stay inside.

import { LESSONS } from "../../www/store/lessons.js";
import { expect, Lab, PHONE, test } from "./helpers.js";

const LESSON_PAGES = LESSONS.flatMap(({ name, pages }) =>
  pages.map(({ number, program }) => ({ lesson: name, page: number, hasProgram: Boolean(program) })),
);
const RELEASED = ["gates", "shortcut", "circles", "island", "backtracking", "exercise"].map((lesson) => ({
  lesson,
  page: null,
}));

/** Runs in the page. It steps through each of these lessons, and lists whatever is out of view, cut off or moves. */
async function survey(element, lessons) {
  const faults = new Set();
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const settle = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  for (const { hasProgram, ...names } of lessons) {
    Object.assign(element, { page: null }, names);
    await settle();
    const fault = (text) => faults.add(`${names.lesson} ${names.page}: ${text}`);
    const [view] = all(".page").map((node) => node.getBoundingClientRect());
    const structure = all(".structure").length > 0 ? ".structure" : ".compass";
    // A program has no data structure to show until it has run.
    for (const selector of [
      ".view canvas",
      ".sentence, .brief",
      hasProgram ? ".run" : structure,
      ".transport",
    ]) {
      const bottom = selector === ".transport" ? innerHeight : Math.min(view.bottom, innerHeight);
      const boxes = all(selector).map((node) => node.getBoundingClientRect());
      const least =
        selector === ".view canvas" ? (boxes.length > 1 ? 160 : 230) : selector === ".run" ? 24 : 40;
      const isInView = (box) =>
        box.top >= 0 && box.bottom <= bottom + 1 && box.right <= innerWidth && box.height >= least;
      if (boxes.length === 0 || !boxes.every(isInView)) fault(`${selector} is not in view`);
    }
    const places = new Set();
    // Some steps as the button makes them, which may be whole moves, and then some from all over the run.
    const stepButton = all(".buttons button").at(-1);
    const moves = [
      ...Array(8).fill(() => stepButton.click()),
      ...[0, 0.3, 0.6, 1].map((part) => () => element.seek(Math.round(part * element.length))),
    ];
    for (const move of moves) {
      move();
      await Promise.resolve();
      const fixed = all(
        ".lesson .next, .view canvas, .code, .compass, .structure, .transport button, .timeline",
      );
      places.add(
        fixed.map((node) => Object.values(node.getBoundingClientRect().toJSON()).map(Math.round)).join(),
      );
      for (const card of all(".sentence, .brief")) {
        if (card.scrollHeight > card.clientHeight + 2) fault(`cut off: ${card.textContent}`);
        if (/undefined|NaN|[{}]|\*\*/.test(card.textContent)) fault(card.textContent);
      }
    }
    if (places.size > 1) fault("something moves as the text changes");
  }
  return [...faults];
}

for (const [language, locale] of Object.entries({ en: "en-GB", zh: "zh-CN", ko: "ko-KR" })) {
  test.describe(language, () => {
    test.use({ locale, reducedMotion: "reduce" });

    for (const size of [{ width: 1280, height: 720 }, { width: 1366, height: 625 }, PHONE]) {
      test(`at ${size.width}×${size.height} the board, sentence, data structure and transport are in view together`, async ({
        page,
      }) => {
        await page.setViewportSize(size);
        const lab = await new Lab(page).open();
        expect(await lab.ask(survey, [...LESSON_PAGES, ...RELEASED])).toEqual([]);
      });
    }

    for (const [controls, most] of Object.entries({ player: 560, full: 760 })) {
      test(`in a column of 740 px they fit ${most} px with controls="${controls}"`, async ({
        site,
        page,
      }) => {
        await page.setViewportSize({ width: 1000, height: most });
        const html = `<body style="margin: 0"><maze-lab lang="${language}" controls="${controls}" style="width: 740px"></maze-lab>`;
        const lab = await (await site(html)).ready();
        expect(await lab.ask(survey, [...LESSON_PAGES, ...RELEASED])).toEqual([]);
        expect((await lab.element.boundingBox()).height).toBeLessThanOrEqual(most);
      });
    }

    test("every menu stays inside the box, from 320 to 1920 px", async ({ site, page }) => {
      await page.setViewportSize({ width: 2000, height: 900 });
      const lab = await (
        await site(`<maze-lab lang="${language}" style="height: 625px; margin-left: 40px"></maze-lab>`)
      ).ready();
      const views = [
        { lesson: "backtracking", view: "watch" },
        { lesson: "recursion", view: "compare", vs: "backtracker" },
        { exercise: "check", algorithm: "stack", directions: "N,S" },
      ];
      const [faults, count] = await lab.ask(async (element, views) => {
        const [faults, root] = [[], element.shadowRoot];
        const settle = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        let count = 0;
        for (const attributes of views) {
          for (const [name, text] of Object.entries(attributes)) element.setAttribute(name, text);
          for (const width of [320, 390, 619, 625, 740, 810, 860, 900, 965, 1205, 1920]) {
            element.style.width = `${width}px`;
            await settle();
            for (const summary of root.querySelectorAll(".menu > summary")) {
              summary.scrollIntoView({ block: "nearest" });
              summary.click();
              await Promise.resolve();
              root.querySelector(".advanced summary")?.click();
              await settle();
              const panel = root.querySelector(".panel");
              const [inner, box] = [panel, element].map((node) => node.getBoundingClientRect());
              const corners = [inner.left + 8, inner.right - 8].flatMap((x) =>
                [inner.top + 8, inner.bottom - 8].map((y) => [x, y]),
              );
              const isInside =
                inner.left >= box.left &&
                inner.right <= box.right &&
                inner.top >= box.top &&
                inner.bottom <= box.bottom;
              const isOnTop = corners.every((corner) => panel.contains(root.elementFromPoint(...corner)));
              if (!isInside || !isOnTop || panel.scrollWidth > panel.clientWidth)
                faults.push(`${width}: ${summary.textContent}`);
              summary.click();
              await Promise.resolve();
              count++;
            }
            const scroller = root.querySelector(".page");
            if (scroller.scrollWidth > scroller.clientWidth)
              faults.push(`${width}: ${attributes.view} is too wide`);
          }
        }
        return [faults, count];
      }, views);
      expect([faults, count]).toEqual([[], 11 * 12]);
    });
  });
}

test("the card's buttons and all below it stay put from page to page", async ({ lab }) => {
  await lab.open("");
  const places = new Set();
  for (let page = 1; page <= 8; page++) {
    const next = lab.element.locator(".next");
    places.add(JSON.stringify([await next.boundingBox(), await lab.button("Backtracker").boundingBox()]));
    await next.click();
  }
  expect(places.size).toBe(1);
});

test("where room is short the listing is its lit line, and a button shows the rest", async ({ site }) => {
  const lab = await (
    await site('<maze-lab lesson="backtracking" step="6" style="width: 740px"></maze-lab>')
  ).ready();
  await expect(lab.element.locator(".code li:visible")).toHaveText([/^7push/]);
  await lab.press("Show the whole listing");
  await expect(lab.element.locator("dialog li:visible")).toHaveCount(9);
  await lab.element.getByRole("tab", { name: "Python" }).click();
  await lab.press("Close");
  await expect(lab.element.locator(".code li:visible")).toHaveText([/stack\.append/]);
});

test("panels chooses what is shown, in an element and in a link", async ({ site, page }) => {
  const lab = await (await site('<maze-lab lesson="backtracking" controls="player"></maze-lab>')).ready();
  const parts = {
    lesson: "notes",
    legend: "legend",
    sentence: "sentence",
    code: "code",
    compass: "compass",
    structure: "table",
  };
  const shown = async () => {
    const seen = await Promise.all(
      Object.values(parts).map((part) => lab.element.locator(`[part=${part}]`).isVisible()),
    );
    return Object.keys(parts).filter((_, index) => seen[index]);
  };
  expect(await shown()).toEqual(Object.keys(parts));
  for (const panels of [...Object.keys(parts), "sentence, structure", ""]) {
    await lab.ask((lab, panels) => Object.assign(lab, { panels }).index, panels);
    expect(await shown()).toEqual(panels.split(", ").filter(Boolean));
    expect((await lab.board.boundingBox()).height).toBeGreaterThan(300);
  }
  await lab.ask((lab) => Object.assign(lab, { panels: "code stack" }).index);
  await expect(lab.problem).toContainText("“stack” is not a value of panels");
  await lab.open("#v=1&lesson=backtracking&panels=code,compass");
  await lab.press("Step");
  await page.reload();
  await lab.ready();
  expect(await shown()).toEqual(["code", "compass"]);
});

test("a strip that shows all its entries has nothing to scroll", async ({ lab, page }) => {
  await page.setViewportSize(PHONE);
  for (const view of ["watch", "compare&vs=stack"]) {
    await lab.open(`#v=1&algorithm=bfs&step=1&view=${view}`);
    await lab.rest();
    const strip = lab.element.locator(".rows:visible").first();
    expect(await strip.evaluate((rows) => rows.scrollHeight - rows.clientHeight)).toBe(0);
  }
});
