// The invariants of docs/architecture.md that are about the state. layers.test.js has those of the imports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals";
import { publicMaze, solve } from "../../www/engine/api.js";
import { catalog, OPTIONS, USUAL_VALUE } from "../../www/engine/catalog.js";
import { identityOf, unpack } from "../../www/engine/cells.js";
import { MazeError } from "../../www/engine/errors.js";
import { generateMaze } from "../../www/engine/mazes.js";
import { english } from "../../www/engine/translator.js";
import { showOwnMaze, startAgain } from "../../www/features/break/state.js";
import { adjustSide, alignRules } from "../../www/features/compare/state.js";
import { leaveSample, watchSample } from "../../www/features/experiment/sample.jsx";
import { cancelStudy, startStudy } from "../../www/features/experiment/state.js";
import { assignmentOnShow, give, keepSketch } from "../../www/features/homework/state.js";
import { signIn } from "../../www/features/homework/storage.js";
import { taskAnswers } from "../../www/features/homework/tasks/predict.jsx";
import { taskOutput } from "../../www/features/homework/tasks/program.jsx";
import { extendRoute } from "../../www/features/homework/tasks/route.jsx";
import { FEATURES } from "../../www/features/index.js";
import { bringDrawingBack, followLink, openPage, turnPage } from "../../www/features/lessons/state.js";
import { answerQuestion, beginRound, ownAnswers } from "../../www/features/predict/state.js";
import { setOutput } from "../../www/features/program/checking.js";
import { expectAlgorithm, expectRun, ownOutput } from "../../www/features/program/state.js";
import { editParts } from "../../www/features/runner/state.js";
import { addPage, editLesson, setTaskKind } from "../../www/features/teacher/editing.js";
import { openTeacherBar, returnToLab, tryAsStudent } from "../../www/features/teacher/state.js";
import { showAnswers } from "../../www/features/watch/state.js";
import { adjust, change, openTab } from "../../www/store/change.js";
import { applyEdit, redo, replaceMaze, undo } from "../../www/store/editing.js";
import { LESSONS } from "../../www/store/lessons.js";
import { fragmentOf } from "../../www/store/link.js";
import { openLink } from "../../www/store/open.js";
import { modeOf, PAGE_CHOICES, rivalName } from "../../www/store/settings.js";
import { closeDialog, openDialog } from "../../www/store/state.js";
import { readTeacherLesson } from "../../www/store/teacher-lesson.js";
import {
  goTo,
  hasTimeline,
  isEditable,
  isOnTask,
  mazeOf,
  placeOf,
  settingsOf,
  workspaceOf,
} from "../../www/store/workspace.js";
import { finish, maze, open, reloaded, seededDie, stroke } from "./helpers.js";

const [WALKS, TURNS] = [6, 500];

const LESSON = readTeacherLesson({
  version: 1,
  pages: [
    { state: "maze=S000/0110/000D&algorithm=dfs" },
    { state: "maze=S00/00D&step=2", task: { kind: "choice", choices: ["a", "b"], answer: 1, explain: true } },
    { state: "maze=S000/0110/000D&algorithm=bfs", task: { kind: "route", goal: "shortest" } },
    { state: "lesson=recursion", vary: true, task: { kind: "predict" } },
    { state: "maze=S00D/0000", task: { kind: "break", challenge: "mud" } },
    { state: "maze=S0D", task: { kind: "program" } },
    {
      state: "maze=S0D",
      task: { kind: "code" },
      program: { language: "c", parts: ["a", "b", "c"], prints: "route" },
    },
    { state: "maze=S0D", task: { kind: "text" } },
  ],
});
const LINKS = [
  "",
  "lesson=island&challenge=trap",
  "lesson=exercise",
  "maze=S00D/0000&exercise=check",
  "maze=S1&memory=-1",
];
const OUTPUTS = ["", "RRR", "RR", "(0,0) (1,0) (2,0)", "no path", "hello"];

