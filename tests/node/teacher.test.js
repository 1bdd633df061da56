// The teacher's side: the draft, its flaws, and trials.

import assert from "node:assert/strict";
import { test } from "node:test";
import { publicMaze, solve } from "../../www/engine/api.js";
import { english } from "../../www/engine/translator.js";
import { mark } from "../../www/features/homework/hand-in.js";
import { mazeFor } from "../../www/features/homework/judging.js";
import { marksOf } from "../../www/features/homework/marks.js";
import { give, homeworkOf } from "../../www/features/homework/state.js";
import { extendRoute, routeOf } from "../../www/features/homework/tasks/route.jsx";
import { isLessonShown, turnPage } from "../../www/features/lessons/state.js";
import { changeDraft, draftField } from "../../www/features/teacher/draft.js";
import { addPage, editPage, selectPage, setTaskKind } from "../../www/features/teacher/editing.js";
import { flawOf } from "../../www/features/teacher/flaws.js";
import { openTeacherBar, returnToLab, selectedPage, tryAsStudent } from "../../www/features/teacher/state.js";
import { adjust } from "../../www/store/change.js";
import { replaceMaze, undo } from "../../www/store/editing.js";
import { activityOf } from "../../www/store/features.js";
import { fitOf } from "../../www/store/fit.js";
import { LESSONS } from "../../www/store/lessons.js";
import { openParams } from "../../www/store/open.js";
import { openDialog } from "../../www/store/state.js";
import { readTeacherLesson } from "../../www/store/teacher-lesson.js";
import { isOnTask, settingsOf, workspaceOf } from "../../www/store/workspace.js";
import { drawing, finish, lookAround, maze, open, read, reloaded, stroke } from "./helpers.js";

const draftIn = ({ state }) => draftField.of(state).data;

/** The flaw of the first of these pages, as Hand out finds it. */
function flawAmong(...pages) {
  const lab = open();
  lab.dispatch(changeDraft, { pages: pages.map((page, id) => ({ id: `p${id}`, ...page })) });
  lab.dispatch(openDialog, "hand-out");
  return flawOf(finish(lab).state, draftIn(lab).pages[0]);
}

test("a page that is added from any built-in page or tab shows the same maze, run and step", () => {
  const links = [
    ...LESSONS.flatMap(({ name, pages }) =>
      pages.flatMap(({ number, program }) => (program ? [] : `lesson=${name}&page=${number}`)),
    ),
    "view=experiment",
    "exercise=worksheet&algorithm=astar",
    "step=end",
  ];
  for (const link of links) {
    const lab = finish(open(link));
    const onShow = () => [
      drawing(lab),
      activityOf(lab.state),
      lab.timeline.now.index,
      lab.timeline.now.tracks.map(({ result }) => result),
      settingsOf(lab.state).unit,
    ];
    const before = onShow();
    lab.dispatch(openTeacherBar);
    addPage(lab, english);
    openParams(lab, { lesson: "island" });
    tryAsStudent(lab, english);
    finish(lab);
    assert.deepEqual(
      [onShow(), isLessonShown(lab.state), fitOf(workspaceOf(lab.state))],
      [before, true, "exact"],
      link,
    );
  }
});

test("a trial stores nothing, and leaves the lab its undo", () => {
  const lab = open("maze=S00/00D");
  stroke(lab, [0, 1]);
  lab.dispatch(openTeacherBar);
  addPage(lab, english);
  lab.dispatch(setTaskKind, "route");
  tryAsStudent(lab, english);
  lab.dispatch(extendRoute, [1, 0]);
  assert.equal(drawing(reloaded(lab)), "S#./..D");
  tryAsStudent(lab, english);
  assert.equal(routeOf(lab.state).length, 1);
  lab.dispatch(returnToLab);
  lab.dispatch(undo);
  assert.deepEqual([drawing(lab), isOnTask(lab.state)], ["S../..D", false]);
});

test("a task that cannot be met, is met already, or misses its point is pointed out", () => {
  const route = (goal) => ({ kind: "route", goal });
  const choice = (...choices) => ({
    kind: "choice",
    choices: choices.map((text, id) => ({ id, text })),
    answer: 0,
  });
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
    assert.equal(flawAmong({ title: "t", state, task })?.key, key, state);
  for (const page of readTeacherLesson(read("tests/cases/lesson-v1.json")).data.pages)
    assert.equal(flawAmong(page), undefined, page.id);
});

