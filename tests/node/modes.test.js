// The model of each mode.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unpack } from "../../www/engine/cells.js";
import { generateMaze } from "../../www/engine/mazes.js";
import { english } from "../../www/engine/words.js";
import { fragmentOf, openFragment } from "../../www/state/link.js";
import {
  changeLesson,
  drawing,
  finish,
  lookAround,
  maze,
  open,
  reloaded,
  stroke,
  vastMaze,
} from "./helpers.js";

const GATES = drawing(open());

test("Compare: a new seed for one side leaves the other's, in the link too", () => {
  const lab = open("lesson=backtracking&view=compare&vs=backtracker");
  const seeds = ({ player }) => player.tracks.map((track) => track.result.seed);
  lab.mode.adjust(0, { seed: "7" });
  assert.deepEqual(seeds(lab), [7, 41]);
  lab.mode.adjust(1, { seed: "8" });
  lab.editor.placeStartAtRandom();
  assert.deepEqual(seeds(open(fragmentOf(lab))), [7, 8]);
});

const rulesOf = ({ player }) => player.tracks.map((track) => english.say(track.rules.movement));
const [FOUR, EIGHT] = ["in four directions", "in eight directions"];

test("Compare: its tab opens on one rule, with eight directions only where four have no route", () => {
  for (const [link, rule] of [
    ["algorithm=backtracker", FOUR],
    ["algorithm=dfs&directions=SE,S,E&vs=astar&vs-diagonals=strict", FOUR],
    ["lesson=backtracking", EIGHT],
    ["lesson=backtracking&algorithm=recursive&vs=stack", EIGHT],
    ["lesson=backtracking&vs=tremaux", FOUR],
  ]) {
    const lab = open(link);
    lab.openTab("compare");
    for (const again of [lab, open(fragmentOf(lab))]) assert.deepEqual(rulesOf(again), [rule, rule], link);
  }
});

test("Compare: a stack meets a queue that differs from it in nothing else", () => {
  for (const [own, other] of [
    ["stack", "bfs"],
    ["bfs", "stack"],
  ]) {
    const lab = open(`algorithm=${own}&directions=N,S,W,E&mark=take`);
    lab.openTab("compare");
    const { algorithm, directions, mark } = lab.mode.sides[1];
    assert.deepEqual([algorithm, directions, mark], [other, "N,S,W,E", "take"]);
    lab.openTab("watch");
    lab.adjust({ mark: undefined });
    lab.openTab("compare");
    assert.equal(lab.mode.sides[1].mark, undefined);
  }
});

test("Compare: a link or an attribute keeps each side's own rule, through a look at another tab too", () => {
  const lab = open("algorithm=backtracker&view=compare");
  assert.deepEqual(rulesOf(lab), [EIGHT, FOUR]);
  lab.openTab("watch");
  for (const again of [reloaded(lab), lab]) {
    again.openTab("compare");
    assert.deepEqual(rulesOf(again), [EIGHT, FOUR]);
  }
  lab.mode.alignRules();
  assert.deepEqual(rulesOf(lab), [FOUR, FOUR]);
});

test("Compare: the shared rule keeps a side's order, and leaves Watch its own run and step", () => {
  const lab = open("algorithm=dfs&directions=W,NW,S&step=9");
  lab.openTab("compare");
  assert.equal(lab.mode.sides[0].directions, "W,S,N,E");
  lab.player.seek(30);
  lab.openTab("watch");
  assert.deepEqual([rulesOf(lab), lab.player.index], [["in the directions S, W, NW"], 9]);
});

