// The Predict exercise: a question beside the board, which takes the answer.

import { useLayoutEffect, useRef } from "preact/hooks";
import { runScene } from "../../board/scene.jsx";
import { Stage } from "../../board/stage.jsx";
import { catalog } from "../../engine/catalog.js";
import { settingsOf, shows } from "../../store/workspace.js";
import { SettingBar, VerdictLine } from "../../ui/bars.jsx";
import { CompassCard } from "../../ui/compass.jsx";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Field, Prose } from "../../ui/controls.jsx";
import { Legend } from "../../ui/legend.jsx";
import { AlgorithmBar } from "../../ui/options.jsx";
import { StructureCard } from "../../ui/structure.jsx";
import { answerQuestion, beginRound, feedbackOn, ownAnswers, promptOf, roundOf } from "./state.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Answer } from "../../engine/types.js" */
/** @import { Answers } from "./state.js" */

export const PredictView = () => (
  <RoundView kept={ownAnswers} isAnswerable hasNextRound>
    <SettingBar name="exercise" />
    <AlgorithmBar />
  </RoundView>
);

/**
 * The children go above the question.
 * @param {{ kept: Answers, isAnswerable: boolean, hasNextRound?: boolean, children: ComponentChildren }} props
 */
export function RoundView({ kept, isAnswerable, hasNextRound, children }) {
  const translator = useTranslator();
  const { t } = translator;
  const { state, dispatch, timeline, announce } = useLab();
  const [round, { algorithm }] = [roundOf(state, kept.of(state)), settingsOf(state)];
  const { quiz, question, verdict } = round ?? {};
  const { track, error } = timeline.now;

  const left = useRef(/** @type {HTMLDivElement | null} */ (null));
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  /** What had the focus is about to go, or the next answer is given elsewhere. */
  const wantsFocus = useRef(/** @type {"anywhere" | "in the card" | undefined} */ (undefined));
  useLayoutEffect(() => {
    const inCard = card.current?.querySelector("input") ?? card.current?.querySelector("button");
    const next =
      inCard ?? (wantsFocus.current === "anywhere" ? left.current?.querySelector("canvas") : undefined);
    if (wantsFocus.current) next?.focus({ preventScroll: true });
    wantsFocus.current = undefined;
  });
  const announceRound = () => {
    const now = roundOf(state, kept.of(state));
    const asksAnew = now?.verdict?.correct !== false;
    if (now)
      announce((translator) =>
        `${feedbackOn(translator, now.verdict)} ${asksAnew ? promptOf(translator, state, now) : ""}`.trim(),
      );
  };
  /** @param {Answer} given */
  const answer = (given) => {
    if (!question) return;
    wantsFocus.current = question.wantsNumber ? "anywhere" : "in the card";
    dispatch(answerQuestion, kept, given);
    announceRound();
  };
  const nextRound = () => {
    wantsFocus.current = "anywhere";
    // It goes on from where the last round ended, or from the beginning if the run is over.
    dispatch(beginRound, track?.frame.outcome ? 0 : (round?.index ?? 0));
    announceRound();
  };
  return (
    <>
      <div class="column left" ref={left}>
        <Stage
          scene={runScene(state, timeline.now, 0)}
          onPick={isAnswerable ? (cell) => answer({ cell }) : undefined}
        />
        <Legend />
      </div>
      <div class="column right">
        {children}
        <div class="card task question" ref={card}>
          <h2>
            {quiz && question
              ? t("quiz.progress", { number: quiz.asked + 1, most: catalog.round, score: quiz.score })
              : t("exercise.predict")}
          </h2>
          <Prose
            class="why"
            part="question"
            text={round ? promptOf(translator, state, round) : (error?.describe(translator) ?? "")}
          />
          {question?.wantsNumber && isAnswerable && (
            <NumberAnswer key={quiz?.asked} onAnswer={(number) => answer({ number })} />
          )}
          <VerdictLine correct={verdict?.correct} text={feedbackOn(translator, verdict)} />
          {hasNextRound && quiz && quiz.asked > 0 && !question && (
            <Button class="primary" onPress={nextRound}>
              {t("quiz.again")}
            </Button>
          )}
        </div>
        {/* A picture of the waiting cells would give the answer, so they have numbers on the board instead. */}
        {track && track.frame.compass.length > 0 && (
          <div class="data">
            {shows(state, "compass") && <CompassCard algorithm={algorithm} />}
            {shows(state, "structure") && <StructureCard algorithm={algorithm} />}
          </div>
        )}
      </div>
    </>
  );
}

/** @param {{ onAnswer: (number: number) => void }} props */
function NumberAnswer({ onAnswer }) {
  const { t } = useTranslator();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const submit = () =>
    input.current?.value && input.current.reportValidity() && onAnswer(input.current.valueAsNumber);
  /** @param {KeyboardEvent} event */
  const submitOnEnter = (event) => {
    if (event.key !== "Enter") return;
    // Or the same press would go on to whatever gets the focus next.
    event.preventDefault();
    submit();
  };
  return (
    <div class="bar">
      <Field label={t("column.dv")}>
        <input ref={input} type="number" min={0} max={255} onKeyDown={submitOnEnter} />
      </Field>
      <Button onPress={submit}>{t("quiz.answer")}</Button>
    </div>
  );
}