test("the warning of copied answers is near to what a class of 100 would find", () => {
  const task = { kind: "route", goal: "shortest" };
  for (const [state, isWarned] of [
    ["lesson=island&algorithm=bfs", true],
    [`maze=S000000000/${"0000000000/".repeat(8)}000000000D`, true],
    ["lesson=recursion&page=1&algorithm=bfs", false],
  ]) {
    const lesson = { version: 2, pages: [{ id: "a", state, task, vary: true }] };
    const [page] = readTeacherLesson(lesson).pages;
    const scores = Array.from({ length: 100 }, (_, student) => {
      const { path } = solve(publicMaze(mazeFor(`from ${student}`, page)), { algorithm: "bfs" });
      return mark(lesson, { version: 2, student, answers: { a: path } }).score;
    });
    const [percent, flaw] = [scores.filter(Boolean).length, flawAmong(lesson.pages[0])];
    assert.deepEqual([percent >= 20, flaw?.key === "flaw.copies"], [isWarned, isWarned], state);
    if (flaw)
      assert.ok(Math.abs(flaw.values.percent - percent) <= 20, `${flaw.values.percent}% for ${percent}%`);
  }
});

test("a choice that shows a later step, or links to one, gives a task on its maze away", () => {
  const route = { state: "algorithm=bfs", task: { kind: "route" } };
  const task = { kind: "choice", choices: ["a", "b"], answer: 0 };
  const others = [
    { state: "" },
    { state: "step=end" },
    { state: "step=5" },
    { state: "", text: "[see](#step=end)" },
  ];
  assert.deepEqual(
    others.map((other) => flawAmong(route, { ...other, task })?.key),
    [undefined, ...Array(3).fill("flaw.shared-maze")],
  );
});

test("a task is pointed out if another page shows a run on its maze", () => {
  const lab = open("algorithm=bfs");
  lab.dispatch(openTeacherBar);
  for (const kind of ["predict", "choice"]) {
    addPage(lab, english);
    lab.dispatch(setTaskKind, kind);
  }
  const flawOfFirst = () => flawOf(lab.state, draftIn(lab).pages[0]);
  assert.equal(flawOfFirst(), undefined);
  lab.dispatch(setTaskKind, undefined);
  assert.deepEqual(flawOfFirst(), { key: "flaw.shared-maze", values: { page: 2 } });
  lab.dispatch(selectPage, draftIn(lab).pages[0].id);
  lab.dispatch(editPage, { vary: true });
  assert.equal(flawOfFirst(), undefined);
});

test("a new program task holds a program to the directions on show", () => {
  for (const algorithm of ["bfs", "dfs", "astar"]) {
    const lab = open(`maze=S00/00D&algorithm=${algorithm}`);
    addPage(lab, english);
    lab.dispatch(setTaskKind, "program");
    const scoreOf = (text) =>
      mark(draftIn(lab), { version: 1, student: "s", answers: { [selectedPage(lab.state).data.id]: text } })
        .score;
    assert.deepEqual(["(0,0) (0,1) (1,2)", "(0,0) (0,1) (0,2) (1,2)"].map(scoreOf), [0, 1], algorithm);
  }
});

test("a trial leaves the lab's workspace and the browser's storage untouched", () => {
  const lab = open("maze=S00/00D&algorithm=bfs");
  stroke(lab, [0, 1]);
  lab.dispatch(openTeacherBar);
  for (const kind of [undefined, "route"]) {
    addPage(lab, english);
    lab.dispatch(setTaskKind, kind);
  }
  lab.timeline.seek(4);
  const { local, session } = lab.storage;
  const own = () => [workspaceOf(lab.state, "lab"), lab.state.steps.lab, [...local.texts, ...session.texts]];
  const before = own();
  tryAsStudent(lab, english);
  stroke(lab, [1, 0]);
  lab.dispatch(adjust, { algorithm: "dfs" });
  lab.dispatch(replaceMaze, maze("S.D"));
  assert.deepEqual([lab.state.current, drawing(lab)], ["trial", "S.D"]);
  lab.dispatch(undo);
  turnPage(lookAround(lab), 1);
  for (const cell of [
    [1, 0],
    [1, 2],
  ])
    lab.dispatch(extendRoute, cell);
  lab.dispatch(give, routeOf(lab.state));
  assert.equal(marksOf(homeworkOf(lab.state)).score, 1);
  lab.dispatch(returnToLab);
  assert.deepEqual([own(), lab.state.current, lab.timeline.now.index], [before, "lab", 4]);
});
