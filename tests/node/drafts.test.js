// A teacher's drafts: their list, two tabs, Undo, and the form of the teacher's own maze file.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { formOfFile, mazeToLink, previewMaze, readMaze, writeMazeFile } from "../../www/engine/mazes.js";
import { english } from "../../www/engine/translator.js";
import { acceptMaze, reviseInput } from "../../www/features/editor/state.js";
import { mark } from "../../www/features/homework/hand-in.js";
import { mazeFor } from "../../www/features/homework/judging.js";
import { changeDraft, travelDraft } from "../../www/features/teacher/draft.js";
import { draftsField } from "../../www/features/teacher/drafts.js";
import {
  addPage,
  copyBuiltIn,
  editDraft,
  editLesson,
  editPage,
  editPageState,
  setTaskKind,
  showPage,
  updatePage,
} from "../../www/features/teacher/editing.js";
import { LESSONS } from "../../www/store/lessons.js";
import { lessonFile, paramsOfState, readTeacherLesson } from "../../www/store/teacher-lesson.js";
import { choicePage, computer, draftIn, edit, handOut, lessonIn, teacherTab } from "./course.js";
import { read, reloaded, stroke } from "./helpers.js";

const [LESSON, HAND_IN] = ["lesson-v1.json", "hand-in-v1.json"].map((name) => read(`tests/cases/${name}`));
const QUIZ = { version: 2, id: "quiz", title: "Quiz", pages: ["a", "b"].map((id) => choicePage(id, id)) };
const textsIn = (lab) =>
  draftIn(lab)
    .pages.map(({ text }) => text)
    .join(" ");
const stateOf = (maze) => `maze=${mazeToLink(maze)}&start=${maze.start}&destination=${maze.destination}`;
const othersIn = ({ state }) => draftsField.of(state).others;

function add(lab, text) {
  addPage(lab, english);
  lab.dispatch(editPage, { text });
}

test("copying two built-in lessons in turn, and a reload, leave the teacher's own draft in the list", () => {
  let lab = teacherTab();
  add(lab, "mine");
  for (const lesson of LESSONS.slice(0, 2)) copyBuiltIn(lab, lesson, english);
  lab = reloaded(lab);
  assert.deepEqual([draftIn(lab).title, othersIn(lab).length], [LESSONS[1].title.en, 2]);
  const own = othersIn(lab).find(({ data }) => data.title === "");
  editDraft(lab, own, own.key);
  assert.deepEqual([textsIn(reloaded(lab)), othersIn(lab).length], ["mine", 2]);
});

test("an older file of a draft opens beside it, and the same file opens the draft itself", () => {
  const lab = teacherTab(computer(), QUIZ);
  const older = handOut(lab);
  add(lab, "c");
  const newer = handOut(lab);
  for (const [file, texts] of [
    [older, "a b"],
    [newer, "a b c"],
    [newer, "a b c"],
  ]) {
    editLesson(lab, readTeacherLesson(file));
    assert.deepEqual([textsIn(lab), othersIn(lab).length], [texts, 1]);
  }
});

test("two tabs keep each other's pages and edits, even if neither hears of the other, and Undo takes back only its own", () => {
  const machine = computer();
  const [first, second] = [teacherTab(machine, QUIZ), teacherTab(machine)];
  add(first, "c");
  add(second, "d");
  edit(first, "a", () => ({ text: "A" }));
  edit(second, "a", () => ({ title: "T" }));
  second.dispatch(changeDraft, { pages: draftIn(second).pages.filter(({ id }) => id !== "b") });
  first.refresh();
  const sorted = (lab) => textsIn(lab).split(" ").sort().join(" ");
  assert.deepEqual(
    [sorted(first), sorted(teacherTab(machine)), draftIn(first).pages[0].title],
    ["A c d", "A c d", "T"],
  );
  for (let times = 0; times < 3; times++) first.dispatch(travelDraft, "past");
  assert.deepEqual([textsIn(teacherTab(machine)), draftIn(first).pages[0].title], ["a d", "T"]);
});

test("drafts that the browser refuses stay in the list for as long as the page is open", () => {
  const machine = computer();
  machine.local.write = () => false;
  const lab = teacherTab(machine);
  add(lab, "mine");
  copyBuiltIn(lab, LESSONS[0], english);
  const [own] = othersIn(lab);
  editDraft(lab, own, own.key);
  assert.deepEqual(
    [textsIn(lab), othersIn(lab).length, draftsField.of(lab.state).isStored],
    ["mine", 1, false],
  );
});

