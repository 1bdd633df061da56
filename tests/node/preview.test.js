// What the Open dialog is told about a text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Maze } from "../../www/engine/api.js";
import { english } from "../../www/engine/translator.js";
import {
  applyRemedy,
  defineSymbol,
  editorField,
  receiveMaze,
  reviseInput,
  swapWalls,
} from "../../www/features/editor/state.js";
import { maze, open, reloaded } from "./helpers.js";

/** A lab with this text in its Open dialog. */
function typed(text) {
  const lab = open();
  lab.dispatch(reviseInput, { text });
  return lab;
}

const previewIn = ({ state }) => editorField.of(state).preview;

const warnings = (lab) => previewIn(lab).warnings.map(({ message }) => message.key.replace("warning.", ""));

function usedParts(lab) {
  const [{ input }, { used }] = [editorField.of(lab.state), previewIn(lab)];
  return used.flatMap((edge, index) => (index % 2 ? [] : input.text.slice(edge, used[index + 1])));
}

test("the used parts are the size, the rows and the ends, wherever the characters before them came from", () => {
  const lab = typed("\ufeff😀 迷宫\r\n2 3\r\n０ 0 1 // top\r\n1 0 0\r\nstart = (1, 1)\r\nGood luck");
  assert.deepEqual(usedParts(lab), ["2 3", "０ 0 1", "1 0 0", "start = (1, 1)"]);
});

test("each doubt has its warning", () => {
  for (const [text, ...expected] of [
    ["S.\n#D"],
    ["00\n10", "guessed-ends"],
    ["S0\n10", "guessed-end"],
    ["S#D\n.#.", "no-route", "swap-gives-route"],
    ["S#.#D\n.#.#.", "no-route"],
    ["S#.\n#.#\n.#D", "only-diagonal"],
    ["0 is a wall\nS01\n00D", "zero-called-wall"],
    ["1001\n1100\n0110\n0011", "no-route", "floor-may-be-one", "guessed-ends"],
    ["0000000\n0111110\n0101010\n0000000", "looks-inverted", "guessed-ends"],
    ["S  #\n## \n#  D", "short-row"],
    ["S  #\n##  \n#  D"],
    ["S  #\n#\n#\n#  D", "short-rows"],
    ["S  #\n#   #\n#  D", "long-row"],
    ["S\t#\t#\n\t\t#\n#\n#\t\tD", "short-row"],
    ["S,#,\n,,\n#,D,", "edge-is-floor"],
    ["+-+-+\n|S G|\n+-+ +\n|  G|\n+-+-+", "several-goals"],
    ["m = [[0,0,1],[1,0,0]]\nsolve(m, 0, 1, 1, 2)", "ends-in-call"],
    ["m = [[0,0,1],[1,0,0]]\nsx, sy, ex, ey = 1, 0, 2, 1", "x-is-column"],
    ["m = [[0,0,1],[1,0,0]]\nstart_x, start_y = 40, 80", "unused-numbers", "guessed-ends"],
    ["001\n100\n// \ufffd\ufffd 1,1", "not-utf8", "guessed-ends"],
    ["S001\n1001\n\n1001\n100D", "gap"],
    ["2 3\n1 2\n..#\n#..", "unused-numbers", "guessed-ends"],
    ["001\n100\nstart (1,1), goal (2,3)", "counted-from-one"],
    ["001\n100\nstart (0,0), goal (2,1)", "column-first"],
    ["110\n011\nstart (0,0), goal (1,2)", "floor-may-be-one", "unusable-ends"],
    ["1011101\n1000001\n1D00000\n1111111", "looks-inverted", "guessed-end"],
  ]) {
    assert.deepEqual(warnings(typed(text)), expected, text);
  }
});

test("a warning about a row's length names its line", () => {
  const said = (text) => english.say(previewIn(typed(text)).warnings[0].message);
  assert.match(said("Maze\n#####\n#S  #\n# ##\n#  D#\n#####"), /row on line 4 is shorter/);
  assert.match(said("8 #####\n9 #S  #\n10 # ##\n11 #  D#\n12 #####"), /row on line 3 is shorter/);
  assert.match(said("#####\n#S\n# ###\n# D\n#####"), /rows on lines 2, 4 are shorter/);
  assert.match(said("#####\n#S   #\n#  D#\n#####"), /row on line 2 is longer/);
});

