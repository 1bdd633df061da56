// A teacher's lesson, from its making to its marks.

import { readFileSync } from "node:fs";
import { strToU8, unzipSync } from "fflate";
import { built, expect, Lab, PAGE, read, test } from "./helpers.js";
import {
  choose,
  dialog,
  downloaded,
  drop,
  ENTRY,
  LESSON,
  linkTo,
  markRows,
  offline,
  outputField,
  pathOf,
  printed,
  progress,
  signIn,
  verdict,
} from "./students.js";

const PLAIN_RULE = { algorithm: "wall-follower", reach: 0, memory: 0 };

async function addPage(lab, title, task) {
  await lab.press("Add as a page");
  await lab.field("Title").fill(title);
  if (task) await lab.field("Task").selectOption(task);
}

async function makeHomework(lab) {
  await lab.open("");
  await lab.menu("Lessons", ENTRY);
  await addPage(lab, "The hand", "choice");
  await lab.field("Words").fill("Which side does the walker **try first**?");
  await lab.field("Choice 1").fill("ahead");
  await lab.field("Choice 2").fill("its right");
  await lab.field("Answer 2 is the right one").check();
  await lab.press("Done");
  await addPage(lab, "Predict", "predict");
  await lab.field("Points").fill("5");
  await lab.field("Another maze for each student").check();
  await lab.press("Done");
  await lab.click(3, 4);
  await lab.field("More algorithms").selectOption("bfs");
  await addPage(lab, "Route", "route");
  await lab.field("Another maze for each student").check();
  await lab.press("Done");
  await addPage(lab, "Program", "program");
  await lab.field("Points").fill("2");
  await lab.field("Another maze for each student").check();
  await lab.press("Done");
  await lab.setMaze("S..D/....");
  await addPage(lab, "Mud", "break");
  await lab.field("Challenge").selectOption("mud");
  await lab.press("Done", "Hand out");
  await lab.field("The lesson’s title").fill("Week 5");
  await expect(lab.element.locator(".flaw")).toHaveCount(0);
  return [
    await downloaded(lab, "Download the offline page"),
    await downloaded(lab, "Download the lesson file"),
  ];
}