/** Some values of an option, as a link has them. */
const valuesOf = ({ kind, choices }) =>
  ({ choice: choices, number: ["0", "3"], list: ["W,S,E,N", "SE,S,E"] })[kind];

/**
 * Freezes all that a value holds, and fails on what is not plain data. A Map or a typed array cannot be
 * frozen, so it goes into `copies`, to be compared later.
 */
function frozen(value, copies, path = "state") {
  assert.notEqual(typeof value, "function", path);
  if (typeof value !== "object" || value === null || value instanceof MazeError || copies.has(value))
    return value;
  const isContainer = value instanceof Map || ArrayBuffer.isView(value);
  copies.set(value, isContainer ? [...value] : undefined);
  if (ArrayBuffer.isView(value)) return value;
  if (!isContainer)
    assert.ok([Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value)), path);
  for (const [key, part] of isContainer ? value : Object.entries(value))
    frozen(part, copies, `${path}.${key}`);
  return Object.freeze(value);
}

/** Has every action get a frozen state, those that a command or a job dispatches too. */
function freezing(lab, copies) {
  const { dispatch } = lab;
  lab.dispatch = (action, ...inputs) =>
    dispatch((state) => frozen(action(frozen(state, copies), ...inputs), copies));
  return lab;
}

/** The tab, the exercise or the task that is open. */
const tabOf = (state) => workspaceOf(state).activity ?? modeOf(settingsOf(state));

