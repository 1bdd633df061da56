// The teacher's side: the draft, its flaws, and trials.

import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../../www/engine/translator.js";
import { mark, marksOf } from "../../www/features/homework/homework.js";
import { give, homeworkOf } from "../../www/features/homework/state.js";
import { extendRoute, routeOf } from "../../www/features/homework/tasks/route.jsx";
import { isLessonShown, turnPage } from "../../www/features/lessons/state.js";
import { draftField, travelDraft } from "../../www/features/teacher/draft.js";
import {
  addPage,
  copyBuiltIn,
  editPage,
  selectPage,
  setTaskKind,
} from "../../www/features/teacher/editing.js";
import { flawOf } from "../../www/features/teacher/flaws.js";
import { openTeacherBar, returnToLab, selectedPage, tryAsStudent } from "../../www/features/teacher/state.js";
import { adjust } from "../../www/store/change.js";
import { replaceMaze, undo } from "../../www/store/editing.js";
import { activityOf } from "../../www/store/features.js";
import { fitOf } from "../../www/store/fit.js";
import { LESSONS, placeNamed } from "../../www/store/lessons.js";
import { openParams } from "../../www/store/open.js";
import { isOnTask, settingsOf, workspaceOf } from "../../www/store/workspace.js";
import { drawing, finish, lookAround, maze, open, read, reloaded, stroke } from "./helpers.js";

const draftIn = ({ state }) => draftField.of(state).data;

test("a page that is added from any built-in page or tab shows the same maze, run and step", () => {
  const links = [
    ...LESSONS.flatMap(({ name, pages }) => pages.map(({ number }) => `lesson=${name}&page=${number}`)),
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
    addPage(lab);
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
  addPage(lab);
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
    assert.equal(flawOf({ title: "t", state, task }, [])?.key, key, state);
  assert.equal(flawOf({ state: room, vary: true, task: route("shortest") }, []).key, "flaw.no-room");
  for (const page of JSON.parse(read("tests/cases/lesson-v1.json")).pages)
    assert.equal(flawOf(page, []), undefined, page.id);
});

test("a task is pointed out if another page shows a run on its maze", () => {
  const lab = open("algorithm=bfs");
  lab.dispatch(openTeacherBar);
  for (const kind of ["predict", "choice"]) {
    addPage(lab);
    lab.dispatch(setTaskKind, kind);
  }
  const flawOfFirst = () => flawOf(draftIn(lab).pages[0], draftIn(lab).pages);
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
    addPage(lab);
    lab.dispatch(setTaskKind, "program");
    const scoreOf = (text) =>
      mark(draftIn(lab), { version: 1, student: "s", answers: { [selectedPage(lab.state).data.id]: text } })
        .score;
    assert.deepEqual(["(0,0) (0,1) (1,2)", "(0,0) (0,1) (0,2) (1,2)"].map(scoreOf), [0, 1], algorithm);
  }
});

test("a draft that another lesson has replaced comes back by Undo, even after a reload", () => {
  let lab = open();
  lab.dispatch(openTeacherBar);
  addPage(lab);
  copyBuiltIn(lab, placeNamed("recursion").lesson, english);
  for (const count of [1, 7]) {
    lab = reloaded(lab);
    lab.dispatch(travelDraft, "past");
    assert.equal(draftIn(lab).pages.length, count);
  }
});

test("a trial leaves the lab's workspace and the browser's storage untouched", () => {
  const lab = open("maze=S00/00D&algorithm=bfs");
  stroke(lab, [0, 1]);
  lab.dispatch(openTeacherBar);
  for (const kind of [undefined, "route"]) {
    addPage(lab);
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
