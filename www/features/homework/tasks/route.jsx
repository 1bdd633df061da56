// A route that the student draws on the board. Afterwards it can be played.

import { mazeScene, runScene } from "../../../board/scene.jsx";
import { Stage } from "../../../board/stage.jsx";
import { algorithmNamed, catalog, rulesOfParams, runSettingsOf } from "../../../engine/catalog.js";
import { sameCell } from "../../../engine/cells.js";
import { resultOf } from "../../../engine/errors.js";
import { memo } from "../../../engine/memo.js";
import { field, report } from "../../../store/state.js";
import { assignmentOf } from "../../../store/teacher-lesson.js";
import { goTo, settingsOf, workspaceOf } from "../../../store/workspace.js";
import { useLab, useTranslator } from "../../../ui/context.js";
import { Button, Field, Segments, Select } from "../../../ui/controls.jsx";
import { assignmentOnShow, give, keepSketch, taskOf } from "../state.js";
import { RulesButton, ScoreLine, TaskBar } from "./parts.jsx";

/** @import { Drawing } from "../../../board/stage.jsx" */
/** @import { Cell, Message } from "../../../engine/types.js" */
/** @import { Lab, Place, State } from "../../../store/types.js" */
/** @import { Task, TaskForm } from "./kinds.js" */

export const routeField = field("route", {
  /** Why the last cell that was pointed at was refused. */
  fault: /** @type {Message | undefined} */ (undefined),
  /** Whether a correct route is on show, in place of the student's. */
  showsModel: false,
  /** The route before the stroke that is under way. */
  before: /** @type {Cell[] | undefined} */ (undefined),
});

/** From the start on. @param {State} state @returns {Cell[]} */
export function routeOf(state) {
  const { answer, sketch, place } = taskOf(state);
  return answer ?? sketch ?? [place.maze.start];
}

/** @type {(state: State, cells: Cell[], fault?: Message) => State} */
const drawRoute = (state, cells, fault) => keepSketch(routeField.set(state, { fault }), cells);

/** @type {(state: State, cell: Cell, mostLost?: number) => State} */
export function extendRoute(state, cell, mostLost = Infinity) {
  const route = routeOf(state);
  const { value, problem } = resultOf(() => assignmentOnShow(state).extendRoute(route, cell));
  return value && value.cells.length >= route.length - mostLost
    ? drawRoute(state, value.cells, value.fault)
    : report(state, problem);
}

/** With no route, it is of a correct one. */
const recordingOf = memo((/** @type {Place} */ { page, maze }, /** @type {Cell[] | undefined} */ route) => {
  const assignment = assignmentOf(page, maze);
  return assignment.recordingOf(route ?? assignment.modelRoute);
});

/** @type {Task} */
export const routeTask = {
  activity: {
    View: RouteView,
    hasTimeline: (state) => taskOf(state).answer !== undefined,
    firstStep: () => Infinity,
    sources(state) {
      const { answer, place } = taskOf(state);
      if (answer === undefined) return [];
      const recording = recordingOf(place, routeField.of(state).showsModel ? undefined : answer);
      return [{ settings: runSettingsOf(settingsOf(state)), recording }];
    },
    enter: (state) => routeField.set(state, routeField.initial),
  },
  fields: [routeField],
  Form: RouteForm,
  blank: () => ({ goal: "shortest" }),
  showsRun: () => true,
};

/** The board takes it for an editor whose one tool is always in hand. @param {Lab} lab @returns {Drawing} */
const routeDrawing = ({ state, dispatch }) => ({
  tool: "wall",
  hasChosenTool: true,
  press: (cell) => dispatch((state) => extendRoute(routeField.set(state, { before: routeOf(state) }), cell)),
  // A pointer that crosses the route by accident takes back one move at most.
  drag: (_, to) => routeField.of(state).before && dispatch(extendRoute, to, 1),
  release: () => dispatch(routeField.set, { before: undefined }),
  cancel() {
    const { before } = routeField.of(state);
    if (before) dispatch((state) => drawRoute(routeField.set(state, { before: undefined }), before));
  },
});

function RouteView() {
  const { t, say } = useTranslator();
  const lab = useLab();
  const { state, dispatch } = lab;
  const [{ page, answer, score, isOpen }, { fault, showsModel }] = [taskOf(state), routeField.of(state)];
  const [{ maze, settings }, cells, { goal }] = [workspaceOf(state), routeOf(state), page.task];
  const hasArrived = sameCell(cells.at(-1), maze.destination);
  const takeBack = (/** @type {number} */ moves) =>
    dispatch(drawRoute, cells.slice(0, Math.max(1, cells.length - moves)));
  const isWalk = goal === "algorithm" && algorithmNamed(settings.algorithm).pathIsWalk;
  const [moves, end] = [cells.length - 1, cells[cells.length - 1]];
  const scene = answer
    ? runScene(state, lab.timeline.now, 0)
    : { ...mazeScene(state), route: Uint16Array.from(cells.flat()), pointed: end };
  const values = {
    algorithm: t(`${settings.algorithm}.name`),
    rule: say(rulesOfParams(settings).movement),
  };
  const standing = () => {
    if (fault) return say(fault);
    return t(hasArrived ? "route.ready" : moves > 0 ? "route.so-far" : "route.empty", {
      moves,
      cell: end,
    });
  };
  /** @param {KeyboardEvent} event */
  const takeBackOnBackspace = (event) => {
    if (event.key !== "Backspace") return;
    event.preventDefault();
    takeBack(1);
  };
  return (
    <>
      <div class="column left" onKeyDown={takeBackOnBackspace}>
        <Stage scene={scene} editor={isOpen ? routeDrawing(lab) : undefined} />
      </div>
      <div class="column right">
        <div class="card task">
          <TaskBar text={t(`task.route-${isWalk ? "walk" : goal}`, values)}>
            {goal === "algorithm" && <RulesButton />}
          </TaskBar>
          <div class="standing">
            <ScoreLine otherwise={isOpen ? standing() : ""} />
          </div>
          {isOpen && (
            <>
              <div class="bar drawing">
                <Button off={moves === 0} onPress={() => takeBack(1)}>
                  {t("route.take-back")}
                </Button>
                <Button class="wide" off={moves === 0} onPress={() => takeBack(moves)}>
                  {t("challenge.restart")}
                </Button>
                <Button class="primary" off={!hasArrived} onPress={() => dispatch(give, cells)}>
                  {t("task.submit")}
                </Button>
              </div>
              <p class="note">{t("route.how")}</p>
            </>
          )}
          {answer && score?.share !== 1 && (
            <div class="segments">
              <Segments
                name="shown-route"
                values={["given", "model"]}
                value={showsModel ? "model" : "given"}
                onChoose={(value) =>
                  dispatch((state) =>
                    goTo(routeField.set(state, { showsModel: value === "model" }), undefined),
                  )
                }
              />
            </div>
          )}
        </div>
      </div>
    </>
  );
}

/** @param {TaskForm} props */
function RouteForm({ task, onEdit }) {
  const { t } = useTranslator();
  return (
    <Field label={t("page.goal")}>
      <Select
        values={catalog.routeGoals}
        nameOf={(goal) => t(`goal.${goal}`)}
        value={task.goal}
        onChoose={(goal) => onEdit({ goal })}
      />
    </Field>
  );
}
