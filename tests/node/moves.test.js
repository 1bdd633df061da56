// Going a move at a time, and the advice after a run that is trapped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog } from "../../www/engine/catalog.js";
import { DELTAS, indexOf, unpack, WALL } from "../../www/engine/cells.js";
import { generateMaze } from "../../www/engine/mazes.js";
import { positionOf } from "../../www/engine/runs.js";
import { outcomeOf, sentenceOf } from "../../www/engine/sentences.js";
import { english } from "../../www/engine/translator.js";
import { change } from "../../www/store/change.js";
import { applyEdit, redo, replaceMaze, undo } from "../../www/store/editing.js";
import { mazeOf } from "../../www/store/workspace.js";
import { finish, open, stroke } from "./helpers.js";

/** Labs on seeded mazes, each with its start on a random cell. */
function* scattered(link, count) {
  for (let seed = 1; seed <= count; seed++) {
    const lab = open(`${link}&seed=${seed}`);
    lab.dispatch(replaceMaze, generateMaze({ kind: "scatter", rows: 9, cols: 9, seed }));
    lab.dispatch(change, { start: "random" });
    if (finish(lab).timeline.now.track) yield lab;
  }
}

const said = ({ timeline }) =>
  sentenceOf(english, timeline.now.track, true).replaceAll(/\*\*/g, "").replaceAll("\u00a0", " ");

test("a sentence covers the whole move", () => {
  for (const [link, sentence] of Object.entries({
    "lesson=wall&step=32":
      "There was a wall on its right and another ahead. The cell on its left was open, so it went south to (4, 7).",
    "lesson=wall&step=97":
      "There were walls on three sides. The cell behind it was open, so it went south to (2, 4).",
    "lesson=circles&step=43":
      "Move 6 repeated move 2, so it looked ahead first. The cell ahead was open, so it went west to (7, 3).",
    "lesson=shortcut&step=129":
      "The wall at (3, 5) blocked the shortcut. There was a wall on its right. The cell ahead was open, so it went west to (1, 5).",
    "lesson=backtracking&base=0&step=48":
      "Of the 3 directions left, it picked west at random. It pushed (7, 3) with dV = 221, then moved to (7, 2) and marked it.",
    "lesson=stack-or-queue&page=2&step=15":
      "From (2, 2) it added (2, 3), (3, 2) to the queue. It takes (2, 3), which has waited longest. That cell is 3 moves from the start.",
    "lesson=recursion&step=25":
      "2 calls met a wall, the edge or a mark, and returned at once. The call for (1, 2) called solve for (2, 2), to the south. That cell was open, so the new call marked it.",
  })) {
    assert.equal(said(open(link)), sentence);
  }
});

test("the wall follower's numbered sides are the walls that it passed over, and then the way that it went", () => {
  for (const options of ["reach=0&memory=0", "hand=left", "reach=0"]) {
    for (const { timeline, state } of scattered(`${options}&unit=move`, 25)) {
      const maze = mazeOf(state);
      const path = unpack(timeline.now.track.result.path);
      for (timeline.step(true); timeline.now.track.frame.line === 8; timeline.step(true)) {
        const { moves, commentary } = timeline.now.track.picture;
        const { cell, compass } = commentary.choice;
        const looked = compass.filter(({ status }) => status !== "idle");
        const cells = looked.map(({ direction }) => cell.map((at, axis) => at + DELTAS[direction][axis]));
        assert.deepEqual([cell, cells.pop()], path.slice(moves - 1, moves + 1));
        for (const wall of cells)
          assert.ok(wall.some((at) => at < 0 || at > 8) || maze.tiles[indexOf(maze, wall)] === WALL);
        if (timeline.now.atEnd) break;
      }
    }
  }
});

test("moves are counted alike by stepping, by seeking and by going back", () => {
  for (const { name } of catalog.algorithms) {
    for (const { timeline } of scattered(`algorithm=${name}&unit=move`, 3)) {
      const stops = [0];
      while (!timeline.now.atEnd) {
        timeline.step(true);
        stops.push(timeline.now.index);
      }
      const { length } = positionOf(timeline.now);
      assert.ok([1, 2].includes(stops.length - length), name);
      for (let move = length; move >= 0; move--) {
        timeline.seek(stops[move]);
        assert.deepEqual(positionOf(timeline.now), { index: move, length }, name);
      }
    }
  }
});

test("side by side, a step by move goes to the nearest move of either run, and back again", () => {
  const { timeline } = open("lesson=island&view=compare&unit=move");
  const stops = [];
  for (; !timeline.now.atEnd; timeline.step(true)) stops.push(timeline.now.index);
  assert.deepEqual(stops.slice(0, 6), [0, 3, 7, 8, 11, 15]);
  for (const stop of stops.reverse()) {
    timeline.step(false);
    assert.equal(timeline.now.index, stop);
  }
});

test("whatever advice a trapped run gives, it works", () => {
  const given = new Set();
  // An island too large for a memory of 100, and a wall that only the left hand leads from.
  const island = `${"0".repeat(70)}D/${"0".repeat(71)}/${"0".repeat(71)}/${"0".repeat(71)}/00S${"0".repeat(68)}/00${"1".repeat(60)}${"0".repeat(9)}/${"0".repeat(71)}/${"0".repeat(71)}`;
  const pillar = `${"0".repeat(29)}D/00S${"0".repeat(27)}/00${"1".repeat(20)}${"0".repeat(8)}/${"0".repeat(30)}`;
  for (const options of ["reach=0&memory=0", "reach=0", "memory=0&hand=left", "memory=10"]) {
    for (const lab of [
      ...scattered(options, 40),
      ...[island, pillar].map((maze) => open(`maze=${maze}&${options}`)),
    ]) {
      const { advice, outcome } = lab.timeline.now.track.ending;
      if (outcome !== "trapped") continue;
      given.add(advice.key);
      const name = advice.key.split(".")[1];
      lab.dispatch(change, name === "marks" ? { algorithm: "tremaux" } : { [name]: advice.values.value });
      assert.equal(lab.timeline.now.track.result.outcome, "found", `${options}: ${advice.key}`);
    }
  }
  assert.deepEqual([...given].sort(), ["advice.hand", "advice.marks", "advice.memory", "advice.reach"]);
  assert.match(
    outcomeOf(english, open("lesson=shortcut&reach=0&step=end").timeline.now.track),
    /With the usual shortcut/,
  );
});

test("a run with no path is told of diagonal moves just when they would give it one", () => {
  const adviceFor = (link) => open(link).timeline.now.track.ending.advice?.key;
  assert.equal(adviceFor("maze=S1/1D&algorithm=bfs"), "advice.diagonals");
  assert.equal(adviceFor("maze=S1/1D&algorithm=bfs&diagonals=free"), undefined);
  assert.equal(adviceFor("maze=S1D&algorithm=bfs"), "advice.walls");
  assert.equal(adviceFor("maze=S1/1D&algorithm=wall-follower"), "advice.walls");
});

test("Undo gives back the step as well as the maze, and Redo the step that Undo left", () => {
  const lab = open("step=40");
  stroke(lab, [1, 1]);
  lab.timeline.seek(7);
  lab.dispatch(applyEdit, "clear");
  const steps = [undo, undo, redo, redo].map((action) => {
    lab.dispatch(action);
    return lab.timeline.now.index;
  });
  assert.deepEqual(steps, [7, 40, 7, 0]);
});