test("a homework with every kind of task is made, answered offline by two students, and marked", async ({
  lab,
  browser,
}) => {
  const [page, lessonFile] = await makeHomework(lab);
  const mazes = { S1: [], S2: [] };

  // The first gets everything right, with a pointer.
  const first = await offline(browser, page);
  await signIn(first, "S1");
  await choose(first, "its right");
  await first.press("Next");
  mazes.S1.push(await first.drawing());
  for (const cell of (await pathOf(first, PLAIN_RULE)).slice(1, 11)) await first.click(...cell);
  await first.press("Next");
  mazes.S1.push(await first.drawing());
  const [start, ...route] = await pathOf(first, { algorithm: "bfs" });
  await first.page.mouse.move(...(await first.point(...start)));
  await first.page.mouse.down();
  for (const cell of route) await first.page.mouse.move(...(await first.point(...cell)), { steps: 2 });
  await first.page.mouse.up();
  await first.press("Give this answer");
  await expect(verdict(first)).toContainText("Correct.");
  await first.press("Next");
  mazes.S1.push(await first.drawing());
  const firstOutput = printed(await pathOf(first, { algorithm: "bfs", directions: "W,S,E,N" }));
  await outputField(first).fill(firstOutput);
  await first.press("Next", "Mud");
  await first.drag([0, 1], [0, 2]);
  await first.press("Hand in");
  await expect(dialog(first)).toContainText("The score so far is 10 of 10.");
  const firstFile = await downloaded(first, "Download my hand-in");

  // The second slips, draws by keyboard, copies the first one's output, and leaves the last task.
  const second = await offline(browser, page);
  await signIn(second, "S2");
  await choose(second, "ahead");
  await expect(verdict(second)).toHaveText("Not right.");
  await second.press("Next");
  mazes.S2.push(await second.drawing());
  const walk = await pathOf(second, PLAIN_RULE);
  for (const cell of [[0, 0], ...walk.slice(1, 5)]) await second.click(...cell);
  await second.page.reload();
  await expect(second.element.locator(".question h2")).toContainText("Question 5 of up to 10 · score 3");
  for (const cell of walk.slice(5, 11)) await second.click(...cell);
  await second.press("Next");
  mazes.S2.push(await second.drawing());
  const cells = await pathOf(second, { algorithm: "bfs" });
  await second.board.focus();
  for (const [at, [row, col]] of cells.slice(1).entries()) {
    const arrow = { "-1,0": "Up", "1,0": "Down", "0,-1": "Left", "0,1": "Right" }[
      [row - cells[at][0], col - cells[at][1]]
    ];
    await second.page.keyboard.press(`Arrow${arrow}`);
    await second.page.keyboard.press("Enter");
  }
  await second.page.keyboard.press("Backspace");
  await expect(second.button("Give this answer")).toBeDisabled();
  await second.page.keyboard.press("Enter");
  await second.button("Give this answer").press("Enter");
  await second.press("Next");
  mazes.S2.push(await second.drawing());
  await outputField(second).fill(firstOutput);
  await expect(verdict(second)).toContainText("Not right yet");
  await progress(second).click();
  await expect(dialog(second)).toContainText("The score so far is 5.5 of 10.");
  const secondFile = await downloaded(second, "Download my hand-in");
  expect(new Set([...mazes.S1, ...mazes.S2]).size).toBe(6);

  // The teacher marks them on another computer.
  const marker = await offline(browser, built("index.html"));
  await marker.menu("Lessons", ENTRY);
  await marker.press("Marks");
  await dialog(marker).locator("[type=file]").setInputFiles([secondFile, lessonFile, firstFile]);
  await expect
    .poll(() => markRows(marker))
    .toEqual([
      ["S1", "10", "1", "5", "1", "2", "1"],
      ["S2", "5.5", "0", "4.5", "1", "0", "–"],
    ]);
  await expect(marker.element.locator(".shares .figure")).toHaveText(["50%", "50%", "100%", "50%", "50%"]);
  const csv = read(await downloaded(marker, "Download CSV")).replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, "TIME");
  expect(csv.split("\r\n")).toEqual([
    '\ufeff"Student","Score","Out of","1. The hand","2. Predict","3. Route","4. Program","5. Mud","File","Saved","Status","Points to review","Folder","Comments"',
    '"S1",10,10,1,5,1,2,1,"Week 5 - S1.json","TIME","Marked",0,,',
    '"S2",5.5,10,0,4.5,1,0,,"Week 5 - S2.json","TIME","Marked",0,,',
    "",
  ]);

  const replay = async (row, task) => {
    await marker.element.locator(".scores tbody tr").nth(row).getByRole("button").nth(task).click();
  };
  await replay(1, 1);
  expect(await marker.drawing()).toBe(mazes.S2[0]);
  await marker.press("Replay from the start", "Next answer");
  await expect(verdict(marker)).toContainText("(0, 0) is a wall");
  await marker.press("Back to the marks");
  await expect(marker.button("4.5")).toBeFocused();
  await replay(1, 2);
  expect([await marker.drawing(), await marker.index()]).toEqual([mazes.S2[1], cells.length - 1]);
  await marker.press("Back to the marks");
  await replay(1, 3);
  await expect(outputField(marker)).toHaveValue(firstOutput);
  await marker.press("Back to the marks");
  await replay(0, 4);
  expect(await marker.drawing()).toBe("S~~D/....");
});

