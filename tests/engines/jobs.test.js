// The main jobs in every engine, with real clicks and keys, on the built page as it opens from disk.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { init, mark } from "../../dist/maze-lab.mjs";
import { packed } from "../../www/store/packing.js";
import { gridOf } from "../browser/pixels.js";
import { ENGINES, until } from "./drivers.js";

const PAGE = pathToFileURL(resolve("dist/index.html")).href;
const LESSON = readFileSync("tests/cases/lesson-v1.json", "utf8");
const OPEN_ROOM = "#v=1&maze=S000/0000/000D&algorithm=bfs&diagonals=never";

/** Someone at the page, in one engine. */
class User {
  constructor(driver, downloads) {
    Object.assign(this, { driver, downloads });
  }

  /** Calls `question` in the page, with the element. */
  ask(question, ...values) {
    return this.driver.evaluate(
      `(${question})(document.querySelector("maze-lab"), ...${JSON.stringify(values)})`,
    );
  }

  async open(address) {
    await this.driver.goto("about:blank");
    await this.driver.goto(address);
    await this.ask((lab) => lab.ready);
  }

  async click(point) {
    await this.driver.drag(point, point);
    // Or the next press might be taken for the second half of a double click.
    await sleep(550);
  }

  /** Clicks the control on show whose text or label begins with these words. */
  async press(name) {
    const middle = ({ shadowRoot }, name) => {
      const controls = (shadowRoot.querySelector("dialog") ?? shadowRoot).querySelectorAll(
        "button, summary, label",
      );
      const named = [...controls].filter((one) =>
        new RegExp(`^${name}\\b`).test(one.getAttribute("aria-label") ?? one.textContent),
      );
      const box = named.map((one) => one.getBoundingClientRect()).find(({ width }) => width > 0);
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    await this.click(await until(() => this.ask(middle, name), name));
  }

  /** The middle of a cell on the screen, and its colour there. */
  async cell(row, col) {
    const grid = await this.ask(`(lab) => (${gridOf})(lab.shadowRoot.querySelector("canvas"))`);
    return this.ask(
      ({ shadowRoot, maze }, grid, row, col) => {
        const canvas = shadowRoot.querySelector("canvas");
        const box = canvas.getBoundingClientRect();
        const [x, y] = [
          grid.x + (grid.width * (col + 0.5)) / maze.cols,
          grid.y + (grid.height * (row + 0.5)) / maze.rows,
        ];
        const { data } = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1);
        return { point: [box.x + x * box.width, box.y + y * box.height], colour: data.slice(0, 3).join() };
      },
      grid,
      row,
      col,
    );
  }

  reads(selector, text) {
    const holds = (lab, selector, text) => lab.shadowRoot.querySelector(selector)?.textContent.includes(text);
    return until(() => this.ask(holds, selector, text), `“${text}” in ${selector}`);
  }

  drawing() {
    return this.ask((lab) => lab.maze.toString().trim().replaceAll("\n", "/"));
  }

  /** Presses a button, and gives the path of the file that the browser saves. */
  async download(button, ending) {
    await this.press(button);
    const isSaved = (name) => name.endsWith(ending) && readFileSync(join(this.downloads, name)).length > 0;
    return join(
      this.downloads,
      await until(() => readdirSync(this.downloads).find(isSaved), `a ${ending} file`),
    );
  }

  async photograph(name) {
    mkdirSync("target/engines", { recursive: true });
    writeFileSync(`target/engines/${name}.png`, await this.driver.screenshot());
  }
}

for (const [engine, start] of Object.entries(ENGINES)) {
  assert.ok(start || !process.env.CI, `CI must test ${engine}, which is not installed`);
  describe(engine, { skip: !start && `${engine} is not installed` }, () => {
    let user;
    before(async () => {
      const downloads = mkdtempSync(join(tmpdir(), "maze-lab-"));
      user = new User(await start(downloads), downloads);
    });
    after(async () => {
      await user.driver.close();
      rmSync(user.downloads, { recursive: true, force: true, maxRetries: 5 });
    });

    test("the first screen has its colours, fits the window and plays", async () => {
      await user.open(PAGE);
      const colours = [await user.cell(0, 0), await user.cell(1, 4)].map(({ colour }) => colour);
      assert.deepEqual(colours, ["43,48,69", "255,255,255"]);
      const hidden = ({ shadowRoot }) =>
        shadowRoot.querySelector(".page").scrollHeight - shadowRoot.querySelector(".page").clientHeight;
      assert.equal(await user.ask(hidden), 0);
      await user.press("Play");
      await user.reads(".counter", "Move 2 ");
      await user.photograph(`${engine}-first`);
    });

    test("a click and a drag edit the maze, select no text, and can be undone", async () => {
      await user.open(PAGE + OPEN_ROOM);
      await user.click((await user.cell(0, 3)).point);
      await user.driver.drag((await user.cell(0, 1)).point, (await user.cell(1, 1)).point);
      assert.equal(await user.drawing(), "S#.#/.#../...D");
      assert.equal((await user.cell(1, 1)).colour, "43,48,69");
      await user.driver.drag((await user.cell(2, 0)).point, [900, 120]);
      assert.equal(await user.ask(() => getSelection().toString()), "");
      await user.press("Undo");
      assert.equal(await user.drawing(), "S#.#/.#../...D");
    });

    test("it solves, and steps back by button and by key", async () => {
      await user.open(`${PAGE}#v=1&lesson=gates`);
      await user.press("Go to the end");
      await user.reads(".outcome", "27 moves");
      await user.press("Back");
      await user.reads(".counter", "Step 172 of 173");
      await user.driver.press("ArrowLeft");
      await user.reads(".counter", "Step 171 of 173");
    });

    test("a link opens at its step, language and theme, and the address follows", async () => {
      await user.open(`${PAGE}#v=1&lesson=backtracking&seed=41&step=40&lang=ko&theme=dark`);
      await user.reads(".play", "재생");
      assert.equal(await user.ask((lab) => lab.index), 40);
      assert.equal((await user.cell(0, 2)).colour, "105,113,140");
      await user.driver.press("ArrowRight");
      await until(() => user.ask(() => location.hash.includes("step=41")));
      await user.photograph(`${engine}-link`);
    });

    test("Escape closes a menu that a click opened", async () => {
      await user.open(PAGE);
      await user.press("Options");
      await user.reads(".panel", "Advanced");
      await user.driver.press("Escape");
      await until(() => user.ask((lab) => !lab.shadowRoot.querySelector(".panel")));
    });

    test("a student answers a task, and their file gets the mark", async () => {
      await user.open(`${PAGE}#v=1&lesson=${packed(LESSON)}&page=2`);
      await user.press("Name or ID");
      for (const letter of "s17") await user.driver.press(letter);
      await user.press("Begin");
      await user.press("a queue");
      await user.press("Give this answer");
      await user.reads(".worth", "1 of 1");
      await user.photograph(`${engine}-task`);
      await user.press("1 of 5");
      const file = await user.download("Download my", ".json");
      await init();
      const { student, score } = mark(LESSON, readFileSync(file, "utf8"));
      assert.deepEqual([student, score], ["s17", 1]);
    });

    test("the downloaded page opens in the same state", async () => {
      await user.open(`${PAGE}${OPEN_ROOM}&step=7`);
      await user.press("Share");
      await user.open(pathToFileURL(await user.download("Download this page", ".html")).href);
      assert.deepEqual([await user.drawing(), await user.ask((lab) => lab.index)], ["S.../..../...D", 7]);
    });
  });
}
