// The speed at which a run plays, until someone chooses one and after.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generateMaze } from "../../www/engine/mazes.js";
import { positionOf } from "../../www/engine/runs.js";
import { openPage } from "../../www/features/lessons/index.js";
import { adjust, change } from "../../www/store/change.js";
import { applyEdit, replaceMaze, undo } from "../../www/store/editing.js";
import { LESSONS } from "../../www/store/lessons.js";
import { fragmentOf } from "../../www/store/link.js";
import { settingsOf } from "../../www/store/workspace.js";
import { finish, maze, open, reloaded } from "./helpers.js";

const FIRST_SCREEN = "lesson=wall&page=1";
const LARGE = generateMaze({ kind: "backtracker", rows: 101, cols: 101, seed: 1 });

const speedIn = (lab) => finish(lab).timeline.speed;

function withLargeMaze(lab) {
  lab.dispatch(replaceMaze, LARGE);
  return finish(lab);
}

function assertSuits(lab) {
  const seconds = positionOf(finish(lab).timeline.now).length / speedIn(lab);
  assert.ok(seconds > 4 && seconds <= 120, `${seconds} seconds`);
}

test("a long run plays within two minutes, whatever has made it long", () => {
  const lab = withLargeMaze(open(FIRST_SCREEN));
  assertSuits(lab);
  for (const changes of [{ algorithm: "bfs" }, { unit: "line" }, { view: "compare", vs: "dfs" }]) {
    lab.dispatch(adjust, changes);
    assertSuits(lab);
  }
  const resized = open("lesson=stack-or-queue&page=2");
  resized.dispatch(applyEdit, { resize: { rows: "101", cols: "101" } });
  resized.dispatch(applyEdit, "clear");
  resized.dispatch(change, { destination: "99,99" });
  assertSuits(resized);
});

test("a short run keeps its speed, and so does every page of a lesson", () => {
  const lab = withLargeMaze(open(FIRST_SCREEN));
  for (const again of [reloaded(lab), lab]) {
    assertSuits(again);
    again.dispatch(replaceMaze, maze("S..D"));
    assert.equal(speedIn(again), "1");
  }
  lab.dispatch(undo);
  for (const lesson of LESSONS) {
    for (const { number, settings } of lesson.pages) {
      openPage(lab, lesson, number);
      assert.equal(speedIn(lab), settings.speed ?? "8", `${lesson.name} ${number}`);
    }
  }
});

test("a speed that was chosen holds, even the usual one, through a reload and in its link", () => {
  const byHand = withLargeMaze(open(FIRST_SCREEN));
  byHand.dispatch(change, { speed: "1" });
  const cases = [
    [byHand, "1"],
    [withLargeMaze(open(`${FIRST_SCREEN}&speed=1`)), "1"],
    [withLargeMaze(open("speed=8")), "8"],
  ];
  for (const [lab, speed] of cases)
    assert.deepEqual([lab, reloaded(lab), open(fragmentOf(lab))].map(speedIn), [speed, speed, speed]);
  byHand.dispatch(change, { speed: undefined });
  assertSuits(byHand);
});

test("a link plays as fast as the page that it was taken from", () => {
  for (const link of [FIRST_SCREEN, ""]) {
    const lab = withLargeMaze(open(link));
    assert.notEqual(speedIn(lab), settingsOf(lab.state).speed);
    assert.equal(speedIn(open(fragmentOf(lab))), speedIn(lab));
  }
});
