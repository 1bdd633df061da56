// A sheet to print: the maze and an empty trace table, then the answer key on a page of its own.

import { Board } from "../board/board.js";
import { h, prose, rebuilt } from "../dom.js";
import { aboutAlgorithm, optionOf, runSettings } from "../settings.js";
import { Track } from "../track.js";
import { listingOf } from "../views/code.js";
import { textButton } from "../views/controls.js";
import { algorithmBar } from "../views/options.js";
import { hasText } from "../words.js";
import { exerciseBar } from "./layout.js";

/** @import { Scene } from "../board/draw.js" */
/** @import { Lab } from "../lab.js" */

const ROWS = 28;

/** @param {Lab} lab */
export function worksheetView(lab) {
  /** @type {Scene} */
  let scene = { maze: lab.maze, base: lab.base };
  // It only lends its colours, which are the paper's.
  const board = new Board(() => scene);
  /** @param {Partial<Scene>} run */
  const picture = (run) => {
    scene = { maze: lab.maze, base: lab.base, ...run };
    return board.picture();
  };

  const pages = () => {
    if (!lab.player.track) return [h("p", {}, lab.player.error?.describe(lab.t) ?? "")];
    // Nobody can trace the dice by hand.
    /** @type {Record<string, string>} */
    const settings = { ...runSettings(lab.settings), order: "clockwise" };
    const { algorithm } = settings;
    const track = new Track(lab.maze, settings);
    /** @type {string[][]} */
    const trace = [];
    while (trace.length < ROWS && !track.frame.outcome) {
      track.run.jump(true, true);
      const cell = lab.spell(track.frame.cell);
      // The last step may only say that it is over.
      if (cell !== trace.at(-1)?.[0]) trace.push([cell, lab.say(track.frame.sentence)]);
    }
    const traced = picture(track.picture);
    track.run.free();

    const options = aboutAlgorithm(algorithm)
      .options.filter((name) => name !== "seed" && name !== "dice")
      .map((name) => {
        const value = optionOf(settings, name);
        return `\n${lab.t(`option.${name}`)}: ${/\d/.test(value) ? value : lab.t(`${name}.${value}`)}`;
      });
    const note = lab.about("code-note");
    const { start, destination } = lab.maze;
    /** @type {(title: string, maze: HTMLElement, rows: string[][]) => HTMLElement} */
    const page = (title, maze, rows) => {
      const head = h(
        "tr",
        {},
        h("th", {}, "#"),
        ...["column.cell", "sheet.why"].map((key) => h("th", {}, lab.t(key))),
      );
      const body = rows.map(([cell = "", why = ""], index) =>
        h(
          "tr",
          {},
          h("td", {}, String(index + 1)),
          h("td", {}, cell),
          h(
            "td",
            {},
            prose({}, () => why),
          ),
        ),
      );
      const listing = h(
        "pre",
        {},
        `${listingOf(lab, settings)}\n\n${hasText(note) ? lab.t(note) : ""}${options.join("")}`,
      );
      const task = h("p", {}, lab.t("sheet.task", { start, destination, rows: ROWS }));
      const heading = h("h2", {}, `${lab.t(`${algorithm}.name`)} · ${lab.t(title)}`);
      return h(
        "section",
        {},
        heading,
        task,
        h("div", { class: "bar" }, maze, listing),
        h("table", {}, head, ...body),
      );
    };
    return [page("sheet.name", picture({}), Array(ROWS).fill([])), page("sheet.key", traced, trace)];
  };
  let last = [{}];
  const subject = () => {
    const now = [lab.player.track ?? lab.maze, lab.language, lab.base];
    if (now.some((part, index) => part !== last[index])) last = now;
    return last;
  };
  const bar = exerciseBar(lab);
  bar.append(textButton(lab, "sheet.print", () => print(), { class: "primary" }));
  const paper = h(
    "div",
    { class: "paper", tabindex: 0 },
    h("div", { hidden: true }, board.node),
    rebuilt(h("div", { class: "sheets" }), subject, pages),
  );
  return [h("div", { class: "column both" }, bar, algorithmBar(lab), paper)];
}
