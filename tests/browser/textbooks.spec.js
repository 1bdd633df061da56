// The textbooks' searches, their programs and their pictures.

import { execFileSync } from "node:child_process";
import * as api from "#dist/maze-lab.mjs";
import { expect, read, table, test } from "./helpers.js";

const CORRIDORS = `#maze=${read("mazes/corridors.txt").trim().replaceAll(" ", "").replace(/\r?\n/g, "/")}&start=1,1&destination=8,8`;
const ROOM = `#maze=${Array(10).fill("0".repeat(10)).join("/")}&start=0,0&destination=9,9`;

const tab = (lab, name) => lab.element.getByRole("tab", { name, exact: true }).click();
const entries = (lab) => lab.element.locator(".rows tbody tr");
const lit = (lab) => lab.element.locator(".code [aria-current=step] code");
const typed = (lab) => lab.field("The directions, as a list");
const point = (lab, way) => lab.element.getByTitle(new RegExp(`^${way}:`));
const listed = (cells) => cells.join(" ");

async function downloaded(lab, name) {
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press(`Download ${name}`)]);
  expect(download.suggestedFilename()).toBe(name);
  return read(await download.path());
}

test("the module exports all that the script does", async ({ site, page }) => {
  await site("");
  expect(Object.keys(api).sort()).toEqual(await page.evaluate(() => Object.keys(window.MazeLab).sort()));
  expect(Object.values(api)).not.toContain(undefined);
});

test("the JavaScript API gives every case's visits, path and routes", async () => {
  await api.init();
  for (const [rows, from, to, query, visits, path, routes] of table("textbooks.tsv")) {
    const maze = api.Maze.parse(rows.replaceAll("/", "\n"));
    const [start, destination] = [from, to].map((cell) => cell.split(",").map(Number));
    const options = { ...Object.fromEntries(new URLSearchParams(query)), start, destination };
    const result = api.solve(maze, options);
    expect([listed(api.visitOrder(maze, options)), listed(result.path), result.algorithm], query).toEqual([
      visits,
      path,
      options.algorithm,
    ]);
    expect([result.routeCount, result.routes?.length]).toEqual(
      Array(2).fill(routes ? Number(routes) : undefined),
    );
  }
  const maze = api.Maze.parse("S.\n.D");
  expect(api.solve(maze, { algorithm: "dfs", directions: ["D", "R"] }).path[1]).toEqual([1, 0]);
  expect(() => api.solve(maze, { algorithm: "dfs", directions: "N,up" })).toThrow(/Entry 2 .*“up”/);
  expect(() => api.solve(maze, { algorithm: "dfs", directions: 4 })).toThrow(/type/);
});

test("attributes and properties set the new options, and a bad list is named", async ({ site }) => {
  const lab = await (
    await site('<maze-lab algorithm="recursive" directions="S,E" paths="all">S0\n0D</maze-lab>')
  ).ready();
  const routes = () => lab.ask(({ result }) => result.routes.map(String));
  expect(await routes()).toEqual(["0,0,1,0,1,1", "0,0,0,1,1,1"]);
  await lab.ask((lab) => Object.assign(lab, { directions: "E" }).directions);
  await lab.press("Go to the end");
  await expect(lab.outcome).toContainText("There is no path in the directions E.");
  await lab.ask((lab) => Object.assign(lab, { directions: "E,S,R" }).directions);
  await expect(lab.problem).toContainText("Entry 3 of the list, “R”, is east again.");
});

test("More groups the other algorithms under plain names", async ({ lab }) => {
  const group = lab.field("More algorithms").locator("optgroup[label='Depth-first search'] option");
  await expect(group).toHaveText(
    ["path stack", "recursive", "waiting stack"].map((kind) => `Depth-first (${kind})`),
  );
});

