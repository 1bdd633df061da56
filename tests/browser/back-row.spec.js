// Present on a projector, the drawings of the books, and what a small screen keeps in view.

import { readdirSync } from "node:fs";
import { packed } from "../../www/store/packing.js";
import { expect, PHONE, read, test } from "./helpers.js";
import { programIn } from "./programs.js";

const LESSONS = readdirSync("www/content/lessons").map((file) => ({
  name: file.replace(".json", ""),
  ...JSON.parse(read(`www/content/lessons/${file}`)),
}));

/** Keeps the size of the smallest type that each drawing of a board has had. */
function watchCanvasType() {
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    this.canvas.written = [];
    return clearRect.apply(this, box);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    this.canvas.written?.push([text, Number(this.font.match(/([\d.]+)px/)[1])]);
    return fillText.call(this, text, ...place);
  };
}

/** Every text in Present that is below 20 px or is cut, but for the teacher's own controls and the key to the board. */
function hardToRead({ shadowRoot }) {
  const unpointed =
    ".pace, .column > .algorithms > :not(.seed), .half .menu, .lesson > .bar, .legend, .origin, .structure button, .unseen, .status";
  const texts = [...shadowRoot.querySelectorAll(".lab *")].filter(
    (node) =>
      [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim()) &&
      node.checkVisibility({ visibilityProperty: true }) &&
      node.getBoundingClientRect().width > 2 &&
      !node.closest(unpointed),
  );
  const sizeOf = (node) => {
    const { a = 1, b = 0 } = node.getScreenCTM?.() ?? {};
    return Number.parseFloat(getComputedStyle(node).fontSize) * Math.hypot(a, b);
  };
  const isCut = (node) =>
    node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 2;
  const boxes = shadowRoot.querySelectorAll(
    ".page, .pages > div, .sentence, .brief, .compass, .compass h2, .structure > .bar > h2, tbody tr:not([data-end])",
  );
  // The number of a walker's look shares its cell with the walker, and the compass has it in large type.
  const isWalker = shadowRoot.querySelector("[data-sides]") !== null;
  const onBoards = [...shadowRoot.querySelectorAll(".view[data-mode=watch] canvas")].flatMap(
    ({ written }) => written,
  );
  return [
    ...texts.filter((node) => sizeOf(node) < 19.95).map((node) => `small: ${node.textContent}`),
    ...[...boxes].filter(isCut).map((node) => `cut: ${node.textContent}`),
    ...onBoards.filter(([text, size]) => size < 19.95 && !(isWalker && /^[1-4]$/.test(text))).map(String),
  ];
}

for (const language of ["en", "zh", "ko"]) {
  for (const { name, pages } of LESSONS) {
    test(`in Present at 1280×720, ${name} can be read from the back row in ${language}`, async ({
      lab,
      page,
    }) => {
      await page.addInitScript(watchCanvasType);
      await lab.open(`#v=1&lang=${language}&lesson=${name}&page=1`);
      await lab.element.locator(".actions > .roomy").click();
      const look = async (where) => {
        await lab.rest();
        expect.soft(await lab.ask(hardToRead), where).toEqual([]);
      };
      for (const { id, program } of pages) {
        await look(id);
        // Running a program takes seconds, and no language changes the size of its type.
        if (program && language === "en") {
          await lab.press("Test on other mazes");
          await lab.element.locator(".tested").waitFor({ timeout: 90_000 });
          await look(`${id}, tested`);
        }
        for (const key of program ? [] : [...Array(8).fill("PageDown"), "End"]) {
          await page.keyboard.press(key);
          await look(`${id}, after ${key}`);
        }
        for (const link of await lab.element.locator("[data-shown] a:not([href*=first-stack])").all()) {
          await link.click();
          await page.keyboard.press("End");
          await look(`${id}, ${await link.textContent()}`);
        }
        await page.keyboard.press("Shift+ArrowRight");
      }
    });
  }
}

const texts = (lab, selector) => lab.element.locator(selector).allTextContents();
const tidy = (list) => list.map((text) => text.replace(/\s+/g, " ").trim());
const isInside = (inner, outer) =>
  inner.evaluate((node, outer) => {
    const [own, box] = [node, node.closest(outer)].map((one) => one.getBoundingClientRect());
    return (
      own.height > 0 && own.top >= box.top - 1 && own.bottom <= box.bottom + 1 && own.right <= box.right + 1
    );
  }, outer);

test("the first screen has no more controls than the release's had", async ({ lab, page }) => {
  for (const [size, most] of [
    [{ width: 1280, height: 720 }, 37],
    [PHONE, 29],
  ]) {
    await page.setViewportSize(size);
    await lab.open("");
    await expect(lab.button("Backtracker")).toBeInViewport();
    expect(
      await lab.element.locator(":is(button, select, summary, input, a):visible").count(),
    ).toBeLessThanOrEqual(most);
  }
});

