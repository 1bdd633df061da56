// Work is kept, fields show what is in force, and long work leaves the page usable.

import { expect, Lab, PAGE, test } from "./helpers.js";

const tab = (lab, name) => lab.element.getByRole("tab", { name }).click();
const verdict = (lab) => lab.element.locator("[part=verdict]");
const generate = (lab, kind, side) =>
  lab.ask((lab, recipe) => Object.assign(lab, { maze: MazeLab.Maze.generate(recipe) }).index, {
    kind,
    rows: side,
    cols: side,
    seed: 1,
  });

async function reload(lab) {
  await lab.page.reload();
  await lab.ready();
}

async function workInCheckAndPredict(lab) {
  await tab(lab, "Practice");
  for (const cell of [
    [6, 8],
    [5, 8],
    [4, 8],
  ])
    await lab.click(...cell);
  await lab.openChecker();
  await lab.field("Paste what your program printed").fill("LUUU");
  await tab(lab, "Watch");
}

async function expectWorkInCheckAndPredict(lab) {
  await lab.openChecker();
  await expect(lab.field("Paste what your program printed")).toHaveValue("LUUU");
  await expect(verdict(lab)).toContainText("Your output stops on (3, 8)");
  await tab(lab, "Practice");
  await lab.press("Predict");
  await expect(lab.element.getByText("Question 4 of up to 10 · score 3")).toBeVisible();
}

test("work in Check and Predict outlasts another tab and a reload, and another link starts afresh", async ({
  lab,
}) => {
  await lab.press("Step", "Step");
  await workInCheckAndPredict(lab);
  await expectWorkInCheckAndPredict(lab);
  for (const from of ["Practice", "Watch"]) {
    await tab(lab, from);
    await reload(lab);
    await expectWorkInCheckAndPredict(lab);
  }
  await lab.click(3, 8);
  await expect(lab.element.getByText("Question 5 of up to 10 · score 4")).toBeVisible();
  await tab(lab, "Watch");
  expect(await lab.index()).toBe(2);
  await lab.open("#v=1&exercise=check");
  await expect(lab.field("Paste what your program printed")).toHaveValue("");
});

test("Back and Forward bring back the work that was left at each link", async ({ lab, page }) => {
  await workInCheckAndPredict(lab);
  await page.goto(`${PAGE}#v=1&lesson=island&challenge=trap`);
  await expect(lab.button("Use my maze")).toBeVisible();
  await lab.press("Destination");
  await lab.click(1, 1);
  const edited = await lab.drawing();
  await page.goBack();
  await expect(lab.button("Use my maze")).toBeHidden();
  await page.goForward();
  await expect(lab.button("Use my maze")).toBeVisible();
  await expect(lab.button("Destination")).toHaveAttribute("aria-pressed", "true");
  expect(await lab.drawing()).toBe(edited);
  await lab.press("Use my maze");
  await expect(page).toHaveURL(/lesson=island/);
  await page.goBack();
  await expect(page).not.toHaveURL(/lesson=island/);
  await expectWorkInCheckAndPredict(lab);
});

test("a long list of trapped starts says how many it leaves out", async ({ lab }) => {
  await lab.open("#v=1&lesson=island&view=experiment");
  await expect(lab.element.getByText(/starts at .*\), and at \d+ more cells\./).first()).toBeVisible();
});

for (const [trouble, script] of Object.entries({
  refused: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
  },
  damaged: () => {
    Storage.prototype.getItem = () => '{"version":1,"work":{"modes":7}}';
  },
})) {
  test(`where storage is ${trouble}, the page works and a reload keeps what the link holds`, async ({
    page,
  }) => {
    await page.addInitScript(script);
    const lab = await new Lab(page).open();
    await lab.field("Language").selectOption("en");
    await workInCheckAndPredict(lab);
    await expectWorkInCheckAndPredict(lab);
    await tab(lab, "Watch");
    await lab.press("Step");
    await expect(page).toHaveURL(/step=1/);
    await reload(lab);
    await lab.press("Step");
    expect(await lab.index()).toBe(2);
  });
}

test("Escape keeps a typed maze and Generate its method, through a reload too", async ({ lab, page }) => {
  await lab.menu("Maze", "Open or paste…");
  await page.keyboard.type("S0D");
  await page.keyboard.press("Escape");
  await lab.menu("Maze", "Generate…");
  await lab.field("Method").selectOption("wilson");
  await lab.press("Generate");
  await expect(lab.element.locator(".left summary")).toBeFocused();
  await reload(lab);
  await lab.menu("Maze", "Generate…");
  await expect(lab.field("Method")).toHaveValue("wilson");
  await lab.press("Close");
  await lab.menu("Maze", "Open or paste…");
  await lab.press("Use this maze");
  expect(await lab.drawing()).toBe("S.D");
  await lab.menu("Maze", "Open or paste…");
  await expect(lab.field("Paste digits")).toHaveValue("");
});

