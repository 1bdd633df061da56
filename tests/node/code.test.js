// The tasks in which a student writes code or words, as far as they go without running a program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../../www/engine/translator.js";
import { codeAside } from "../../www/features/homework/code.js";
import { handedIn, handInOf, mark } from "../../www/features/homework/hand-in.js";
import { merged, newHomework } from "../../www/features/homework/homework.js";
import { untestedIn } from "../../www/features/homework/judging.js";
import { markOf, standingOf } from "../../www/features/homework/marks.js";
import { give, homeworkOf } from "../../www/features/homework/state.js";
import { resumeHandIn, signIn } from "../../www/features/homework/storage.js";
import { readSuspendData, suspendData } from "../../www/features/homework/suspend-data.js";
import { noteTest, testTermsOf } from "../../www/features/homework/testing.js";
import { turnPage } from "../../www/features/lessons/state.js";
import { editParts, programOf, replaceSource } from "../../www/features/runner/state.js";
import { modelFor, partsOf, withTicksOf } from "../../www/features/teacher/model.js";
import { draftOfLesson, lessonOfDraft, withoutLeaks } from "../../www/features/teacher/revisions.js";
import { openLink } from "../../www/store/open.js";
import { packed } from "../../www/store/packing.js";
import { readTeacherLesson } from "../../www/store/teacher-lesson.js";
import { placeOf } from "../../www/store/workspace.js";
import { noiseLines } from "../noise.js";
import { open, reloaded } from "./helpers.js";

const PROGRAM = { language: "python", parts: ["a\n", "pass", "\nb\n"], prints: "route" };
const codePage = (changes) => ({
  id: "code",
  state: "maze=S0/1D",
  task: { kind: "code", points: 4 },
  program: { ...PROGRAM, ...changes },
});
const lessonOf = (...pages) => ({ version: 2, id: "week", pages });
const LESSON = lessonOf(codePage(), { id: "why", text: "Why?", task: { kind: "text", points: 2 } });

function begin(storage, lesson = LESSON) {
  const lab = open(`lesson=${packed(JSON.stringify(lesson))}`, storage);
  signIn(lab, placeOf(lab.state).lesson, "s");
  return lab;
}

const type = (lab, text) => lab.dispatch(editParts, programOf(lab.state).parts.with(1, text));

test("mark runs no program, and leaves code and words for review", () => {
  const lab = begin();
  lab.dispatch(give, ["x = 1"], { share: 1, standing: "done" });
  turnPage(lab, 1);
  lab.dispatch(give, "Because.");
  const handIn = JSON.parse(JSON.stringify(handInOf(homeworkOf(lab.state), "")));
  assert.deepEqual(handIn.answers, { code: ["x = 1"], why: "Because." });
  const { score, pending, pages } = mark(LESSON, handIn);
  assert.deepEqual([score, pending, pages.map(({ review }) => review)], [0, 6, [true, true]]);
});

test("an answer of the wrong shape or size is damaged, and is never run", () => {
  const lesson = readTeacherLesson(LESSON);
  for (const code of ["x", [], ["a", "b"], [1], ["é".repeat(100_001)]]) {
    const homework = handedIn(lesson, { student: "s", answers: { code } });
    assert.deepEqual([markOf(homework, lesson.pages[0]).doubt, untestedIn(homework)], ["damaged", []]);
  }
});

test("each edit is the answer, and a task's program leaves the student's own alone", () => {
  const lab = open("view=program");
  lab.dispatch(replaceSource, "print('mine')");
  openLink(lab, `#lesson=${packed(JSON.stringify(LESSON))}`);
  signIn(lab, placeOf(lab.state).lesson, "s");
  type(lab, "x = 1");
  // A paste cannot take the place of locked lines.
  lab.dispatch(replaceSource, "all new");
  assert.equal(programOf(reloaded(lab).state).source, "a\nx = 1\nb\n");
  openLink(lab, "#view=program");
  assert.equal(programOf(lab.state).source, "print('mine')");
});