test("each blank edge of a sheet can be read the other way, and stays so after a reload", () => {
  const lab = typed("Maze 1,,,\n,,,\nS,#,,\n,,D,");
  const remedies = () => previewIn(lab).warnings.map(({ remedy }) => remedy);
  assert.deepEqual(previewIn(lab).reading.maze, maze("S#../..D."));
  assert.deepEqual(remedies(), [
    { edge: { side: "top", isFloor: true } },
    { edge: { side: "right", isFloor: false } },
  ]);
  for (const remedy of remedies()) lab.dispatch(applyRemedy, remedy);
  assert.deepEqual(previewIn(reloaded(lab)).reading.maze, maze(".../S#./..D"));
  lab.dispatch(applyRemedy, remedies()[0]);
  assert.deepEqual(previewIn(lab).reading.maze, maze("S#./..D"));
});

test("x and y that fit both ways are asked for, and the answer can be changed", () => {
  const text = "maze = [[0,0,0],[0,1,0],[0,0,0]]\nstart_x, start_y = 0, 2\nend_x, end_y = 2, 1";
  assert.throws(() => Maze.parse(text), { line: 2, message: /row or the column.*start=2,0/ });
  const lab = typed(text);
  assert.deepEqual(warnings(lab), ["x-may-be-row", "x-may-be-column"]);
  lab.dispatch(applyRemedy, "x-is-column");
  assert.deepEqual(previewIn(lab).reading.maze, maze(".../.#D/S.."));
  lab.dispatch(applyRemedy, previewIn(lab).warnings[0].remedy);
  assert.deepEqual(previewIn(lab).reading.maze, maze("..S/.#./.D."));
});

test("line numbers are skipped, and the variables that give an end are marked", () => {
  const lab = typed("1 m = [[0,0,1],\n2      [1,0,0]]\n3 end_row = 0\n4 end_col = 1");
  assert.deepEqual(usedParts(lab), ["0,0,1", "1,0,0", "end_row = 0", "end_col = 1"]);
});

test("ends that cannot be used can be left to a guess, and guessed ends can be swapped", () => {
  const lab = typed("001\n100\nstart = (9, 9)");
  assert.equal(editorField.of(lab.state).problem.code, "out-of-bounds");
  lab.dispatch(applyRemedy, "guess-ends");
  lab.dispatch(applyRemedy, "swap-ends");
  assert.deepEqual(previewIn(lab).reading.maze, maze("D.#/#.S"));
});

test("the user's meanings are swapped with the walls, outlast a reload, and end with the text", async () => {
  const lab = typed("1 1 7\n7 1 1");
  lab.dispatch(defineSymbol, "7", "floor");
  lab.dispatch(swapWalls);
  assert.deepEqual(previewIn(reloaded(lab)).reading.maze, maze("001/100"));
  await receiveMaze(lab, "1 1 7\n1 1 1");
  assert.equal(editorField.of(lab.state).problem.code, "unknown-symbol");
});

test("the next file is read afresh, unless it is the same file again", async () => {
  const lab = open();
  await receiveMaze(lab, "110\n011", "first.txt");
  lab.dispatch(swapWalls);
  await receiveMaze(lab, "110\n111", "first.txt");
  assert.deepEqual(previewIn(lab).reading.maze, maze("S.#/..D"));
  await receiveMaze(lab, "S.#\n#.D", "second.txt");
  assert.deepEqual(previewIn(lab).reading.maze, maze("S.#/#.D"));
});

test("a pick that the text no longer has is forgotten", () => {
  const lab = typed("a = [[0,1,0],[0,1,0],[0,0,0]]\nb = [[0,0,0],[1,1,0],[0,0,0]]");
  lab.dispatch(reviseInput, { pick: 1 });
  lab.dispatch(reviseInput, { text: "S.D" });
  assert.deepEqual(previewIn(lab).reading.maze, maze("S.D"));
});

test("parse takes symbols and a pick, and its errors name them", () => {
  assert.throws(() => Maze.parse("2 0 0\n1 1 0"), { code: "unknown-symbol", message: /“symbols”/ });
  assert.equal(String(Maze.parse("2 0 X\n1 1 0", { symbols: { X: "wall", 2: "start" } })), "S.#\n##D\n");
  const two = "S.#\n#..\n##D\n\nMaze 2\nD.#\n#..\n##S";
  assert.throws(() => Maze.parse(two), { message: /2 mazes.*“pick”/ });
  assert.deepEqual(Maze.parse(two, { pick: 1 }).start, [2, 2]);
  for (const options of [
    { pick: 2 },
    { pick: -1 },
    { pick: "1" },
    { symbols: { X: "lava" } },
    { symbols: { X: 1 } },
  ])
    assert.throws(() => Maze.parse(two, options), { code: "bad-option" });
});
