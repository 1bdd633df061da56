// The built-in lessons. Every figure that a page quotes is worked out again from the run that it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lexer } from "marked";
import { catalog, changesForPreset, optionsInForce } from "../../www/engine/catalog.js";
import { unpack } from "../../www/engine/cells.js";
import { english, LANGUAGES, Translator } from "../../www/engine/translator.js";
import {
  bringDrawingBack,
  followLink,
  isLessonShown,
  lessonsField,
  neighbourOf,
  offersDrawing,
  suggestedLesson,
  turnPage,
  undoChanges,
} from "../../www/features/lessons/state.js";
import { adjust, change, openTab } from "../../www/store/change.js";
import { undo } from "../../www/store/editing.js";
import { activityOf } from "../../www/store/features.js";
import { fitOf } from "../../www/store/fit.js";
import { LESSONS } from "../../www/store/lessons.js";
import { fragmentOf } from "../../www/store/link.js";
import { baseOf, forgetUndo, mazeOf, placeOf, settingsOf, workspaceOf } from "../../www/store/workspace.js";
import { drawing, finish, lookAround, open, pageName, reloaded, stroke } from "./helpers.js";

const PAGES = LESSONS.flatMap((lesson) =>
  lesson.pages.map((page) => ({ ...page, lesson, key: `${lesson.name}/${page.number}` })),
);

