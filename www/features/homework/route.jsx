// The view of a route task.

import { Stage } from "../../board/stage.jsx";
import { algorithmNamed, rulesOfTexts } from "../../engine/catalog.js";
import { useWords } from "../../ui/context.js";
import { Button, Segments } from "../../ui/controls.jsx";
import { sceneOf } from "../parts.jsx";
import { RulesButton, ScoreLine, TaskBar } from "./parts.jsx";

/** @param {{ model: import("./route.js").RouteTask }} props */
export function RouteView({ model }) {
  const { t, say } = useWords();
  const { lab, cells, fault } = model;
  const { isOpen, task } = lab.classwork;
  const { goal } = task.page.task;
  const isWalk = goal === "algorithm" && algorithmNamed(lab.settings.algorithm).pathIsWalk;
  const [moves, end] = [cells.length - 1, cells[cells.length - 1]];
  const scene = model.hasTimeline
    ? sceneOf(lab, lab.player.track)
    : { maze: lab.maze, base: lab.base, route: Uint16Array.from(cells.flat()), pointed: end };
  const values = {
    algorithm: t(`${lab.settings.algorithm}.name`),
    rule: say(rulesOfTexts(lab.settings).movement),
  };
  const standing = () => {
    if (fault) return say(fault);
    return t(model.hasArrived ? "route.ready" : moves > 0 ? "route.so-far" : "route.empty", {
      moves,
      cell: end,
    });
  };
  /** @param {KeyboardEvent} event */
  const takeBackOnBackspace = (event) => {
    if (event.key !== "Backspace") return;
    event.preventDefault();
    model.takeBack(1);
  };
  return (
    <>
      <div class="column left" onKeyDown={takeBackOnBackspace}>
        <Stage scene={scene} editor={isOpen ? model : undefined} />
      </div>
      <div class="column right">
        <div class="card task">
          <TaskBar lab={lab} text={t(`task.route-${isWalk ? "walk" : goal}`, values)}>
            {goal === "algorithm" && <RulesButton lab={lab} />}
          </TaskBar>
          <div class="standing">
            <ScoreLine lab={lab} otherwise={isOpen ? standing() : ""} />
          </div>
          {isOpen && (
            <>
              <div class="bar drawing">
                <Button off={moves === 0} onPress={() => model.takeBack(1)}>
                  {t("route.take-back")}
                </Button>
                <Button class="wide" off={moves === 0} onPress={() => model.takeBack(moves)}>
                  {t("challenge.restart")}
                </Button>
                <Button class="primary" off={!model.hasArrived} onPress={() => model.submit()}>
                  {t("task.submit")}
                </Button>
              </div>
              <p class="note">{t("route.how")}</p>
            </>
          )}
          {model.hasTimeline && task.score?.share !== 1 && (
            <div class="segments">
              <Segments
                name="shown-route"
                values={["given", "model"]}
                value={model.showsModel ? "model" : "given"}
                onChoose={(value) => model.show(value === "model")}
              />
            </div>
          )}
        </div>
      </div>
    </>
  );
}