test("a large maze reaches the address while it plays, and outlasts a reload before that", async ({
  lab,
  page,
}) => {
  await generate(lab, "kruskal", 101);
  await lab.ask((lab) => lab.play());
  await expect(page).toHaveURL(/maze=101x101/);
  await expect(lab.button("Pause")).toBeVisible();
  // From here on the address never catches up.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 1 }) && 0);
  await generate(lab, "prim", 103);
  const maze = await lab.drawing();
  await reload(lab);
  expect(await lab.drawing()).toBe(maze);
});

test("Break it says when it lends a maze, and the other tabs keep one's own", async ({ lab }) => {
  await lab.lesson("backtracking");
  const own = await lab.drawing();
  await tab(lab, "Practice");
  await lab.press("Break it");
  await expect(lab.element.getByText("The other tabs keep your own.")).toBeVisible();
  await lab.click(1, 1);
  const edited = await lab.drawing();
  await reload(lab);
  await tab(lab, "Watch");
  expect(await lab.drawing()).toBe(own);
  await tab(lab, "Practice");
  expect(await lab.drawing()).toBe(edited);
  await lab.press("Use my maze");
  expect(await lab.drawing()).toBe(own);
});

test("Break it scores only the edit, and shares its step", async ({ lab }) => {
  await lab.open("#challenge=mud&maze=S..D/....");
  const scores = await lab.record("maze-score");
  await lab.press("Mud");
  await lab.drag([0, 1], [0, 2]);
  await lab.press("Undo", "Redo", "Go to the beginning", "Share");
  expect(await scores()).toHaveLength(1);
  const friend = new Lab(await lab.page.context().newPage());
  await friend.open((await lab.field("Link").inputValue()).slice(PAGE.length));
  expect([await friend.drawing(), await friend.index()]).toEqual(["S~~D/....", 0]);
});

test("a link that leaves the seed to chance keeps its seed through a reload", async ({ lab }) => {
  await lab.open("#maze=S..../...../....D&algorithm=backtracker&start=random");
  const result = await lab.ask(({ result }) => result);
  await reload(lab);
  expect(await lab.ask(({ result }) => result)).toEqual(result);
});

test("two frames with one address each keep their own work when the course page is reloaded", async ({
  site,
  page,
}) => {
  await site('<iframe src="/lab.html#v=1&exercise=predict" width="1100" height="700"></iframe>'.repeat(2));
  const labs = [0, 1].map((nth) => new Lab(page, page.frameLocator("iframe").nth(nth)));
  for (const cell of [
    [6, 8],
    [5, 8],
  ])
    await (await labs[0].ready()).click(...cell);
  await (await labs[1].ready()).click(6, 8);
  await page.reload();
  await expect(labs[0].element.getByText("Question 3 of up to 10 · score 2")).toBeVisible();
  await expect(labs[1].element.getByText("Question 2 of up to 10 · score 1")).toBeVisible();
});

test("a long paste into Check is judged and kept, but is not laid out", async ({ lab, page }) => {
  await lab.open("#exercise=check");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("Left\n".repeat(30_000)));
  const area = lab.field("Paste what your program printed");
  await area.press("Control+v");
  await reload(lab);
  await expect(verdict(lab)).toContainText("move 2");
  await expect(area).toHaveValue("");
  await expect(area).toHaveAttribute("placeholder", /150,000 characters/);
});

test("a new paste is not read with the swap that an abandoned one had", async ({ lab, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("S01\n10D"));
  await page.keyboard.press("Control+v");
  await lab.field("Swap walls and floor").check();
  await lab.press("Close");
  await page.keyboard.press("Control+v");
  await lab.press("Use this maze");
  expect(await lab.drawing()).toBe("S.#/#.D");
});

test("after Pan, clicks work in Predict, on the heat map and in a small lesson", async ({ lab, page }) => {
  // The middle cell of this size is open, so the heat map has a run from it.
  await generate(lab, "kruskal", 33);
  await lab.press("Move the view");
  const answers = await lab.record("maze-answer");
  await tab(lab, "Practice");
  await lab.press("Zoom in");
  const { x, y, width, height } = await lab.board.boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await page.mouse.click(...middle);
  // A drag pans there, and is no answer.
  const picture = () => lab.board.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.mouse.down();
  await page.mouse.move(middle[0] - 80, middle[1] - 80, { steps: 3 });
  await page.mouse.up();
  await expect.poll(picture).not.toBe(before);
  expect(await answers()).toHaveLength(1);
  await tab(lab, "Experiment");
  await lab.press("Zoom in");
  await page.mouse.click(...middle);
  await expect(lab.element.getByRole("tab", { name: "Watch" })).toHaveAttribute("aria-selected", "true");
  await lab.lesson("gates");
  const gates = await lab.drawing();
  await lab.click(1, 1);
  expect(await lab.drawing()).not.toBe(gates);
});

