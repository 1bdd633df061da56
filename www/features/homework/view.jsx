// The view of a lesson's task. Predict, Break it and Check my program lend it their own parts.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Stage } from "../../board/stage.jsx";
import { optionsInForce, rulesOfTexts } from "../../engine/catalog.js";
import { byLanguage, LIMITS } from "../../state/lesson-file.js";
import { useHost, useWords } from "../../ui/context.js";
import { Button, Field, Prose } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialogs/dialog.jsx";
import { optionInWords, Rules } from "../../ui/rules.jsx";
import { SentenceCard } from "../../ui/sentence.jsx";
import { Toolbar } from "../../ui/toolbar.jsx";
import { Goal } from "../break/view.jsx";
import { OutputView } from "../check/view.jsx";
import { EditableStage, RunLegend, sceneOf } from "../parts.jsx";
import { RoundView } from "../predict/view.jsx";
import { Explanation } from "../watch/view.jsx";
import { BreakTask, ChoiceTask, NameTask, PredictTask, ProgramTask } from "./models.js";
import { RulesButton, ScoreLine, TaskBar } from "./parts.jsx";
import { Elsewhere } from "./progress.jsx";
import { RouteTask } from "./route.js";
import { RouteView } from "./route.jsx";

/** @import { Lab } from "../../state/lab.js" */

/** @param {{ lab: Lab }} props */
export function TaskView({ lab }) {
  const { mode } = lab;
  const { root } = useHost();
  const isNaming = mode instanceof NameTask;
  const wasNaming = useRef(isNaming);
  // Signing in or out takes away what had the focus.
  useLayoutEffect(() => {
    if (isNaming === wasNaming.current) return;
    wasNaming.current = isNaming;
    const first =
      root.querySelector(".view .right :is([type=text], [type=radio], textarea)") ??
      root.querySelector(".view canvas");
    // A dialog that is closing gives the focus back first.
    queueMicrotask(() => /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true }));
  }, [isNaming]);
  if (mode instanceof ChoiceTask) return <ChoiceView model={mode} />;
  if (mode instanceof RouteTask) return <RouteView model={mode} />;
  if (mode instanceof PredictTask) return <PredictView model={mode} />;
  if (mode instanceof BreakTask) return <BreakView model={mode} />;
  if (mode instanceof ProgramTask) return <ProgramView model={mode} />;
  return <NameView lab={lab} />;
}

/** @param {{ lab: Lab }} props */
function NameView({ lab }) {
  const { t } = useWords();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { page, homework } = lab.classwork.task;
  // A sandboxed frame may refuse a form, so this is not one.
  const begin = () =>
    field.current?.reportValidity() && lab.classwork.signIn(homework.lesson, field.current.value);
  /** @param {KeyboardEvent} event */
  const beginOnEnter = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    begin();
  };
  return (
    <>
      <div class="column left">
        <Stage
          scene={{
            maze: page.vary ? { ...lab.maze, tiles: new Uint8Array(lab.maze.tiles.length) } : lab.maze,
            base: lab.base,
          }}
        />
      </div>
      <div class="column right">
        <div class="card task">
          <Prose class="why" text={t("name.ask")} />
          <div class="bar naming">
            <Field label={t("name.label")}>
              <input
                ref={field}
                type="text"
                required
                pattern=".*\S.*"
                autocomplete="off"
                maxLength={LIMITS.line}
                onKeyDown={beginOnEnter}
              />
            </Field>
            <Button class="primary" onPress={begin}>
              {t("name.begin")}
            </Button>
          </div>
          <p>{t(homework.lesson.pages.some(({ vary }) => vary) ? "name.varies" : "name.returning")}</p>
          <Elsewhere />
        </div>
      </div>
    </>
  );
}

/** @param {{ model: ChoiceTask }} props */
function ChoiceView({ model }) {
  const { t, pick } = useWords();
  const { lab, chosen } = model;
  const { isOpen, task } = lab.classwork;
  const { choices = [], answer: right, explain } = task.page.task;
  return (
    <>
      <div class="column left">
        <Stage scene={sceneOf(lab, explain || lab.player.index > 0 ? lab.player.track : undefined)} />
      </div>
      <div class="column right">
        <div class="card task">
          <TaskBar lab={lab} text={t("task.choice")} />
          <div class="offered" role="radiogroup" aria-label={t("task.choice")}>
            {choices.map((wording, index) => (
              <label class="check">
                <input
                  type="radio"
                  name="choice"
                  checked={index === chosen}
                  disabled={!isOpen}
                  onChange={() => model.choose(index)}
                />
                {pick(byLanguage(wording))}
                {task.answer !== undefined && index === right && <strong class="key">{t("task.key")}</strong>}
              </label>
            ))}
          </div>
          <div class="bar">
            <ScoreLine lab={lab} otherwise={t("task.one-try")} />
            <Button class="primary" off={!isOpen || chosen === undefined} onPress={() => model.submit()}>
              {t("task.submit")}
            </Button>
          </div>
        </div>
        {explain && <Explanation model={model} />}
      </div>
    </>
  );
}