test("the order is set by pointer, by keyboard and from a preset, and goes into the code and the link", async ({
  lab,
  page,
}) => {
  await lab.open(`${CORRIDORS}&algorithm=dfs&diagonals=never&code=python`);
  await lab.menu("Options");
  await lab.press("Clear the order");
  for (const way of ["east", "south", "west", "north", "north-east"]) await point(lab, way).click();
  await expect(typed(lab)).toHaveValue("E,S,W,N,NE");
  await expect(lab.element.locator(".code code").first()).toHaveText("DIRECTIONS = [E, S, W, N, NE]");
  await point(lab, "north-east").press("Enter");
  await expect(lab.field("Diagonal moves")).toBeHidden();
  await expect(lab.field("Preset")).toHaveValue("dfs-east");

  await typed(lab).fill("d, p, l");
  await page.keyboard.press("Enter");
  await expect(lab.element.getByText("Entry 2 of the list, “p”, is not a direction.")).toBeVisible();
  await expect(typed(lab)).toHaveValue("d, p, l");
  await typed(lab).fill("");
  await page.keyboard.type("d r u l");
  await page.keyboard.press("Enter");
  await expect(typed(lab)).toHaveValue("S,E,N,W");
  for (const [text, order] of [
    ["ESWN", "E,S,W,N"],
    ["north, south, west, east", "N,S,W,E"],
  ]) {
    await typed(lab).fill(text);
    await page.keyboard.press("Enter");
    await expect(typed(lab)).toHaveValue(order);
  }

  for (const preset of ["dfs-eight", "every-route", "recursive", "queue-take"]) {
    await lab.field("Preset").selectOption(preset);
    await expect(lab.field("Preset")).toHaveValue(preset);
  }
  await expect.poll(() => page.url()).toMatch(/algorithm=bfs.*mark=take/);
  expect(page.url()).not.toMatch(/diagonals|paths/);
  await page.reload();
  await expect(lab.element.locator(".code code").first()).toHaveText("DIRECTIONS = [N, S, W, E]");
});

test("a call stack grows upward, with each call's directions and the value returned", async ({ lab }) => {
  await lab.open(`${CORRIDORS}&algorithm=recursive&step=67`);
  await expect(lab.sentence).toHaveText(
    /\(1,.4\) returned False.*\(2,.4\) goes on with its next direction, east/,
  );
  await expect(lab.element.locator(".rows caption")).toHaveText(/solve\(1,.4\) → False/);
  await expect(entries(lab).first().locator("td")).toHaveText([/solve\(2,.4\)/, "N", "E", "S W"]);
  const heights = async () => {
    await lab.rest();
    return [(await entries(lab).first().boundingBox()).y, (await entries(lab).last().boundingBox()).y];
  };
  const [top, bottom] = await heights();
  await lab.press("Step");
  const [higherTop, sameBottom] = await heights();
  expect([higherTop < top, top < bottom, Math.abs(sameBottom - bottom) < 0.5]).toEqual([true, true, true]);
});

test("a queue runs from its front to its back, and a long one still shows both", async ({ lab }) => {
  await lab.open(`${CORRIDORS}&algorithm=bfs&step=63`);
  await expect(entries(lab).locator("[data-column=cell]")).toHaveText([/5,.1/, /1,.6/, /4,.5/]);
  const [front, back] = [entries(lab).first(), entries(lab).last()];
  await lab.rest();
  expect((await front.boundingBox()).x).toBeLessThan((await back.boundingBox()).x);
  await lab.setMaze(`S${".".repeat(99)}/${`${".".repeat(100)}/`.repeat(98)}${".".repeat(99)}D`);
  await lab.ask((lab) => lab.seek(8001));
  await expect(front).toHaveAttribute("data-end", /front/);
  await expect(back).toHaveAttribute("data-end", /back/);
  await expect(lab.element.locator(".rows .more")).toHaveText(/\d+ more/);
});

test("routes are listed as they are found, and a click shows one", async ({ lab }) => {
  await lab.open(`${CORRIDORS}&algorithm=recursive&paths=all`);
  const routes = lab.element.locator(".routes option");
  await expect(routes).toHaveCount(0);
  await lab.element.locator(".marks .route").nth(1).dispatchEvent("click");
  await expect(routes).toHaveText([/^1 · 22 moves: E S E E E E N E E S/, /^2 · 30 moves: /]);
  await lab.press("Go to the end");
  await expect(lab.outcome).toHaveText("It found 6 routes. The first has 22 moves, and the shortest has 14.");
  expect(await lab.colour(5, 2)).toBe("255,255,255");
  await routes.nth(1).click();
  await expect.poll(() => lab.colour(5, 2)).toBe("123,63,208");
  await lab.press("Go to the beginning");
  await expect.poll(() => lab.colour(5, 2)).toBe("255,255,255");
});

test("every route on an open maze gives up with its reason, and the page answers meanwhile", async ({
  lab,
}) => {
  await lab.open(`${ROOM}&algorithm=recursive`);
  const counter = await lab.ask(async (lab) => {
    lab.paths = "all";
    await new Promise(requestAnimationFrame);
    lab.step();
    await Promise.resolve();
    return lab.shadowRoot.querySelector(".counter").textContent;
  });
  expect(counter).toMatch(/^Step 1 of [\d,]+\+$/);
  await lab.press("Go to the end");
  await expect(lab.outcome).toContainText("It gave up after finding 2 routes.", { timeout: 60_000 });
  await expect(lab.sentence).toContainText("limit of 5,000,000 calls");
});

