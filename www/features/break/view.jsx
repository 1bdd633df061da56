// The Break it exercise: a goal and its verdict beside the board.

import { RunStage } from "../../board/scene.jsx";
import { change } from "../../store/change.js";
import { PAGE_CHOICES } from "../../store/settings.js";
import { settingsOf } from "../../store/workspace.js";
import { SettingBar, VerdictLine } from "../../ui/bars.jsx";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Prose, Select } from "../../ui/controls.jsx";
import { SentenceCard } from "../../ui/sentence.jsx";
import { Tools } from "../editor/index.js";
import { challengeVerdict } from "./challenge.js";
import { showOwnMaze, startAgain } from "./state.js";

export function BreakView() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const { challenge } = settingsOf(state);
  return (
    <>
      <div class="column left">
        <Tools />
        <RunStage />
      </div>
      <div class="column right">
        <SettingBar name="exercise" />
        <div class="card task">
          <div class="bar setup">
            <Select
              class="wide"
              label={t("challenge.label")}
              values={PAGE_CHOICES.challenge}
              nameOf={(name) => t(`challenge.${name}`)}
              value={challenge}
              onChoose={(challenge) => dispatch(change, { challenge })}
            />
            <Button onPress={() => dispatch(startAgain)}>{t("challenge.restart")}</Button>
          </div>
          <ChallengeGoal />
          {state.current === "challenge" && (
            <div class="bar setup">
              <p class="note">{t("challenge.own-maze")}</p>
              <Button onPress={() => dispatch(showOwnMaze)}>{t("challenge.use-own")}</Button>
            </div>
          )}
        </div>
        <SentenceCard />
      </div>
    </>
  );
}

/** The goal, and how near the maze comes. */
export function ChallengeGoal() {
  const translator = useTranslator();
  const { t, say } = translator;
  const { state } = useLab();
  const { value: verdict, problem } = challengeVerdict(state);
  const standing =
    verdict && `${t(verdict.correct ? "challenge.solved" : "challenge.open")} ${say(verdict.message)}`;
  return (
    <>
      <Prose class="why" part="question" text={t(`challenge.${settingsOf(state).challenge}.goal`)} />
      <VerdictLine
        role="status"
        correct={verdict?.correct || undefined}
        text={problem?.describe(translator) ?? standing ?? ""}
      />
    </>
  );
}
