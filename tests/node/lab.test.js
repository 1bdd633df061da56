// The state that all the modes share.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generateMaze } from "../../www/engine/mazes.js";
import { english } from "../../www/engine/words.js";
import { fragmentOf } from "../../www/state/link.js";
import {
  changeLesson,
  drawing,
  finish,
  lookAround,
  maze,
  open,
  read,
  reloaded,
  stroke,
  vastMaze,
} from "./helpers.js";

test("a refused setting is reported, and the rest still applies", () => {
  const lab = open("lesson=island");
  lab.change({ memory: "2000", hand: "left" });
  assert.deepEqual([lab.settings.memory, lab.settings.hand], [undefined, "left"]);
  assert.equal(lab.notices.problem.message, "The memory must be a whole number from 0 to 1024, not “2000”.");
  lab.change({ memory: "20" });
  assert.deepEqual([lab.notices.problem, lab.heard("maze-error").length], [undefined, 1]);
});

test("the step, the breakpoints and the revealed gaps outlast other tabs and a reload", () => {
  const lab = open("lesson=exercise");
  assert.equal(lab.mode.gapAt(4), "A");
  lab.modes.watch.showAnswers();
  lab.player.seek(30);
  lab.player.toggleBreakpoint(4);
  const state = ({ player, mode }) => [player.index, player.breakpoints, mode.gapAt(4)];
  const expected = [30, 1 << 4, undefined];
  assert.deepEqual(state(lookAround(lab)), expected);
  assert.deepEqual(state(reloaded(lab)), expected);
  lab.change({ exercise: "predict" });
  const again = reloaded(lab);
  again.change({ view: "watch" });
  assert.deepEqual(state(again), expected);
});

test("a step that only Compare's longer run has outlasts a look at Watch", () => {
  const lab = open("lesson=island&view=compare&step=220");
  lab.change({ view: "watch" });
  assert.equal(lab.player.index, 189);
  lab.change({ view: "compare" });
  assert.equal(lab.player.index, 220);
});

test("a tab opens at its beginning once the maze or the run has changed", () => {
  for (const change of [(lab) => stroke(lab, [1, 1]), (lab) => lab.adjust({ hand: "left" })]) {
    const lab = open("step=30");
    lab.change({ exercise: "break" });
    change(lab);
    lab.change({ view: "watch" });
    assert.equal(lab.player.index, 0);
  }
});

test("undo brings back a lesson with its settings, and stays in the tab", () => {
  const lab = open("lesson=island&memory=20");
  const island = drawing(lab);
  changeLesson(lab, "backtracking");
  lab.change({ view: "compare" });
  lab.editor.undo();
  const { algorithm, memory, view } = lab.settings;
  assert.deepEqual(
    [drawing(lab), lab.lesson, algorithm, memory, view],
    [island, "island", "wall-follower", "20", "compare"],
  );
  lab.editor.redo();
  assert.deepEqual([lab.showsLessonMaze, lab.settings.algorithm], [true, "backtracker"]);
});

test("Pan is the tool only while the maze is large", () => {
  const { editor } = open();
  editor.replace(generateMaze({ kind: "prim", rows: 41, cols: 41, seed: 1 }));
  editor.chooseTool("pan");
  assert.equal(editor.tool, "pan");
  editor.undo();
  assert.deepEqual([editor.tool, editor.tools.includes("pan")], ["wall", false]);
});

test("a typed maze and a generator outlast their dialogs and a reload", () => {
  const lab = open();
  lab.dialogs.open("open");
  lab.dialogs.draft.revise({ text: "110\n011", invert: true });
  lab.dialogs.choose({ generator: "wilson" });
  lab.dialogs.close();
  const { draft, choices } = reloaded(lab).dialogs;
  assert.deepEqual([draft.reading.maze, choices.generator], [maze("001/100"), "wilson"]);
});

test("a text too long to store is left out, and the rest is saved", () => {
  const lab = open("step=5");
  lab.modes.check.text = "R".repeat(3_000_000);
  lab.dialogs.choose({ generator: "braid" });
  assert.ok(JSON.stringify(lab.save()).length < 1000);
  assert.equal(reloaded(lab).dialogs.choices.generator, "braid");
});

test("work that was stored in version 1 opens whole", () => {
  const { link, work } = JSON.parse(read("tests/cases/work-1.json"));
  const lab = open(link);
  lab.restore(work);
  assert.deepEqual([lab.modes.break.isLending, lab.maze.tiles[11]], [true, 0]);
  lab.change({ exercise: "predict" });
  assert.deepEqual(lab.mode.round.quiz, {
    asked: 0,
    score: 0,
    picked: [[0, 1]],
    hasSlipped: true,
    hasMetDeadEnd: false,
    hasSkipped: false,
  });
  lab.change({ exercise: "check" });
  assert.match(english.say(lab.mode.result.reasons[0]), /stops on \W+1,.1\)/);
  lab.change({ view: "experiment" });
  assert.deepEqual([lab.isBusy, lab.mode.results.report.done], [false, 100]);
  lab.change({ view: "watch" });
  assert.deepEqual([lab.showsLessonMaze, lab.player.index, lab.player.breakpoints], [true, 30, 16]);
  assert.deepEqual([lab.dialogs.draft.reading.maze, lab.dialogs.choices.generator], [maze("S.D"), "prim"]);
});

test("a freed lab goes on from the same step, with the same results", () => {
  const lab = finish(open("lesson=backtracking&view=experiment&step=40"));
  const [frame, csv] = [lab.player.track.frame, lab.mode.results.csv(0)];
  lab.player.step(true);
  lab.free();
  lab.player.step(false);
  assert.deepEqual([lab.player.track.frame, lab.mode.results.csv(0)], [frame, csv]);
});

test("a long transcript is made in slices, which closing its dialog ends", () => {
  const lab = open("algorithm=bfs");
  lab.editor.replace(generateMaze({ kind: "backtracker", rows: 401, cols: 401, seed: 1 }));
  finish(lab).dialogs.open("transcript");
  const { transcript } = lab.dialogs;
  lab.dialogs.work(0);
  const beginning = transcript.text;
  assert.ok(lab.isBusy && beginning.startsWith("The path is:"));
  finish(lab);
  assert.ok(transcript.text.startsWith(beginning) && transcript.text.endsWith("401  401\n"));
  lab.dialogs.open("transcript");
  lab.dialogs.close();
  assert.equal(lab.isBusy, false);
});

test("a link keeps a step that is still being sought", () => {
  const lab = open("algorithm=bfs");
  lab.editor.replace(vastMaze());
  lab.player.goTo(Infinity);
  assert.match(fragmentOf(lab).slice(-100), /&step=end/);
  lab.free();
});
