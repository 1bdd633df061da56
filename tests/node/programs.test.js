// The programs that the page shows and hands out must print what the core finds.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightTree } from "@lezer/highlight";
import { dataOf, Maze, Run, solve, transcript } from "../../www/engine/api.js";
import { algorithmNamed, programOf, runSettingsOf } from "../../www/engine/catalog.js";
import { outputOf } from "../../www/engine/jobs.js";
import { Track } from "../../www/engine/track.js";
import { GRAMMARS, tokensOf } from "../../www/ui/colouring.js";
import { read } from "./helpers.js";

const RUNS_OF_EACH = 24;
const FILES = {
  ...{ "wall-follower": "wall_follower", backtracker: "backtracker" },
  ...{ dfs: "dfs", recursive: "recursive", stack: "stack", bfs: "bfs" },
};

const folder = mkdtempSync(join(tmpdir(), "maze-lab-"));
after(() => rmSync(folder, { recursive: true }));

const RUNNERS = {
  c(file, input) {
    const program = join(folder, "program");
    execFileSync("cc", ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", file, "-o", program]);
    return execFileSync(program, { input, encoding: "utf8", maxBuffer: Infinity });
  },
  python: (file) => execFileSync("python3", [file], { encoding: "utf8", maxBuffer: Infinity }),
};
const lacksPython = spawnSync("python3", ["--version"]).status !== 0 && !process.env.CI;
const skipOf = (language) => language === "python" && lacksPython && "python3 is not installed";

/** Seeded, so that every run of the tests tries the same cases. */
function dice(seed) {
  const below = (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

/** The choices go round in turn, so that each value of each option is tried, and most pairs of them. */
function problemFor(algorithm, number) {
  const { below, pick } = dice(number + 1000 * algorithm.length);
  const options = { algorithm, seed: below(2 ** 32) };
  let turn = number;
  for (const { name, kind, choices } of algorithmNamed(algorithm).options) {
    if (kind === "number") options[name] = pick([0, 1, 4, 10]);
    if (kind === "list") {
      const left = below(2) ? ["N", "E", "S", "W"] : ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
      const count = left.length - below(2);
      options[name] = Array.from({ length: count }, () => left.splice(below(left.length), 1)).join();
    }
    if (kind === "choice") {
      options[name] = choices[turn % choices.length];
      turn = Math.floor(turn / choices.length);
    }
  }
  const clearsMarks = options.unmark === "on" || options.paths === "all";
  const [rows, cols] = clearsMarks ? [3, 3] : [2 + below(11), 2 + below(11)];
  const tiles = Array.from({ length: rows * cols }, () => (below(4) ? "." : "#"));
  const start = below(tiles.length);
  tiles[start] = "S";
  tiles[(start + 1 + below(tiles.length - 1)) % tiles.length] = "D";
  return { maze: Maze.parse(tiles.join("").replace(new RegExp(`.{${cols}}`, "g"), "$&\n")), options };
}

const textsOf = (options) =>
  Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]));

function printed(maze, options, language, values, rewrite = ({ text }) => text) {
  const { fileName, lines } = programOf({ ...textsOf(options), values }, language, dataOf(maze));
  const text = lines.map((line, at) => `${rewrite(line, at, lines)}\n`).join("");
  assert.doesNotMatch(
    text,
    /#if|#else|step \d|begin (options|listing)|_(ON|ALL|TAKE|LEFT|STRICT|MSVC|MAZE)\b|\n{4}/,
  );
  writeFileSync(join(folder, fileName), text);
  return RUNNERS[language](join(folder, fileName));
}

/** What the page shows under Output. */
function expected(maze, options) {
  if (algorithmNamed(options.algorithm).isCore) return transcript(maze, solve(maze, options));
  return [...outputOf(dataOf(maze), runSettingsOf(textsOf(options)), () => false)].at(-1).text;
}

test("these tests cover every file of examples/", () => {
  const names = Object.values(FILES).flatMap((name) => [`${name}.c`, `${name}.py`]);
  assert.deepEqual(readdirSync("examples").sort(), names.sort());
});

