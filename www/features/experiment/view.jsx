// The Experiment tab: a heat map of every start, or a histogram of many runs.

import { rulesOfTexts } from "../../engine/catalog.js";
import { PAGE_CHOICES } from "../../state/settings.js";
import { useHost, useWords } from "../../ui/context.js";
import { Button, Prose, Select } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";
import { EditableStage, RunChoice, SettingBar, Tools } from "../parts.jsx";
import { Histogram } from "./histogram.jsx";
import { describeStart, summaryOf } from "./text.jsx";

/** @import { Words } from "../../engine/words.js" */
/** @import { Experiment } from "./model.js" */

/** @param {{ model: Experiment }} props */
export function ExperimentView({ model }) {
  const { t } = useWords();
  const { lab, variesStart, results } = model;
  return (
    <>
      <div class="column left">
        {!variesStart && <Tools lab={lab} />}
        <EditableStage
          lab={lab}
          scene={{ maze: lab.maze, base: lab.base, heat: results?.heat, hottest: results?.report.most }}
          onPick={variesStart ? (cell) => model.watchFrom(cell) : undefined}
          describe={(words, cell) => describeStart(words, model, cell)}
        />
        {variesStart && (
          <ul class="legend">
            <li>{t("experiment.numbers")}</li>
            {["trapped", "no-path"].map((name) => (
              <li>
                <Icon name={name} />
                {t(`result.${name}`)}
              </li>
            ))}
            {Boolean(results?.report.gaveUp) && <li>? {t("result.gave-up")}</li>}
          </ul>
        )}
      </div>
      <div class="column right">
        <RunChoice lab={lab} />
        <SettingBar lab={lab} name="experiment">
          {!variesStart && (
            <Select
              label={t("experiment.count-label")}
              values={[...PAGE_CHOICES.runs].sort()}
              nameOf={(count) => t("experiment.count", { count: Number(count) })}
              value={lab.settings.runs}
              onChoose={(runs) => lab.change({ runs })}
            />
          )}
        </SettingBar>
        <Results model={model} />
      </div>
    </>
  );
}

/** How long the rest will take. Before the start, it also says how to begin. @param {Words} words @param {Experiment} model */
function outlook({ t, duration }, { estimate, isRunning }) {
  if (!estimate) return isRunning ? "" : t("experiment.prompt");
  const time = t(estimate.isLowerBound ? "experiment.at-least" : "experiment.about", {
    time: duration(estimate.secondsLeft),
  });
  return isRunning
    ? t("experiment.left", { time })
    : `${t("experiment.prompt")} ${t("experiment.will-take", { time })}`;
}

/** @param {{ model: Experiment }} props */
function Results({ model }) {
  const words = useWords();
  const { t } = words;
  const { download } = useHost();
  const { lab, variesStart, results, isRunning, refusal } = model;
  const { hasChance } = rulesOfTexts(lab.settings);
  const hint = variesStart ? "starts-hint" : hasChance ? "runs-hint" : "no-dice";
  const summary = results ? summaryOf(words, results, lab.maze) : lab.player.error?.describe(words);
  return (
    <div class="card results">
      <Prose role="status" aria-busy={isRunning} text={summary ?? (isRunning ? "" : outlook(words, model))} />
      {refusal ? (
        <p class="note error">{words.say(refusal)}</p>
      ) : (
        <p class="note">{isRunning ? outlook(words, model) : results && t(`experiment.${hint}`)}</p>
      )}
      <Histogram
        report={results?.report}
        fewest={results?.fewest}
        onWatch={([start, seed]) => model.watch({ start: start.join(), seed: String(seed) })}
      />
      <div class="bar">
        <progress
          aria-label={t("experiment.progress")}
          value={results ? results.report.done / results.report.total : 0}
        />
        <Button onPress={() => (isRunning ? model.cancel() : model.start())}>
          {t(isRunning ? "experiment.cancel" : "experiment.run")}
        </Button>
        <Button off={!results} onPress={() => lab.dialogs.open("experiment-text")}>
          {t("experiment.text")}
        </Button>
        <Button off={!results} onPress={() => download("experiment.csv", results?.csv(lab.base) ?? "")}>
          {t("experiment.csv")}
        </Button>
      </div>
    </div>
  );
}