test("a stack is an array with its top, and a link keeps that", async ({ lab, page }) => {
  await lab.open("#v=1&lesson=first-stack&page=1");
  await lab.press("Array");
  expect(tidy(await texts(lab, ".array li")).slice(0, 2)).toEqual(["−1 top", "0"]);
  await lab.press("Step", "Step");
  const places = ["0 (0, 0)", "1 (0, 1)", "2 (0, 2) top", "3"];
  expect(tidy(await texts(lab, ".array li")).slice(0, 4)).toEqual(places);
  await expect(page).toHaveURL(/drawing=array/);
  await page.keyboard.press("End");
  expect(tidy(await texts(lab, ".array li[data-lit]"))).toEqual(["9 (4, 5) top"]);
  await lab.press("Array");
  await expect(lab.element.locator(".rows tbody tr").first()).toContainText(/4,.5/);
});

test("a queue is an array with its front and rear, or a ring on which they go round", async ({ lab }) => {
  await lab.open("#v=1&lesson=stack-or-queue&page=4&drawing=array");
  const used = async (places) => tidy(await texts(lab, places)).filter((text) => /[^\d]/.test(text));
  expect(await used(".array li")).toEqual(["12 (2, 6) front", "13 (3, 5)", "14 (4, 4)", "15 rear"]);
  await lab.press("Ring", "Step");
  expect(await used(".array g")).toEqual(["05,1", "1rear", "53,5front", "64,4", "76,2"]);
});

test("a student's ring is drawn as ours is, with the program's own names and indices", async ({
  lab,
  page,
}) => {
  await lab.run({
    language: "c",
    source: `int maze[4][5] = {{0, 0, 0, 0, 0}, {0, 1, 0, 1, 0}, {0, 0, 0, 1, 0}, {1, 1, 0, 0, 0}};
      struct P { int r, c; } q[6];
      int head, tail, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
      int main() {
        maze[0][0] = 2;
        q[tail] = (struct P){0, 0};
        tail = (tail + 1) % 6;
        while (head != tail) {
          struct P p = q[head];
          head = (head + 1) % 6;
          for (int d = 0; d < 4; d++) {
            int r = p.r + dr[d], c = p.c + dc[d];
            if (r < 0 || r > 3 || c < 0 || c > 4 || maze[r][c]) continue;
            maze[r][c] = 2;
            q[tail] = (struct P){r, c};
            tail = (tail + 1) % 6;
          }
        }
      }`,
  });
  await lab.press("Ring");
  // It adds (0, 0), (0, 1), (1, 0), (0, 2), (2, 0), (0, 3), and then (1, 2) at index 0 again.
  const ring = async () => (await texts(lab, ".array g")).join(" ");
  const seen = new Set();
  for (let step = 0; step < 130; step++) {
    await page.keyboard.press("PageDown");
    seen.add(await ring());
  }
  expect([...seen]).toContain("01,2 1tail 2 3 42,0head 50,3");
  await lab.run(programIn("queue_search.py"));
  await expect(lab.button("Ring")).toHaveCount(0);
});

test("the call tree grows a call at a time, marks what has returned, and follows the running call", async ({
  lab,
  page,
}) => {
  await lab.open("#v=1&lesson=recursion&page=3");
  const standing = (name) => texts(lab, `.tree [data-standing=${name}]`);
  expect(await standing("waiting")).toEqual(["1,1", "1,2", "2,2", "2,3", "2,4", "1,4"]);
  await lab.press("Step", "Step");
  expect([await standing("failed"), await texts(lab, ".tree [data-lit]")]).toEqual([["1,4"], ["2,5"]]);
  const [failed, running] = await Promise.all(
    ["[data-standing=failed]", "[data-lit]"].map((which) =>
      lab.element.locator(`.tree ${which}`).boundingBox(),
    ),
  );
  expect([running.y === failed.y, running.x > failed.x + failed.width]).toEqual([true, true]);
  await lab.ask((lab) => lab.seek(320));
  expect(await isInside(lab.element.locator(".tree [data-lit]"), ".tree")).toBe(true);
  await lab.press("Show it larger");
  await expect.poll(() => isInside(lab.element.locator("dialog [data-lit]"), ".tree")).toBe(true);
  await lab.press("Close");
  await page.keyboard.press("End");
  expect([(await standing("arrived")).length, (await standing("failed")).length]).toEqual([23, 4]);
  await lab.open(
    "#v=1&lesson=recursion&page=7&drawing=tree&maze=5x5:00000/00000/00000/00000/00000&start=0,0&destination=4,4&step=end",
  );
  await expect(lab.element.locator(".tree")).toContainText("stops growing after 500 calls");
});