test("the C and Python tabs light the running line, keep it in view, and take breakpoints", async ({
  lab,
}) => {
  await lab.open("#lesson=gates&step=7&speed=instant");
  await tab(lab, "C");
  await lab.element.locator(".code code", { hasText: "return walk(move(" }).click();
  await lab.press("Play");
  await expect(lit(lab)).toHaveText(["return walk(move(at, heading), heading); at = (6, 9) heading = LEFT"]);
  await expect(lit(lab)).toBeInViewport({ ratio: 0.9 });
  await tab(lab, "Python");
  await expect(lit(lab)).toHaveText([
    "at = ahead(at, heading)",
    "moves.append((heading, at)) at = (6, 8) heading = LEFT",
  ]);
  await lab.field("More algorithms").selectOption("astar");
  await expect(lab.element.locator(".code [role=tab]")).toHaveCount(0);
  await expect(lab.element.locator(".code code").first()).toHaveText("add the start to the queue");
});

test("the running line stays in view when Present makes the listing larger", async ({ lab }) => {
  await lab.open(`${CORRIDORS}&algorithm=recursive&paths=all&step=1500&code=c`);
  await lab.press("Present");
  await expect(lit(lab).last()).toBeInViewport({ ratio: 0.9 });
});

test("a downloaded program has the maze on the board, and what it prints passes the check", async ({
  lab,
}, info) => {
  await lab.open(`${CORRIDORS}&algorithm=stack&directions=N,S,W,E&mark=take&code=c`);
  await lab.click(7, 3);
  const program = info.outputPath("stack");
  execFileSync("cc", ["-x", "c", "-", "-o", program], { input: await downloaded(lab, "stack.c") });
  const printed = execFileSync(program, { encoding: "utf8" });
  expect(listed(printed.match(/\d+, \d+/g)).replaceAll(", ", ",")).toBe(
    listed(await lab.ask(({ result }) => result.path)),
  );
  await lab.openChecker();
  await lab.element.getByRole("textbox").fill(printed);
  await expect(lab.element.locator("[part=verdict]")).toContainText(
    /Right: a route.*Depth-first \(waiting stack\)/,
  );
});

test("the gaps are hidden in both programs and in their downloads, until the answers are shown", async ({
  lab,
}) => {
  await lab.open("#lesson=exercise");
  const code = lab.element.locator(".code ol");
  for (const [language, file, answer] of [
    ["C", "backtracker.c", /--top|VISITED;\s+\d*\s*if \(look_around\(\)\) return true;\s+\d*\s*}/],
    ["Python", "backtracker.py", /stack\.(pop|append)/],
  ]) {
    await tab(lab, language);
    await expect(code.getByText(/^\([AB]\) _+$/)).toHaveCount(2);
    await expect(code).not.toContainText(answer);
    const text = await downloaded(lab, file);
    expect([answer.test(text), text.match(/\([AB]\) \w+/g)]).toEqual([false, ["(A) Resuming", "(B) Trying"]]);
  }
  await lab.press("Show the answers", "Close");
  await expect(code).toContainText("stack.pop()");
});

test("Compare shows a stack beside a queue, and opens on four directions for both", async ({ lab }) => {
  await lab.open(`${CORRIDORS}&algorithm=dfs&directions=SE,S,E,NE,N,NW,W,SW`);
  await tab(lab, "Compare");
  await lab.ask((lab) => lab.seek(60));
  await expect(lab.element.locator(".structure h2")).toHaveText([/^Stack · \d/, /^Queue · \d/]);
  await expect(lab.element.getByRole("row", { name: "Shortest" }).getByRole("cell")).toHaveText(["14", "14"]);
});

test("a queue's question has one right answer, although two cells are as far from the start", async ({
  lab,
}) => {
  await lab.open(`${ROOM}&algorithm=bfs&directions=S,E&exercise=predict`);
  await lab.click(0, 1);
  await expect(lab.element.locator(".verdict")).toHaveText(/\(1,.0\) was added before \(0,.1\)/);
  await lab.click(1, 0);
  await expect(lab.element.locator(".verdict")).toContainText("Correct.");
});

test("each textbook search's worksheet gives its order of directions", async ({ lab }) => {
  for (const search of ["dfs", "recursive&paths=all", "stack&mark=take", "bfs"]) {
    await lab.open(`${CORRIDORS}&algorithm=${search}&exercise=worksheet`);
    await expect(lab.element.locator(".sheets .rules").first()).toContainText("N, E, S, W");
  }
});