test("a field shows what is in force, and its error names it in the reader's language", async ({
  lab,
  page,
}) => {
  await lab.field("Language").selectOption("ko");
  await lab.advanced("옵션");
  const memory = lab.field("기억할 이동 수");
  await memory.fill("2000");
  await page.keyboard.press("Enter");
  await expect(lab.problem).toContainText("기억할 이동 수에 “2000”");
  await expect(memory).toHaveValue("10");

  await lab.open("#lesson=backtracking&lang=en");
  await lab.field(/^Seed/).fill("7");
  await page.keyboard.press("PageDown");
  await expect(lab.field(/^Seed/)).toHaveValue("7");
  expect(await lab.ask(({ result, index }) => [result.seed, index])).toEqual([7, 1]);
  // Play renders in every frame, and must not take back what is being typed.
  await lab.ask((lab) => lab.play());
  await lab.field(/^Seed/).fill("123");
  await expect.poll(() => lab.index()).toBeGreaterThan(3);
  await expect(lab.field(/^Seed/)).toHaveValue("123");
});

test("in Compare a new seed for A leaves B's", async ({ lab, page }) => {
  await lab.open("#lesson=backtracking&view=compare&vs=backtracker");
  await lab.element.locator(".half summary").first().click();
  await lab.field(/^Seed/).fill("7");
  await page.keyboard.press("Enter");
  await expect(lab.field(/^Seed/)).toHaveValue("7");
  await lab.element.locator(".half .menu > summary").last().click();
  await expect(lab.field(/^Seed/)).toHaveValue("41");
});

test("an experiment starts while the run is still being indexed", async ({ lab }) => {
  await lab.open("#view=experiment&reach=1024&memory=1024");
  await lab.ask((lab) => {
    // The first start is walled in, so its run is over at once. The one on the timeline takes many seconds.
    const row = (_, row) =>
      Array.from({ length: 1024 }, (_, col) => (row > 1 && (row - col) % 3 === 0 ? "#" : ".")).join("");
    const rows = Array.from({ length: 1024 }, row);
    rows[0] = `.#${rows[0].slice(2, -1)}S`;
    rows[1] = `#${rows[1].slice(1)}`;
    rows[1022] = `${rows[1022].slice(0, -1)}#`;
    rows[1023] = `${rows[1023].slice(0, -2)}#D`;
    lab.maze = rows.join("\n");
  });
  await lab.press("Run");
  await expect(lab.element.getByText(/made 1 of [\d,]+ runs/)).toBeVisible();
  await lab.press("Cancel");
  await tab(lab, "Watch");
  await expect(lab.element.locator(".counter")).toContainText("+");
});

test("a long transcript shows its beginning, and Copy takes all of it", async ({ lab, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await generate(lab, "backtracker", 401);
  await lab.field("More algorithms").selectOption("bfs");
  await lab.press("Go to the end", "Output", "Copy");
  await expect(lab.element.getByText("only its beginning is shown")).toBeVisible();
  await expect(lab.element.getByText("Copied.")).toBeVisible();
  const [copied, path] = await lab.ask(async ({ result }) => [
    await navigator.clipboard.readText(),
    result.path,
  ]);
  expect(copied).toBe(`The path is:\n${path.map(([row, col]) => `(${row}, ${col})\n`).join("")}`);
});

test("a removed element frees its runs, and goes on when it comes back", async ({ site, page }) => {
  await page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Instance, values) => Object.assign(window, { wasm: new Instance(...values) }).wasm,
    });
  });
  await site("");
  const [megabytes, index] = await page.evaluate(async () => {
    // They stay reachable, so that no finalizer can do the freeing.
    const labs = [];
    for (let count = 0; count < 12; count++) {
      const lab = Object.assign(document.createElement("maze-lab"), { algorithm: "astar" });
      labs.push(document.body.appendChild(lab));
      await lab.ready;
      lab.maze = MazeLab.Maze.generate({ kind: "division", rows: 1024, cols: 1024, seed: count });
      lab.seek(50);
      lab.remove();
    }
    const megabytes = window.wasm.exports.memory.buffer.byteLength / 1e6;
    document.body.append(labs[0]);
    labs[0].step();
    return [megabytes, labs[0].index];
  });
  // Twelve of these runs take at least 240 MB.
  expect(megabytes).toBeLessThan(120);
  expect(index).toBe(51);
});

test("a call before init() is over, or a maze made with new, is a MazeError", async ({ site, page }) => {
  await site("");
  const errors = await page.evaluate(async () => {
    const errorOf = (action) => {
      try {
        action();
      } catch (error) {
        return [error instanceof MazeLab.MazeError && error.code, error.message];
      }
    };
    let isReady = false;
    MazeLab.init().then(() => {
      isReady = true;
    });
    const early = new Set();
    while (!isReady) {
      early.add(String(errorOf(() => MazeLab.Maze.parse("SD"))));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return [...early, errorOf(() => new MazeLab.Maze("SD"))[0]];
  });
  expect(errors).toEqual(["not-ready,Await init() before using Maze Lab.", "bad-option"]);
});