test("a program that has passed can still be changed, and the later code stays in both tabs", () => {
  const first = begin();
  first.dispatch(give, ["right"], { share: 1, standing: "done" });
  const second = begin(first.storage);
  type(second, "right and tidy");
  first.refresh();
  const homework = homeworkOf(first.state);
  assert.deepEqual(
    [programOf(first.state).parts[1], standingOf(homework, homework.lesson.pages[0])],
    ["right and tidy", "begun"],
  );
});

test("a hand-in's code takes the editor whenever it was saved, and no code is lost", () => {
  const lab = begin();
  const { lesson, page } = placeOf(lab.state);
  const resume = (code, saved) => {
    resumeHandIn(lab, lesson, { student: "s", saved, answers: { code: [code] } });
    const { state } = reloaded(lab);
    return [programOf(state).parts[1], ...codeAside(homeworkOf(state), page).flat()];
  };
  type(lab, "pass ");
  assert.deepEqual(resume("old", "2001-01-01"), ["old"]);
  assert.deepEqual(resume("pass", "2999-01-01"), ["old"]);
  type(lab, "typed");
  assert.deepEqual(resume("old", "2001-01-01"), ["old", "typed"]);
  assert.deepEqual(resume("new", "2999-01-01"), ["new", "old", "typed"]);
});

test("a change of indentation alone is an answer", () => {
  const lab = begin();
  type(lab, "    pass");
  assert.deepEqual(handInOf(homeworkOf(lab.state), "").answers, { code: ["    pass"] });
});

const corrected = (changes) => lessonOf({ ...codePage(changes), earlier: [codePage()] });

test("after a correction a student goes on with their code", () => {
  const lab = begin();
  type(lab, "mine");
  assert.equal(
    programOf(begin(lab.storage, corrected({ parts: ["c\n", "pass", ""] })).state).source,
    "c\nmine",
  );
});

test("a mark is not final while a version that could count is untested", () => {
  const lesson = readTeacherLesson(corrected({ prints: "shortest" }));
  const questions = { code: readTeacherLesson(LESSON).pages[0].question };
  const homework = handedIn(lesson, { student: "s", questions, answers: { code: ["before"] } });
  const marks = [0.5, 0.75].map((share) => {
    noteTest(untestedIn(homework)[0].key, { share, families: [], sentences: [] });
    const mark = markOf(homework, lesson.pages[0]);
    return [mark.share, mark.doubt];
  });
  assert.deepEqual(marks, [
    [0, "untested"],
    [0.75, undefined],
  ]);
});

test("a line that is hidden later is not handed out in an earlier version", () => {
  const draft = draftOfLesson(
    readTeacherLesson(lessonOf(codePage({ parts: ["secret\n", "pass", "\nb\n"] }))).data,
  );
  const versions = (parts) => {
    const model = { source: "secret\nanswer\nb\n", way: "gaps", hidden: [], given: [] };
    const data = { ...draft.data, pages: [{ ...codePage({ parts, prints: "length" }), model }] };
    const lesson = lessonOfDraft({ ...draft, data }).value;
    return [lesson, withoutLeaks(lesson, data)].map(({ pages }) => pages[0].earlier.length);
  };
  assert.deepEqual(versions(["", "pass", "\nb\n"]), [1, 0]);
  assert.deepEqual(versions(["secret\n", "pass", "\nb\n"]), [1, 1]);
});

test("the ticks stay on their lines when the program is changed", () => {
  const modelOf = (text, way, hidden, given = []) => ({ source: [...text].join("\n"), way, hidden, given });
  const ticked = (text, before, given) =>
    withTicksOf(modelOf(text, before.way, [], given), before)
      .hidden.map((line) => text[line])
      .join("");
  const gaps = modelOf("ab}cd}e", "gaps", [3, 4, 5]);
  assert.deepEqual(
    ["xyab}cd}e", "b}cd}e", "ab}cxd}e", "ab}xd}e"].map((text) => ticked(text, gaps)),
    ["cd}", "cd}", "cxd}", "xd}"],
  );
  assert.equal(ticked("mnaxb", modelOf("mab", "whole", [2]), [0, 1]), "xb");
});

