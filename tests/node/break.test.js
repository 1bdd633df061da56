// Break it: its score, and the challenge's own workspace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generateMaze } from "../../www/engine/mazes.js";
import { challengeVerdict } from "../../www/features/break/challenge.js";
import { showOwnMaze, startAgain } from "../../www/features/break/state.js";
import { acceptMaze, reviseInput } from "../../www/features/editor/state.js";
import { change, openTab } from "../../www/store/change.js";
import { redo, replaceMaze, undo } from "../../www/store/editing.js";
import { fragmentOf } from "../../www/store/link.js";
import { openLink } from "../../www/store/open.js";
import { modeOf } from "../../www/store/settings.js";
import { hasLessonMaze, mazeOf, settingsOf, workspaceOf } from "../../www/store/workspace.js";
import {
  changeLesson,
  drawing,
  lookAround,
  maze,
  open,
  pageName,
  reloaded,
  seededDie,
  stroke,
} from "./helpers.js";

const GATES = drawing(open());

test("Break it: only an edit scores", () => {
  const lab = open("challenge=mud&maze=S..D/....");
  stroke(lab, [0, 1], [0, 2], "mud");
  lab.dispatch(undo);
  lab.dispatch(redo);
  stroke(lab, [1, 1], [1, 1], "wall");
  lab.dispatch(undo);
  lab.dispatch(change, { challenge: "trap" });
  lab.dispatch(change, { challenge: "mud" });
  assert.equal(challengeVerdict(lookAround(lab).state).value.correct, true);
  assert.deepEqual(lab.heard("maze-score"), [{ exercise: "break", challenge: "mud", score: 1, total: 1 }]);
  assert.deepEqual(reloaded(lab).heard("maze-score"), []);
});

test("Break it: a lesson that is solved already earns nothing", () => {
  const lab = open("challenge=trap");
  changeLesson(lab, "island");
  assert.deepEqual([drawing(lab), lab.state.current], [GATES, "challenge"]);
  lab.dispatch(undo);
  assert.equal(drawing(lab), GATES);
  lab.dispatch(showOwnMaze);
  assert.deepEqual(
    [pageName(lab), challengeVerdict(lab.state).value.correct, lab.heard("maze-score")],
    ["island", true, []],
  );
});

test("Break it: the student's maze and the challenge's are both kept, each with its own undo", () => {
  let lab = open("lesson=backtracking");
  const own = drawing(lab);
  lab.dispatch(change, { exercise: "break" });
  assert.equal(drawing(lab), GATES);
  stroke(lab, [1, 1]);
  const edited = drawing(lab);
  lab.dispatch(change, { view: "watch" });
  lab.dispatch(undo);
  assert.deepEqual([drawing(lab), hasLessonMaze(workspaceOf(lab.state))], [own, true]);
  for (const view of ["practice", "watch", "practice", "watch"]) {
    lab = reloaded(lab);
    lab.dispatch(change, { view });
    assert.equal(drawing(lab), view === "watch" ? own : edited);
  }
  assert.equal(pageName(lab), "backtracking");
});

test("Break it: a maze that suits the challenge is the one that every tab shows", () => {
  const lab = open("challenge=mud&maze=S..D/....");
  stroke(lab, [1, 1]);
  lab.dispatch(startAgain);
  assert.equal(drawing(lookAround(lab)), GATES);
  lab.dispatch(change, { view: "watch" });
  assert.equal(drawing(lab), "S..D/.#..");
});

test("Break it: one Undo gives back the work on the challenge's maze, after a lesson has taken its place", () => {
  for (const [lesson, isInChallenge] of [
    ["circles", false],
    ["island", true],
    ["backtracking", true],
  ]) {
    const lab = open("lesson=backtracking&challenge=trap");
    stroke(lab, [1, 1]);
    const edited = drawing(lab);
    changeLesson(lab, lesson);
    assert.deepEqual(
      [hasLessonMaze(workspaceOf(lab.state)), lab.state.current === "challenge"],
      [!isInChallenge, isInChallenge],
    );
    lab.dispatch(undo);
    assert.equal(drawing(lab), edited);
  }
});

