// Tasks in the lab, and the teacher's desk.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog } from "../../www/engine/catalog.js";
import { sentencesOf } from "../../www/engine/verdict.js";
import { english } from "../../www/engine/words.js";
import { mark } from "../../www/state/homework.js";
import { PAGES } from "../../www/state/lessons.js";
import { fragmentOf, openFragment } from "../../www/state/link.js";
import { packed } from "../../www/store/packing.js";
import { drawing, finish, open, read, reloaded, stroke } from "./helpers.js";

/** A lab on the first of these pages, with a student signed in. */
function begin(...pages) {
  const lab = open(`lesson=${packed(JSON.stringify({ version: 1, pages }))}`);
  lab.classwork.signIn(lab.guide.page.own, "s");
  return lab;
}

/** The score on the page, which must be the one that the hand-in gets. */
function scoreIn({ classwork: { homework } }) {
  assert.deepEqual(mark(homework.lesson.data, homework.handIn("")), homework.marks);
  return homework.marks.score;
}

test("every algorithm's round is marked as it was scored, and goes on after a reload", () => {
  for (const { name } of catalog.algorithms) {
    let lab = begin({
      state: `lesson=recursion&algorithm=${name}&seed=5&step=9`,
      vary: true,
      task: { kind: "predict", points: 10 },
    });
    const everyAnswer = [
      ...Array.from({ length: 100 }, (_, at) => ({ cell: [Math.floor(at / 10), at % 10] })),
      ...Array.from({ length: 256 }, (_, number) => ({ number })),
    ];
    for (let given = 0; lab.mode.round.question; given++) {
      const { quiz } = lab.mode.round;
      const { track, index } = lab.player;
      const isRight = (answer) => {
        const { correct } = track.answer(quiz, answer).verdict;
        track.seek(index);
        return correct && !quiz.picked.some((cell) => String(cell) === String(answer.cell));
      };
      lab.mode.answer(given === 0 ? { cell: [0, 0] } : everyAnswer.find(isRight));
      if (given === 4) lab = reloaded(lab);
    }
    const { score, asked } = lab.mode.round.quiz;
    assert.deepEqual(
      [score, scoreIn(lab), lab.classwork.isOpen],
      [asked - 1, Math.round((1000 * score) / asked) / 100, false],
      name,
    );
  }
});

test("a route grows in straight lines, is cut back by a click, and has one try", () => {
  const lab = begin({
    state: "maze=S000/0110/000D&algorithm=bfs",
    task: { kind: "route", goal: "shortest" },
  });
  const click = (...cell) => {
    lab.mode.press(cell);
    return [lab.mode.cells.map((cell) => cell.join("")).join(" "), lab.mode.fault?.key];
  };
  assert.deepEqual(click(0, 3), ["00 01 02 03", undefined]);
  assert.deepEqual(click(0, 1), ["00 01", undefined]);
  assert.deepEqual(click(2, 1), ["00 01", "move.wall"]);
  assert.deepEqual(click(1, 0), ["00 01", "move.diagonal"]);
  assert.deepEqual(click(2, 0), ["00 01", "route.not-in-line"]);
  lab.mode.submit();
  assert.equal(reloaded(lab).mode.cells.length, 2);
  for (const cell of [
    [0, 3],
    [2, 3],
  ])
    click(...cell);
  lab.mode.submit();
  assert.deepEqual([click(0, 0)[0], scoreIn(lab), lab.player.length], ["00 01 02 03 13 23", 1, 5]);
});

test("a walker's route may go into a dead end and out again", () => {
  const lab = begin({ state: "maze=S0D/101&reach=0", task: { kind: "route", goal: "algorithm" } });
  for (const cell of [
    [0, 1],
    [1, 1],
    [0, 1],
    [0, 2],
  ])
    lab.mode.press(cell);
  lab.mode.submit();
  assert.equal(scoreIn(lab), 1);
});

test("a challenge's edits are kept, can be undone, and end once it is met", () => {
  let lab = begin({ state: "maze=S00D/0000&challenge=mud", task: { kind: "break" } }, { state: "maze=S1D" });
  stroke(lab, [1, 0]);
  lab = reloaded(lab);
  assert.deepEqual([drawing(lab), scoreIn(lab)], ["S..D/#...", 0]);
  lab.mode.startAgain();
  assert.equal(drawing(reloaded(lab)), "S..D/....");
  lab.editor.undo();
  assert.equal(drawing(reloaded(lab)), "S..D/#...");
  lab.editor.redo();
  stroke(lab, [0, 1], [0, 2], "mud");
  assert.deepEqual([scoreIn(lab), lab.editable], [1, false]);
  assert.doesNotMatch(fragmentOf(lab), /maze=/);
  lab.guide.turn(1);
  lab.editor.undo();
  assert.doesNotMatch(drawing(lab), /~/);
});

