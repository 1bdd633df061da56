// Our A* beside PathFinding.js's, on the same queries, with diagonals that do not cut corners.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import PF from "pathfinding";
import { Maze, solve } from "../../dist/maze-lab.mjs";
import { rounded, time } from "./timing.js";

/** @import { Cell } from "../../dist/maze-lab.mjs" */
/** @typedef {{ start: Cell, destination: Cell, optimum?: number }} Query */

const TIMED_QUERIES = 60;

/** @param {string} folder */
function* movingAiMaps(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".map"));
  if (names.length === 0) throw new Error(`There is no .map file in ${folder}`);
  for (const name of names) {
    const lines = readFileSync(join(folder, `${name}.scen`), "utf8")
      .trim()
      .split("\n")
      .slice(1);
    /** @type {Query[]} */
    const queries = lines.map((line) => {
      const [x1, y1, x2, y2, optimum] = line.trim().split(/\s+/).slice(-5).map(Number);
      return { start: [y1, x1], destination: [y2, x2], optimum };
    });
    yield { name, maze: Maze.parse(readFileSync(join(folder, name), "utf8")), queries };
  }
}

function* generatedMazes() {
  for (const kind of ["backtracker", "braid", "scatter"]) {
    const maze = Maze.generate({ kind, rows: 512, cols: 512, seed: 1 });
    // Cells along one route are sure to be connected.
    const { path } = solve(maze, { algorithm: "bfs" });
    /** @type {Query[]} */
    const queries = Array.from({ length: TIMED_QUERIES }, (_, index) => ({
      start: maze.start,
      destination: path[Math.floor(((index + 1) * (path.length - 1)) / TIMED_QUERIES)],
    }));
    yield { name: kind, maze, queries };
  }
}

/** @param {string | undefined} folder */
export function compareWithPeer(folder) {
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  const table = [];
  for (const { name, maze, queries } of folder ? movingAiMaps(folder) : generatedMazes()) {
    /** @param {Query} query */
    const checkedSolve = ({ start, destination, optimum }) => {
      const { cost } = solve(maze, { algorithm: "astar", diagonals: "strict", start, destination });
      if (Math.abs(cost - (optimum ?? cost)) > 0.01)
        throw new Error(`${name}: ${start} → ${destination} costs ${cost}, not ${optimum}`);
    };
    const published = queries.filter(({ optimum }) => optimum !== undefined);
    published.forEach(checkedSolve);

    const grid = new PF.Grid(
      Array.from({ length: maze.rows }, (_, row) =>
        Array.from({ length: maze.cols }, (_, col) => Number(maze.isWall(row, col))),
      ),
    );
    const stride = Math.ceil(queries.length / TIMED_QUERIES);
    const sample = queries.filter((_, index) => index % stride === 0);
    let [ours, theirs] = [0, 0];
    for (const { start, destination } of sample) {
      const copy = grid.clone();
      let path = [[0]];
      theirs += time(() => {
        path = finder.findPath(start[1], start[0], destination[1], destination[0], copy);
      });
      const optimum = path.reduce(
        (sum, [x, y], at) => sum + (at ? Math.hypot(x - path[at - 1][0], y - path[at - 1][1]) : 0),
        0,
      );
      ours += time(() => checkedSolve({ start, destination, optimum }));
    }
    table.push({
      maze: name,
      "optima matched": published.length,
      "our ms": rounded(ours / sample.length),
      "PathFinding.js ms": rounded(theirs / sample.length),
      "times as fast": rounded(theirs / ours),
    });
  }
  console.table(table);
}
