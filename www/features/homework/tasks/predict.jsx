// A round of Predict, which can be replayed once it is over.

import { field } from "../../../store/state.js";
import { settingsOf } from "../../../store/workspace.js";
import { useLab, useTranslator } from "../../../ui/context.js";
import { Button } from "../../../ui/controls.jsx";
import { predicting, RoundView } from "../../predict/index.js";
import { give, taskOf } from "../state.js";
import { RulesButton, TaskBar } from "./parts.jsx";

/** @import { Cell } from "../../../engine/types.js" */
/** @import { State } from "../../../store/types.js" */
/** @import { Answers } from "../../predict/index.js" */
/** @import { Task } from "./kinds.js" */

/** How many of the answers a replay has come to. */
const replayField = field("replay", { count: Infinity });

/** @param {State} state @returns {(Cell | number)[]} */
const givenAnswers = (state) => taskOf(state).answer ?? [];

/** A hand-in has each answer as a bare cell or number. @type {Answers} */
export const taskAnswers = {
  of: (state) =>
    givenAnswers(state)
      .slice(0, replayField.of(state).count)
      .map((given) => (typeof given === "number" ? { number: given } : { cell: given })),
  set: (state, answers) =>
    give(
      state,
      answers.map((one) => ("cell" in one ? one.cell : one.number)),
    ),
};

/** @type {Task} */
export const predictTask = {
  activity: {
    ...predicting(taskAnswers),
    View: PredictTaskView,
    enter: (state) => replayField.set(state, replayField.initial),
  },
  fields: [replayField],
  exercise: "predict",
};

function PredictTaskView() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const [{ isOpen }, shown] = [taskOf(state), taskAnswers.of(state).length];
  const replay = (/** @type {number} */ count) => () => dispatch(replayField.set, { count });
  return (
    <RoundView kept={taskAnswers} isAnswerable={isOpen}>
      <TaskBar text={t("task.predict", { algorithm: t(`${settingsOf(state).algorithm}.name`) })}>
        <RulesButton />
      </TaskBar>
      {!isOpen && (
        <div class="bar replay">
          <Button off={shown === 0} onPress={replay(0)}>
            {t("task.replay")}
          </Button>
          <Button off={shown === 0} onPress={replay(shown - 1)}>
            {t("task.earlier")}
          </Button>
          <Button off={shown === givenAnswers(state).length} onPress={replay(shown + 1)}>
            {t("task.later")}
          </Button>
        </div>
      )}
    </RoundView>
  );
}