test("a wrong output's verdict keeps its own faults, and never says what is right", () => {
  const verdictOn = (text) => {
    const lab = begin({
      state: "maze=S000/0110/000D&algorithm=dfs&directions=E,S",
      task: { kind: "program" },
    });
    lab.mode.setText(text);
    const { result } = finish(lab).mode;
    assert.deepEqual([result.better, result.correctCell, scoreIn(lab)], [undefined, undefined, 0]);
    return Object.values(sentencesOf(english, result)).flat().join(" ");
  };
  assert.match(verdictOn("(0,0) (0,1) (1,1) (2,1) (2,2) (2,3)"), /\(1,\s1\) is a wall/);
  assert.doesNotMatch(verdictOn("(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)"), /\(0,\s1\)/);
});

test("two tabs of one student lose none of each other's answers", () => {
  const task = { kind: "choice", choices: ["a", "b"], answer: 1 };
  const first = begin({ task }, { task });
  const second = reloaded(first);
  second.guide.turn(1);
  for (const { mode } of [first, second]) {
    mode.choose(1);
    mode.submit();
  }
  assert.equal(scoreIn(reloaded(first)), 2);
  first.guide.turn(1);
  first.mode.choose(0);
  first.mode.submit();
  assert.deepEqual([first.mode.chosen, scoreIn(reloaded(first))], [1, 2]);
});

test("an output that is cleared stays cleared", () => {
  const lab = begin({ state: "maze=S0D", task: { kind: "program" } });
  for (const text of ["(0,0) (0,1)", ""]) lab.mode.setText(text);
  assert.deepEqual([lab.classwork.homework.answered, reloaded(lab).mode.text], [0, ""]);
});

test("a challenge's answer is the very maze on the board, whatever its ends stand on", () => {
  for (const maze of [
    "2x3:~0~/000&start=0,0&destination=0,2",
    "2x3:000/010&start=0,1&destination=0,1",
    "1x4:00~0&start=0,3&destination=0,0",
    "3x1:0/0/0&start=0,0&destination=2,0",
  ]) {
    const lab = begin({ state: "maze=S0D", task: { kind: "break", challenge: "trap" } });
    const wanted = open(`maze=${maze}`).maze;
    lab.editor.sheet.maze = wanted;
    lab.editor.showSheet();
    assert.deepEqual(reloaded(lab).maze, wanted, maze);
  }
});

test("a page that is added from any built-in page or tab shows the same maze, run and step", () => {
  const links = [
    ...PAGES.map(({ names }) => String(new URLSearchParams(names))),
    "view=experiment",
    "exercise=worksheet&algorithm=astar",
    "step=end",
  ];
  for (const link of links) {
    const lab = finish(open(link));
    const onShow = () => [
      drawing(lab),
      lab.mode,
      lab.player.index,
      lab.player.tracks.map(({ result }) => result),
      lab.player.unit,
    ];
    const before = onShow();
    lab.desk.open();
    lab.desk.addPage();
    lab.load({ lesson: "island" });
    lab.desk.tryAsStudent(english);
    finish(lab);
    assert.deepEqual([onShow(), lab.guide.isShown, lab.guide.fit], [before, true, "exact"], link);
  }
});

test("a trial stores nothing, and gives the lab back with its undo", () => {
  const lab = open("maze=S00/00D");
  stroke(lab, [0, 1]);
  lab.desk.open();
  lab.desk.addPage();
  lab.desk.setKind("route");
  lab.desk.tryAsStudent(english);
  lab.mode.press([1, 0]);
  assert.equal(drawing(reloaded(lab)), "S#./..D");
  lab.desk.tryAsStudent(english);
  assert.equal(lab.mode.cells.length, 1);
  lab.desk.endVisit();
  lab.editor.undo();
  assert.deepEqual([drawing(lab), lab.isOnTask], ["S../..D", false]);
});

