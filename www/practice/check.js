// Check my program: a printed path is drawn, with its first fault.

import * as core from "../core.js";
import { follow, h, prose } from "../dom.js";
import { attempt } from "../errors.js";
import { runSettings } from "../settings.js";
import { algorithmBar } from "../views/options.js";
import { stage } from "../views/stage.js";
import { toolbar } from "../views/toolbar.js";
import { exerciseColumns, verdictStyle } from "./layout.js";

/** @import { Scene } from "../board/draw.js" */
/** @import { MazeError } from "../errors.js" */
/** @import { Lab } from "../lab.js" */
/** @import { Check } from "../types.js" */

/** @param {Lab} lab */
export function checkView(lab) {
  /** @type {Check | undefined} */
  let checked;
  /** @type {MazeError | undefined} */
  let problem;
  const judge = () => {
    checked = undefined;
    problem = attempt(() => {
      if (area.value.trim() && lab.player.track)
        checked = core.check(lab.maze, runSettings(lab.settings), area.value);
    });
    lab.update();
  };
  const label = lab.text("check.paste");
  const area = h("textarea", {
    rows: 10,
    spellcheck: "false",
    "aria-label": label,
    placeholder: label,
    oninput: judge,
  });
  const words = () => {
    if (!checked) return (problem ?? lab.player.error)?.describe(lab.t) ?? "";
    const { algorithm, verdict, fault } = checked;
    const lead = lab.t(fault ? "check.at" : "check.as", {
      algorithm: { word: `${algorithm}.name` },
      number: fault?.[0] ?? 0,
    });
    return `${lead} ${lab.say(verdict.message)}`;
  };
  /** @returns {Scene} */
  const scene = () => {
    const { maze, base, player } = lab;
    if (!checked || !player.track) return { maze, base };
    const {
      ends: [start, destination],
      path: trail,
      fault,
      algorithm,
    } = checked;
    return {
      maze: { ...maze, start, destination },
      base,
      frame: {
        ...player.track.frame,
        ...{ index: 0, trail, range: undefined, compass: [], hints: fault ? [[fault[1], "obstacle"]] : [] },
        lane: algorithm === "wall-follower" ? "right" : undefined,
      },
    };
  };
  const verdict = prose(
    { ...verdictStyle(() => (problem ? false : checked?.verdict.correct)), role: "status" },
    words,
  );
  const columns = exerciseColumns(
    lab,
    [toolbar(lab), stage(lab, scene)],
    [algorithmBar(lab), h("div", { class: "card task" }, area, verdict)],
  );
  follow(columns[0], () => lab.player.track, judge);
  return columns;
}
