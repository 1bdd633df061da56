// The view of whichever mode is open.

import { modeOf } from "../state/settings.js";
import { BreakView } from "./break/view.jsx";
import { CheckView, sceneOfSide } from "./check/view.jsx";
import { CompareView } from "./compare/view.jsx";
import { ExperimentView } from "./experiment/view.jsx";
import { sceneOf } from "./parts.jsx";
import { PredictView } from "./predict/view.jsx";
import { WatchView } from "./watch/view.jsx";
import { WorksheetView } from "./worksheet/view.jsx";

/** @param {{ lab: import("./models.js").WholeLab }} props */
export function ModeView({ lab }) {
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

/** What is drawn on each of that view's boards. @param {import("./models.js").WholeLab} lab */
export const scenesOnShow = (lab) =>
  lab.player.sides.map(({ track }, side) =>
    lab.mode === lab.modes.check
      ? sceneOfSide({ model: lab.modes.check, side })
      : sceneOf(lab, lab.mode.hasTimeline ? track : undefined),
  );