test("Compare: the shared rule follows the algorithms and the maze, until a side is given its own", () => {
  const lab = open();
  lab.openTab("compare");
  lab.mode.adjust(0, { algorithm: "backtracker" });
  lab.mode.adjust(1, { directions: "W,S,E,N" });
  assert.deepEqual([rulesOf(lab), lab.settings.movement], [[FOUR, FOUR], "four"]);
  lab.editor.replace(maze("S#/#D"));
  assert.deepEqual(rulesOf(lab), [EIGHT, EIGHT]);
  lab.editor.replace(maze(GATES));
  lab.mode.adjust(1, { directions: undefined });
  lab.mode.adjust(1, { diagonals: "free" });
  assert.deepEqual(rulesOf(lab), [FOUR, EIGHT]);
});

test("Predict: a round skips ahead to a dead end, or says that there is none", () => {
  const play = (rows) => {
    const lab = open(`maze=${rows}&algorithm=dfs&directions=E,S,W,N&exercise=predict`);
    const prompts = [];
    while (lab.mode.round.question) {
      prompts.push(lab.mode.prompt(english));
      const [[row, col], { asked }] = [lab.player.track.frame.cell, lab.mode.round.quiz];
      for (const cell of [
        [row, col + 1],
        [row + 1, col],
        [row, col - 1],
      ])
        if (lab.mode.round.quiz.asked === asked) lab.mode.answer({ cell });
    }
    return [...prompts, reloaded(lab).mode.prompt(english)];
  };
  const withDeadEnd = play(`S${".".repeat(14)}/${"1".repeat(12)}D11`.replaceAll(".", "0"));
  assert.match(withDeadEnd[7], /^The run has skipped ahead\. \(0,.14\) is a dead end/);
  assert.doesNotMatch(withDeadEnd.at(-1), /dead end/);
  assert.match(play("S00D").at(-1), /3 of 3.*no dead end/);
});

test("Worksheet: a textbook's search is traced with only the options that matter", () => {
  const { sheet } = open("maze=D0S0&algorithm=recursive&directions=R,L&exercise=worksheet").mode;
  assert.equal(sheet.options.join(" "), "directions,E,W unmark,off paths,first");
  assert.equal(sheet.trace.map(({ frame }) => frame.cell[1]).join(), "3,2,1,0");
  const { trace } = open("maze=D0S0&algorithm=bfs&exercise=worksheet").mode.sheet;
  const rows = trace.map(({ frame, waiting }) => `${frame.cell[1]}:${waiting.cells.map(([, col]) => col)}`);
  assert.equal(rows.join(" "), "2:3,1 3:1 1:0 0:");
});

test("Experiment: runs that give up are counted, and runs without dice are made only once", () => {
  const room = `S${"0".repeat(9)}/${`${"0".repeat(10)}/`.repeat(8)}${"0".repeat(9)}D`;
  const lab = finish(open(`maze=${room}&algorithm=recursive&paths=all&view=experiment&experiment=runs`));
  assert.equal(lab.mode.results.report.gaveUp, 10_000);
});

test("Experiment: its results outlast other tabs, the other experiment, a watched run and a reload", () => {
  const lab = finish(open("memory=0&view=experiment"));
  const { results } = lab.mode;
  assert.deepEqual(results.report.trappedStarts.join(" "), "3,8 6,4 6,5 7,8");
  lab.change({ experiment: "runs" });
  lab.change({ experiment: "starts" });
  lab.mode.watch({ start: "6,4" });
  lab.change({ view: "experiment" });
  assert.equal(lookAround(lab).mode.results, results);
  const again = reloaded(lab).mode;
  assert.deepEqual(
    [again.isBusy, again.results.report, again.results.heat],
    [false, results.report, results.heat],
  );
  assert.equal(again.results.csv(1), results.csv(1));
  lab.adjust({ memory: "10" });
  assert.equal(finish(lab).mode.results.report.trapped, 0);
});

test("Experiment: one that is interrupted by a reload ends as if it were not", () => {
  const link = "lesson=backtracking&view=experiment&experiment=runs&runs=1000";
  const lab = open(link);
  lab.mode.work(0);
  const again = reloaded(lab);
  assert.ok(again.mode.results.report.done < 1000);
  assert.deepEqual(finish(again).mode.results.report, finish(open(link)).mode.results.report);
});

