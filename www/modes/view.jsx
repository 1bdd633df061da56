// The view of whichever mode is open.

import { modeOf } from "../state/settings.js";
import { BreakView } from "./break/view.jsx";
import { CheckView } from "./check/view.jsx";
import { CompareView } from "./compare/view.jsx";
import { ExperimentView } from "./experiment/view.jsx";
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