test("the lit lines of a program show their variables, and its marks are where the page says", async ({
  lab,
}) => {
  await lab.open("#v=1&lesson=backtracking&page=4&code=python");
  await lab.press("Step");
  expect(await texts(lab, ".code .values")).toEqual(["cell = (0, 0)", "d = E", "to = (0, 1)"]);
  await expect(lab.element.locator(".code [aria-current]").nth(1)).toContainText("MAZE[to[0]][to[1]] = -1");
  await expect(lab.element.locator(".code")).toContainText(
    "counts rows and columns from 0, but the board counts from 1",
  );
  const colourOf = (text) =>
    lab.element
      .locator(".code code")
      .getByText(text)
      .first()
      .evaluate((node) => getComputedStyle(node).color);
  expect(await colourOf("while")).not.toBe(await colourOf("DIRECTIONS"));
});

test("a line that its step passes over is not lit", async ({ lab }) => {
  const lit = async (step) => {
    await lab.open(`#v=1&maze=S0010/01000/00011/1001D&algorithm=bfs&code=c&step=${step}`);
    return texts(lab, ".code [aria-current] .number");
  };
  expect(await lit(5)).toEqual(["12", "13", "14", "15", "16", "17", "18"]);
  expect(await lit(41)).toEqual(["12", "13", "14"]);
});

test("a listing that is cut shows it, and offers the rest; with room it is whole", async ({ lab, page }) => {
  await lab.open("#v=1&lesson=backtracking&page=7&code=c");
  const [cut, whole] = [lab.element.locator(".panes [data-cut-below]"), lab.element.locator(".code > .icon")];
  await expect(cut).toBeVisible();
  await whole.click();
  expect(await isInside(lab.element.locator("dialog li").last(), "dialog")).toBe(true);
  await page.setViewportSize({ width: 1280, height: 1200 });
  await page.keyboard.press("Escape");
  await expect(cut).toHaveCount(0);
  await expect(whole).toBeHidden();
});

test("at 1366×625 both gaps are in view, and so is the button that shows them", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await lab.open("#v=1&lesson=backtracking&page=8");
  for (const gap of ["(A)", "(B)"])
    expect(await isInside(lab.element.locator(".code li", { hasText: gap }).first(), ".lines"), gap).toBe(
      true,
    );
  await expect(lab.button("See the gaps")).toBeVisible();
});

test("a stack and a listing that were scrolled start afresh on another page, and a step shows the top again", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await lab.open("#v=1&lesson=backtracking&page=3&code=c");
  const boxes = lab.element.locator(".rows, .lines");
  const scroll = () =>
    boxes.evaluateAll((boxes) => boxes.map((box) => Object.assign(box, { scrollTop: 999 }).scrollTop > 0));
  expect(await scroll()).toEqual([true, true]);
  await expect(lab.element.locator(".rows [data-lit]")).toHaveCount(0);
  await lab.press("Back");
  await expect(lab.element.locator(".rows [data-lit]")).toHaveCount(1);
  await scroll();
  await lab.press("Next");
  await expect.poll(() => boxes.evaluateAll((boxes) => boxes.map((box) => box.scrollTop))).toEqual([0, 0]);
});

test("typing a number goes to that step or move", async ({ lab, page }) => {
  const counter = lab.element.locator(".counter");
  const type = async (text, key = "Enter") => {
    await counter.getByRole("button").click();
    await page.keyboard.type(text);
    await page.keyboard.press(key);
  };
  await type("57");
  expect(await lab.index()).toBe(57);
  await type("9", "Escape");
  await type("nine");
  await expect(lab.problem).toContainText("nine");
  await page.keyboard.press("ArrowRight");
  expect(await lab.index()).toBe(58);
  for (const [link, typed, shown] of [
    ["lesson=backtracking&page=5", "12", "Move 12 of 69"],
    ["lesson=backtracking&page=5", "0", "Move 0 of 69"],
    ["lesson=backtracking&page=5", "1,000", "Move 69 of 69"],
    ["lesson=stack-or-queue&page=3", "30", "Cell 30 of 42"],
  ]) {
    await lab.open(`#v=1&${link}`);
    await type(typed);
    await expect(counter).toHaveText(shown);
  }
});

test("Output is what the program prints, and says where that counts otherwise than the board", async ({
  lab,
}) => {
  const output = async (link) => {
    await lab.open(`#v=1&maze=S./.D&step=end&${link}`);
    await lab.press("Output");
    await expect(lab.button("Copy")).toBeEnabled();
    return [await lab.element.locator("dialog textarea").inputValue(), ...(await texts(lab, "dialog > p"))];
  };
  const [east, south] = ["(0, 1)", "(1, 0)"].map((cell) => `The path is:\n(0, 0)\n${cell}\n(1, 1)\n`);
  expect(await output("algorithm=dfs")).toEqual([east]);
  expect(await output("algorithm=astar")).toEqual([east]);
  expect(await output("algorithm=recursive&paths=all")).toEqual([`${east}${south}Routes: 2\n`]);
  expect(await output("algorithm=backtracker")).toEqual([
    "The path is:\nrow col\n 1    1\n 2    2\n",
    "This program counts rows and columns from 1, but the board counts from 0.",
  ]);
});

