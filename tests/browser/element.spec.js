import { expect, Lab, test } from "./helpers.js";

const SMALL = "<pre>\n  S.#\n  #.D\n</pre>";

test("attributes are live and mirrored, and members and events follow the run", async ({ site }) => {
  const lab = await (await site('<maze-lab lesson="island"></maze-lab>')).ready();
  const [steps, finishes, changes] = [
    await lab.record("maze-step"),
    await lab.record("maze-finish"),
    await lab.record("maze-change"),
  ];
  const seen = await lab.ask((lab) => {
    const seen = [lab.result.outcome];
    lab.memory = 20;
    seen.push(lab.getAttribute("memory"), lab.result.moves, lab.back(), lab.step(), lab.index);
    lab.seek(lab.length);
    lab.removeAttribute("memory");
    lab.setAttribute("start", "1,1");
    seen.push(lab.start, lab.maze.start);
    lab.start = null;
    return [...seen, lab.result.outcome];
  });
  expect(seen).toEqual(["trapped", "20", 37, false, true, 1, "1,1", [1, 1], "trapped"]);
  expect((await steps())[0]).toEqual({ index: 1 });
  expect((await finishes()).map(({ moves }) => moves)).toEqual([37]);
  expect(await changes()).toHaveLength(2);
});

test("elements are independent, take a maze from text or src, and share one wasm instance", async ({
  site,
  page,
}) => {
  await page.addInitScript(() => {
    window.instances = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Instance, values) => ++window.instances && new Instance(...values),
    });
  });
  const body = `<script src="/maze-lab.js"></script><maze-lab algorithm="backtracker" seed="7" controls="player" lang="ko" autoplay>${SMALL}</maze-lab>
    <maze-lab src="/maze.txt" controls="none"></maze-lab>`;
  const first = await (await site(body, { files: { "/maze.txt": "D00\n11S" } })).ready();
  const second = await new Lab(page, page, 1).ready();
  await expect(first.outcome).toContainText("경로를 찾았습니다");
  expect([await first.drawing(), await second.drawing(), await second.index()]).toEqual([
    "S.#/#.D",
    "D../##S",
    0,
  ]);
  await expect(first.button("재생")).toBeVisible();
  await expect(second.element.getByRole("button")).toHaveCount(0);
  expect(
    await page.evaluate(() => [window.instances, location.hash, document.title, localStorage.length]),
  ).toEqual([1, "", "Course", 0]);
  await second.ask((lab) => Object.assign(lab, { src: "/missing.txt" }).ready);
  expect(await second.drawing()).toBe("D../##S");
  await second.ask((lab) => Object.assign(lab, { src: null, textContent: "SD" }).ready);
  await expect.poll(() => second.drawing()).toBe("SD");
});

test("a bad attribute or maze shows its error in place, as text, and fires maze-error", async ({
  site,
  page,
}) => {
  const cases = [
    ['algorithm="<img src=x>"', "", "“<img src=x>” is not a value of algorithm"],
    ['lesson="constructor"', "", "not a value of lesson"],
    ['controls="all"', "", "not a value of controls"],
    ['start="0,0"', "", "on a wall"],
    ['src="/missing.txt"', "", "HTTP 404"],
    ["", "0 0 0\n0 7 0", "Line 2, column 3"],
  ];
  const listener =
    "<script>errors = []; addEventListener('maze-error', (event) => errors.push(event.detail.code))</script>";
  await site(
    listener + cases.map(([attribute, text]) => `<maze-lab ${attribute}>${text}</maze-lab>`).join(""),
  );
  for (const [nth, [, , message]] of cases.entries())
    await expect(new Lab(page, page, nth).problem).toContainText(message);
  expect((await page.evaluate(() => window.errors)).sort()).toEqual([
    "bad-option",
    "bad-option",
    "bad-option",
    "on-wall",
    "unknown-symbol",
    "unreadable",
  ]);
  const lab = new Lab(page);
  await lab.ask((lab) => lab.setAttribute("algorithm", "backtracker"));
  await expect(lab.problem).toBeHidden();
});

test("styles are sealed both ways, variables theme it, and it fits its box", async ({ site, page }) => {
  const hostile =
    "* { font: 40px/3 serif; color: red; text-transform: uppercase; letter-spacing: 9px } button { display: none }";
  const lab = await (
    await site(
      `<style>${hostile}</style><p class="card">Mine</p><maze-lab style="width: 500px; height: 480px; --maze-wall: rgb(1, 2, 3)"></maze-lab>`,
    )
  ).ready();
  await expect(lab.button("Step")).toHaveCSS("font-size", "13.05px");
  await expect(lab.sentence).toHaveCSS("text-transform", "none");
  await expect(page.getByText("Mine")).toHaveCSS("border-top-width", "0px");
  expect(await lab.colour(9, 9)).toBe("1,2,3");
  expect(await lab.element.locator(".lab").boundingBox()).toMatchObject({ width: 500, height: 480 });
});