test("a draft is copied, reordered, cut, mended and tried, and outlasts a reload", async ({ lab, page }) => {
  const titles = () => lab.element.locator(".drafted strong").allTextContents();
  await lab.menu("Lessons", ENTRY);
  await lab.press("Pages", "Copy “Recursion”");
  const copied = await titles();
  expect(copied).toHaveLength(8);
  await lab.button("Move this page down").first().click();
  expect((await titles())[1].slice(3)).toBe(copied[0].slice(3));
  await lab.button("Remove").last().click();
  expect(await titles()).toHaveLength(7);
  await dialog(lab).getByRole("button", { name: "Undo" }).click({ clickCount: 2 });
  expect(await titles()).toEqual(copied);

  await lab.button("Edit").nth(1).click();
  await lab.field("Task").selectOption("route");
  await lab.press("Change its maze in the lab");
  expect(await lab.index()).toBe(13);
  await lab.click(8, 7);
  await lab.click(7, 8).then(() => lab.click(7, 8));
  await lab.press("Update page 2");
  await expect(lab.element.locator(".flaw")).toContainText("This task cannot be met.");
  await page.reload();
  await lab.press("Hand out");
  await expect(lab.element.locator(".flaw")).toContainText("Page 2: This task cannot be met.");
  const saved = await downloaded(lab, "Download the offline page");

  await lab.press("Close", "Try as a student", "Next");
  await expect(lab.element.locator(".task-bar")).toContainText("the fewest moves");
  await lab.press("Back to editing", "Pages", "Begin an empty lesson");
  expect(await titles()).toEqual([]);
  await dialog(lab).locator("[type=file]").setInputFiles(saved);
  await expect.poll(titles).toEqual(copied);
  await expect(lab.element.locator(".drafts li")).toHaveCount(0);
});

test("a lesson travels as a link, in an element, by its address and as a file", async ({ lab, site }) => {
  await lab.menu("Lessons", ENTRY);
  await drop(lab, { "week.json": `\ufeff${LESSON.replaceAll("\n", "\r\n")}` });
  await lab.press("Close", "Hand out");
  const [link, code] = [await lab.field("Link").inputValue(), await lab.field("Element code").inputValue()];
  const isOpen = async (lab) => {
    await expect(lab.element.locator(".place")).toHaveText("Week 3 · 1 of 6");
    expect(await lab.index()).toBe(4);
    await lab.element.getByRole("link", { name: "a later step" }).click();
    expect(await lab.index()).toBe(12);
  };
  await isOpen(await lab.open(link.slice(PAGE.length)));
  await isOpen(await (await site(code)).ready());
  await isOpen(await (await site(`<maze-lab><pre>${LESSON}</pre></maze-lab>`)).ready());
  await isOpen(
    await (
      await site('<maze-lab src="/3.json" controls="player"></maze-lab>', { files: { "/3.json": LESSON } })
    ).ready(),
  );
  const fresh = await (await site("<maze-lab></maze-lab>")).ready();
  await drop(fresh, { "week.json": Buffer.from(`\ufeff${LESSON}`, "utf16le") });
  await isOpen(fresh);
  await drop(fresh, { "week.json": LESSON.replace('"answer": 1', '"answer": 2') });
  await expect(fresh.problem).toContainText(
    "Page 2: “answer” must be the number of the right choice, from 0 to 1.",
  );
  await expect(fresh.element.locator(".place")).toHaveText("Week 3 · 1 of 6");
});

