import { packed } from "../../www/store/packing.js";
import { expect, test } from "./helpers.js";

const verdict = (lab) => lab.element.locator(".verdict");
const question = (lab) => lab.element.locator("[part=question]");

// On this maze: a wrong cell with its reason, and then a right one.
const ROOM = "S0~0/0010/000D";
const ANSWERS = {
  "wall-follower&reach=0": [[0, 1], "(0, 1) is ahead, but the cell on its right is open", [1, 0]],
  backtracker: [[2, 0], "(2, 0) is not one move from (0, 0)", [1, 1]],
  tremaux: [[1, 0], "the first passage with no mark leads east", [0, 1]],
  dfs: [[1, 0], "so is the cell to the east, which comes earlier", [0, 1]],
  "recursive&directions=S,W": [[0, 1], "is not in the list of directions", [1, 0]],
  stack: [[0, 1], "A stack gives back its newest cell first", [1, 0]],
  bfs: [[1, 1], "(1, 1) is not in the queue yet", [0, 1]],
  dijkstra: [[0, 0], "(0, 0) has left the queue already", [0, 1]],
  greedy: [[1, 2], "(1, 2) is a wall", [0, 1]],
  "astar&diagonals=free": [[1, 0], "(1, 0) has f = 4.41, but (0, 1) has f = 3.83", [1, 1]],
};

for (const [algorithm, [wrong, reason, right]] of Object.entries(ANSWERS)) {
  test(`Predict judges a wrong and a right answer for ${algorithm}`, async ({ lab }) => {
    await lab.open(`#maze=${ROOM}&algorithm=${algorithm}`);
    const answers = await lab.record("maze-answer");
    await lab.element.getByRole("tab", { name: "Practice" }).click();
    await expect(question(lab)).toContainText("Click");
    await lab.click(...wrong);
    await expect(verdict(lab)).toContainText(reason);
    await lab.click(...right);
    await expect(verdict(lab)).toContainText("Correct.");
    expect(await answers()).toEqual([{ correct: false }, { correct: true }]);
    expect(await lab.drawing()).toBe("S.~./..#./...D");
  });
}

test("Predict does not draw the staircase that it asks for, in a homework either", async ({ lab }) => {
  const state = "maze=S000/0000/000D&algorithm=wall-follower";
  const page = { id: "a", title: "Stairs", text: "Go.", state, task: { kind: "predict" } };
  const lesson = packed(JSON.stringify({ version: 1, title: "Stairs", pages: [page] }));
  for (const link of [`${state}&exercise=predict`, `lesson=${lesson}`]) {
    await lab.open(`#v=1&${link}`);
    if (link.startsWith("lesson")) {
      await lab.element.locator("[type=text]").fill("s");
      await lab.page.keyboard.press("Enter");
    }
    await lab.click(1, 0);
    await expect(question(lab)).toContainText("The walker is on (1, 0)");
    const floor = await lab.colour(0, 3);
    expect([await lab.colour(1, 1), await lab.colour(2, 1), await lab.colour(2, 2)]).toEqual([
      floor,
      floor,
      floor,
    ]);
  }
});

test("a round by keyboard asks for moves, dV and the return, and ends with a score", async ({
  site,
  page,
}) => {
  const lab = await (
    await site('<maze-lab exercise="predict" algorithm="backtracker" controls="player">S..#D</maze-lab>')
  ).ready();
  const scores = await lab.record("maze-score");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await lab.board.focus();
  await keys("ArrowRight", "Enter");
  await expect(question(lab)).toContainText(
    "dV is 251. It picks east, which is bit 2. Which dV does it push?",
  );
  await keys("4", "Enter");
  await expect(lab.spoken).toContainText("which makes 255");
  await keys("Backspace", "2", "5", "5", "Enter");
  await expect(question(lab)).toContainText("(0, 2) is a dead end");
  await keys("Enter", "ArrowLeft", "Enter");
  await expect(question(lab)).toHaveText("You got 3 of 4 at the first try.");
  expect(await scores()).toEqual([{ exercise: "predict", algorithm: "backtracker", score: 3, total: 4 }]);
  await keys("Enter");
  await expect(question(lab)).toContainText("Click each cell");
});