test("Experiment: it starts while the run is being indexed, yields inside one run, and can be cancelled", () => {
  const lab = open("algorithm=backtracker&view=experiment&experiment=runs");
  lab.editor.replace(vastMaze());
  assert.equal(lab.mode.isRunning, false);
  lab.mode.start();
  lab.mode.work(0);
  assert.deepEqual([lab.player.complete, lab.mode.isBusy, lab.mode.results], [false, true, undefined]);
  lab.mode.cancel();
  assert.equal(lab.mode.isBusy, false);
  lab.mode.start();
  while (!lab.mode.results) lab.work();
  assert.deepEqual([lab.player.complete, lab.mode.results.report.noPath], [false, 1]);
  lab.free();
});

test("Experiment: a large one is timed before it is begun, and none of those runs is kept", () => {
  const lab = open("algorithm=bfs&view=experiment");
  lab.editor.replace(generateMaze({ kind: "kruskal", rows: 401, cols: 401, seed: 1 }));
  const { estimate, results, isRunning } = finish(lab).mode;
  assert.deepEqual([estimate.secondsLeft > 0, results, isRunning], [true, undefined, false]);
  const times = [1, 119, 120, 7300, 200_000].map(english.duration);
  assert.deepEqual(times, ["1 second", "120 seconds", "2 minutes", "3 hours", "3 days"]);
});

/** The first moves of the gates lesson, with one slip. */
function answerThree(lab) {
  for (const cell of [
    [6, 8],
    [0, 0],
    [5, 8],
    [4, 8],
  ])
    lab.modes.predict.answer({ cell });
  return lab;
}

test("Predict: a round outlasts other tabs and a reload, and no answer is reported twice", () => {
  const lab = answerThree(open("exercise=predict"));
  const state = ({ mode, player }) => [mode.round, player.index];
  const before = state(lab);
  assert.deepEqual([before[0].quiz.asked, before[0].quiz.score], [3, 2]);
  assert.deepEqual(state(lookAround(lab)), before);
  assert.equal(lab.heard("maze-answer").length, 4);
  assert.deepEqual([state(reloaded(lab)), reloaded(lab).heard("maze-answer")], [before, []]);
  lab.change({ view: "watch" });
  lab.player.seek(100);
  const again = reloaded(lab);
  again.change({ view: "practice" });
  assert.deepEqual(state(again), before);
});

test("Predict: another run, or another step, begins a new round", () => {
  for (const change of [(lab) => lab.adjust({ hand: "left" }), (lab) => lab.player.seek(60)]) {
    const lab = answerThree(open("exercise=predict"));
    change(lab);
    assert.deepEqual([lab.mode.round.quiz.asked, lab.mode.round.verdict], [0, undefined]);
  }
});

test("Predict: a finished round scores once, and the next goes on from there", () => {
  const lab = open("exercise=predict");
  const path = unpack(lab.player.track.result.path);
  for (const cell of path.slice(1, 11)) lab.mode.answer({ cell });
  const score = { exercise: "predict", algorithm: "wall-follower", score: 10, total: 10 };
  assert.deepEqual([lookAround(lab).heard("maze-score"), reloaded(lab).heard("maze-score")], [[score], []]);
  assert.match(reloaded(lab).mode.prompt(english), /10 of 10/);
  lab.mode.nextRound();
  lab.mode.answer({ cell: path[11] });
  assert.equal(lab.mode.round.quiz.score, 1);
});

test("Break it: only an edit scores", () => {
  const lab = open("challenge=mud&maze=S..D/....");
  stroke(lab, [0, 1], [0, 2], "mud");
  lab.editor.undo();
  lab.editor.redo();
  stroke(lab, [1, 1], [1, 1], "wall");
  lab.editor.undo();
  lab.change({ challenge: "trap" });
  lab.change({ challenge: "mud" });
  assert.equal(lookAround(lab).mode.judged.verdict.correct, true);
  assert.deepEqual(lab.heard("maze-score"), [{ exercise: "break", challenge: "mud", score: 1, total: 1 }]);
  assert.deepEqual(reloaded(lab).heard("maze-score"), []);
});