for (const language of Object.keys(RUNNERS)) {
  const skip = skipOf(language);
  for (const algorithm of Object.keys(FILES)) {
    test(`${algorithm} in ${language} prints what the core finds, on random mazes`, { skip }, () => {
      for (let number = 0; number < RUNS_OF_EACH; number++) {
        const { maze, options } = problemFor(algorithm, number);
        const message = `${JSON.stringify(options)}\n${maze}`;
        const values = number % 5 < 2 ? "on" : "off";
        assert.equal(printed(maze, options, language, values), expected(maze, options), message);
      }
    });
  }

  test(`the ${language} files run as they stand`, { skip }, () => {
    const mazeOf = (name) => Maze.parse(read(`mazes/${name}.txt`));
    const output = (name, input) =>
      RUNNERS[language](`examples/${name}.${language === "c" ? "c" : "py"}`, input);
    for (const algorithm of ["dfs", "recursive", "stack", "bfs"]) {
      const { path } = solve(mazeOf("corridors"), { algorithm, start: [1, 1], destination: [8, 8] });
      assert.equal(
        output(algorithm),
        `The path is:\n${path.map(([row, col]) => `(${row}, ${col})\n`).join("")}`,
      );
    }
    assert.equal(output("wall_follower"), read("tests/cases/transcript-gates.txt"));
    // The backtracker's C file alone reads its maze, its ends and its seed from the input.
    const input = `10 10 ${read("mazes/diagonals.txt")} 1 1 5 6 1`;
    assert.equal(output("backtracker", input), read("tests/cases/transcript-diagonals.txt"));
  });
}

test("every step of a run lights a line of each listing, which has the chosen order in it", () => {
  for (const algorithm of Object.keys(FILES)) {
    for (let number = 0; number < RUNS_OF_EACH; number++) {
      const { maze, options } = problemFor(algorithm, number);
      const [run, steps] = [new Run(maze, options), new Set()];
      while (run.index < 400 && run.step()) steps.add(run.frame.line);
      for (const language of Object.keys(RUNNERS)) {
        const listed = programOf(textsOf(options), language).lines.filter(({ isListed }) => isListed);
        const lit = listed.flatMap(({ steps }) => steps);
        const dark = [...steps].filter((step) => !lit.includes(step));
        assert.deepEqual(dark, [], `${language} ${JSON.stringify(options)}`);
        if (options.directions && options.diagonals !== "never")
          assert.equal(listed[0].text.match(/= .(.*?)[}\]]/)[1], options.directions.replaceAll(",", ", "));
      }
    }
  }
});

test("Output has every route, though a run keeps only its first thousand", () => {
  const room = Maze.parse(`S....\n${".....\n".repeat(3)}....D`);
  const options = { algorithm: "recursive", paths: "all" };
  assert.equal(expected(room, options), printed(room, options, "c"));
  assert.ok(expected(room, options).endsWith("Routes: 8512\n"));
});

/** They rewrite a line of a listing so that it prints its variables, as whole numbers, once it has run. */
const PROBES = {
  c({ text, steps, names }, at, lines) {
    const before = lines[at - 1];
    const see = `void see(int *at, int size) { for (int i = 0; i < size / 4; i++) printf(" %d", at[i]); puts(""); }`;
    if (text === "#include <stdio.h>") return `${text}\n${see}`;
    if (names.length === 0) return text;
    const probe = names
      .map(
        (name) =>
          `{ ${name === "routes" ? "int" : `__typeof__(${name})`} x = ${name}; printf("@${steps}@${name}@"); see((int *)&x, sizeof x); }`,
      )
      .join("");
    const [, head, test, tail] = text.match(/^( *(?:if|while) )(\(.*?\))( \{| return .*| continue;|)$/) ?? [];
    // The page shows a call before what it does.
    if (/solve\(r \+/.test(text)) return probe + text;
    if (head) return `${head}(__extension__({ bool t = ${test}; ${probe} t; }))${tail}`;
    if (/^ *return /.test(text)) return probe + text;
    return /\)$/.test(before.text) ? `{ ${text} ${probe} }` : `${text} ${probe}`;
  },
  python({ text, steps, names: used }) {
    const names = used.filter((name) => !text.includes(`for ${name}, _`));
    const [, indent, head = "", code] = text.match(/^( *)(if |while |return )?(.*)$/);
    const probe = names.map((name) => `print("@${steps}@${name}@", ${name}) or `).join("");
    if (names.length === 0) return text;
    if (code.startsWith("solve(")) return `${indent}${head}${probe}${code}`;
    if (head) return `${indent}${head}${probe}${code}`;
    return code.endsWith(":") ? `${text}\n${indent}    ${probe}0` : `${text}; ${probe}0`;
  },
};
const DIRECTIONS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1],
};
const HEADINGS = { UP: "N", RIGHT: "E", DOWN: "S", LEFT: "W" };

