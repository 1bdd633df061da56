// The state that all the features share.

import assert from "node:assert/strict";
import { test } from "node:test";
import { experimentCsv } from "../../www/engine/jobs.js";
import { generateMaze } from "../../www/engine/mazes.js";
import { english } from "../../www/engine/translator.js";
import { editorField, reviseInput } from "../../www/features/editor/state.js";
import { planOf, studyOf } from "../../www/features/experiment/state.js";
import { ownAnswers, roundOf } from "../../www/features/predict/state.js";
import { setOutput, verdictOn } from "../../www/features/program/checking.js";
import { ownOutput } from "../../www/features/program/state.js";
import { showAnswers, transcriptField } from "../../www/features/watch/state.js";
import { upgradedWork } from "../../www/host/work-version-1.js";
import { adjust, change } from "../../www/store/change.js";
import { redo, replaceMaze, toolOf, undo } from "../../www/store/editing.js";
import { activityOf } from "../../www/store/features.js";
import { fragmentOf } from "../../www/store/link.js";
import { openLink } from "../../www/store/open.js";
import { restoreWork, saveWork } from "../../www/store/saving.js";
import { closeDialog, openDialog, set } from "../../www/store/state.js";
import {
  goTo,
  hasLessonMaze,
  mazeOf,
  settingsOf,
  toggleBreakpoint,
  workspaceOf,
} from "../../www/store/workspace.js";
import {
  changeLesson,
  drawing,
  finish,
  hurryClock,
  lookAround,
  maze,
  open,
  pageName,
  read,
  reloaded,
  stroke,
  vastMaze,
} from "./helpers.js";

test("a refused setting is reported, and the rest still applies", () => {
  const lab = open("lesson=island");
  lab.dispatch(change, { memory: "2000", hand: "left" });
  assert.deepEqual([settingsOf(lab.state).memory, settingsOf(lab.state).hand], [undefined, "left"]);
  assert.equal(lab.state.problem.message, "The memory must be a whole number from 0 to 1024, not “2000”.");
  lab.dispatch(change, { memory: "20" });
  assert.deepEqual([lab.state.problem, lab.heard("maze-error").length], [undefined, 1]);
});

test("the step, the breakpoints and the revealed gaps outlast other tabs and a reload", () => {
  const lab = open("lesson=exercise");
  assert.equal(activityOf(lab.state).gapAt(lab.state, 4), "A");
  lab.dispatch(showAnswers);
  lab.timeline.seek(30);
  lab.dispatch(toggleBreakpoint, 4);
  const state = ({ state, timeline }) => [
    timeline.now.index,
    state.breakpoints,
    activityOf(state).gapAt(state, 4),
  ];
  const expected = [30, 1 << 4, undefined];
  assert.deepEqual(state(lookAround(lab)), expected);
  assert.deepEqual(state(reloaded(lab)), expected);
  lab.dispatch(change, { exercise: "predict" });
  const again = reloaded(lab);
  again.dispatch(change, { view: "watch" });
  assert.deepEqual(state(again), expected);
});

test("a step that only Compare's longer run has outlasts a look at Watch", () => {
  const lab = open("lesson=island&view=compare&step=220");
  lab.dispatch(change, { view: "watch" });
  assert.equal(lab.timeline.now.index, 189);
  lab.dispatch(change, { view: "compare" });
  assert.equal(lab.timeline.now.index, 220);
});

test("a tab opens at its beginning once the maze or the run has changed", () => {
  for (const act of [(lab) => stroke(lab, [1, 1]), (lab) => lab.dispatch(adjust, { hand: "left" })]) {
    const lab = open("step=30");
    lab.dispatch(change, { exercise: "break" });
    act(lab);
    lab.dispatch(change, { view: "watch" });
    assert.equal(lab.timeline.now.index, 0);
  }
});

test("undo brings back a lesson with its settings, and stays in the tab", () => {
  const lab = open("lesson=island&memory=20");
  const island = drawing(lab);
  changeLesson(lab, "backtracking");
  lab.dispatch(change, { view: "compare" });
  lab.dispatch(undo);
  const { algorithm, memory, view } = settingsOf(lab.state);
  assert.deepEqual(
    [drawing(lab), pageName(lab), algorithm, memory, view],
    [island, "island", "wall-follower", "20", "compare"],
  );
  lab.dispatch(redo);
  assert.deepEqual(
    [hasLessonMaze(workspaceOf(lab.state)), settingsOf(lab.state).algorithm],
    [true, "backtracker"],
  );
});

test("Pan is the tool only while the maze is large", () => {
  const { state, dispatch } = open();
  dispatch(replaceMaze, generateMaze({ kind: "prim", rows: 41, cols: 41, seed: 1 }));
  dispatch(set, { tool: "pan" });
  assert.equal(toolOf(state), "pan");
  dispatch(undo);
  assert.equal(toolOf(state), "wall");
});