test("the moves of the counter, the outcome and the page add up", async ({ lab }) => {
  await lab.open("#v=1&lesson=recursion&page=5&unmark=off&step=end");
  await expect(lab.element.locator(".counter")).toHaveText("Move 20 of 20");
  await expect(lab.outcome).toContainText("a path of 6 moves. It spent 14 more on dead ends.");
});

test("Options says how the kinds of depth-first search differ", async ({ lab }) => {
  await lab.open("#v=1&algorithm=dfs");
  await lab.menu("Options");
  await lab.element.getByText("How the kinds of depth-first search differ").click();
  await expect(lab.element.locator(".panel dd:visible")).toHaveCount(4);
});

/** Whether a list's chosen name fits beside its arrow. */
const showsItsName = (select) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const { font, paddingLeft, paddingRight } = getComputedStyle(select);
  pen.font = font;
  const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - 16;
  return pen.measureText(select.selectedOptions[0].text).width <= room;
};

test("A*'s f column, the names in Compare and its legends can be read", async ({ lab, page }) => {
  await lab.open("#v=1&lesson=stack-or-queue&page=7&diagonals=free&step=90");
  await lab.rest();
  for (const cell of await lab.element.locator("[data-column=f]").all())
    expect(await isInside(cell, ".rows > div")).toBe(true);
  for (const size of [{ width: 1280, height: 720 }, { width: 740, height: 800 }, PHONE]) {
    await page.setViewportSize(size);
    await lab.open("#v=1&lesson=stack-or-queue&page=3");
    for (const name of await lab.element.locator(".half select").all())
      expect(await name.evaluate(showsItsName)).toBe(true);
    await expect(lab.element.locator(".legend")).toHaveText([/waiting on the stack/, /waiting in the queue/]);
    await lab.open("#v=1&lesson=stack-or-queue&page=1");
    expect(await lab.element.locator(".segments select").evaluate(showsItsName)).toBe(true);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("the strip has what the lessons point at", async ({ lab }) => {
    const seen = async (link, selector) => {
      await lab.open(`#v=1&${link}`);
      await lab.rest();
      const cells = await lab.element.locator(selector).all();
      for (const cell of cells)
        expect([await isInside(cell, ".page"), (await cell.boundingBox()).width > 6]).toEqual([true, true]);
      return texts(lab, selector);
    };
    expect(await seen("lesson=backtracking&page=6&step=6", "[data-column=dv]")).toEqual(["247"]);
    expect((await seen("lesson=backtracking&page=6", ".bearings b")).join("")).toBe("11110011");
    expect(await seen("lesson=recursion&page=4", "[data-column=tried]:not(:empty)")).toEqual(["N"]);
    expect(await seen("lesson=wall&page=5&step=43", "[data-lit] [data-column=move]")).toEqual(["6", "2"]);
  });

  test("the lit line and the data structure stay above the bar on every page", async ({ lab, page }) => {
    for (const { name, pages } of LESSONS) {
      for (const [index, { program, state }] of pages.entries()) {
        if (program || state.includes("view=compare")) continue;
        await lab.open(`#v=1&lesson=${name}&page=${index + 1}&drawing=entries`);
        await page.locator("maze-lab .buttons > :last-child").dispatchEvent("click");
        for (const part of await lab.element.locator(".foremost, .structure").all())
          expect.soft(await isInside(part, ".page"), `${name} ${index + 1}`).toBe(true);
      }
    }
  });

  test("a homework has its whole title, and no tabs", async ({ lab }) => {
    const title = "Week 5: stacks, queues and the way out of a maze";
    const pages = [{ id: "why", text: "Why?", task: { kind: "text" } }, { text: "Look around." }];
    await lab.open(`#v=1&lesson=${packed(JSON.stringify({ version: 2, id: "week", title, pages }))}&page=1`);
    const place = lab.element.locator(".place");
    await expect(place).toContainText(title);
    expect(
      await place.evaluate((node) => [
        node.clientWidth > 100,
        node.scrollHeight <= node.clientHeight + 1,
        node.scrollWidth <= node.clientWidth,
      ]),
    ).toEqual([true, true, true]);
    await expect(lab.element.getByRole("tab", { name: "Compare" })).toHaveCount(0);
    await lab.press("Next");
    await expect(lab.element.getByRole("tab", { name: "Compare" })).toBeEnabled();
  });
});