/** A value that the page shows, as the numbers that the program has. */
function numbersOf(value, language) {
  const way = HEADINGS[value] ?? value;
  if (!(way in DIRECTIONS)) return String(value.replace(/(?<=\d) \(.*/, "").match(/-?\d+|None/g));
  if (language === "python") return String(DIRECTIONS[way]);
  return String(Object.keys(value in HEADINGS ? HEADINGS : DIRECTIONS).indexOf(value));
}

for (const language of Object.keys(RUNNERS)) {
  test(`the variables beside a lit line of ${language} take the values of the real program, in its order`, {
    skip: skipOf(language),
  }, () => {
    for (const algorithm of Object.keys(FILES)) {
      let compared = 0;
      for (let number = 0; number < 6; number++) {
        const { maze, options } = problemFor(algorithm, number * 5);
        const real = [
          ...printed(maze, options, language, "off", PROBES[language]).matchAll(/@([\d,]+)@(.+?)@(.*)/g),
        ];
        const { lines } = programOf(textsOf(options), language);
        const track = new Track(dataOf(maze), { settings: runSettingsOf(textsOf(options)) });
        /** For each variable of each step of pseudocode, how far its real values have been used. */
        const reached = {};
        while (!track.frame.outcome && track.index < 300) {
          track.seek(track.index + 1);
          const step = track.frame.line;
          const { variables, test } = track.programState(language);
          const used = lines
            .filter(({ steps, runsIf = test }) => steps.includes(step) && runsIf === test)
            .flatMap(({ names }) => names);
          for (const [name, value] of variables.filter(([name]) => used.includes(name))) {
            const key = `${step} ${name}`;
            reached[key] = real.findIndex(
              ([, steps, other, text], at) =>
                at >= (reached[key] ?? 0) &&
                other === name &&
                steps.split(",").includes(String(step)) &&
                String(text.match(/-?\d+|None/g)) === numbersOf(value, language),
            );
            assert.ok(
              reached[key] >= 0,
              `${JSON.stringify(options)}, step ${track.index}, line ${step}: ${name} = ${value}\n${maze}`,
            );
            compared += 1;
          }
        }
        track.free();
      }
      assert.ok(compared > 100, `${algorithm}: ${compared}`);
    }
  });

  test(`a listing in ${language} has the colours that My program's editor gives it`, () => {
    const { parser } = language === "c" ? cppLanguage : pythonLanguage;
    for (const algorithm of Object.keys(FILES)) {
      for (let number = 0; number < RUNS_OF_EACH; number++) {
        const { lines } = programOf(textsOf(problemFor(algorithm, number).options), language);
        const listed = lines.filter(({ isListed }) => isListed).map(({ text }) => text);
        const [source, theirs] = [listed.join("\n"), []];
        highlightTree(parser.parse(source), classHighlighter, (from, to, classes) => {
          const kind = Object.keys(GRAMMARS.c).find((kind) => classes.includes(`tok-${kind}`));
          if (kind) theirs.push(`${kind} ${source.slice(from, to)}`);
        });
        const ours = listed.flatMap((line) => tokensOf(line, GRAMMARS[language])).filter(({ kind }) => kind);
        assert.deepEqual(
          ours.map(({ kind, text }) => `${kind} ${text}`),
          theirs,
          source,
        );
      }
    }
  });
}