test("a task that cannot be met, is met already, or misses its point is pointed out", () => {
  const { draft } = open().desk;
  const route = (goal) => ({ kind: "route", goal });
  const choice = (...choices) => ({ kind: "choice", choices, answer: 0 });
  const room = `maze=S000000000/${"0000000000/".repeat(8)}000000000D`;
  const cases = [
    ["maze=S1/1D&algorithm=bfs", route("any"), "flaw.no-route"],
    ["maze=S1/1D&algorithm=backtracker", route("any"), undefined],
    ["maze=S0D&start=0,2", route("any"), "flaw.same-cell"],
    ["lesson=island", route("algorithm"), "flaw.never-arrives"],
    ["lesson=backtracking", route("algorithm"), "flaw.chance"],
    ["algorithm=recursive&paths=all", route("algorithm"), "flaw.every-route"],
    [`${room}&algorithm=recursive&paths=all`, { kind: "program" }, "flaw.too-long"],
    ["lesson=gates&step=end", { kind: "predict" }, "flaw.no-question"],
    ["maze=S000D&algorithm=bfs", { kind: "predict" }, "flaw.no-choice"],
    ["maze=S000D&algorithm=dfs", { kind: "predict" }, "flaw.no-dead-end"],
    ["lesson=backtracking", { kind: "predict" }, undefined],
    ["lesson=island", { kind: "break", challenge: "trap" }, "flaw.met"],
    ["maze=S0D", { kind: "break", challenge: "deep-stack" }, "flaw.too-small"],
    [`maze=S${"0".repeat(99)}D`, { kind: "break", challenge: "mud" }, "flaw.too-large"],
    ["", choice("a", " "), "flaw.empty-choice"],
    ["", choice("a", "a"), "flaw.same-choices"],
  ];
  for (const [state, task, key] of cases)
    assert.equal(draft.flawOf({ title: "t", state, task })?.key, key, state);
  assert.equal(draft.flawOf({ state: room, vary: true, task: route("shortest") }).key, "flaw.no-room");
  for (const page of JSON.parse(read("tests/cases/lesson-v1.json")).pages)
    assert.equal(draft.flawOf(page), undefined, page.id);
});

test("a task is pointed out if another page shows a run on its maze", () => {
  const lab = open("algorithm=bfs");
  const { desk } = lab;
  desk.open();
  for (const kind of ["predict", "choice"]) {
    desk.addPage();
    desk.setKind(kind);
  }
  const flawOfFirst = () => desk.draft.flawOf(desk.draft.data.pages[0]);
  assert.equal(flawOfFirst(), undefined);
  desk.setKind(undefined);
  assert.deepEqual(flawOfFirst(), { key: "flaw.shared-maze", values: { page: 2 } });
  desk.draft.edit(desk.draft.data.pages[0].id, { vary: true });
  assert.equal(flawOfFirst(), undefined);
});

test("a new program task holds a program to the directions on show", () => {
  for (const algorithm of ["bfs", "dfs", "astar"]) {
    const { desk } = open(`maze=S00/00D&algorithm=${algorithm}`);
    desk.addPage();
    desk.setKind("program");
    const scoreOf = (text) =>
      mark(desk.draft.data, { version: 1, student: "s", answers: { [desk.selectedId]: text } }).score;
    assert.deepEqual(["(0,0) (0,1) (1,2)", "(0,0) (0,1) (0,2) (1,2)"].map(scoreOf), [0, 1], algorithm);
  }
});

test("a draft that another lesson has replaced comes back by Undo, even after a reload", () => {
  let lab = open();
  lab.desk.open();
  lab.desk.addPage();
  lab.desk.copyBuiltIn("recursion", english);
  for (const count of [1, 7]) {
    lab = reloaded(lab);
    lab.desk.draft.undo();
    assert.equal(lab.desk.draft.data.pages.length, count);
  }
});

test("a link in a teacher's words sets the lab, or turns the page", () => {
  const text = "[a](#algorithm=bfs&step=3) [b](#page=2) [c](#lesson=recursion)";
  const lab = begin({ state: "maze=S00/00D&algorithm=dfs", text }, { task: { kind: "predict" } });
  const link = fragmentOf(lab);
  lab.guide.follow("#algorithm=bfs&step=3");
  assert.deepEqual([lab.settings.algorithm, lab.player.index, lab.guide.isOnDetour], ["bfs", 3, true]);
  lab.guide.follow("#page=2");
  const { index } = lab.player;
  lab.guide.follow("#step=40&autoplay");
  assert.deepEqual([lab.isOnTask, lab.player.index, lab.player.playing], [true, index, false]);
  openFragment(lab, link);
  lab.guide.follow("#lesson=recursion");
  assert.equal(lab.lesson, "recursion/1");
});
