// A challenge. The maze on the board is the answer.

import { RunStage } from "../../../board/scene.jsx";
import { catalog } from "../../../engine/catalog.js";
import { mazeFromLink, writeMaze } from "../../../engine/mazes.js";
import { setMaze } from "../../../store/editing.js";
import { PAGE_CHOICES } from "../../../store/settings.js";
import { field } from "../../../store/state.js";
import { isEditable, mazeOf, setWorkspace } from "../../../store/workspace.js";
import { useLab, useTranslator } from "../../../ui/context.js";
import { Button, Field, Select } from "../../../ui/controls.jsx";
import { Legend } from "../../../ui/legend.jsx";
import { SentenceCard } from "../../../ui/sentence.jsx";
import { ChallengeGoal, challengeRun, challenging } from "../../break/index.js";
import { Toolbar } from "../../editor/index.js";
import { give, taskOf } from "../state.js";
import { RulesButton, ScoreLine, TaskBar } from "./parts.jsx";

/** @import { MazeData } from "../../../engine/types.js" */
/** @import { Task, TaskForm } from "./kinds.js" */

/** The maze that was last given as the answer, or that the page opened with. */
const givenField = field("givenMaze", { maze: /** @type {MazeData | undefined} */ (undefined) });

/** @type {Task} */
export const breakTask = {
  activity: {
    ...challenging,
    View: BreakTaskView,
    settings: challengeRun,
    canEdit: (state) => taskOf(state).isOpen,
    enter(state) {
      const { answer } = taskOf(state);
      const maze = answer ? mazeFromLink(answer, {}) : mazeOf(state);
      return givenField.set(setWorkspace(state, { maze }), { maze });
    },
    follow(state) {
      const maze = mazeOf(state);
      if (state.stroke || maze === givenField.of(state).maze) return state;
      return give(givenField.set(state, { maze }), writeMaze(maze, "drawing").trim().replaceAll("\n", "/"));
    },
  },
  fields: [givenField],
  Form: BreakForm,
  blank: ({ challenge = catalog.challenges[0].name }) => ({ challenge }),
  exercise: "break",
  showsRun: () => true,
};

function BreakTaskView() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const { place, answer, score } = taskOf(state);
  return (
    <>
      <div class="column left">
        <div class="task-tools" inert={!isEditable(state)}>
          <Toolbar />
        </div>
        <RunStage />
        <Legend />
      </div>
      <div class="column right">
        <div class="card task">
          <TaskBar text={t("task.break")}>
            <RulesButton />
            <Button off={!isEditable(state)} onPress={() => dispatch(setMaze, place.maze)}>
              {t("challenge.restart")}
            </Button>
          </TaskBar>
          {answer === undefined && score ? <ScoreLine /> : <ChallengeGoal />}
        </div>
        <SentenceCard />
      </div>
    </>
  );
}

/** @param {TaskForm} props */
function BreakForm({ task, page, onEdit }) {
  const { t } = useTranslator();
  return (
    <Field label={t("challenge.label")}>
      <Select
        values={PAGE_CHOICES.challenge}
        nameOf={(name) => t(`challenge.${name}`)}
        value={task.challenge ?? page?.settings.challenge}
        onChoose={(challenge) => onEdit({ challenge })}
      />
    </Field>
  );
}