test("Break it: a lesson that is solved already earns nothing", () => {
  const lab = open("challenge=trap");
  changeLesson(lab, "island");
  assert.deepEqual([drawing(lab), lab.mode.isLending], [GATES, true]);
  lab.editor.undo();
  assert.equal(drawing(lab), GATES);
  lab.mode.takeOwnMazeBack();
  assert.deepEqual(
    [lab.lesson, lab.mode.judged.verdict.correct, lab.heard("maze-score")],
    ["island", true, []],
  );
});

test("Break it: the student's maze and the lent one are both kept, each with its own undo", () => {
  let lab = open("lesson=backtracking");
  const own = drawing(lab);
  lab.change({ exercise: "break" });
  assert.equal(drawing(lab), GATES);
  stroke(lab, [1, 1]);
  const edited = drawing(lab);
  lab.change({ view: "watch" });
  lab.editor.undo();
  assert.deepEqual([drawing(lab), lab.showsLessonMaze], [own, true]);
  for (const view of ["practice", "watch", "practice", "watch"]) {
    lab = reloaded(lab);
    lab.change({ view });
    assert.equal(drawing(lab), view === "watch" ? own : edited);
  }
  assert.equal(lab.lesson, "backtracking");
});

test("Break it: a maze that suits the challenge is the one that every tab shows", () => {
  const lab = open("challenge=mud&maze=S..D/....");
  stroke(lab, [1, 1]);
  lab.mode.startAgain();
  assert.equal(drawing(lookAround(lab)), GATES);
  lab.change({ view: "watch" });
  assert.equal(drawing(lab), "S..D/.#..");
});

test("Break it: one Undo gives back the work on a lent maze, after a lesson has taken its place", () => {
  for (const [lesson, isLending] of [
    ["circles", false],
    ["island", true],
    ["backtracking", true],
  ]) {
    const lab = open("lesson=backtracking&challenge=trap");
    stroke(lab, [1, 1]);
    const edited = drawing(lab);
    changeLesson(lab, lesson);
    assert.deepEqual([lab.showsLessonMaze, lab.mode.isLending], [!isLending, isLending]);
    lab.editor.undo();
    assert.equal(drawing(lab), edited);
  }
});

test("Break it: Undo and Redo go between the two mazes, and never put one in the place of the other", () => {
  const lab = open("challenge=mud&maze=S..D/....");
  const board = () => [drawing(lab), lab.mode.isLending];
  lab.mode.startAgain();
  lab.editor.undo();
  assert.deepEqual(board(), ["S..D/....", false]);
  lab.editor.redo();
  assert.deepEqual(board(), [GATES, true]);
  stroke(lab, [1, 1]);
  const edited = drawing(lab);
  lab.mode.takeOwnMazeBack();
  lab.editor.undo();
  assert.deepEqual(board(), [edited, true]);
  lab.change({ view: "watch" });
  stroke(lab, [1, 1]);
  lab.change({ view: "practice" });
  assert.deepEqual(board(), ["S..D/.#..", false]);
  lab.editor.undo();
  assert.deepEqual(board(), [edited, true]);
  lab.change({ view: "watch" });
  assert.equal(drawing(lab), "S..D/.#..");
});

