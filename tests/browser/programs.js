// Students' programs for the tests, as the element takes them.

import { readFileSync } from "node:fs";

const LANGUAGES = { c: "c", cpp: "cpp", py: "python" };
const read = (name) => readFileSync(`tests/cases/code/${name}`, "utf8");

export const languageOf = (name) => LANGUAGES[name.split(".").at(-1)];

/** `data` is a file of input, or one that the program opens. */
export function programIn(name, data) {
  const given = data?.endsWith(".in") ? { input: read(data) } : data && { files: { [data]: read(data) } };
  return { language: languageOf(name), source: read(name), ...given };
}

export const [c, cpp, python] = Object.values(LANGUAGES).map((language) => (...lines) => ({
  language,
  source: lines.join("\n"),
}));

/** Tries every way out of the sandbox that a Worker has, and prints what became of each. */
export const reachingFor = (address) =>
  python(
    "from pyodide.code import run_js",
    `run_js('''globalThis.address = "${address}"''')`,
    "for way in [",
    `    "Object.getPrototypeOf(Object.getPrototypeOf(globalThis)).fetch.call(globalThis, address + '/fetch').catch(() => {})",`,
    `    "{ const request = new XMLHttpRequest(); request.open('GET', address + '/xhr', false); request.send(); }",`,
    `    "new WebSocket(address.replace('http', 'ws') + '/socket')",`,
    `    "new EventSource(address + '/events')",`,
    `    "import(address + '/module.js').catch(() => {})",`,
    `    "new Worker('data:text/javascript,fetch(' + JSON.stringify(address + '/worker') + ').catch(() => {})')",`,
    "]:",
    "    try: run_js(way)",
    "    except Exception: pass",
    "try: run_js('indexedDB.open(\"work\")'); print('storage is open')",
    "except Exception: print('storage is refused')",
    "print(run_js('origin'))",
    "run_js('for (const end = Date.now() + 1000; Date.now() < end; );')",
  );

const RESUME = "row = position.row; col = position.col; dir_vector = position.dir_vector;";
const PICK = "dir = get_next_dir(dir_vector);";
const ENTER = `row = nextRow; col = nextCol; maze[row][col] = -1;
dir_vector = init_dir_vector(row, col);
if (dir_vector == -1) found = TRUE;`;
const SAVE = "position.row = row; position.col = col; position.dir_vector = dir_vector; push(position);";

/** Answers to the classic exercise, as the texts of its gaps (A) and (B). */
export const FILLINGS = {
  right: [
    [
      `${RESUME}\n${PICK}`,
      `dir_vector |= 1 << dir;\nif (maze[nextRow][nextCol] == 0) {\n${SAVE}\n${ENTER}\n}\nif (!found) ${PICK}`,
    ],
    // It works the direction vector out afresh, and so never needs to set a bit.
    [
      `row = position.row; col = position.col;\ndir_vector = init_dir_vector(row, col);\n${PICK}`,
      `${SAVE}\n${ENTER}\nelse ${PICK}`,
    ],
    // It goes back to the outer loop after every move.
    [
      `${RESUME}\nfor (dir = 0; dir < 8 && dir_vector >> dir & 1; dir++);`,
      `dir_vector += (int)pow(2.0, dir);\n${SAVE}\nif (!maze[nextRow][nextCol]) {\n${ENTER}\nelse { ${SAVE} }\n}\nbreak;`,
    ],
  ],
  wrong: {
    "never marks": [
      `${RESUME}\n${PICK}`,
      `dir_vector |= 1 << dir;\n${SAVE}\n${ENTER.replace("maze[row][col] = -1;", "")}\nelse ${PICK}`,
    ],
    "never pushes": [`${RESUME}\n${PICK}`, `${ENTER}\nelse ${PICK}`],
    "never sets a bit": [
      `${RESUME}\n${PICK}`,
      `if (maze[nextRow][nextCol] == 0) {\n${SAVE}\n${ENTER}\n}\nif (!found) ${PICK}`,
    ],
    "stays where it was after a pop": [
      `dir_vector = position.dir_vector;\n${PICK}`,
      `dir_vector |= 1 << dir;\nif (maze[nextRow][nextCol] == 0) {\n${SAVE}\n${ENTER}\n}\nif (!found) ${PICK}`,
    ],
    "types the answer in": ['puts("(1,1) (2,2) (3,3) (4,4) (5,5) (5,6)"); return;', ""],
  },
};