test("Break it: Undo and Redo go between the two mazes, and never put one in the place of the other", () => {
  const lab = open("challenge=mud&maze=S..D/....");
  const board = () => [drawing(lab), lab.state.current];
  lab.dispatch(startAgain);
  lab.dispatch(undo);
  assert.deepEqual(board(), ["S..D/....", "lab"]);
  lab.dispatch(redo);
  assert.deepEqual(board(), [GATES, "challenge"]);
  stroke(lab, [1, 1]);
  const edited = drawing(lab);
  lab.dispatch(showOwnMaze);
  lab.dispatch(undo);
  assert.deepEqual(board(), [edited, "challenge"]);
  lab.dispatch(change, { view: "watch" });
  stroke(lab, [1, 1]);
  lab.dispatch(change, { view: "practice" });
  assert.deepEqual(board(), ["S..D/.#..", "lab"]);
  lab.dispatch(undo);
  assert.deepEqual(board(), [edited, "challenge"]);
  lab.dispatch(change, { view: "watch" });
  assert.equal(drawing(lab), "S..D/.#..");
});

test("Break it: whatever is done in it, the other tabs never show the challenge's maze", () => {
  const isOpen = ({ state }) => modeOf(settingsOf(state)) === "break";
  const inBreakIt = (action) => (lab) => isOpen(lab) && action(lab);
  const actions = [
    inBreakIt((lab) => lab.dispatch(startAgain)),
    inBreakIt((lab) => lab.state.current === "challenge" && lab.dispatch(showOwnMaze)),
    (lab) => lab.dispatch(undo),
    (lab) => lab.dispatch(redo),
    (lab) => stroke(lab, [1, 1]),
    (lab) => lab.dispatch(change, { view: "watch" }),
    (lab) => lab.dispatch(change, { challenge: "mud" }),
    (lab) => lab.dispatch(change, { challenge: "trap" }),
  ];
  const roll = seededDie(1);
  let lab = open("challenge=mud&maze=S..D/....");
  for (let turn = 0; turn < 2000; turn++) {
    if (roll(30) === 0) lab = reloaded(lab);
    actions[roll(actions.length)](lab);
    assert.equal(mazeOf(lab.state).rows, lab.state.current === "challenge" ? 10 : 2, `turn ${turn}`);
    assert.ok(isOpen(lab) || lab.state.current === "lab", `turn ${turn}`);
  }
});

test("Break it: after Use my maze, a reload keeps the lesson's maze on the board", () => {
  const lab = open("lesson=island&challenge=trap");
  lab.dispatch(showOwnMaze);
  const again = reloaded(lab);
  assert.deepEqual(
    [pageName(again), hasLessonMaze(workspaceOf(again.state)), again.state.current],
    ["island", true, "lab"],
  );
});

test("Break it: the challenge's maze gives way to any new maze of the student's", () => {
  const changes = [
    (lab) => lab.dispatch(replaceMaze, maze("S../..D")),
    (lab) => openLink(lab, "#maze=S../..D"),
  ];
  for (const bringMaze of changes) {
    for (const view of ["watch", "practice"]) {
      const lab = open("lesson=island&challenge=trap");
      stroke(lab, [1, 1]);
      lab.dispatch(change, { view });
      bringMaze(lab);
      for (const exercise of ["break", "check", "break"]) {
        lab.dispatch(change, { exercise });
        assert.deepEqual([drawing(lab), lab.state.current], ["S../..D", "lab"]);
      }
    }
  }
});

test("Break it: its link has the step on show", () => {
  const lab = open("challenge=trap");
  for (const step of [173, 0, 12]) {
    lab.timeline.seek(step);
    assert.equal(open(fragmentOf(lab)).timeline.now.index, step);
    assert.equal(lookAround(lab).timeline.now.index, step);
  }
});

test("Break it: a maze that is opened or generated while the challenge's is on show goes to the lab", () => {
  const generated = generateMaze({ kind: "prim", rows: 7, cols: 7, seed: 1 });
  const typeMaze = ({ dispatch }) => {
    dispatch(reviseInput, { text: "S..\n..D" });
    dispatch(acceptMaze);
  };
  for (const [wanted, bringMaze] of [
    [generated, (lab) => lab.dispatch(replaceMaze, generated)],
    [maze("S../..D"), typeMaze],
  ]) {
    const lab = open("lesson=island&challenge=trap");
    stroke(lab, [1, 1]);
    const edited = workspaceOf(lab.state, "challenge").maze;
    bringMaze(lab);
    assert.deepEqual([lab.state.current, mazeOf(lab.state)], ["lab", wanted]);
    assert.equal(workspaceOf(lab.state, "challenge").maze, edited);
    lab.dispatch(openTab, "watch");
    assert.deepEqual(mazeOf(lab.state), wanted);
  }
});
