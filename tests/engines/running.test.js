// One program in each language, in every engine: served, from disk, and in a host's page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { c, programIn, reachingFor } from "../browser/programs.js";
import { until } from "./drivers.js";
import { inEveryEngine } from "./user.js";

const HOST =
  '<!doctype html><title>Course</title><script src="/lab/maze-lab.js"></script><maze-lab></maze-lab>';
const ROUTE = "(0,0) (0,1) (0,2) (1,2) (1,3) (1,4) (2,4) (3,4) (3,5) (3,6) (4,6) (5,6) \n";

const requests = [];
const server = createServer(({ url }, response) => {
  const [path] = url.split("?");
  const file = path.replace("/lab/", "dist/");
  const body =
    path === "/course/page.html" ? HOST : path.startsWith("/lab/") && existsSync(file) && readFileSync(file);
  requests.push(path);
  response.writeHead(body ? 200 : 404, {
    "content-type": path.endsWith(".js") ? "text/javascript" : "text/html",
  });
  response.end(body || "");
});
const site = () => `http://127.0.0.1:${server.address().port}`;
before(() => once(server.listen(0, "127.0.0.1"), "listening"));
after(() => server.close().closeAllConnections());

const PLACES = {
  served: () => `${site()}/lab/index.html`,
  "from disk": () => pathToFileURL(resolve("dist/index.html")).href,
  "in a host's page": () => `${site()}/course/page.html`,
};

/** A driver gives up on a script that takes long, so the result is left in the page and asked for. */
async function run(user, program) {
  await user.ask((lab, program) => {
    window.ran = undefined;
    lab.program = program;
    const keep = ({ ending, output, line, marked, message }) => {
      window.ran = message ? { message } : { ending, output, line: line ?? 0, marked: marked.length };
    };
    lab.runProgram().then(keep, keep);
  }, program);
  return until(() => user.ask(() => window.ran), "the run", 240);
}

inEveryEngine((user, engine) => {
  for (const [place, address] of Object.entries(PLACES)) {
    test(`C++, C and Python run ${place}`, async () => {
      const finished = (output, marked) => ({ ending: "finished", output, line: 0, marked });
      await user.open(address());
      assert.deepEqual(await run(user, programIn("judge_style.cpp", "judge_style.in")), finished("11\n", 21));
      assert.deepEqual(await run(user, programIn("ring_queue.c")), finished(ROUTE, 28));
      if (place === "served") {
        // The limit on calls must come before this engine's own stack is full.
        const deep = await run(
          user,
          c("int f(int n) {", "  return f(n + 1) + f(n + 2);", "}", "int main() { f(0); }"),
        );
        assert.deepEqual(deep, { ending: "crashed", output: "", line: 2, marked: 0 });
      }
      const drawing = "########\n#S**#..#\n#.#***##\n#.###**#\n#...##D#\n########\n";
      assert.deepEqual(await run(user, programIn("reads_a_file.py", "maze.txt")), finished(drawing, 10));
      await user.ask((lab) => lab.seek(60));
      await user.reads(".cm-line.lit", " ");
      await user.photograph(`${engine}-program`);
    });
  }

  test("a test finds the maze that breaks a program, in C and in Python", async () => {
    await user.open(PLACES["from disk"]());
    for (const [file, from, to] of [
      ["ring_queue.c", "i < 4", "i < 3"],
      ["queue_search.py", ", (r - 1, c)", ""],
    ]) {
      const program = programIn(file);
      await user.ask(
        (lab, { broken, ...program }) => {
          window.verdicts = undefined;
          const test = async (source) => {
            lab.program = { ...program, source };
            return (await lab.testProgram({ prints: "shortest" })).verdict;
          };
          test(program.source).then(async (first) => {
            window.verdicts = [first, await test(broken)];
          });
        },
        { ...program, broken: program.source.replace(from, to) },
      );
      assert.deepEqual(await until(() => user.ask(() => window.verdicts), "the tests", 240), [
        "right",
        "wrong",
      ]);
    }
  });

  test("no request gets out of the sandbox, and it has no storage", async () => {
    await user.open(PLACES.served());
    const { output } = await run(user, reachingFor(`${site()}/leak`));
    assert.equal(output, "storage is refused\nnull\n");
    // The page's own request shows that the server would have heard one.
    await user.ask((_, address) => fetch(address).then(() => 1), `${site()}/heard`);
    await until(() => requests.includes("/heard"));
    assert.deepEqual(
      requests.filter((path) => path.startsWith("/leak")),
      [],
    );
  });
});
