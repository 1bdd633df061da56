// Experiment: its results, and the runs that are watched.

import assert from "node:assert/strict";
import { test } from "node:test";
import { experimentCsv } from "../../www/engine/jobs.js";
import { generateMaze } from "../../www/engine/mazes.js";
import { english } from "../../www/engine/translator.js";
import { playSample } from "../../www/features/experiment/sample.jsx";
import {
  cancelStudy,
  isUnfinished,
  planOf,
  startStudy,
  studyOf,
} from "../../www/features/experiment/state.js";
import { adjust, change, openTab } from "../../www/store/change.js";
import { replaceMaze } from "../../www/store/editing.js";
import { mazeOf, settingsOf } from "../../www/store/workspace.js";
import { finish, hurryClock, lookAround, open, reloaded, vastMaze } from "./helpers.js";

const csvOf = ({ state }) => experimentCsv(planOf(state), 1);

function workUntilSomeRuns(lab) {
  while (!studyOf(lab.state).report?.done) lab.work();
  return lab;
}

test("Experiment: runs that give up are counted, and runs without dice are made only once", () => {
  const room = `S${"0".repeat(9)}/${`${"0".repeat(10)}/`.repeat(8)}${"0".repeat(9)}D`;
  const lab = finish(open(`maze=${room}&algorithm=recursive&paths=all&view=experiment&experiment=runs`));
  assert.equal(studyOf(lab.state).report.gaveUp, 10_000);
});

test("Experiment: its results outlast other tabs, the other experiment, a watched run and a reload", () => {
  const lab = finish(open("memory=0&view=experiment"));
  const [study, csv] = [studyOf(lab.state), csvOf(lab)];
  assert.deepEqual(study.report.trappedStarts.join(" "), "3,8 6,4 6,5 7,8");
  lab.dispatch(change, { experiment: "runs" });
  lab.dispatch(change, { experiment: "starts" });
  playSample(lab, { start: "6,4" });
  lab.dispatch(change, { view: "experiment" });
  assert.equal(studyOf(lookAround(lab).state), study);
  const again = reloaded(lab);
  assert.deepEqual(
    [again.isBusy, studyOf(again.state).report, studyOf(again.state).heat],
    [false, study.report, study.heat],
  );
  assert.equal(csvOf(again), csv);
  lab.dispatch(adjust, { memory: "10" });
  assert.equal(studyOf(finish(lab).state).report.trapped, 0);
});

test("Experiment: one that is interrupted by a reload ends as if it were not", (t) => {
  const link = "lesson=backtracking&view=experiment&experiment=runs&runs=1000";
  const clock = hurryClock(t);
  const again = reloaded(workUntilSomeRuns(open(link)));
  assert.ok(isUnfinished(studyOf(again.state)));
  clock.mock.restore();
  assert.deepEqual(studyOf(finish(again).state).report, studyOf(finish(open(link)).state).report);
});

test("Experiment: it starts while the run is being indexed, yields inside one run, and can be cancelled", (t) => {
  const clock = hurryClock(t);
  const lab = open("algorithm=backtracker&view=experiment&experiment=runs");
  lab.dispatch(replaceMaze, vastMaze());
  assert.equal(studyOf(lab.state).isRunning, false);
  lab.dispatch(startStudy);
  for (let frame = 0; frame < 5; frame++) lab.work();
  const { isRunning, report } = studyOf(lab.state);
  assert.deepEqual([lab.timeline.now.complete, isRunning, report.done], [false, true, 0]);
  lab.dispatch(cancelStudy);
  assert.equal(studyOf(lab.state).isRunning, false);
  lab.dispatch(startStudy);
  clock.mock.restore();
  workUntilSomeRuns(lab);
  assert.deepEqual([lab.timeline.now.complete, studyOf(lab.state).report.noPath], [false, 1]);
  lab.free();
});

test("Experiment: a large one is timed before it is begun, and none of those runs is kept", () => {
  const lab = open("algorithm=bfs&view=experiment");
  lab.dispatch(replaceMaze, generateMaze({ kind: "kruskal", rows: 401, cols: 401, seed: 1 }));
  const { estimate, report, scores, isRunning } = studyOf(finish(lab).state);
  assert.deepEqual([estimate.secondsLeft > 0, report, scores.length, isRunning], [true, undefined, 0, false]);
  const times = [1, 119, 120, 7300, 200_000].map(english.duration);
  assert.deepEqual(times, ["1 second", "120 seconds", "2 minutes", "3 hours", "3 days"]);
});

test("Experiment: the destination is not one of the starts", () => {
  const lab = finish(open("maze=S0D0&algorithm=bfs&view=experiment"));
  const { report, scores } = studyOf(lab.state);
  assert.deepEqual([report.total, report.done, [...scores]], [3, 3, [2, 1, 1]]);
});

test("Experiment: a run is watched in a workspace of its own, and the lab keeps its start and its seed", () => {
  const ownOf = ({ state }) => [state.current, mazeOf(state).start.join(), settingsOf(state).seed];
  const lab = finish(open("lesson=backtracking&view=experiment"));
  const before = ownOf(lab);
  playSample(lab, { start: "0,1", seed: "7" });
  assert.equal(lab.state.isPlaying, true);
  lab.timeline.seek(9);
  for (const again of [reloaded(lab), lab]) {
    const { track, index } = again.timeline.now;
    assert.deepEqual([ownOf(again), track.result.seed, index], [["sample", "0,1", "7"], 7, 9]);
    again.dispatch(openTab, "experiment");
    assert.deepEqual(ownOf(again), before);
  }
});

test("Experiment: one that was cancelled goes on from where it stopped", (t) => {
  const link = "lesson=backtracking&view=experiment&experiment=runs&runs=1000";
  const clock = hurryClock(t);
  const lab = workUntilSomeRuns(open(link));
  lab.dispatch(cancelStudy);
  const { done } = studyOf(lab.state).report;
  assert.deepEqual([studyOf(finish(lab).state).report.done, done < 1000], [done, true]);
  lab.dispatch(startStudy);
  assert.ok(studyOf(lab.state).report.done >= done);
  clock.mock.restore();
  assert.deepEqual(studyOf(finish(lab).state).report, studyOf(finish(open(link)).state).report);
});
