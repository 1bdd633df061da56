import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { gridOf } from "./pixels.js";

export { expect };
/** The path of a file of the build under test: package.json says which that is. */
export const built = (name) => fileURLToPath(import.meta.resolve(`#dist/${name}`));
export const PAGE = import.meta.resolve("#dist/index.html");
export const PHONE = { width: 390, height: 844 };
export const read = (path) => readFileSync(path, "utf8");

/** The rows of a table of cases, without its heading. */
export const table = (name) =>
  read(`tests/cases/${name}`)
    .split("\n")
    .slice(1)
    .filter(Boolean)
    .map((line) => line.split("\t"));

/** One <maze-lab>, as a user meets it. */
export class Lab {
  constructor(page, scope = page, nth = 0) {
    this.page = page;
    this.element = scope.locator("maze-lab").nth(nth);
    this.board = this.element.locator(".view canvas:visible").first();
    this.sentence = this.element.locator(".why:visible");
    this.outcome = this.element.locator(".outcome:visible");
    this.problem = this.element.locator(".problem");
    this.spoken = this.element.locator(".lab > [role=status]");
  }

  /** Without a fragment it is the released default: version 3 of the wall follower, a line at a time. */
  async open(fragment = "#v=1") {
    await this.page.goto("about:blank");
    await this.page.goto(PAGE + fragment);
    return this.ready();
  }

  async ready() {
    await this.page.waitForLoadState();
    await this.element.evaluate((lab) => lab.ready);
    return this;
  }

  ask(question, argument) {
    return this.element.evaluate(question, argument);
  }

  /** An entry slides in from outside its box, so it is measured only after it has come to rest. */
  async rest() {
    await this.ask(async ({ shadowRoot }) => {
      await new Promise(requestAnimationFrame);
      await Promise.allSettled(shadowRoot.getAnimations().map(({ finished }) => finished));
    });
  }

  index() {
    return this.ask((lab) => lab.index);
  }

  drawing() {
    return this.ask((lab) => lab.maze.toString().trim().replaceAll("\n", "/"));
  }

  setMaze(rows) {
    return this.ask((lab, text) => Object.assign(lab, { maze: text }) && 0, rows.replaceAll("/", "\n"));
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.element.getByLabel(name).filter({ visible: true }).first();
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Opens the checker, which is My program's way for other languages. */
  async openChecker() {
    await this.element.getByRole("tab", { name: "My program" }).click();
    await this.field("The language of my program").selectOption("other");
  }

  setProgram(program) {
    return this.ask((lab, program) => {
      lab.program = program;
    }, program);
  }

  /** Gives the element a program, runs it, and returns the result with its maze as a drawing. */
  run(program) {
    return this.ask(async (lab, program) => {
      lab.program = program;
      const { maze, ...result } = await lab.runProgram();
      return { ...result, maze: maze?.toString().trim().replaceAll("\n", "/") };
    }, program);
  }

  /** The same for a test. `claim` may be just what the program prints. */
  test(program, claim) {
    return this.ask(
      async (lab, [program, claim]) => {
        lab.program = program;
        const { maze, ...result } = await lab.testProgram(claim);
        return { ...result, maze: maze?.toString().trim().replaceAll("\n", "/") };
      },
      [program, typeof claim === "string" ? { prints: claim } : claim],
    );
  }

  async menu(name, item) {
    await this.element.locator("summary:visible", { hasText: name }).first().click();
    if (item) await this.press(item);
  }

  lesson(name) {
    return this.ask((lab, lesson) => Object.assign(lab, { lesson }).ready, name);
  }

  /** Sets the speed, or the size of a step, in the Speed menu. */
  async pace(field, value) {
    await this.menu("Speed");
    await this.field(field).selectOption(value);
    await this.page.keyboard.press("Escape");
  }

  async advanced(menu = "Options") {
    await this.menu(menu);
    await this.element.locator(".advanced > summary").first().click();
  }

  grid() {
    return this.board.evaluate(gridOf);
  }

  async #fractions(row, col) {
    const [grid, [rows, cols]] = [await this.grid(), await this.ask(({ maze }) => [maze.rows, maze.cols])];
    return [grid.x + (grid.width * (col + 0.5)) / cols, grid.y + (grid.height * (row + 0.5)) / rows];
  }

  /** The middle of a cell on the screen. */
  async point(row, col) {
    await this.board.scrollIntoViewIfNeeded();
    const [[x, y], box] = [await this.#fractions(row, col), await this.board.boundingBox()];
    return [box.x + x * box.width, box.y + y * box.height];
  }

  async colour(row, col) {
    return this.board.evaluate(
      (canvas, [x, y]) =>
        canvas
          .getContext("2d")
          .getImageData(x * canvas.width, y * canvas.height, 1, 1)
          .data.slice(0, 3)
          .join(),
      await this.#fractions(row, col),
    );
  }

  async click(row, col) {
    await this.page.mouse.click(...(await this.point(row, col)));
  }

  async drag(from, to, steps = 1) {
    const points = [await this.point(...from), await this.point(...to)];
    await this.page.mouse.move(...points[0]);
    await this.page.mouse.down();
    await this.page.mouse.move(...points[1], { steps });
    await this.page.mouse.up();
  }

  /** Starts to keep the details of an event, and returns a function that reads them. */
  async record(name) {
    const details = await this.element.evaluateHandle((_, name) => {
      const details = [];
      document.addEventListener(name, ({ detail }) => details.push(detail.code ?? detail));
      return details;
    }, name);
    return () => details.jsonValue();
  }
}

export const test = base.extend({
  // Any uncaught error fails the test.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
  lab: async ({ page }, use) => use(await new Lab(page).open()),
  /** A course site on this machine: `await site(html)` shows a page that has loaded the script. A file may be a function that answers. */
  site: async ({ page }, use) => {
    const files = { "/maze-lab.js": read(built("maze-lab.js")), "/lab.html": read(built("index.html")) };
    let headers = {};
    const server = createServer((request, response) => {
      const [url] = request.url.split(/\?(?=\w{12}$)/);
      if (url.startsWith("/runtimes/") && !(url in files)) files[url] = readFileSync(built(url.slice(1)));
      const type = url.endsWith(".js") ? "text/javascript" : "text/html";
      response.writeHead(files[url] !== undefined ? 200 : 404, { "content-type": type, ...headers });
      if (typeof files[url] === "function") files[url](response);
      else response.end(files[url]);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    await use(async (body, more = {}) => {
      headers = more.headers;
      Object.assign(files, more.files, {
        "/": `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Course</title><script src="/maze-lab.js"></script>${body}`,
      });
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return new Lab(page);
    });
    server.closeAllConnections();
    server.close();
  },
});

/** Moves each finger from its first point to its second, all at once. */
export async function touchDrag(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (done) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * done, y: y + (toY - y) * done }));
  for (let count = 1; count <= fingers.length; count++) await send("touchStart", at(0).slice(0, count));
  for (let step = 1; step <= 8; step++) await send("touchMove", at(step / 8));
  await send("touchEnd", []);
}