test("version 1 drafts open whole, even with a fault, and still mark their hand-ins", () => {
  const machine = computer();
  const pages = JSON.parse(LESSON).pages.map((page) => ({ text: "", ...page }));
  const unfinished = {
    id: "x",
    title: "",
    text: "[a](#stpe=1)",
    state: "",
    task: { kind: "route", points: 1, choices: ["kept", ""] },
  };
  machine.local.write("maze-lab.draft", { version: 1, title: "Week 3", pages });
  machine.local.write("maze-lab.earlier-draft", { version: 1, title: "Old", pages: [unfinished] });
  const lab = teacherTab(machine);
  assert.equal(lessonFile(lessonIn(lab).data), lessonFile(readTeacherLesson(LESSON).data));
  assert.equal(mark(handOut(lab), HAND_IN).score, 11.5);
  const [{ data }, ...rest] = othersIn(teacherTab(machine));
  assert.deepEqual(
    [data.title, data.pages[0].text, data.pages[0].task.choices[0].text, rest],
    ["Old", unfinished.text, "kept", []],
  );
});

test("Update page leaves a program's ticks as they were", () => {
  const lab = teacherTab(computer(), {
    version: 2,
    pages: [{ state: "maze=S00/00D&algorithm=dfs&directions=E,S,W,N", task: { kind: "program" } }],
  });
  edit(lab, "1", () => ({}));
  lab.dispatch(editPageState, { expect: "algorithm", as: "route" });
  showPage(lab, draftIn(lab).pages[0]);
  stroke(lab, [0, 1]);
  updatePage(lab, english, "1");
  const { expect, as, maze } = paramsOfState(draftIn(lab).pages[0].state);
  assert.deepEqual([expect, as, maze], ["algorithm", "route", "2x3:010/000"]);
});

test("a page that has had no task for a while gets its choices back", () => {
  const lab = teacherTab(computer(), QUIZ);
  edit(lab, "a", () => ({}));
  const { task } = draftIn(lab).pages[0];
  lab.dispatch(setTaskKind, undefined);
  assert.doesNotMatch(JSON.stringify(lessonIn(lab).data.pages[0]), /qeueu/);
  lab.dispatch(setTaskKind, "choice");
  assert.deepEqual(draftIn(lab).pages[0].task, task);
});

/** What a student gets of a maze that the teacher opened as this text, and then perhaps changed. */
function offered(text, change = () => {}) {
  const lab = teacherTab();
  lab.dispatch(reviseInput, { text, fileName: "maze.in" });
  lab.dispatch(acceptMaze);
  change(lab);
  addPage(lab, english);
  lab.dispatch(setTaskKind, "program");
  lab.dispatch(editPage, { vary: true });
  const [page] = readTeacherLesson(handOut(lab)).pages;
  const maze = mazeFor("s", page);
  return { maze, text: page.mazeFile && writeMazeFile(maze, page.mazeFile) };
}

test("a student's maze has the form of the teacher's file, and nothing of a program around it", () => {
  const rows = ["S00100", "010100", "010000", "000110", "11000E"];
  const spelt = (wall, floor, between) =>
    rows.map((row) => [...row].map((cell) => ({ 0: floor, 1: wall })[cell] ?? cell).join(between));
  const judge = `5 6\n${spelt("*", ".", "").join("\n")}\n`;
  const { maze, text } = offered(judge);
  assert.notEqual(text, judge);
  assert.deepEqual([text.replace(/[*.]/g, "?"), readMaze(text).maze], [judge.replace(/[*.]/g, "?"), maze]);
  const array = spelt("1", "0", ",")
    .map((row) => `{${row.replace(/[SE]/, "0")}}`)
    .join(",\n");
  const program = offered(`int grid[5][6] = {\n${array}\n};\nint solve() { return secret; }\n`).text;
  assert.match(program, /^int grid\[5\]\[6\] = \{\n(\{[01,]{11}\},?\n){5}\};\n$/);
  const named = offered(
    `int grid[5][6] = {\n${array}\n};\nint secret = 9;\nint startRow = 2, startCol = 0;\nint endRow = 0, endCol = 5;\n`,
  );
  assert.deepEqual([named.maze.start, readMaze(named.text).maze], [[2, 0], named.maze]);
  assert.doesNotMatch(named.text, /secret/);
  assert.equal(offered(judge, (lab) => stroke(lab, [1, 0], [1, 0], "start")).text, undefined);
  assert.equal(offered(read("tests/cases/files/thin-walls.txt")).text, undefined);
});

test("each sample file's form gives back another maze as it is", () => {
  const choices = { invert: false, endpoints: "auto", symbols: [] };
  const without = [];
  for (const name of readdirSync("tests/cases/files")) {
    const text = read(`tests/cases/files/${name}`);
    const { maze } = previewMaze(text, choices, false).reading ?? {};
    const form = maze && formOfFile(name, text, choices);
    if (maze && !form) without.push(name);
    if (!form) continue;
    const [page] = readTeacherLesson({
      version: 2,
      pages: [{ state: stateOf(maze), vary: true, task: { kind: "route" } }],
    }).pages;
    const varied = mazeFor("s", page);
    assert.deepEqual(readMaze(writeMazeFile(varied, form)).maze.tiles, varied.tiles, name);
  }
  assert.deepEqual(without, ["thin-walls.txt"]);
});
