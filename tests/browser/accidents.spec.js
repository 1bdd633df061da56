// Presses that must not edit the maze, by mouse and by touch, and a keyboard that never loses its place.

import { expect, Lab, PHONE, test, touchDrag } from "./helpers.js";

const ROOM = "S..../...../...../...../....D";
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

const DEVICES = {
  mouse: {
    options: {},
    press: (page, point) => page.mouse.click(...point),
    doublePress: (page, point) => page.mouse.dblclick(...point),
  },
  touch: {
    options: { hasTouch: true },
    async press(page, point) {
      await page.touchscreen.tap(...point);
      // Any sooner, the next tap would be the second half of this one.
      await page.waitForTimeout(400);
    },
    async doublePress(page, [x, y]) {
      const session = await page.context().newCDPSession(page);
      const timestamp = Date.now() / 1000;
      for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = type === "touchStart" ? [{ x, y }] : [];
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: timestamp + index * 0.06,
        });
      }
      await page.waitForTimeout(700);
    },
  },
};

for (const [device, { options, press, doublePress }] of Object.entries(DEVICES)) {
  test.describe(`by ${device}`, () => {
    test.use(options);
    test.beforeEach(({ lab }) => lab.open(`#maze=${ROOM}`));
    const pressOn = async (locator) => press(locator.page(), middleOf(await locator.boundingBox()));

    test("a press that closes a menu or a list does not edit, and the next one does", async ({
      lab,
      page,
    }) => {
      const cell = await lab.point(4, 0);
      const menus = await lab.element.locator(".menu > summary").all();
      expect(menus).toHaveLength(4);
      for (const opener of [...menus, lab.field("More algorithms")]) {
        await pressOn(opener);
        await press(page, cell);
        await expect(lab.element.locator(".panel")).toHaveCount(0);
        expect(await lab.drawing()).toBe(ROOM);
      }
      await press(page, cell);
      expect(await lab.drawing()).toBe("S..../...../...../...../#...D");
    });

    test("a press beside a dialog, or a double one that closes it or a menu, does not edit", async ({
      lab,
      page,
    }) => {
      await lab.menu("Maze");
      await doublePress(page, middleOf(await lab.button("Put the ends at the openings").boundingBox()));
      const placed = await lab.drawing();
      expect(placed).not.toContain("#");
      await lab.menu("Maze", "Resize…");
      await press(page, await lab.point(4, 0));
      const { x, y, height } = await lab.button("Resize").boundingBox();
      await doublePress(page, [x + 10, y + height / 2]);
      await expect(lab.element.getByRole("dialog")).toBeHidden();
      expect(await lab.drawing()).toBe(placed);
    });

    test("a double press on a cell is one edit, one answer, or one run", async ({ lab, page }) => {
      await doublePress(page, await lab.point(2, 2));
      expect(await lab.drawing()).toBe("S..../...../..#../...../....D");
      await lab.open("#v=1&exercise=predict");
      const answers = await lab.record("maze-answer");
      await doublePress(page, await lab.point(6, 8));
      expect(await answers()).toEqual([{ correct: true }]);
      await lab.open(`#maze=${ROOM}&view=experiment`);
      await doublePress(page, await lab.point(2, 2));
      expect(await lab.drawing()).toBe("...../...../..S../...../....D");
    });

    test("a press in Present does not edit", async ({ lab, page }) => {
      await pressOn(lab.button("Present"));
      await expect(lab.button("Leave")).toBeVisible();
      await press(page, await lab.point(2, 2));
      await lab.drag([1, 1], [1, 3]);
      expect(await lab.drawing()).toBe(ROOM);
    });

    test("Space plays, whatever was pressed last", async ({ lab, page }) => {
      const { element } = lab;
      const last = {
        ...Object.fromEntries(
          ["Wall", "Undo", "Step", "Backtracker", "Choose a new seed", "Next"].map((name) => [
            name,
            [lab.button(name)],
          ]),
        ),
        "a link": [element.getByRole("link", { name: "seed 7" })],
        "a tab": [element.getByRole("tab", { name: "Python" })],
        "a line": [element.locator(".code li button").last()],
        "the seed": [lab.field(/^Seed/)],
        "the timeline": [element.getByRole("slider")],
        "the stack": [element.locator(".rows")],
        "a menu": [element.locator(".pace summary")],
        "a tick": [element.locator(".right summary"), element.getByText("Advanced"), lab.field("Count rows")],
        "a dialog": [lab.button("Share"), lab.button("Close")],
        "a menu's dialog": [element.locator(".left summary"), lab.button("Export…"), lab.button("Close")],
      };
      for (const [name, targets] of Object.entries(last)) {
        await lab.open("#v=1&lesson=backtracking&page=7");
        for (const target of targets) await pressOn(target);
        await page.keyboard.press(" ");
        await expect(lab.button("Pause"), name).toBeVisible();
        await expect(element.getByRole("dialog"), name).toBeHidden();
      }
    });

    test("Undo gives back the step", async ({ lab, page }) => {
      await lab.ask((lab) => lab.seek(9));
      await press(page, await lab.point(2, 2));
      expect(await lab.index()).toBe(0);
      await pressOn(lab.button("Undo"));
      expect([await lab.drawing(), await lab.index()]).toEqual([ROOM, 9]);
    });
  });
}