test("a typed maze and a generator outlast their dialogs and a reload", () => {
  const lab = open();
  lab.dispatch(openDialog, "open");
  lab.dispatch(reviseInput, { text: "110\n011", invert: true });
  lab.dispatch(editorField.set, { generator: "wilson" });
  lab.dispatch(closeDialog);
  const { preview, generator } = editorField.of(reloaded(lab).state);
  assert.deepEqual([preview.reading.maze, generator], [maze("001/100"), "wilson"]);
});

test("a text too long to store is left out, and the rest is saved", () => {
  const lab = open("step=5");
  lab.dispatch(setOutput, ownOutput, "R".repeat(3_000_000));
  lab.dispatch(editorField.set, { generator: "braid" });
  assert.ok(JSON.stringify(saveWork(lab.state)).length < 1000);
  assert.equal(editorField.of(reloaded(lab).state).generator, "braid");
});

test("work that was stored in version 1 opens whole", () => {
  const { link, work } = JSON.parse(read("tests/cases/work-1.json"));
  const lab = open(link);
  const upgraded = upgradedWork(lab, work);
  openLink(lab, upgraded.link);
  lab.dispatch(restoreWork, upgraded.work);
  assert.deepEqual([lab.state.current, mazeOf(lab.state).tiles[11]], ["challenge", 0]);
  lab.dispatch(change, { exercise: "predict" });
  assert.deepEqual(roundOf(lab.state, ownAnswers.of(lab.state)).quiz, {
    asked: 0,
    score: 0,
    picked: [[0, 1]],
    hasSlipped: true,
    hasMetDeadEnd: false,
    hasSkipped: false,
  });
  lab.dispatch(change, { exercise: "check" });
  assert.match(english.say(verdictOn(finish(lab).state, ownOutput).result.reasons[0]), /stops on \W+1,.1\)/);
  lab.dispatch(change, { view: "experiment" });
  assert.deepEqual([studyOf(lab.state).isRunning, studyOf(lab.state).report.done], [false, 100]);
  lab.dispatch(change, { view: "watch" });
  assert.deepEqual(
    [hasLessonMaze(workspaceOf(lab.state)), lab.timeline.now.index, lab.state.breakpoints],
    [true, 30, 16],
  );
  const { preview, generator } = editorField.of(lab.state);
  assert.deepEqual([preview.reading.maze, generator], [maze("S.D"), "prim"]);
});

test("an experiment of version 1, which had a run from the destination, goes on in the right cells", () => {
  const { work } = JSON.parse(read("tests/cases/work-1.json"));
  const lab = open("maze=S.D..&algorithm=bfs&seed=1&view=experiment");
  const subject = JSON.stringify(JSON.parse(studyOf(lab.state).subject).toSpliced(2, 0, false));
  // No run takes 9 moves here, so that score can only be the stored one.
  const experiment = [{ kind: "starts", subject, running: true, scores: [2, 1, 0, 9] }];
  const upgraded = upgradedWork(lab, { ...work, practice: {}, bookmarks: {}, modes: { experiment } });
  lab.dispatch(restoreWork, upgraded.work);
  assert.deepEqual([...studyOf(finish(lab).state).heat], [2, 1, -1, 9, 2]);
});

test("a freed lab goes on from the same step, with the same results", () => {
  const lab = finish(open("lesson=backtracking&view=experiment&step=40"));
  const [frame, csv] = [lab.timeline.now.track.frame, experimentCsv(planOf(lab.state), 0)];
  lab.timeline.step(true);
  lab.free();
  lab.timeline.step(false);
  assert.deepEqual([lab.timeline.now.track.frame, experimentCsv(planOf(lab.state), 0)], [frame, csv]);
});

test("a long transcript is made in slices, which closing its dialog ends", (t) => {
  const lab = open("algorithm=bfs");
  lab.dispatch(replaceMaze, generateMaze({ kind: "backtracker", rows: 401, cols: 401, seed: 1 }));
  finish(lab).dispatch(openDialog, "transcript");
  const clock = hurryClock(t);
  lab.work();
  clock.mock.restore();
  const beginning = transcriptField.of(lab.state).text;
  assert.ok(lab.isBusy && !transcriptField.of(lab.state).isDone);
  const { text } = transcriptField.of(finish(lab).state);
  assert.ok(text.startsWith(beginning) && text.endsWith("(400, 400)\n"));
  lab.dispatch(openDialog, "transcript");
  lab.dispatch(closeDialog);
  assert.equal(lab.isBusy, false);
});

test("a link keeps a step that is still being sought", () => {
  const lab = open("algorithm=bfs");
  lab.dispatch(replaceMaze, vastMaze());
  lab.dispatch(goTo, Infinity);
  assert.match(fragmentOf(lab).slice(-100), /&step=end/);
  lab.free();
});

test("Watch: the answers close when another lesson is opened", () => {
  const lab = open("lesson=exercise");
  lab.dispatch(showAnswers);
  assert.equal(lab.state.dialog.name, "answers");
  openLink(lab, "#lesson=island");
  assert.equal(lab.state.dialog, undefined);
});
