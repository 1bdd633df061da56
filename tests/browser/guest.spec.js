// What the element and the page owe to the site around them, and to a browser that is not the newest.

import { built, expect, Lab, PAGE, PHONE, read, test, touchDrag } from "./helpers.js";

const TEXT = '<div style="height: 2000px"></div>';
const WALL = "43,48,69";

test("a lab that has been scrolled away gives the keys back to its article", async ({ site, page }) => {
  const lab = await (await site(`<maze-lab></maze-lab>${TEXT.repeat(3)}`)).ready();
  await lab.press("Step");
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(2400);
  expect(await lab.index()).toBe(1);
  await lab.press("Step");
  await page.keyboard.press("PageDown");
  expect(await lab.index()).toBe(3);
});

test("it takes its parent's width where the parent asks how wide it wants to be", async ({ site, page }) => {
  const parents = [
    "display: flex; flex-direction: column; align-items: center",
    "display: flex",
    "display: grid; justify-items: center",
    "display: grid; grid-template-columns: 1fr",
  ];
  await site(
    parents.map((style) => `<div style="width: 700px; ${style}"><maze-lab></maze-lab></div>`).join(""),
  );
  for (const [nth, style] of parents.entries()) {
    const lab = await new Lab(page, page, nth).ready();
    expect((await lab.element.locator(".lab").boundingBox()).width, style).toBe(700);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);
});

test("a site's sticky header covers it", async ({ site, page }) => {
  const header = '<header style="position: sticky; top: 0; z-index: 1; height: 90px"></header>';
  const lab = await (await site(`${header}<maze-lab></maze-lab>${TEXT}`)).ready();
  const { x, y } = await lab.button("Play").boundingBox();
  await page.evaluate((y) => scrollTo(0, y - 30), y);
  expect(await page.evaluate((x) => document.elementFromPoint(x + 5, 40).tagName, x)).toBe("HEADER");
});

test("on a slide that a transform puts in the middle, the buttons stay at the bottom", async ({ site }) => {
  const slide = "position: absolute; top: 50%; width: 960px; transform: translateY(-50%)";
  const html = `<div style="position: fixed; inset: 0; overflow: hidden"><div style="${slide}"><maze-lab style="height: 640px"></maze-lab></div></div>`;
  const lab = await (await site(html)).ready();
  const bottomOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);
  const gap = async () => (await bottomOf(lab.element)) - (await bottomOf(lab.element.locator(".transport")));
  await expect.poll(gap).toBeLessThan(3);
});

test("Present covers a sticky header, also where full screen is refused", async ({ site, page }) => {
  const header = '<header style="position: sticky; top: 0; z-index: 9; height: 90px"></header>';
  const headers = { "permissions-policy": "fullscreen=()" };
  const lab = await (await site(`${header}<maze-lab></maze-lab>`, { headers })).ready();
  await lab.press("Present");
  expect(await page.evaluate(() => document.elementFromPoint(600, 40).tagName)).toBe("MAZE-LAB");
});

test("a maze that is set on a new element plays, and keeps its own ends", async ({ site, page }) => {
  const lab = await site("");
  await page.evaluate(() => {
    const lab = Object.assign(document.createElement("maze-lab"), { maze: "S.#\n#.D", autoplay: true });
    document.body.append(lab);
  });
  await expect(lab.outcome).toContainText("found a path");
  expect(await lab.drawing()).toBe("S.#/#.D");
  await lab.setMaze("..S/D.#");
  await lab.ask((lab) => lab.setAttribute("start", "0,0"));
  expect(await lab.drawing()).toBe("S../D.#");
  await lab.ask((lab) => lab.removeAttribute("start"));
  expect(await lab.drawing()).toBe("..S/D.#");
  await expect(lab.problem).toBeHidden();
});

test("moved to another document, it keeps its styles and plays", async ({ site, page }) => {
  const lab = await (await site('<maze-lab></maze-lab><iframe width="1000" height="700"></iframe>')).ready();
  await lab.ask((lab) => frames[0].document.body.append(lab));
  const moved = new Lab(page, page.frameLocator("iframe"));
  await expect(moved.element.locator(".footer")).toHaveCSS("position", "sticky");
  await moved.press("Play");
  await expect.poll(() => moved.index()).toBeGreaterThan(1);
  expect(await moved.colour(0, 6)).toBe(WALL);
});

test("leaving Present low in an article comes back to the same place", async ({ site, page }) => {
  const lab = await (await site(`${TEXT}<maze-lab></maze-lab>`)).ready();
  await page.evaluate(() => scrollTo(0, 9999));
  const place = await lab.element.boundingBox();
  await lab.press("Present");
  await expect.poll(() => lab.ask((lab) => Boolean(lab.shadowRoot.fullscreenElement))).toBe(true);
  await page.keyboard.press("p");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
  await expect.poll(() => lab.element.boundingBox()).toEqual(place);
});

test("Present stays off when it is left before full screen has begun", async ({ site, page }) => {
  const lab = await (await site("<maze-lab></maze-lab>")).ready();
  await lab.press("Step");
  const changes = await lab.ask(async (lab) => {
    const press = () =>
      lab.shadowRoot
        .querySelector(".lab")
        .dispatchEvent(new KeyboardEvent("keydown", { key: "p", bubbles: true, composed: true }));
    const changes = [];
    press();
    press();
    while (changes.at(-1) !== false) {
      await new Promise((resolve) => document.addEventListener("fullscreenchange", resolve, { once: true }));
      changes.push(Boolean(document.fullscreenElement));
    }
    return changes;
  });
  expect(changes).toEqual([true, false]);
  await expect(page.getByLabel("Language")).toBeVisible();
});