/** What a user can do now. `work` stays in the workspace on show, and `journeys` may open something else in the lab. */
function movesIn(lab, roll) {
  const { state, dispatch, timeline } = lab;
  const pick = (list) => list[roll(list.length)];
  const cell = () => [roll(mazeOf(state).rows), roll(mazeOf(state).cols)];
  const algorithm = () => pick(catalog.algorithms).name;
  const option = () => {
    const option = pick([...OPTIONS.values()].filter(({ name }) => name !== "paths"));
    return { [option.name]: pick([...valuesOf(option), USUAL_VALUE]) };
  };
  const setting = (...names) => {
    const name = pick(names);
    dispatch(change, { [name]: pick(PAGE_CHOICES[name]) }, true);
  };
  const hasRun = timeline.now.tracks.length > 0;
  const ofTabs = {
    watch: { showAnswers: () => dispatch(showAnswers), transcript: () => dispatch(openDialog, "transcript") },
    compare: {
      sideAlgorithm: () => dispatch(adjustSide, roll(2), { algorithm: algorithm() }),
      sideOption: () => dispatch(adjustSide, roll(2), option()),
      alignRules: () => dispatch(alignRules),
    },
    experiment: {
      startStudy: () => dispatch(startStudy),
      cancelStudy: () => dispatch(cancelStudy),
      watchSample: () => dispatch(watchSample, { start: "random", seed: String(roll(100)) }),
    },
    sample: { leaveSample: () => dispatch(leaveSample) },
    predict: {
      answer: () => dispatch(answerQuestion, ownAnswers, { cell: cell() }),
      beginRound: () => dispatch(beginRound, timeline.now.index),
    },
    break: {
      startAgain: () => dispatch(startAgain),
      ...(state.current === "challenge" && { showOwnMaze: () => dispatch(showOwnMaze) }),
    },
    check: {
      setOutput: () => dispatch(setOutput, ownOutput, pick(OUTPUTS)),
      expectAlgorithm: () => dispatch(expectAlgorithm, pick([algorithm(), undefined])),
      expectRun: () => dispatch(expectRun, option()),
    },
    "name-task": { signIn: () => signIn(lab, placeOf(state).lesson, `s${roll(9)}`) },
    "choice-task": { choose: () => dispatch(pick([keepSketch, give]), roll(2)) },
    "route-task": {
      extendRoute: () => dispatch(extendRoute, cell()),
      giveRoute: () => dispatch(give, assignmentOnShow(state).modelRoute),
    },
    "predict-task": { answerTask: () => dispatch(answerQuestion, taskAnswers, { cell: cell() }) },
    "code-task": { fillGap: () => dispatch(editParts, ["a", pick(OUTPUTS), "c"]) },
    "text-task": { write: () => dispatch(give, pick(OUTPUTS)) },
    "program-task": { giveOutput: () => dispatch(setOutput, taskOutput, pick(OUTPUTS)) },
  };
  const work = {
    ...ofTabs[tabOf(state)],
    display: () => setting("code", "base", "unit", "speed", "experiment"),
    closeDialog: () => dispatch(closeDialog),
    ...(isEditable(state) && {
      stroke: () => stroke(lab, cell(), cell(), pick(["wall", "mud", "start", "destination"])),
      edit: () => dispatch(applyEdit, pick(["clear", { ends: [{ start: "random" }, roll(100)] }])),
      undo: () => dispatch(undo),
      redo: () => dispatch(redo),
    }),
    ...(hasTimeline(state) &&
      hasRun && {
        seek: () => timeline.seek(roll(60)),
        step: () => timeline.step(roll(3) > 0),
        jump: () => timeline.jump(roll(2) > 0),
        play() {
          timeline.play();
          timeline.pause();
        },
      }),
    ...(!isOnTask(state) && {
      openTab: () => dispatch(openTab, pick(PAGE_CHOICES.view)),
      exercise: () => setting("exercise", "exercise", "challenge"),
    }),
    ...(["watch", "experiment", "predict", "worksheet"].includes(tabOf(state)) && {
      algorithm: () => dispatch(adjust, { algorithm: algorithm() }),
      option: () => dispatch(adjust, option()),
    }),
  };
  const journeys = {
    openLink: () => openLink(lab, `#${pick(LINKS)}`),
    openLesson() {
      const lesson = pick(LESSONS);
      openPage(lab, lesson, 1 + roll(lesson.pages.length));
    },
    openHomework: () => openPage(lab, LESSON, 1 + roll(LESSON.pages.length)),
    turnPage: () => turnPage(lab, pick([1, 1, -1])),
    followLink: () => followLink(lab),
    returnToLab: () => dispatch(returnToLab),
    trial() {
      editLesson(lab, LESSON);
      tryAsStudent(lab, english, 1 + roll(LESSON.pages.length));
    },
    ...(isEditable(state) &&
      !isOnTask(state) && {
        generate: () =>
          dispatch(
            replaceMaze,
            generateMaze({ kind: pick(catalog.generators), rows: 5, cols: 7, seed: roll(100) }),
          ),
        bringDrawingBack: () => dispatch(bringDrawingBack),
      }),
    ...(state.home === "lab" &&
      !isOnTask(state) && {
        addPage() {
          dispatch(openTeacherBar);
          addPage(lab, english);
          dispatch(setTaskKind, pick(catalog.taskKinds));
        },
      }),
  };
  return { work, journeys };
}

/** An experiment may take long, and no run on show waits for it. */
function settle(lab) {
  if (tabOf(lab.state) !== "experiment") return finish(lab);
  lab.work();
  lab.timeline.finishIndexing();
  return lab;
}

const onShow = ({ state, timeline }) => ({
  maze: identityOf(mazeOf(state)),
  workspace: state.current,
  tab: tabOf(state),
  runs: timeline.now.tracks.map(({ source }) => source.settings),
  step: timeline.now.index,
});