test.describe("on a phone, in a page that scrolls", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });
  const article = (attributes = "") =>
    `<maze-lab ${attributes}>${ROOM.replaceAll("/", "\n")}</maze-lab><div style="height: 2000px"></div>`;
  const swipe = async (lab) => touchDrag(lab.page, [await lab.point(3, 2), await lab.point(0, 2)]);
  const scrolled = (page) => page.evaluate(() => scrollY > 0);

  for (const attributes of ["", "readonly"]) {
    test(`a swipe scrolls past ${attributes ? "a read-only" : "the"} board`, async ({ site, page }) => {
      const lab = await (await site(article(attributes))).ready();
      await swipe(lab);
      await expect.poll(() => scrolled(page)).toBe(true);
      expect(await lab.drawing()).toBe(ROOM);
    });
  }

  test("a tap edits, and a drag paints once a tool has been chosen", async ({ site, page }) => {
    const lab = await (await site(article())).ready();
    await page.touchscreen.tap(...(await lab.point(4, 0)));
    await lab.button("Wall").tap();
    await swipe(lab);
    expect([await lab.drawing(), await scrolled(page)]).toEqual(["S.#../..#../..#../..#../#...D", false]);
  });

  test("a pinch never edits, even with a tool in hand or one finger off the board", async ({
    site,
    page,
  }) => {
    for (const hasTool of [false, true]) {
      for (const offset of [0, 260]) {
        const lab = await (await site(article())).ready();
        const changes = await lab.record("maze-change");
        if (hasTool) await lab.button("Wall").tap();
        const [[x, y], far] = [await lab.point(3, 3), await lab.point(0, 1)];
        await touchDrag(
          page,
          [await lab.point(2, 2), far],
          [
            [x, y + offset],
            [x + 40, y + offset + 40],
          ],
        );
        expect([await lab.drawing(), await changes()]).toEqual([ROOM, []]);
      }
    }
  });
});

test.describe("on a touch screen where nothing scrolls", () => {
  test.use({ hasTouch: true });
  test("a drag paints at once", async ({ lab, page }) => {
    await lab.open(`#maze=${ROOM}`);
    await touchDrag(page, [await lab.point(3, 2), await lab.point(0, 2)]);
    expect(await lab.drawing()).toBe("S.#../..#../..#../..#../....D");
  });
});

test.describe("by keyboard alone", () => {
  /** The name of what has the focus, if it has a ring and nothing covers it. */
  const focusInSight = (lab) =>
    lab.ask(({ shadowRoot }) => {
      const node = shadowRoot.activeElement;
      if (!node?.matches(":focus-visible") || getComputedStyle(node).outlineStyle === "none")
        return undefined;
      const { x, y, width, height } = node.getClientRects()[0];
      const top = shadowRoot.elementFromPoint(x + width / 2, y + Math.min(height / 2, 12));
      return node.contains(top) ? (node.ariaLabel ?? (node.textContent || node.localName)) : undefined;
    });
  async function tabTo(lab, name) {
    for (let count = 0; !(await focusInSight(lab))?.startsWith(name); count++) {
      expect(count, `Tab never reaches ${name}`).toBeLessThan(60);
      await lab.page.keyboard.press("Tab");
    }
  }

  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 390, height: 600 },
  ]) {
    test(`at ${viewport.width} px every stop of Tab is in sight`, async ({ page }) => {
      await page.setViewportSize(viewport);
      for (const link of [
        "",
        "#lesson=exercise&step=6",
        "#lesson=stack-or-queue&page=3",
        "#challenge=trap",
      ]) {
        const lab = await new Lab(page).open(link);
        const stops = [];
        while (stops.at(-1) !== "Speed" && stops.length < 60) {
          await page.keyboard.press("Tab");
          stops.push(await focusInSight(lab));
        }
        expect(stops, link).not.toContain(undefined);
        expect(stops.length, link).toBeLessThan(60);
      }
    });
  }

  test("the focus stays in sight when what had it goes away", async ({ lab, page }) => {
    await lab.open("");
    for (const name of [
      "Next",
      "With the left hand",
      "Backtracker",
      "Go back to this page",
      "Present",
      "Leave",
      "Close the lesson",
    ]) {
      await tabTo(lab, name);
      await page.keyboard.press("Enter");
      await expect.poll(() => focusInSight(lab), name).toBeDefined();
    }
    await page.keyboard.press("End");
    await tabTo(lab, "Output");
    await page.keyboard.press("ArrowLeft");
    await expect.poll(() => focusInSight(lab)).toBeDefined();
    await page.setViewportSize({ width: 740, height: 500 });
    await lab.open("#step=2");
    await tabTo(lab, "2while");
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => focusInSight(lab)).toMatch(/^3if/);
  });

  test("each new outcome is announced", async ({ lab, page }) => {
    await lab.open("#v=1&step=end");
    await tabTo(lab, "Maze of 10 rows");
    for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await expect(lab.spoken).toHaveText(/^\(6,.8\), wall\. .*There is no path/);
    await page.keyboard.press("Control+z");
    await expect(lab.spoken).toContainText("It found a path of 27 moves");
    await tabTo(lab, "Options");
    for (const key of ["Enter", "Tab", "Tab", "ArrowDown"]) await page.keyboard.press(key);
    await expect(lab.spoken).toContainText("It found a path of 35 moves");
    for (const key of ["Escape", "Shift+ArrowRight"]) await page.keyboard.press(key);
    await expect(lab.spoken).toHaveText("Follow the wall · 7 of 9: An island beats the memory");
  });
});