test("work comes back under its student's name, and is not shown to the next student", async ({
  site,
  context,
  browser,
}) => {
  const lab = await (
    await site('<maze-lab src="/3.json" page="2" controls="player"></maze-lab>', {
      files: { "/3.json": LESSON },
    })
  ).ready();
  const marks = await lab.record("maze-marks");
  await signIn(lab, "Student One");
  await choose(lab, "a queue");
  expect(await marks()).toMatchObject([{ student: "Student One", score: 1, total: 12 }]);
  await lab.page.reload();
  await expect(verdict(lab)).toHaveText("Correct.");
  await progress(lab).click();
  const file = await downloaded(lab, "Download my hand-in");
  await lab.press("Sign out");
  await expect(lab.field("Name or ID")).toBeFocused();
  await signIn(lab, "Student Two");
  await expect(lab.element.getByRole("radio").first()).toBeFocused();
  await lab.page.keyboard.press("Space");
  await progress(lab).click();
  await expect(dialog(lab)).toContainText("Not given yet");
  await dialog(lab).locator("[type=file]").setInputFiles(file);
  await expect(dialog(lab)).toContainText("This hand-in belongs to “Student One”");
  await expect(progress(lab)).toHaveText("0 of 5 done");

  const later = new Lab(await context.newPage());
  await later.page.goto(lab.page.url());
  await expect(progress(later)).toHaveText("0 of 5 done");
  await signIn(later, " student  ONE");
  await expect(progress(later)).toHaveText("1 of 5 done");
  await progress(later).click();
  await later.press("Remove my work…", "Remove it");
  await signIn(later, "Student One");
  await expect(progress(later)).toHaveText("0 of 5 done");

  const elsewhere = await (await offline(browser, built("index.html"))).open(linkTo(LESSON, 3));
  await elsewhere.element.locator("[type=file]").setInputFiles(file);
  await expect(dialog(elsewhere)).toContainText("The score so far is 1 of 12.");
});