test("Break it: whatever is done in it, the other tabs never show the lent maze", () => {
  const inBreakIt = (action) => (lab) => lab.mode === lab.modes.break && action(lab.mode);
  const actions = [
    inBreakIt((mode) => mode.startAgain()),
    inBreakIt((mode) => mode.isLending && mode.takeOwnMazeBack()),
    (lab) => lab.editor.undo(),
    (lab) => lab.editor.redo(),
    (lab) => stroke(lab, [1, 1]),
    (lab) => lab.change({ view: "watch" }),
    (lab) => lab.change({ challenge: "mud" }),
    (lab) => lab.change({ challenge: "trap" }),
  ];
  let seed = 1;
  const roll = (sides) => {
    seed = (seed * 48271) % 2147483647;
    return seed % sides;
  };
  let lab = open("challenge=mud&maze=S..D/....");
  for (let turn = 0; turn < 2000; turn++) {
    if (roll(30) === 0) lab = reloaded(lab);
    actions[roll(actions.length)](lab);
    assert.equal(lab.maze.rows, lab.modes.break.isLending ? 10 : 2, `turn ${turn}`);
    assert.ok(lab.mode === lab.modes.break || !lab.modes.break.isLending, `turn ${turn}`);
  }
});

test("Break it: after Use my maze, a reload keeps the lesson's maze on the board", () => {
  const lab = open("lesson=island&challenge=trap");
  lab.mode.takeOwnMazeBack();
  const again = reloaded(lab);
  assert.deepEqual([again.lesson, again.showsLessonMaze, again.mode.isLending], ["island", true, false]);
});

test("Watch: the answers close when another lesson is opened", () => {
  const lab = open("lesson=exercise");
  lab.mode.showAnswers();
  assert.equal(lab.dialogs.current.name, "answers");
  openFragment(lab, "#lesson=island");
  assert.equal(lab.dialogs.current, undefined);
});

test("Break it: a lent maze gives way to any new maze of the student's", () => {
  const changes = [(lab) => lab.editor.replace(maze("S../..D")), (lab) => openFragment(lab, "#maze=S../..D")];
  for (const change of changes) {
    for (const view of ["watch", "practice"]) {
      const lab = open("lesson=island&challenge=trap");
      stroke(lab, [1, 1]);
      lab.change({ view });
      change(lab);
      for (const exercise of ["break", "check", "break"]) {
        lab.change({ exercise });
        assert.deepEqual([drawing(lab), lab.modes.break.isLending], ["S../..D", false]);
      }
    }
  }
});

test("Break it: its link has the step on show", () => {
  const lab = open("challenge=trap");
  for (const step of [173, 0, 12]) {
    lab.player.seek(step);
    assert.equal(open(fragmentOf(lab)).player.index, step);
    assert.equal(lookAround(lab).player.index, step);
  }
});

test("Check: the text and its verdict outlast other tabs and a reload, and follow the maze", () => {
  const lab = open("exercise=check&maze=S01/10D");
  lab.mode.setText("RDR");
  const verdict = ({ mode }) => [mode.text, mode.result.reasons[0].key];
  assert.deepEqual(verdict(lookAround(lab)), ["RDR", "check.legal"]);
  assert.deepEqual(verdict(reloaded(lab)), ["RDR", "check.legal"]);
  lab.editor.replace(maze("S#./..D"));
  assert.deepEqual(verdict(lab), ["RDR", "move.wall"]);
});

test("Check: a long run is judged in slices, and a new text cancels it", () => {
  const lab = open("exercise=check&algorithm=bfs");
  lab.editor.replace(vastMaze());
  const endless = "(0, 0)\n(0, 1)\n".repeat(100_000);
  lab.mode.setText(endless);
  assert.deepEqual([lab.mode.isBusy, lab.mode.result], [true, undefined]);
  lab.mode.setText("");
  assert.equal(lab.mode.isBusy, false);
  lab.mode.setText("no path");
  assert.equal(finish(lab).mode.result.verdict, "right");
  lab.free();
});

test("Worksheet: it traces the run without its dice, and lists only the options that then count", () => {
  const { trace, options } = open("lesson=backtracking&exercise=worksheet&dice=msvc").mode.sheet;
  assert.deepEqual(Object.fromEntries(options), { diagonals: "free", order: "clockwise" });
  assert.match(english.say(trace[0].frame.sentence), /pushes \(0,.0\) and its dV = 247/);
});