test("whatever a user does, the state stays plain and unchanged, each workspace keeps its maze, and a reload shows the same", async (t) => {
  const visited = new Set();
  for (let seed = 1; seed <= WALKS; seed++) {
    await t.test(`walk ${seed}`, ({ mock }) => {
      const [roll, copies, trail] = [seededDie(seed), new Map(), []];
      // A link with no seed draws one.
      const draw = seededDie(seed);
      mock.method(crypto, "getRandomValues", (bytes) => bytes.set(bytes.map(() => draw(256))));
      let lab = freezing(open(), copies);
      for (let turn = 0; turn < TURNS; turn++) {
        const { work, journeys } = movesIn(lab, roll);
        const isJourney = roll(8) === 0;
        const moves = Object.entries(isJourney ? journeys : work);
        const [name, move] = moves[roll(moves.length)];
        const { current, home, workspaces } = lab.state;
        trail.push(`${name} in ${current}/${tabOf(lab.state)}`);
        const where = `turn ${turn}, after ${trail.slice(-8).join(", ")}`;

        // It lets nothing through but a MazeError.
        lab.attempt(move);
        frozen({ ...settle(lab).state }, copies);
        visited.add(lab.state.current).add(tabOf(lab.state));
        if (isJourney ? home === "trial" : current !== "lab")
          assert.equal(workspaceOf(lab.state, "lab").maze, workspaces.lab.maze, where);

        if (lab.state.home === "trial") continue;
        const again = settle(freezing(reloaded(lab), copies));
        const [before, after] = [lab, again].map(onShow);
        assert.deepEqual(after, before, `${where}\n${JSON.stringify({ before, after })}`);
        const goesOnReloaded = roll(40) === 0;
        (goesOnReloaded ? lab : again).free();
        if (goesOnReloaded) lab = again;
      }
      for (const [container, copy] of copies) if (copy) assert.deepEqual([...container], copy);
    });
  }
  const activities = FEATURES.flatMap(({ activities = {} }) => Object.keys(activities));
  const wanted = ["lab", "challenge", "sample", "task", "trial", ...activities];
  assert.deepEqual(
    wanted.filter((name) => !visited.has(name)),
    [],
  );
});

test("a step in the middle of a run disturbs no reader of anything but the step", () => {
  for (const link of ["", "view=compare&unit=move", "challenge=trap"]) {
    const { state, timeline, dispatch } = finish(open(`${link}&step=10`));
    const readers = {
      settings: () => settingsOf(state),
      outline: () => timeline.outline,
      others: () => Object.keys(state).map((name) => name !== "steps" && state[name]),
      step: () => timeline.now,
    };
    const counts = {};
    for (const [name, reader] of Object.entries(readers))
      effect(() => {
        reader();
        counts[name] = (counts[name] ?? -1) + 1;
      });
    for (const forward of [true, true, false]) timeline.step(forward);
    timeline.seek(30);
    dispatch(goTo, 20);
    assert.deepEqual(counts, { settings: 0, outline: 0, others: 0, step: 5 }, link);
    dispatch(adjust, { seed: "12345" });
    timeline.seek(0);
    assert.ok(counts.settings > 0 && counts.outline > 0 && counts.others > 0, link);
  }
});

test("every algorithm and option of the catalog works through a link and through the settings, on either side", () => {
  const [rows, seed] = ["S000/0100/0001/100D", "3"];
  const base = `maze=${rows}&seed=${seed}`;
  assert.ok(catalog.algorithms.length > 0 && OPTIONS.size > 0);
  for (const { name: algorithm, options } of catalog.algorithms) {
    const choices = options.flatMap((option) => valuesOf(option).map((text) => ({ [option.name]: text })));
    for (const choice of [{}, ...choices]) {
      const run = { algorithm, ...choice };
      const typed = Object.entries(choice).map(([name, text]) => [
        name,
        OPTIONS.get(name).kind === "number" ? Number(text) : text,
      ]);
      const { path, steps } = solve(publicMaze(maze(rows)), {
        algorithm,
        seed: Number(seed),
        ...Object.fromEntries(typed),
      });
      const rival = Object.fromEntries(Object.entries(run).map(([name, text]) => [rivalName(name), text]));
      for (const [side, params] of [run, { view: "compare", ...rival }].entries()) {
        const changed = open(base);
        changed.dispatch(change, params);
        for (const lab of [
          changed,
          open(fragmentOf(changed)),
          open(`${base}&${new URLSearchParams(params)}`),
        ]) {
          const { source, result } = finish(lab).timeline.now.tracks[side];
          assert.deepEqual(
            [lab.state.problem, result.algorithm, source.settings.options, unpack(result.path), result.steps],
            [undefined, algorithm, typed, path, steps],
            JSON.stringify(params),
          );
        }
      }
    }
  }
});