/** @param {{ model: PredictTask }} props */
function PredictView({ model }) {
  const { t } = useWords();
  const { lab } = model;
  const { isOpen } = lab.classwork;
  return (
    <RoundView model={model} isAnswerable={isOpen}>
      <TaskBar lab={lab} text={t("task.predict", { algorithm: t(`${lab.settings.algorithm}.name`) })}>
        <RulesButton lab={lab} />
      </TaskBar>
      {!isOpen && (
        <div class="bar replay">
          <Button off={model.answers.length === 0} onPress={() => model.replay(-Infinity)}>
            {t("task.replay")}
          </Button>
          <Button off={model.answers.length === 0} onPress={() => model.replay(-1)}>
            {t("task.earlier")}
          </Button>
          <Button off={!model.isReplaying} onPress={() => model.replay(1)}>
            {t("task.later")}
          </Button>
        </div>
      )}
    </RoundView>
  );
}

/** @param {{ model: BreakTask }} props */
function BreakView({ model }) {
  const { t } = useWords();
  const { lab } = model;
  return (
    <>
      <div class="column left">
        <div class="task-tools" inert={!lab.editable}>
          <Toolbar editor={lab.editor} dialogs={lab.dialogs} keepsMaze />
        </div>
        <EditableStage lab={lab} scene={sceneOf(lab, lab.player.track)} />
        <RunLegend lab={lab} />
      </div>
      <div class="column right">
        <div class="card task">
          <TaskBar lab={lab} text={t("task.break")}>
            <RulesButton lab={lab} />
            <Button off={!lab.editable} onPress={() => model.startAgain()}>
              {t("challenge.restart")}
            </Button>
          </TaskBar>
          {lab.classwork.task.answer === undefined && lab.classwork.task.score ? (
            <ScoreLine lab={lab} />
          ) : (
            <Goal model={model} />
          )}
        </div>
        {lab.shows("sentence") && <SentenceCard player={lab.player} dialogs={lab.dialogs} />}
      </div>
    </>
  );
}

/** @param {{ model: ProgramTask }} props */
function ProgramView({ model }) {
  const words = useWords();
  const { t } = words;
  const { lab, expected } = model;
  const { algorithm, seed, diagonals, ...options } = expected;
  const dependsOnSeed = model.algorithm?.chance?.options.some((name) => name in options);
  const fixed = Object.entries({ ...options, ...(dependsOnSeed && { seed }) }).map((option) =>
    optionInWords(words, option),
  );
  const { page, answer, score } = lab.classwork.task;
  const { as } = page.allSettings;
  const terms = [
    algorithm ? t("task.meant", { algorithm: t(`${algorithm}.name`) }) : t("task.any-search"),
    t("task.moves", { rule: words.say(rulesOfTexts(page.allSettings).movement) }),
    fixed.length > 0 && t("task.fixed", { options: fixed.join("; ") }),
    as && t("task.form", { form: t(`read.as-${as}`) }),
  ];
  return (
    <OutputView model={model}>
      <TaskBar lab={lab} text={terms.filter(Boolean).join(" ")}>
        <Button onPress={() => lab.dialogs.open("export")}>{t("task.get-maze")}</Button>
      </TaskBar>
      {answer === undefined && score && <ScoreLine lab={lab} />}
    </OutputView>
  );
}

/** @param {{ lab: Lab }} props */
export function RulesDialog({ lab: { dialogs, mode, settings: own, guide } }) {
  const { t } = useWords();
  const settings = mode instanceof BreakTask ? mode.settings : own;
  return (
    <Dialog dialogs={dialogs} title={t(`${settings.algorithm}.name`)}>
      <Rules settings={settings} options={Object.entries(optionsInForce(settings))} gaps={guide.gaps} />
    </Dialog>
  );
}