const linkTo = ({ lesson, number }) => `lesson=${lesson.name}&page=${number}`;
const linksIn = (text) => [...text.matchAll(/\]\((#[^)]*)\)/g)].map(([, link]) => link);
const numbersIn = (text) =>
  (text.replace(/\]\(#[^)]*\)/g, "").match(/−?\d+(,\d{3})?/g) ?? []).map((number) =>
    Number(number.replace("−", "-").replace(",", "")),
  );

/** What a page, or one of its links, shows. Cells are counted as the board counts them. */
function observe(page, link) {
  const lab = open(linkTo(page));
  if (link) followLink(lab, link);
  if (lab.state.isPlaying) lab.timeline.pause();
  const { track } = finish(lab).timeline.now;
  const shown = (cell) => cell.map((at) => at + baseOf(lab.state));
  const options = Object.fromEntries(track.rules.options);
  return {
    ...track.ending,
    lab,
    options,
    frame: track.frame,
    /** As the counter has them, with those that go back. */
    allMoves: track.knownMoves,
    cell: shown(track.frame.cell),
    shown,
    /** Goes on to the first step with this sentence, and returns its values. */
    until(key) {
      const messages = () => [track.frame.sentence, ...track.picture.commentary.wholeMove];
      while (!messages().some((message) => message.key === key)) {
        assert.ok(!track.frame.outcome, `${key} is never said`);
        lab.timeline.seek(track.index + 1);
      }
      return messages().find((message) => message.key === key).values;
    },
  };
}

const stackOf = ({ lab }) => lab.timeline.now.track.rows(0, 99).map(({ cell }) => cell);
const rawValue = ({ lab }, mark) => lab.timeline.now.track.rawValues[mark];
const [OPEN, WALL, VISITED] = [0, 1, 2];

/** For each page, the numbers of its English text in order, from its own run and then those of its links. */
const FIGURES = {
  "wall/1": ({ outcome, options }) => {
    assert.deepEqual([outcome, options], ["found", { reach: "0", memory: "0", hand: "right" }]);
    return [];
  },
  "wall/2": (right, left) => {
    assert.equal(left.options.hand, "left");
    right.until("wall-follower.three-walls");
    const { cell } = right.lab.timeline.now.track.picture.commentary.choice;
    assert.ok(!unpack(left.path).some((other) => String(other) === String(cell)));
    return [...cell, ...cell, baseOf(right.lab.state), left.moves, right.moves];
  },
  "wall/3": ({ outcome, loop }) => {
    assert.deepEqual([outcome, loop.from], ["trapped", 0]);
    return [loop.length];
  },
  "wall/4": ({ options }, moment) => {
    assert.equal(moment.lab.timeline.now.track.picture.commentary.hints.at(-1)[1], "obstacle");
    moment.lab.timeline.step(true);
    assert.equal(moment.lab.timeline.now.track.frame.sentence.key, "wall-follower.stair");
    return [options.reach - 1, options.reach - 1];
  },
  "wall/5": ({ options, outcome, until }, spinning, freed) => {
    assert.deepEqual([spinning.outcome, outcome], ["trapped", "found"]);
    assert.equal(freed.until("wall-follower.repeated").side.word, "side.ahead");
    assert.equal(freed.lab.timeline.now.index, freed.frame.index);
    until("wall-follower.repeats-first");
    return [spinning.visited, Number(options.memory), 1];
  },
  "wall/6": ({ moves, fewest }) => [moves, fewest],
  "wall/7": ({ loop, options, lab }, longer) => {
    assert.ok(lab.timeline.now.track.milestones.every(({ kind }) => kind !== "repeat"));
    assert.equal(longer.outcome, "found");
    return [loop.length, Number(options.memory), Number(longer.options.memory)];
  },
  "wall/8": ({ outcome }) => {
    assert.equal(outcome, "found");
    return [];
  },
  "first-stack/1": ({ options }) => {
    assert.equal(options.directions, "E,S,W,N");
    return [];
  },
  "first-stack/2": ({ cell, lab: { timeline } }) => {
    const steps = [1, 2, 3].map(() => timeline.step(true) ?? timeline.now.track.frame.sentence);
    assert.deepEqual(
      [...steps.map(({ key }) => key), steps[2].values.came.word],
      ["dfs.pop", "dfs.pop", "dfs.push", "way.s"],
    );
    return [...cell, ...cell];
  },
  "first-stack/3": ({ lab: { timeline } }) => {
    const topAt = (step) => timeline.seek(step) ?? timeline.now.track.picture.array.pointers[0][1];
    return [topAt(0), topAt(6) - topAt(5), topAt(34) - topAt(35), timeline.now.track.picture.array.first];
  },
  "backtracking/1": ({ options, frame }, easier) => {
    assert.equal(options.directions, "N,NE,E,SE,S,SW,W,NW");
    return [frame.compass.length, easier.frame.compass.length];
  },
  "backtracking/2": ({ cell, lab, shown }) => {
    lab.timeline.step(true);
    assert.deepEqual(shown(lab.timeline.now.track.picture.commentary.removed), cell);
    return [...cell, baseOf(lab.state)];
  },
  "backtracking/3": (run) => {
    assert.deepEqual(stackOf(run).reverse(), unpack(run.path));
    return run.shown(run.destination);
  },
  "backtracking/4": (run) => {
    assert.equal(settingsOf(run.lab.state).values, "on");
    return [WALL, OPEN, VISITED, OPEN].map((mark) => rawValue(run, mark));
  },
  "backtracking/5": (textbook, ours) => {
    assert.deepEqual(ours.shown(unpack(ours.path).at(-2)), textbook.cell);
    textbook.lab.timeline.step(true);
    assert.equal(textbook.until("dfs.went").came.word, "way.ne");
    return [...textbook.cell, textbook.allMoves, ours.allMoves];
  },
  "backtracking/6": ({ frame, lab }) => {
    const bitOf = (compass, wanted) => compass.find(({ status }) => status === wanted).number;
    lab.timeline.step(true);
    const chosen = bitOf(lab.timeline.now.track.picture.commentary.choice.compass, "chosen");
    return [bitOf(frame.compass, "untried"), bitOf(frame.compass, "idle"), chosen];
  },
  "backtracking/7": (lucky, other) => {
    const untried = lucky.until("backtracker.has-zero") && lucky.lab.timeline.now.track.frame.compass;
    const bit = untried.find(({ status }) => status === "untried").number;
    return [bit, lucky.seed, lucky.moves, other.seed, other.moves];
  },
  "backtracking/8": ({ lab }) => {
    assert.deepEqual(
      [
        settingsOf(lab.state).unit,
        activityOf(lab.state).gapAt(lab.state, 4),
        activityOf(lab.state).gapAt(lab.state, 7),
      ],
      ["line", "A", "B"],
    );
    return [];
  },
  "recursion/1": ({ options }) => {
    assert.equal(options.directions, "N,E,S,W");
    return [];
  },
  "recursion/2": ({ lab, until }) => {
    const { call, obstacle } = until("recursive.shut");
    assert.deepEqual([settingsOf(lab.state).unit, obstacle.word], ["line", "obstacle.wall"]);
    return call;
  },
  "recursion/3": ({ cell, until }, atGoal) => {
    const { call, cell: caller } = until("recursive.leave");
    assert.deepEqual([call, atGoal.cell], [cell, atGoal.destination]);
    return [...call, ...caller];
  },
  "recursion/4": (calls, loop) => {
    assert.deepEqual([stackOf(loop), loop.visited, loop.path], [stackOf(calls), calls.visited, calls.path]);
    return [calls.frame.entries, loop.frame.entries];
  },
  "recursion/5": (cleared, kept) => {
    assert.deepEqual(cleared.path, kept.path);
    return [cleared.allMoves, cleared.moves, cleared.allMoves - cleared.moves, kept.allMoves - kept.moves];
  },
  "recursion/6": (_, { routeCount, frame }) => {
    assert.equal(frame.outcome, "found");
    return [routeCount];
  },
  "recursion/7": (...rooms) =>
    rooms.flatMap(({ lab: { state }, routeCount }) => [mazeOf(state).rows, mazeOf(state).cols, routeCount]),
  "stack-or-queue/1": ({ algorithm }) => {
    assert.equal(algorithm, "stack");
    return [];
  },
  "stack-or-queue/2": ({ algorithm }) => {
    assert.equal(algorithm, "bfs");
    return [];
  },
  "stack-or-queue/3": ({ lab }) => {
    const [stack, queue] = lab.timeline.now.tracks.map(({ ending }) => ending);
    assert.equal(queue.moves, queue.fewest);
    return [stack.visited, stack.moves, queue.visited, queue.moves];
  },
  "stack-or-queue/4": ({ lab: { timeline } }) => {
    const distances = [];
    for (; !timeline.now.atEnd; timeline.step(true))
      distances.push(timeline.now.track.frame.sentence.values.g);
    assert.deepEqual(
      distances,
      distances.toSorted((a, b) => a - b),
    );
    return [];
  },
  "stack-or-queue/5": ({ lab, moves, cost, path }) => {
    stroke(lab, [4, 2], [4, 3], "mud");
    assert.deepEqual(lab.timeline.now.track.result.path, path);
    const costOf = (maze) => finish(open(`maze=${maze}&algorithm=bfs`)).timeline.now.track.result.cost;
    return [costOf("S~D") - costOf("SD"), costOf("SD"), moves, cost];
  },
  "stack-or-queue/6": ({ cost, visited, moves }) => {
    assert.equal(cost, moves);
    return [cost, visited];
  },
  "stack-or-queue/7": ({ cost, visited }) => [cost, visited],
  "classic/2": () => [],
};

// The browser tests run the pages that have a program.
for (const page of PAGES.filter(({ program }) => !program)) {
  test(`${page.key} is true of its run, in every language`, () => {
    const textIn = (language) => `${page.text[language]} ${page.edit ? page.edit[language].trim() : ""}`;
    const links = linksIn(page.text.en);
    const runs = [undefined, ...links].map((link) => observe(page, link));
    for (const { lab } of runs)
      assert.deepEqual([lab.state.problem, fitOf(workspaceOf(lab.state))], [undefined, "exact"]);
    const figures = FIGURES[page.key](...runs);
    assert.deepEqual(numbersIn(textIn("en")), figures);
    for (const language of LANGUAGES) {
      const text = textIn(language);
      assert.deepEqual(new Set(numbersIn(text)), new Set(figures), language);
      assert.deepEqual(linksIn(text), links, language);
      assert.ok(page.title[language] && page.lesson.title[language], language);
      // Beside Chinese and Korean letters, Markdown does not always take stars as emphasis.
      const strays = Lexer.lexInline(text).filter(({ type, raw }) => type === "text" && /[*[]/.test(raw));
      assert.deepEqual(strays, [], language);
      for (const key of ["button.play", "button.step", "tool.destination", "tool.mud"]) {
        const names = (text, { t }) => text.includes(`**${t(key)}**`);
        assert.equal(
          names(text, new Translator(language, 0)),
          names(textIn("en"), english),
          `${language}: ${key}`,
        );
      }
    }
  });
}

test("a lesson has at most nine pages, which play slowly, and all but the way in to stacks end with a program", () => {
  for (const { lesson, settings, key, program } of PAGES) {
    assert.ok(
      lesson.pages.length <= 9 && (lesson.name === "first-stack" || lesson.pages.at(-1).program),
      lesson.name,
    );
    assert.ok(program || Number(settings.speed) <= 8, key);
  }
});

test("a released name opens its page at the released pace, and the pages around it at their own", () => {
  for (const [name, place] of Object.entries({
    shortcut: "wall/4",
    circles: "wall/5",
    gates: "wall/6",
    island: "wall/7",
    backtracking: "backtracking/7",
    exercise: "backtracking/8",
  })) {
    const lab = open(`lesson=${name}`);
    const [{ lesson, page }, isShown] = [placeOf(lab.state), isLessonShown(lab.state)];
    const [before, { unit, speed }] = [lab.timeline.now.track.result.path, settingsOf(lab.state)];
    assert.deepEqual([`${lesson.name}/${page.number}`, isShown, unit, speed], [place, true, "line", "8"]);
    assert.equal(fragmentOf(lab), `#v=1&lesson=${name}`);
    turnPage(lab, -1);
    turnPage(lab, 1);
    assert.deepEqual(
      [pageName(lab), lab.timeline.now.track.result.path, Number(settingsOf(lab.state).speed) <= 2],
      [place, before, true],
    );
  }
});

test("Next leads through every page, and each page's link opens it again at any step", () => {
  const lab = open("lesson=wall");
  for (const page of PAGES) {
    assert.equal(fragmentOf(lab), `#v=1&${linkTo(page)}`);
    for (const step of page.program ? [0] : [0, 5]) {
      lab.timeline.seek(step);
      assert.equal(open(fragmentOf(lab)).timeline.now.index, step, page.key);
    }
    turnPage(lab, 1);
  }
  assert.equal(neighbourOf(lab.state, 1), undefined);
});

test("a bad page is named, and its lesson still opens", () => {
  for (const page of ["0", "9", "1.5", "two", ""]) {
    const lab = open(`lesson=recursion&page=${page}`);
    assert.equal(lab.state.problem.message, `The page must be a whole number from 1 to 8, not “${page}”.`);
    assert.equal(pageName(lab), "recursion/1");
  }
});

test("the card knows when its text no longer fits, and nothing is lost by going back to the page", () => {
  const lab = open("lesson=wall");
  lab.dispatch(openTab, "compare");
  lab.dispatch(openTab, "watch");
  assert.equal(fitOf(workspaceOf(lookAround(lab).state)), "exact");
  stroke(lab, [1, 1]);
  const edited = drawing(lab);
  assert.equal(fitOf(workspaceOf(lab.state)), "changed");
  lab.dispatch(change, { algorithm: "backtracker" });
  assert.deepEqual(
    [fitOf(workspaceOf(lab.state)), suggestedLesson(lab.state).name],
    ["other-algorithm", "backtracking"],
  );
  followLink(lab, "");
  assert.equal(fitOf(workspaceOf(lab.state)), "exact");
  lab.dispatch(undo);
  assert.deepEqual([drawing(lab), settingsOf(lab.state).algorithm], [edited, "backtracker"]);
});

test("turning pages is nothing to undo until the reader has changed something", () => {
  const lab = open("lesson=wall");
  lab.dispatch(forgetUndo);
  for (let turns = 0; turns < 5; turns++) turnPage(lab, 1);
  assert.deepEqual([workspaceOf(lab.state).past, workspaceOf(lab.state).future], [[], []]);
  stroke(lab, [1, 1]);
  const edited = drawing(lab);
  turnPage(lab, 1);
  lab.dispatch(undo);
  assert.deepEqual([drawing(lab), pageName(lab)], [edited, "wall/6"]);
});

test("a link or an element that changes a released name's run is shown no page that would be untrue", () => {
  const shown = [
    "",
    "lesson=island&memory=20",
    "hand=left",
    "algorithm=bfs",
    "maze=S.D",
    "lesson=wall&hand=left",
  ];
  assert.deepEqual(
    shown.map((link) => isLessonShown(open(link).state)),
    [true, true, false, false, false, true],
  );
});

test("a closed card stays closed through a reload, and the reader's own speed and listing outlast a page", () => {
  const lab = open("lesson=wall&page=2");
  followLink(lab, "#hand=left&speed=4&autoplay");
  assert.equal(lab.state.isPlaying, true);
  turnPage(lab, -1);
  assert.equal(settingsOf(lab.state).speed, "1");
  lab.dispatch(change, { speed: "16", code: "python" });
  turnPage(lab, 1);
  assert.deepEqual([settingsOf(lab.state).speed, settingsOf(lab.state).code], ["16", "python"]);
  lab.dispatch(lessonsField.set, { isOpen: false });
  assert.equal(isLessonShown(reloaded(lab).state), false);
});

test("the backtracker meets a dead end on the first screen", () => {
  const lab = open("lesson=wall");
  lab.dispatch(change, { algorithm: "backtracker" });
  assert.equal(lab.timeline.now.track.milestones[0].kind, "pop");
});

test("a preset sets all of its options, whatever the lesson's page gives them", () => {
  const presets = new Map(catalog.algorithms.flatMap(({ presets }) => presets));
  assert.ok(presets.size > 0);
  for (const page of PAGES) {
    for (const [name, choices] of presets) {
      const [lab, preset] = [open(linkTo(page)), Object.fromEntries(choices)];
      lab.dispatch(adjust, changesForPreset(preset));
      for (const { state } of [lab, open(fragmentOf(lab)), reloaded(lab)])
        assert.deepEqual(optionsInForce(settingsOf(state)), optionsInForce(preset), `${page.key} ${name}`);
    }
  }
});

test("a page that replaces the reader's drawing offers it back whenever it is off the board", () => {
  const lab = open("lesson=wall");
  const offer = () => (offersDrawing(lab.state) ? lessonsField.of(lab.state).drawing : undefined);
  for (let turns = 0; turns < 3; turns++) turnPage(lab, 1);
  assert.equal(offer(), undefined);
  stroke(lab, [1, 1]);
  const drawn = mazeOf(lab.state);
  for (let turns = 0; turns < 2; turns++) {
    turnPage(lab, 1);
    assert.notDeepEqual(mazeOf(lab.state), drawn);
    assert.equal(offer(), drawn);
  }
  lab.dispatch(bringDrawingBack);
  assert.deepEqual([mazeOf(lab.state), pageName(lab), offer()], [drawn, "wall/6", undefined]);
  lab.dispatch(undo);
  assert.equal(offer(), drawn);
  lab.dispatch(bringDrawingBack);
  undoChanges(lab);
  assert.equal(offer(), drawn);
  stroke(lab, [2, 2]);
  undoChanges(lab);
  assert.equal(offer(), drawn);
});

test("changes that the reader has undone are not offered back", () => {
  const lab = open("lesson=wall");
  stroke(lab, [1, 1]);
  undoChanges(lab);
  assert.equal(offersDrawing(lab.state), false);
});