test("a challenge opens from a link, is met by editing, and survives a reload", async ({ lab, page }) => {
  await lab.open("#v=1&lesson=island&challenge=trap");
  await expect(verdict(lab)).toContainText("Not yet.");
  await lab.open("#v=1&challenge=mud&controls=player");
  await expect(lab.button("Mud")).toBeVisible();
  await lab.open("#v=1&challenge=mud");
  const scores = await lab.record("maze-score");
  await expect(verdict(lab)).toContainText("Not yet.");
  await lab.setMaze("S..D/....");
  await lab.press("Mud");
  await lab.drag([0, 1], [0, 2]);
  await expect(verdict(lab)).toHaveText("Solved! The breadth-first path costs 11, and Dijkstra’s costs 5.");
  expect(await scores()).toEqual([{ exercise: "break", challenge: "mud", score: 1, total: 1 }]);
  await page.reload();
  await expect(verdict(lab)).toContainText("Solved!");
  await lab.press("Start again");
  await lab.field("Challenge").selectOption("trap");
  await expect(verdict(lab)).toContainText("Not yet. It arrives in 27 moves");
});

test("the worksheet prints as an empty table, then its key on a second page", async ({ lab }) => {
  await lab.open("#v=1&lesson=backtracking&exercise=worksheet");
  const [sheet, key] = [0, 1].map((nth) => lab.element.locator(".sheets section").nth(nth));
  await expect(sheet).not.toContainText(/pushes.*pushes/s);
  await expect(key.getByRole("row").nth(1)).toContainText("pushes (1, 1) and its dV = 247");
});

test("a worksheet says what its pseudocode leaves unsaid, and nothing that is not in force", async ({
  lab,
}) => {
  const sheet = lab.element.locator(".sheets section").first();
  for (const [run, said, unsaid] of [
    [
      "wall-follower",
      [/facing east in the first column/, /at most 3 rows/, /vertical first/, /last 10 moves/],
      /diagonal/,
    ],
    ["wall-follower&reach=0&memory=0", [/facing east/, /like any open cell/], /near|staircase|repeat/],
    ["backtracker", [/N = 1, NE = 2, E = 4/, /first 0 bit is the lowest/, /between two walls/], /costs/],
    ["stack&mark=take", [/takes and does not skip/, /North is up/], /goes back to/],
    ["dijkstra", [/Each move costs 1/, /costs 5 times as much/], /guess|√2/],
    ["greedy", [/rows plus the number of columns/, /like any open cell/], /costs/],
    ["astar&diagonals=strict", [/diagonal move √2/, /√2 times the smaller/, /5 times/], /between two walls/],
  ]) {
    await lab.open(`#v=1&maze=${ROOM}&algorithm=${run}&exercise=worksheet`);
    for (const text of said) await expect(sheet, run).toContainText(text);
    await expect(sheet.locator("> p, .rules"), run).not.toContainText([unsaid]);
  }
  await lab.open("#v=1&algorithm=dijkstra&exercise=worksheet");
  await expect(sheet).not.toContainText("mud");
});

test("every worksheet fits two pages with margins of 19 mm, and a student's copy fits one", async ({
  lab,
  page,
}) => {
  const margin = Object.fromEntries(["top", "bottom", "left", "right"].map((side) => [side, "19mm"]));
  const pages = async (format) =>
    (await page.pdf({ format, margin })).toString("latin1").match(/\/Type \/Page\b/g).length;
  const runs = [
    "lesson=circles",
    "lesson=exercise",
    "algorithm=dfs",
    "algorithm=recursive&unmark=on",
    "algorithm=stack&mark=take",
    "algorithm=astar",
    "algorithm=tremaux",
    ...["wall-follower", "backtracker&diagonals=strict", "astar&diagonals=free"].map(
      (run) => `maze=S~0000/${"000000/".repeat(4)}00011D&algorithm=${run}`,
    ),
  ];
  for (const run of runs) {
    for (const lang of ["en", "zh", "ko"]) {
      await lab.open(`#v=1&${run}&exercise=worksheet&lang=${lang}`);
      expect([await pages("A4"), await pages("Letter")], `${run} ${lang}`).toEqual([2, 2]);
    }
  }
  await lab.open("#v=1&lesson=exercise&exercise=worksheet");
  await lab.field("With the answer key").uncheck();
  await expect(lab.element.locator(".sheets pre")).toContainText(/ 4 +\(A\) _+\n 5 +else pick/);
  await expect(lab.element.locator(".sheets")).not.toContainText(/pop|push/);
  expect(await pages("Letter")).toBe(1);
});
