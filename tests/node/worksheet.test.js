// Worksheet: the moves that a student traces by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../../www/engine/translator.js";
import { traceOf } from "../../www/features/worksheet/trace.js";
import { workspaceOf } from "../../www/store/workspace.js";
import { open } from "./helpers.js";

function sheetOf(link) {
  const { maze, settings } = workspaceOf(open(link).state);
  return traceOf(maze, settings);
}

test("Worksheet: a textbook's search is traced with only the options that matter", () => {
  const sheet = sheetOf("maze=D0S0&algorithm=recursive&directions=R,L&exercise=worksheet");
  assert.equal(sheet.options.join(" "), "directions,E,W unmark,off paths,first");
  assert.equal(sheet.trace.map(({ frame }) => frame.cell[1]).join(), "3,2,1,0");
  const { trace } = sheetOf("maze=D0S0&algorithm=bfs&exercise=worksheet");
  const rows = trace.map(({ frame, waiting }) => `${frame.cell[1]}:${waiting.cells.map(([, col]) => col)}`);
  assert.equal(rows.join(" "), "2:3,1 3:1 1:0 0:");
});

test("Worksheet: it traces the run without its dice, and lists only the options that then count", () => {
  const { trace, options } = sheetOf("lesson=backtracking&exercise=worksheet&dice=msvc");
  assert.deepEqual(Object.fromEntries(options), { diagonals: "free", order: "clockwise" });
  assert.match(english.say(trace[0].frame.sentence), /pushes \(0,.0\) and its dV = 247/);
});
