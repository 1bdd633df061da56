// Whether a lesson's page still describes what a workspace shows.

import { optionsInForce, rulesOfParams } from "../engine/catalog.js";
import { identityOf, sameMaze } from "../engine/cells.js";
import { memo } from "../engine/memo.js";
import { linksIn } from "./lessons.js";
import { mazeIn } from "./params.js";
import { defaults, modeOf, rivalOf } from "./settings.js";

/** @import { MazeData, Params } from "../engine/types.js" */
/** @import { Place } from "./lessons.js" */
/** @import { Workspace } from "./workspace.js" */

/** A text that is the same just when the runs on show are. @param {MazeData} maze @param {Params} settings */
function runsOf(maze, settings) {
  const isPair = settings.view === "compare";
  const runs = (isPair ? [settings, rivalOf(settings)] : [settings]).map((run) => [
    run.algorithm,
    optionsInForce(run),
    rulesOfParams(run).hasChance && run.seed,
  ]);
  return JSON.stringify([identityOf(maze), runs, isPair && settings.movement]);
}

/** The page's own runs, and then those that its links lead to. */
const describedBy = memo((/** @type {Place} */ { page, maze }) =>
  [{}, ...linksIn(page)].map((/** @type {Params} */ changes) => {
    const settings = { ...defaults(page), ...changes };
    const own = mazeIn(changes) ?? maze;
    return { maze: own, algorithm: settings.algorithm, runs: runsOf(own, settings) };
  }),
);

/** Whether the page describes the run on show, that run with changes, or another algorithm. @param {Workspace} workspace */
export function fitOf({ maze, settings, place }) {
  if (place?.page.task) return "exact";
  const described = place ? describedBy(place) : [];
  if (!described.some(({ algorithm }) => algorithm === settings.algorithm)) return "other-algorithm";
  const onShow = runsOf(maze, settings);
  return described.some(({ runs }) => runs === onShow) ? "exact" : "changed";
}

/** Whether it shows the page's own run, and not one that a link in the text leads to. @param {Workspace} workspace */
export const hasPageRun = ({ maze, settings, place }) =>
  place !== undefined && describedBy(place)[0].runs === runsOf(maze, settings);

/** Whether the page or one of its links gives the maze on show. @param {Workspace} workspace */
export const isDescribedMaze = ({ maze, place }) =>
  place !== undefined && describedBy(place).some((described) => sameMaze(described.maze, maze));

/** Whether the open tab is the one that the page is about. @param {Workspace} workspace */
export const hasPageTab = ({ settings, place, activity }) =>
  place !== undefined &&
  (place.page.task !== undefined || (!activity && modeOf(defaults(place.page)) === modeOf(settings)));

/** The step that the page names, while its tab is open. @param {Workspace} workspace */
export const pageStepOf = (workspace) => (hasPageTab(workspace) ? workspace.place?.page.step : undefined);
