import { readFileSync } from "node:fs";
import { readMaze, writeMaze } from "../../www/engine/mazes.js";
import { init } from "../../www/engine/wasm.js";
import { createLab } from "../../www/modes/models.js";
import { fragmentOf, openFragment } from "../../www/state/link.js";

await init();

export const read = (path) => readFileSync(path, "utf8");

/** A maze from its rows joined by `/`. */
export const maze = (rows) => readMaze(rows.replaceAll("/", "\n")).maze;

export const drawing = (lab) => writeMaze(lab.maze, "drawing").trim().replaceAll("\n", "/");

/** Storage in memory. As in a browser, what goes in comes out as JSON would give it. */
export function shelf() {
  const texts = new Map();
  return {
    read: (key) => (texts.get(key) ? JSON.parse(texts.get(key)) : undefined),
    write: (key, value) => Boolean(texts.set(key, JSON.stringify(value))),
  };
}

/** A lab that has opened a link. `heard(name)` gives the details of its events so far. */
export function open(fragment = "", shelves = { lasting: shelf(), tab: shelf() }) {
  const events = [];
  const lab = createLab({ changed() {}, emit: (name, detail) => events.push({ name, detail }) }, shelves);
  lab.shelves = shelves;
  openFragment(lab, `#${fragment.replace(/^#/, "")}`);
  lab.heard = (name) => events.filter((event) => event.name === name).map(({ detail }) => detail);
  return lab;
}

/** Does what the frames of a browser would. */
export function finish(lab) {
  while (lab.isBusy) lab.work();
  return lab;
}

/** The lab that a reload gives: its link, and its saved work after a trip through JSON. */
export function reloaded(lab) {
  const again = open(fragmentOf(lab), lab.shelves);
  again.restore(JSON.parse(JSON.stringify(lab.save())));
  return again;
}

/** Opens every other tab and exercise in turn, and comes back. */
export function lookAround(lab) {
  const { view, exercise } = lab.settings;
  for (const view of ["watch", "compare", "experiment"]) lab.change({ view });
  for (const exercise of ["predict", "break", "check", "worksheet"]) lab.change({ exercise });
  lab.change({ exercise, view });
  return lab;
}

/** Opens a lesson in the tab that is open, as a change of the element's `lesson` does. */
export function changeLesson(lab, lesson) {
  const { view, exercise, challenge } = lab.settings;
  lab.load({ lesson, challenge, exercise, view });
}

export function stroke({ editor }, from, to = from, tool = "wall") {
  editor.press(from, tool);
  editor.drag(from, to);
  editor.release();
}

/** Its one run takes millions of steps, whatever the algorithm: the destination is walled in. */
export const vastMaze = () =>
  maze(
    [
      `S${".".repeat(1023)}`,
      ...Array(1021).fill(".".repeat(1024)),
      `${".".repeat(1022)}##`,
      `${".".repeat(1022)}#D`,
    ].join("/"),
  );