test("a course site's later mark stays, with the source that this browser has", () => {
  const lesson = readTeacherLesson(LESSON);
  const [{ id, question }] = lesson.pages;
  const workOf = (time, text, share) =>
    merged(newHomework(lesson, "s", "attempt"), [
      { id, question, time, answer: [text], kept: { share, standing: "tried" } },
    ]);
  const later = workOf(2, noiseLines(90).join("\n"), 0.75);
  const site = merged(
    newHomework(lesson, "s", "attempt"),
    readSuspendData(lesson, suspendData(later, undefined, 1)).answers,
  );
  const given = (local) => [...merged(site, local.answers.values()).answers.values()][0];
  assert.deepEqual(given(later), [...later.answers.values()][0]);
  const { answer, kept } = given(workOf(1, "older", 0.25));
  assert.deepEqual([answer, kept], [["older"], { share: 0.75, standing: "begun" }]);
});

test("a test's score belongs to one student, one source and one version of the task", () => {
  const lesson = readTeacherLesson(LESSON);
  const workOf = (student, code, own = lesson) => handedIn(own, { student, answers: { code: [code] } });
  noteTest(untestedIn(workOf("Ann", "a"))[0].key, { share: 0.5, families: [], sentences: [] });
  const stricter = readTeacherLesson(lessonOf(codePage({ prints: "shortest" })));
  const all = [workOf(" ann", "a"), workOf("Bo", "a"), workOf("Ann", "b"), workOf("Ann", "a", stricter)];
  assert.deepEqual(
    all.map((homework) => markOf(homework, lesson.pages[0]).share),
    [0.5, 0, 0, 0],
  );
  assert.notEqual(stricter.pages[0].question, lesson.pages[0].question);
});

// Hand-ins hold the key, and are marked on the mazes of the seed.
test("a task's key and a student's seed never change", () => {
  const { pages } = readTeacherLesson(LESSON);
  assert.deepEqual(
    [...pages.map(({ question }) => question), testTermsOf("Ann", pages[0]).seed],
    ["115e0cb61cb8", "86085520f456", 3349756939],
  );
});

test("a lesson's program is refused with its cause, and stays out of any other task", () => {
  const faults = [
    [{ ...codePage(), program: undefined }, /needs a program/],
    [codePage({ parts: ["all locked"] }), /from 1 to 20 gaps/],
    [codePage({ language: "java" }), /java/],
    [codePage({ prints: "fastest" }), /fastest/],
    [codePage({ files: { "a.txt": 1 } }), /input and files/],
  ];
  for (const [page, cause] of faults) assert.throws(() => readTeacherLesson(lessonOf(page)), cause);
  const { data } = readTeacherLesson(
    lessonOf({ ...codePage(), task: { kind: "text" }, model: { source: "secret" } }),
  );
  assert.doesNotMatch(JSON.stringify(data), /secret|parts/);
});

test("lines that are ticked together make one gap, and none of them is handed out", () => {
  const model = {
    source: "maze = 1\ndef f():\n    one\n    two\nthree\nfour\n",
    way: "gaps",
    hidden: [2, 3, 5],
    given: [0],
  };
  assert.deepEqual(partsOf(english, model, "python"), [
    "maze = 1\ndef f():\n",
    "    pass  # Gap 1: write your code here.",
    "\nthree\n",
    "pass  # Gap 2: write your code here.",
    "\n",
  ]);
  assert.deepEqual(partsOf(english, modelFor(model, "whole"), "python"), ["", "maze = 1\n", ""]);
});