test("a student is told when the browser keeps nothing", async ({ lab, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await lab.open(linkTo(LESSON, 2));
  await signIn(lab, "S1");
  await choose(lab, "a queue");
  await expect(lab.problem).toContainText("This browser does not keep your work.");
  expect(JSON.parse(read(await downloaded(lab, "Download my hand-in"))).answers).toEqual({ why: 1 });
});

test("while a task is open, no tab, key, link or undo shows its run", async ({ lab, page }) => {
  await lab.open(`${linkTo(LESSON, 4)}&view=compare&step=end&autoplay&algorithm=bfs`);
  await signIn(lab, "S1");
  const [maze, index] = [await lab.drawing(), await lab.index()];
  for (const tab of await lab.element.getByRole("tab").all()) await tab.click({ force: true });
  for (const key of ["End", "ArrowRight", "PageDown", " ", "]"]) await page.keyboard.press(key);
  await lab.ask((element) => [element.seek(50), element.play(), element.setAttribute("view", "watch")]);
  await expect(lab.element.locator(".transport")).toHaveCount(0);
  await expect(lab.element.locator(".question h2")).toContainText("Question 1");
  expect(await lab.index()).toBe(index);
  await lab.menu("Lessons");
  await expect(lab.button(ENTRY)).toHaveCount(0);
  await lab.press("Recursion");
  for (let count = 0; count < 3; count++) {
    await page.keyboard.press("Control+z");
    expect(await lab.drawing()).not.toBe(maze);
  }
  await lab.menu("Lessons", "Week 3");
  await lab.menu("Lessons", "6. Your own search");
  const [right, wrong] = [
    await pathOf(lab, { algorithm: "dfs", directions: "E,S,W,N" }),
    await pathOf(lab, { algorithm: "dfs", directions: "W,N,S,E" }),
  ];
  const next = right.find((cell, at) => String(cell) !== String(wrong[at]));
  await outputField(lab).fill(printed(wrong));
  await expect(verdict(lab)).toContainText("Not right yet");
  await expect(lab.element.locator(".view")).not.toContainText(
    new RegExp(`\\(${next[0]},\\s${next[1]}\\)|correct program goes|side by side`),
  );
});

test("a teacher fixes the form of an output, and a student is told of an unread one before handing in", async ({
  lab,
  browser,
}) => {
  await lab.open("#v=1&maze=S00/000/00D&algorithm=bfs");
  await lab.menu("Lessons", ENTRY);
  await addPage(lab, "Program", "program");
  await lab.field("Read the output as").selectOption("route");
  await lab.press("Done", "Hand out");
  const student = await offline(browser, await downloaded(lab, "Download the offline page"));
  await signIn(student, "S1");
  await expect(student.element).toContainText("Its output is read as a route.");
  for (const text of ["(0,0) (1,1) (2,2)", "(0,0) (0,1) (1,0) (0,2) (1,1) (2,0) (1,2) (2,1) (2,2)"]) {
    await outputField(student).fill(text);
    await expect(verdict(student)).toContainText("Not right yet");
  }
  await outputField(student).fill("exit found");
  await expect(verdict(student)).toContainText(/earns no points yet.*only a claim.*Print each cell/);
  await student.press("Hand in");
  await expect(dialog(student)).toContainText(/Could not be judged.*before you hand in.*0 of 1/);
  await student.press("Close");
  await outputField(student).fill("(0,0) (0,1) (0,2) (1,2) (2,2)");
  await student.press("Hand in");
  await expect(dialog(student)).toContainText("1 of 1");
  await expect(dialog(student)).not.toContainText("judged");
});

test("a link that unpacks past the limit, or is cut short, is refused", async ({ lab }) => {
  await lab.open(linkTo(" ".repeat(30_000_000) + LESSON));
  await expect(lab.problem).toContainText("It holds more than 2 MB");
  await lab.open(linkTo(LESSON).slice(0, 300));
  await expect(lab.problem).toContainText("cut short");
});

test("markup in a lesson, a name or an answer stays text wherever it goes", async ({ lab, browser }) => {
  const markup = `</title></script><img src=x onerror="window.ran=1">&amp;<!--'`;
  const text = `${markup}\n\n![picture](https://example.org/a.png) [click](javascript:window.ran=1)\n\n- one\n- **two**`;
  const pages = [
    { id: "__proto__", title: markup, text, task: { kind: "choice", choices: [markup, "b"], answer: 0 } },
    { id: "code", task: { kind: "program" } },
  ];
  const staysText = async ({ page, element }) => {
    await expect(element.locator("img, script, [href^=javascript]")).toHaveCount(0);
    expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([undefined, 0]);
  };
  await lab.menu("Lessons", ENTRY);
  await drop(lab, { "a.json": JSON.stringify({ version: 1, title: markup, pages }) });
  await lab.press("Close", "Hand out");
  const [page, zip] = [
    await downloaded(lab, "Download the offline page"),
    await downloaded(lab, "Download the SCORM zip"),
  ];
  const manifest = Buffer.from(unzipSync(readFileSync(zip))["imsmanifest.xml"]).toString();
  const titlesIn = (_, xml) =>
    [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("title, parsererror")].map(
      (node) => node.textContent,
    );
  expect(await lab.ask(titlesIn, manifest)).toEqual([markup, markup]);

  const student = await offline(browser, page);
  expect(await student.page.title()).toBe(markup);
  await expect(student.element.locator("[data-shown] h2")).toHaveText(markup);
  await expect(student.element.locator("[data-shown] li")).toHaveText(["one", "two"]);
  await signIn(student, `@${markup};=2`);
  await choose(student, markup);
  await staysText(student);
  await student.press("Next");
  await outputField(student).fill(`${markup}\n(6, 9)\n(6, 8)`);
  await student.press("Hand in");
  await staysText(student);
  const file = await downloaded(student, "Download my hand-in");

  await lab.press("Close", "Marks");
  await drop(lab, { [`-${markup}.json`]: strToU8(read(file)) });
  await expect.poll(() => markRows(lab)).toEqual([[`@${markup};=2`, "1", "1", "0"]]);
  const quoted = markup.replaceAll('"', '""');
  expect(read(await downloaded(lab, "Download CSV")).split("\r\n")[1]).toContain(
    `"'@${quoted};'=2",1,2,1,0,"'-${quoted}.json",`,
  );
  await staysText(lab);
  await lab.element.locator(".scores tbody button").last().click();
  await expect(lab.element.locator(".marked-text")).toContainText(markup);
  await staysText(lab);
});
