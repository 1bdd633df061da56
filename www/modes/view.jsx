// The view of whichever mode is open.

import { modeOf } from "../state/settings.js";
import { BreakView } from "./break/view.jsx";
import { CheckProgram } from "./check/model.js";
import { CheckView, sceneOfSide } from "./check/view.jsx";
import { CompareView } from "./compare/view.jsx";
import { ExperimentView } from "./experiment/view.jsx";
import { sceneOf } from "./parts.jsx";
import { PredictView } from "./predict/view.jsx";
import { TaskView } from "./tasks/view.jsx";
import { panesOf, WatchView } from "./watch/view.jsx";
import { WorksheetView } from "./worksheet/view.jsx";

/** @param {{ lab: import("./models.js").WholeLab }} props */
export function ModeView({ lab }) {
  if (lab.isOnTask) return <TaskView key={lab.lesson} lab={lab} />;
  const { modes } = lab;
  /** @type {Record<string, import("preact").VNode>} */
  const views = {
    watch: <WatchView model={modes.watch} />,
    compare: <CompareView model={modes.compare} />,
    experiment: <ExperimentView model={modes.experiment} />,
    predict: <PredictView model={modes.predict} />,
    break: <BreakView model={modes.break} />,
    check: <CheckView model={modes.check} />,
    worksheet: <WorksheetView model={modes.worksheet} />,
  };
  return views[modeOf(lab.settings)];
}

/** "both" if that view takes the place of both columns, and "bare" if no pane stands beside its board. @param {import("./models.js").WholeLab} lab */
export function layoutOf(lab) {
  const { mode, modes, player } = lab;
  if (mode === modes.worksheet || mode === modes.compare || player.tracks.length > 1) return "both";
  return mode === modes.watch && panesOf(lab, true).length === 0 ? "bare" : undefined;
}

/** What is drawn on each of that view's boards, at the lab's own step or at another timeline's. @param {import("./models.js").WholeLab} lab */
export function scenesOnShow({ mode, maze, base, settings, player: own }, player = own) {
  const view = { maze, base, settings, player };
  if (player.sides.length === 0) return [sceneOf(view, undefined)];
  return player.sides.map(({ track }, side) =>
    mode instanceof CheckProgram
      ? sceneOfSide({ model: mode, side }, player)
      : sceneOf(view, mode.hasTimeline ? track : undefined),
  );
}
