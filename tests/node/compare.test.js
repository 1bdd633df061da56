// Compare: the settings of its two sides.

import assert from "node:assert/strict";
import { test } from "node:test";
import { optionsInForce } from "../../www/engine/catalog.js";
import { english } from "../../www/engine/translator.js";
import { adjustSide, alignRules, sidesOf } from "../../www/features/compare/state.js";
import { adjust, openTab } from "../../www/store/change.js";
import { applyEdit, replaceMaze, undo } from "../../www/store/editing.js";
import { fragmentOf } from "../../www/store/link.js";
import { settingsOf } from "../../www/store/workspace.js";
import { drawing, maze, open, reloaded, stroke } from "./helpers.js";

const GATES = drawing(open());
const [FOUR, EIGHT] = ["in four directions", "in eight directions"];

const rulesOf = ({ timeline }) => timeline.now.tracks.map((track) => english.say(track.rules.movement));

test("Compare: a new seed for one side leaves the other's, in the link too", () => {
  const lab = open("lesson=backtracking&view=compare&vs=backtracker");
  const seeds = ({ timeline }) => timeline.now.tracks.map((track) => track.result.seed);
  lab.dispatch(adjustSide, 0, { seed: "7" });
  assert.deepEqual(seeds(lab), [7, 41]);
  lab.dispatch(adjustSide, 1, { seed: "8" });
  lab.dispatch(applyEdit, { ends: [{ start: "random" }, 5] });
  assert.deepEqual(seeds(open(fragmentOf(lab))), [7, 8]);
});

test("Compare: its tab opens on one rule, with eight directions only where four have no route", () => {
  for (const [link, rule] of [
    ["algorithm=backtracker", FOUR],
    ["algorithm=dfs&directions=SE,S,E&vs=astar&vs-diagonals=strict", FOUR],
    ["lesson=backtracking", EIGHT],
    ["lesson=backtracking&algorithm=recursive&vs=stack", EIGHT],
    ["lesson=backtracking&vs=tremaux", FOUR],
  ]) {
    const lab = open(link);
    lab.dispatch(openTab, "compare");
    for (const again of [lab, open(fragmentOf(lab))]) assert.deepEqual(rulesOf(again), [rule, rule], link);
  }
});

test("Compare: a stack meets a queue that differs from it in nothing else", () => {
  for (const [own, other] of [
    ["stack", "bfs"],
    ["bfs", "stack"],
  ]) {
    const lab = open(`algorithm=${own}&directions=N,S,W,E&mark=take`);
    lab.dispatch(openTab, "compare");
    const { algorithm, directions, mark } = sidesOf(lab.state)[1];
    assert.deepEqual([algorithm, directions, mark], [other, "N,S,W,E", "take"]);
    lab.dispatch(openTab, "watch");
    lab.dispatch(adjust, { mark: undefined });
    lab.dispatch(openTab, "compare");
    assert.equal(sidesOf(lab.state)[1].mark, undefined);
  }
});

test("Compare: a link or an attribute keeps each side's own rule, through a look at another tab too", () => {
  const lab = open("algorithm=backtracker&view=compare");
  assert.deepEqual(rulesOf(lab), [EIGHT, FOUR]);
  lab.dispatch(openTab, "watch");
  for (const again of [reloaded(lab), lab]) {
    again.dispatch(openTab, "compare");
    assert.deepEqual(rulesOf(again), [EIGHT, FOUR]);
  }
  lab.dispatch(alignRules);
  assert.deepEqual(rulesOf(lab), [FOUR, FOUR]);
});

test("Compare: the shared rule keeps a side's order, and leaves Watch its own run and step", () => {
  const lab = open("algorithm=dfs&directions=W,NW,S&step=9");
  lab.dispatch(openTab, "compare");
  assert.equal(sidesOf(lab.state)[0].directions, "W,S,N,E");
  lab.timeline.seek(30);
  lab.dispatch(openTab, "watch");
  assert.deepEqual([rulesOf(lab), lab.timeline.now.index], [["in the directions S, W, NW"], 9]);
});

test("Compare: the shared rule follows the algorithms and the maze, until a side is given its own", () => {
  const lab = open();
  lab.dispatch(openTab, "compare");
  lab.dispatch(adjustSide, 0, { algorithm: "backtracker" });
  lab.dispatch(adjustSide, 1, { directions: "W,S,E,N" });
  assert.deepEqual([rulesOf(lab), settingsOf(lab.state).movement], [[FOUR, FOUR], "four"]);
  lab.dispatch(replaceMaze, maze("S#/#D"));
  assert.deepEqual(rulesOf(lab), [EIGHT, EIGHT]);
  lab.dispatch(replaceMaze, maze(GATES));
  lab.dispatch(adjustSide, 1, { directions: undefined });
  lab.dispatch(adjustSide, 1, { diagonals: "free" });
  assert.deepEqual(rulesOf(lab), [FOUR, EIGHT]);
});

test("Compare: an algorithm that is set against itself gets the same options on both sides", () => {
  for (const [side, link] of [
    [1, "algorithm=stack&directions=W,S,E,N&mark=take&vs=bfs&vs-directions=N,E,S,W"],
    [0, "vs=stack&vs-directions=W,S,E,N&vs-mark=take&algorithm=bfs&directions=N,E,S,W"],
  ]) {
    const lab = open(`view=compare&${link}`);
    lab.dispatch(adjustSide, side, { algorithm: "stack" });
    const [a, b] = sidesOf(lab.state).map(optionsInForce);
    assert.deepEqual([a, a.directions, a.mark], [b, "W,S,E,N", "take"], link);
  }
});

test("Compare: two versions of one algorithm stay after an edit in any tab, and after Undo", () => {
  for (const view of ["compare", "watch", "experiment", "practice"]) {
    const lab = open("algorithm=bfs");
    lab.dispatch(openTab, "compare");
    lab.dispatch(adjustSide, 1, { algorithm: "bfs" });
    lab.dispatch(adjustSide, 1, { mark: "take" });
    for (const edit of [() => stroke(lab, [1, 1]), () => lab.dispatch(undo)]) {
      lab.dispatch(openTab, view);
      edit();
      for (const again of [reloaded(lab), lab]) {
        again.dispatch(openTab, "compare");
        const pair = sidesOf(again.state).map((side) => `${side.algorithm} ${optionsInForce(side).mark}`);
        assert.deepEqual(pair, ["bfs add", "bfs take"], view);
      }
    }
  }
});

test("Compare: two versions of one algorithm that a link has paired stay after an edit in another tab", () => {
  const lab = open("view=compare&algorithm=bfs&vs=bfs&vs-mark=take");
  lab.dispatch(openTab, "watch");
  stroke(lab, [1, 1]);
  lab.dispatch(openTab, "compare");
  const pair = sidesOf(lab.state).map((side) => `${side.algorithm} ${optionsInForce(side).mark}`);
  assert.deepEqual(pair, ["bfs add", "bfs take"]);
});
