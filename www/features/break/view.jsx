// The Break it exercise: a goal and its verdict beside the board.

import { PAGE_CHOICES } from "../../state/settings.js";
import { useWords } from "../../ui/context.js";
import { Button, Prose, Select } from "../../ui/controls.jsx";
import { SentenceCard } from "../../ui/sentence.jsx";
import { EditableStage, SettingBar, sceneOf, Tools, VerdictLine } from "../parts.jsx";

/** @param {{ model: import("./model.js").BreakIt }} props */
export function BreakView({ model }) {
  const { t } = useWords();
  const { lab } = model;
  const { challenge } = lab.settings;
  return (
    <>
      <div class="column left">
        <Tools lab={lab} />
        <EditableStage lab={lab} scene={sceneOf(lab, lab.player.track)} />
      </div>
      <div class="column right">
        <SettingBar lab={lab} name="exercise" />
        <div class="card task">
          <div class="bar setup">
            <Select
              class="wide"
              label={t("challenge.label")}
              values={PAGE_CHOICES.challenge}
              nameOf={(name) => t(`challenge.${name}`)}
              value={challenge}
              onChoose={(challenge) => lab.change({ challenge })}
            />
            <Button onPress={() => model.startAgain()}>{t("challenge.restart")}</Button>
          </div>
          <Goal model={model} />
          {model.isLending && (
            <div class="bar setup">
              <p class="note">{t("challenge.lent")}</p>
              <Button onPress={() => model.takeOwnMazeBack()}>{t("challenge.use-own")}</Button>
            </div>
          )}
        </div>
        {lab.shows("sentence") && <SentenceCard player={lab.player} dialogs={lab.dialogs} />}
      </div>
    </>
  );
}

/** The goal, and how near the maze comes. @param {{ model: import("./challenge.js").Challenge }} props */
export function Goal({ model }) {
  const words = useWords();
  const { t, say } = words;
  const { verdict, problem } = model.judged ?? {};
  const standing =
    verdict && `${t(verdict.correct ? "challenge.solved" : "challenge.open")} ${say(verdict.message)}`;
  return (
    <>
      <Prose class="why" part="question" text={t(`challenge.${model.lab.settings.challenge}.goal`)} />
      <VerdictLine
        role="status"
        correct={verdict?.correct || undefined}
        text={problem?.describe(words) ?? standing ?? ""}
      />
    </>
  );
}
