// Every sentence and question of every algorithm can be said in every language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { textKeys } from "#generated/content.js";
import { outcomeOf } from "../../www/engine/sentences.js";
import { LANGUAGES, Translator } from "../../www/engine/translator.js";
import { open } from "./helpers.js";

const SEARCHES = [
  "dfs",
  "recursive",
  "recursive&unmark=on",
  "recursive&paths=all",
  "stack",
  "bfs",
  "wall-follower",
  "backtracker",
  "backtracker&order=clockwise",
  "tremaux",
  "dijkstra",
  "astar",
];
const OPTIONS = ["mark=take", "directions=NE,W,S,E,N&diagonals=strict"];
const MAZES = ["D010/0001/01S0", "000/0S0/111/0D0", "S0/00/1D"];

test("every sentence is reached, and has all its values", () => {
  const said = new Set();
  const say = (message) => {
    said.add(message.key);
    for (const language of LANGUAGES)
      assert.doesNotMatch(
        new Translator(language, 0).say(message),
        /undefined|NaN|[{}]|\d,\d{3},\d{3},/,
        message.key,
      );
  };
  for (const search of SEARCHES) {
    for (const link of MAZES.flatMap((maze) => ["", ...OPTIONS].map((more) => `maze=${maze}&${more}`))) {
      const { timeline } = open(`${link}&algorithm=${search}`);
      const { track, length } = timeline.now;
      const quiz = {
        asked: 0,
        score: 0,
        picked: [],
        hasSlipped: false,
        hasMetDeadEnd: false,
        hasSkipped: false,
      };
      for (let index = 0; index <= length; index++) {
        timeline.seek(index);
        for (const message of [
          track.frame.sentence,
          ...track.frame.facts,
          ...track.picture.commentary.wholeMove,
        ])
          say(message);
        const question = track.question(quiz);
        if (question) say(question.prompt);
        for (let guess = 0; question && guess < 12; guess++) {
          say(track.answer(quiz, { cell: [guess >> 2, guess & 3] }).verdict.message);
          timeline.seek(index);
        }
      }
      assert.match(
        outcomeOf(new Translator("en", 0), track),
        /^\*\*(It found|It is trapped|There is no path)/,
      );
    }
  }
  const sentences = textKeys.filter(
    (key) =>
      /^(dfs|recursive|stack|returned)\./.test(key) &&
      !/code|name|table|legend|none-left|gave-up|short/.test(key),
  );
  assert.deepEqual(
    sentences.filter((key) => !said.has(key)),
    [],
  );
});