test("arrows and Space stop at a focused element, and are left alone otherwise", async ({ site, page }) => {
  const lab = await (
    await site(
      "<p>Book</p><maze-lab controls=player></maze-lab><script>keys = []; document.onkeydown = (event) => keys.push(event.key)</script>",
    )
  ).ready();
  const maze = await lab.drawing();
  await lab.click(5, 5);
  expect(await lab.drawing()).toBe(maze);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", " ", " "]) await page.keyboard.press(key);
  const index = await lab.index();
  expect(index).toBeGreaterThanOrEqual(2);
  await page.getByText("Book", { exact: true }).click();
  for (const key of ["ArrowRight", " "]) await page.keyboard.press(key);
  expect([await page.evaluate(() => window.keys), await lab.index()]).toEqual([["ArrowRight", " "], index]);
});

test("a policy that forbids wasm is named, and a strict one that allows it is enough", async ({ site }) => {
  const under = (sources) =>
    site("<maze-lab></maze-lab>", {
      headers: { "content-security-policy": `default-src 'none'; script-src ${sources}` },
    });
  await expect((await under("'self'")).problem).toContainText("must allow 'wasm-unsafe-eval'");
  const lab = await (await under("'self' 'wasm-unsafe-eval'")).ready();
  expect(await lab.colour(0, 6)).toBe("43,48,69");
});

test("hidden, off screen, idle or removed, it does no work; shown again, it draws", async ({
  site,
  page,
}) => {
  await page.addInitScript(() => {
    window.ticks = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const original = window[name];
      window[name] = (callback, delay) => original((time) => ++window.ticks && callback(time), delay);
    }
  });
  const lab = await (
    await site('<div hidden><maze-lab autoplay speed="1"></maze-lab></div><div style="height: 4000px"></div>')
  ).ready();
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    const { result } = await session.send("Runtime.evaluate", { expression: "window" });
    const { listeners } = await session.send("DOMDebugger.getEventListeners", result);
    return listeners.filter(({ type }) => type === "resize").length;
  };
  const works = async () => {
    await page.waitForTimeout(300);
    const before = await page.evaluate(() => window.ticks);
    await page.waitForTimeout(300);
    return (await page.evaluate(() => window.ticks)) > before;
  };
  expect(await works()).toBe(false);
  await lab.ask((lab) => lab.parentNode.removeAttribute("hidden"));
  expect([await works(), await lab.colour(0, 6), await listeners()]).toEqual([true, "43,48,69", 1]);
  await page.evaluate(() => scrollTo(0, 3000));
  expect(await works()).toBe(false);
  await page.evaluate(() => scrollTo(0, 0));
  const element = await lab.element.elementHandle();
  await element.evaluate((lab) => lab.remove());
  expect([await works(), await listeners()]).toEqual([false, 0]);
  await element.evaluate((lab) => document.body.prepend(lab));
  expect([await works(), await lab.colour(0, 6), await listeners()]).toEqual([false, "43,48,69", 1]);
});

test("in a sandboxed frame it runs, offers text to select, reports its height and obeys reveal.js", async ({
  site,
  page,
}) => {
  await site(`<script>onmessage = ({ data }) => { if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height }</script>
    <iframe sandbox="allow-scripts" src="/lab.html#v=1&lesson=island" width="700" height="200" style="border: 0"></iframe>`);
  const lab = await new Lab(page, page.frameLocator("iframe")).ready();
  const hiddenPart = () =>
    lab.element.locator(".page").evaluate((node) => node.scrollHeight - node.clientHeight);
  await expect.poll(hiddenPart).toBe(0);
  await page.locator("iframe").evaluate((frame) => frame.setAttribute("width", 1200));
  await expect.poll(() => page.locator("iframe").evaluate((frame) => frame.offsetHeight)).toBeLessThan(730);
  expect(await hiddenPart()).toBe(0);
  await lab.press("Play");
  await page.evaluate(() => frames[0].postMessage("slide:stop", "*"));
  await expect(lab.button("Play")).toBeVisible();
  await lab.press("Share");
  await lab.button("Copy").first().click();
  await expect(lab.element.getByText("The text is selected")).toBeVisible();
  expect(
    await lab.field("Link").evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toContain("lesson=island");
  await expect(lab.field("If downloads are blocked")).toBeVisible();
});
