// The Experiment tab: a heat map of every start, or a histogram of many runs.

import { useState } from "preact/hooks";
import { EditableStage, mazeScene } from "../../board/scene.jsx";
import { rulesOfParams } from "../../engine/catalog.js";
import { indexOf, sameCell, WALL } from "../../engine/cells.js";
import { experimentCsv } from "../../engine/jobs.js";
import { change } from "../../store/change.js";
import { PAGE_CHOICES } from "../../store/settings.js";
import { baseOf, mazeOf, settingsOf, workspaceOf } from "../../store/workspace.js";
import { DialogButton, SettingBar } from "../../ui/bars.jsx";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button, Prose, Select } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";
import { AlgorithmBar } from "../../ui/options.jsx";
import { Tools } from "../editor/index.js";
import { Histogram } from "./histogram.jsx";
import { playSample } from "./sample.jsx";
import { cancelStudy, isUnfinished, planOf, startStudy, studyOf, variesStart } from "./state.js";
import { describeStart, summaryOf } from "./text.jsx";

/** @import { Cell, Message, Translator } from "../../engine/types.js" */
/** @import { Workspace } from "../../store/types.js" */
/** @import { Study } from "./state.js" */

export function ExperimentView() {
  const { t } = useTranslator();
  const lab = useLab();
  const { state, dispatch } = lab;
  const [maze, { report, heat }, isHeatMap] = [mazeOf(state), studyOf(state), variesStart(state)];
  /** Why the last cell that was picked on this maze has no run to watch. */
  const [missed, setMissed] = useState(
    /** @type {{ workspace: Workspace, why: Message } | undefined} */ (undefined),
  );
  /** @param {Cell} cell */
  const watchFrom = (cell) => {
    const isWall = maze.tiles[indexOf(maze, cell)] === WALL;
    if (!isWall && !sameCell(cell, maze.destination)) return playSample(lab, { start: cell.join() });
    const why = { key: isWall ? "experiment.on-wall" : "experiment.on-destination", values: { cell } };
    setMissed({ workspace: workspaceOf(state), why });
    lab.announce((translator) => translator.say(why));
  };
  return (
    <>
      <div class="column left">
        {!isHeatMap && <Tools />}
        <EditableStage
          scene={{ ...mazeScene(state), heat, hottest: report?.most }}
          onPick={isHeatMap ? watchFrom : undefined}
          describe={(translator, cell) => describeStart(translator, state, cell)}
        />
        {isHeatMap && (
          <ul class="legend">
            <li>{t("experiment.numbers")}</li>
            {["trapped", "no-path"].map((name) => (
              <li>
                <Icon name={name} />
                {t(`result.${name}`)}
              </li>
            ))}
            {Boolean(report?.gaveUp) && <li>? {t("result.gave-up")}</li>}
          </ul>
        )}
      </div>
      <div class="column right">
        <AlgorithmBar />
        <SettingBar name="experiment">
          {!isHeatMap && (
            <Select
              label={t("experiment.count-label")}
              values={[...PAGE_CHOICES.runs].sort()}
              nameOf={(count) => t("experiment.count", { count: Number(count) })}
              value={settingsOf(state).runs}
              onChoose={(runs) => dispatch(change, { runs })}
            />
          )}
        </SettingBar>
        <Results missed={missed?.workspace === workspaceOf(state) ? missed.why : undefined} />
      </div>
    </>
  );
}

/** How long the rest will take. Before the start, it also says how to begin. @param {Translator} translator @param {Study} study */
function outlook({ t, duration }, { estimate, isRunning }) {
  if (!estimate) return isRunning ? "" : t("experiment.prompt");
  const time = t(estimate.isLowerBound ? "experiment.at-least" : "experiment.about", {
    time: duration(estimate.secondsLeft),
  });
  return isRunning
    ? t("experiment.left", { time })
    : `${t("experiment.prompt")} ${t("experiment.will-take", { time })}`;
}

/** @param {{ missed: Message | undefined }} props */
function Results({ missed }) {
  const translator = useTranslator();
  const { t } = translator;
  const { download, lab } = useHost();
  const { state, dispatch } = lab;
  const [study, { error }] = [studyOf(state), lab.timeline.outline];
  const report = study.report?.done ? study.report : undefined;
  const isRunning = study.isRunning && (!error || report !== undefined);
  const hint = variesStart(state)
    ? "starts-hint"
    : rulesOfParams(settingsOf(state)).hasChance
      ? "runs-hint"
      : "no-dice";
  const summary = report
    ? summaryOf(translator, report, study.heat, mazeOf(state))
    : error?.describe(translator);
  return (
    <div class="card results">
      <Prose
        role="status"
        aria-busy={isRunning}
        text={summary ?? (isRunning ? "" : outlook(translator, study))}
      />
      {missed ? (
        <p class="note error">{translator.say(missed)}</p>
      ) : (
        <p class="note">{isRunning ? outlook(translator, study) : report && t(`experiment.${hint}`)}</p>
      )}
      <Histogram
        report={report}
        fewest={study.fewest}
        onWatch={([start, seed]) => playSample(lab, { start: start.join(), seed: String(seed) })}
      />
      <div class="bar">
        <progress aria-label={t("experiment.progress")} value={report ? report.done / report.total : 0} />
        <Button onPress={() => dispatch(isRunning ? cancelStudy : startStudy)}>
          {t(
            isRunning ? "experiment.cancel" : isUnfinished(study) ? "experiment.continue" : "experiment.run",
          )}
        </Button>
        <DialogButton off={!report} dialog="experiment-text">
          {t("experiment.text")}
        </DialogButton>
        <Button
          off={!report}
          onPress={() => download("experiment.csv", experimentCsv(planOf(state), baseOf(state)))}
        >
          {t("experiment.csv")}
        </Button>
      </div>
    </div>
  );
}
