// The Predict exercise: a question beside the board, which takes the answer.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Stage } from "../../board/stage.jsx";
import { catalog } from "../../engine/catalog.js";
import { CompassCard } from "../../ui/compass.jsx";
import { useWords } from "../../ui/context.js";
import { Button, Field, Prose } from "../../ui/controls.jsx";
import { StructureCard } from "../../ui/structure.jsx";
import { RunChoice, RunLegend, SettingBar, sceneOf, VerdictLine } from "../parts.jsx";

/** @import { Answer, Cell, Hint } from "../../engine/types.js" */
/** @import { Predict } from "./model.js" */

/** @param {{ model: Predict }} props */
export const PredictView = ({ model }) => (
  <RoundView model={model} isAnswerable onNextRound={() => model.nextRound()}>
    <SettingBar lab={model.lab} name="exercise" />
    <RunChoice lab={model.lab} />
  </RoundView>
);

/**
 * The children go above the question.
 * @param {{ model: Predict, isAnswerable: boolean, onNextRound?: () => void, children: import("preact").ComponentChildren }} props
 */
export function RoundView({ model, isAnswerable, onNextRound, children }) {
  const words = useWords();
  const { t } = words;
  const { lab } = model;
  const { player, settings } = lab;
  const { quiz, question, verdict } = model.round ?? {};
  const [scene, frame] = [sceneOf(lab, player.track), player.track?.frame];
  /** @type {[Cell, Hint][]} */
  const picked = quiz?.picked.map((cell) => [cell, "added"]) ?? [];
  const drawn = frame && {
    ...frame,
    hints: [...frame.hints, ...picked],
    labels: question?.labels ?? frame.labels,
  };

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
  /** @param {Answer} given */
  const answer = (given) => {
    if (question) wantsFocus.current = question.wantsNumber ? "anywhere" : "in the card";
    model.answer(given);
  };
  const nextRound = () => {
    wantsFocus.current = "anywhere";
    onNextRound?.();
  };
  return (
    <>
      <div class="column left" ref={left}>
        <Stage
          scene={{ ...scene, frame: drawn }}
          onPick={isAnswerable ? (cell) => answer({ cell }) : undefined}
        />
        <RunLegend lab={lab} />
      </div>
      <div class="column right">
        {children}
        <div class="card task question" ref={card}>
          <h2>
            {quiz && question
              ? t("quiz.progress", { number: quiz.asked + 1, most: catalog.round, score: quiz.score })
              : t("exercise.predict")}
          </h2>
          <Prose class="why" part="question" text={model.prompt(words)} />
          {question?.wantsNumber && isAnswerable && (
            <NumberAnswer key={quiz?.asked} onAnswer={(number) => answer({ number })} />
          )}
          <VerdictLine correct={verdict?.correct} text={model.feedback(words)} />
          {onNextRound && quiz && quiz.asked > 0 && !question && (
            <Button class="primary" onPress={nextRound}>
              {t("quiz.again")}
            </Button>
          )}
        </div>
        {/* A picture of the waiting cells would give the answer, so they have numbers on the board instead. */}
        {frame && frame.compass.length > 0 && (
          <div class="data">
            {lab.shows("compass") && <CompassCard algorithm={settings.algorithm} track={player.track} />}
            {lab.shows("structure") && (
              <StructureCard algorithm={settings.algorithm} player={player} track={player.track} />
            )}
          </div>
        )}
      </div>
    </>
  );
}

/** @param {{ onAnswer: (number: number) => void }} props */
function NumberAnswer({ onAnswer }) {
  const { t } = useWords();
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