test("a src that hangs shows a sign of loading, and then an error", async ({ site, page }) => {
  await page.clock.install();
  const asked = page.waitForRequest(/slow/);
  const lab = await site('<maze-lab src="/slow.txt"></maze-lab>', { files: { "/slow.txt": () => {} } });
  await expect(lab.element.getByText("The maze is loading")).toBeVisible();
  await asked;
  await page.clock.fastForward(15_000);
  await expect(lab.problem).toContainText("Its server sent nothing for 15 seconds");
});

test("the tags with which a site's editor ends a line end a row", async ({ site, page }) => {
  const children = [
    "S.#<br>#.D",
    "\n  S.#<br />\n  #.D\n",
    "<p>S.#</p>\n<p>#.D</p>",
    "<div>S.#</div><div>#.<b>D</b></div>",
    "<pre>S.#<br>#.D<br></pre>",
  ];
  await site(children.map((text) => `<maze-lab>${text}</maze-lab>`).join(""));
  for (const [nth, text] of children.entries())
    expect(await (await new Lab(page, page, nth).ready()).drawing(), text).toBe("S.#/#.D");
});

test("a plus in a typed link is a wall, unless a form wrote it for a space", async ({ lab }) => {
  const links = {
    "S+./.+./..D": "S#./.#./..D",
    "S%20%20+/++%20D": "S..#/##.D",
    "S++%23/%23%23+D": "S..#/##.D",
    "S+0+1/1+0+D": "S.#/#.D",
  };
  for (const [maze, drawing] of Object.entries(links))
    expect(await (await lab.open(`#maze=${maze}`)).drawing(), maze).toBe(drawing);
});

test("a download in a sandbox says that it may be blocked", async ({ site, page }) => {
  await site('<iframe sandbox="allow-scripts" src="/lab.html" width="1200" height="700"></iframe>');
  const lab = await new Lab(page, page.frameLocator("iframe")).ready();
  await lab.menu("Maze", "Export…");
  await lab.press("Download PNG");
  await expect(lab.element.getByRole("dialog")).toContainText("may block downloads");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a flick just under the timeline stays on the page", async ({ lab, page }) => {
    const { y, height } = await lab.element.getByRole("slider").boundingBox();
    const level = y + height + 3;
    await touchDrag(page, [
      [60, level],
      [380, level],
    ]);
    await page.waitForTimeout(1000);
    expect(page.url()).toContain(PAGE);
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-x", "none");
  });
});

test("Escape closes a menu, and a slide deck does not hear it", async ({ site, page }) => {
  const deck = "<script>keys = []; document.onkeydown = (event) => keys.push(event.key)</script>";
  const lab = await (await site(`<maze-lab></maze-lab>${deck}`)).ready();
  await lab.menu("Options");
  await page.keyboard.press("Escape");
  await expect(lab.element.locator(".panel")).toHaveCount(0);
  expect(await page.evaluate(() => window.keys)).toEqual([]);
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => window.keys)).toEqual(["Escape"]);
});

test("the colours need no light-dark(), and the styles no nesting", async ({ site, page }) => {
  // To a browser from before these, they are as unknown as these names are.
  const script = read(built("maze-lab.js")).replaceAll("light-dark(", "unknown(");
  const lab = await (await site("<maze-lab></maze-lab>", { files: { "/maze-lab.js": script } })).ready();
  expect(await lab.colour(0, 6)).toBe(WALL);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => lab.colour(0, 6)).toBe("105,113,140");
  const nested = ({ shadowRoot }) =>
    [...shadowRoot.adoptedStyleSheets[0].cssRules].filter(
      (rule) => rule.selectorText && rule.cssRules.length,
    );
  expect(await lab.ask(nested)).toEqual([]);
});

test("a browser that is too old is told so", async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.with);
  await page.goto(PAGE);
  await expect(new Lab(page).problem).toContainText("too old for Maze Lab. It needs Chrome or Edge 111");
  await expect(page.getByText("Maze Lab is loading")).toHaveCount(0);
});

test("Escape closes a menu, and not the page's dialog around the lab", async ({ site, page }) => {
  const lab = await (await site('<dialog style="width: 1000px"><maze-lab></maze-lab></dialog>')).ready();
  await page.evaluate(() => document.querySelector("dialog").showModal());
  await lab.element.getByText("Options", { exact: true }).click();
  await page.keyboard.press("Escape");
  await expect(lab.element.locator("details[open]")).toHaveCount(0);
  await expect(lab.board).toBeVisible();
});

test("its dialog closes when it is hidden or moved, and so blocks nothing", async ({ site }) => {
  const lab = await (await site("<div><maze-lab></maze-lab></div>")).ready();
  for (const disturb of [(lab) => document.body.append(lab), () => document.body.toggleAttribute("hidden")]) {
    await lab.press("Share");
    await lab.ask(disturb);
    await expect(lab.element.locator("dialog")).toHaveCount(0);
  }
});

test("without full screen, Present fills the window from inside a transformed column", async ({
  site,
  page,
}) => {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  const lab = await (
    await site('<div style="width: 700px; transform: translateX(9px)"><maze-lab></maze-lab></div>')
  ).ready();
  const box = () => lab.element.locator(".lab").boundingBox();
  const place = await box();
  await lab.press("Present");
  await expect.poll(box).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await page.keyboard.press("Escape");
  await expect.poll(box).toEqual(place);
});
