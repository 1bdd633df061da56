// A lab with a model for each mode. Nothing here needs a DOM.

import { Lab } from "../state/lab.js";
import { BreakIt } from "./break/model.js";
import { CheckProgram } from "./check/model.js";
import { Compare } from "./compare/model.js";
import { Experiment } from "./experiment/model.js";
import { Predict } from "./predict/model.js";
import { TASK_MODELS } from "./tasks/models.js";
import { Desk } from "./teacher/desk.js";
import { Watch } from "./watch/model.js";
import { Worksheet } from "./worksheet/model.js";

/** @typedef {ReturnType<typeof createLab>} WholeLab */

/** @param {import("../state/notices.js").Listener} listener @param {import("../state/saving.js").Shelves} shelves */
export function createLab(listener, shelves) {
  const lab = new Lab(listener, shelves);
  lab.classwork.models = TASK_MODELS;
  const modes = {
    watch: new Watch(lab),
    compare: new Compare(lab),
    experiment: new Experiment(lab),
    predict: new Predict(lab),
    break: new BreakIt(lab),
    check: new CheckProgram(lab),
    worksheet: new Worksheet(lab),
  };
  return Object.assign(lab, { modes, desk: new Desk(lab, shelves.lasting) });
}
