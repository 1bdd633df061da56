// Play, step and the timeline.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { algorithmNamed, readNumber } from "../engine/catalog.js";
import { positionOf, stepAt } from "../engine/runs.js";
import { algorithmKey, hasText } from "../engine/translator.js";
import { change } from "../store/change.js";
import { PAGE_CHOICES, SPEEDS } from "../store/settings.js";
import { goTo, hasTimeline, settingsOf } from "../store/workspace.js";
import { useHost, useLab, useTranslator } from "./context.js";
import { Button, Field, IconButton, Select } from "./controls.jsx";
import { Icon } from "./icons.jsx";
import { Menu } from "./menu.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Translator } from "../engine/types.js" */
/** @import { Lab, Moment } from "../store/types.js" */

/** What the buttons and the keys both do. A move that is made by hand is read out. @param {Lab} lab */
export function transportCommands({ state, dispatch, timeline, announceStep }) {
  /** @param {() => void} move */
  const byHand = (move) => () => {
    move();
    announceStep();
  };
  return {
    toggle: () => (state.isPlaying ? timeline.pause() : timeline.play()),
    step: byHand(() => timeline.step(true)),
    back: byHand(() => timeline.step(false)),
    first: byHand(() => dispatch(goTo, 0)),
    last: byHand(() => dispatch(goTo, Infinity)),
    nextMark: byHand(() => timeline.jump(true)),
    previousMark: byHand(() => timeline.jump(false)),
  };
}

/** Without a timeline it holds only its children, which go at its end. @param {{ children?: ComponentChildren }} props */
export function Transport({ children }) {
  const isDriving = hasTimeline(useLab().state);
  return (
    <div class="transport" part="transport">
      {isDriving && <Buttons />}
      <div class="bar pace">
        {isDriving && <Pace />}
        {children}
      </div>
    </div>
  );
}

function Buttons() {
  const { t } = useTranslator();
  const lab = useLab();
  const commands = transportCommands(lab);
  const { index, tracks, atEnd } = lab.timeline.outline;
  const [atStart, isOver] = [index === 0, atEnd || tracks.length === 0];
  const playOrPause = lab.state.isPlaying ? "pause" : "play";
  return (
    <>
      <div class="bar buttons">
        <Button off={atStart} onPress={commands.back}>
          <Icon name="back" />
          {t("button.back")}
        </Button>
        <Button class="primary play" off={tracks.length === 0} onPress={commands.toggle}>
          <Icon name={playOrPause} />
          <span>{t(`button.${playOrPause}`)}</span>
        </Button>
        <Button off={isOver} onPress={commands.step}>
          {t("button.step")}
          <Icon name="step" />
        </Button>
      </div>
      <div class="bar time">
        <IconButton name="first" off={atStart} onPress={commands.first} />
        <div class="timeline">
          <Slider />
          <Milestones />
        </div>
        <IconButton name="last" off={isOver} onPress={commands.last} />
        <Counter />
      </div>
    </>
  );
}

/** @param {Translator} translator @param {Moment} moment @param {{ index: number, length: number }} position */
function positionInWords({ t }, { isByMove, complete, tracks }, position) {
  // A search goes from cell to cell without walking, so it has its own word for a move.
  const [own, other = own] = tracks.map(({ source }) =>
    algorithmKey(algorithmNamed(source.settings.algorithm), "counter"),
  );
  const ofMoves = own === other && hasText(own) ? own : "timeline.move";
  return t(isByMove ? ofMoves : "timeline.position", { ...position, more: complete ? "" : "+" });
}

/** A click turns it into a field for the number of the step to go to. */
function Counter() {
  const translator = useTranslator();
  const { dispatch, timeline, announceStep } = useLab();
  const { readable, outline } = timeline;
  const { index, length } = positionOf(readable);
  const widest = useMemo(
    () => positionInWords(translator, outline, { index: length, length }),
    [translator, outline, length],
  );
  const [isTyping, setTyping] = useState(false);
  const label = translator.t(readable.isByMove ? "timeline.go-to-move" : "timeline.go-to-step");
  /** @param {string} text */
  const go = (text) => {
    // The counter itself writes 180,220.
    const digits = text.normalize("NFKC").replace(/[,\s]/g, "");
    const wanted = /^\d{1,9}$/.test(digits) ? Number(digits) : readNumber("step", text, length);
    dispatch(goTo, stepAt(timeline.now, wanted));
    announceStep();
  };
  return (
    <span class="counter" part="counter" data-widest={widest}>
      {isTyping ? (
        <StepField label={label} value={index} onEnter={go} onLeave={() => setTyping(false)} />
      ) : (
        <Button title={label} off={readable.tracks.length === 0} onPress={() => setTyping(true)}>
          {positionInWords(translator, readable, { index, length })}
        </Button>
      )}
    </span>
  );
}

/** @param {{ label: string, value: number, onEnter: (text: string) => void, onLeave: () => void }} props */
function StepField({ label, value, onEnter, onLeave }) {
  const { focus, lab } = useHost();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    const input = /** @type {HTMLInputElement} */ (field.current);
    input.value = String(value);
    input.focus();
    input.select();
  }, []);
  return (
    <input
      ref={field}
      type="text"
      inputMode="numeric"
      enterKeyHint="go"
      aria-label={label}
      // A phone's number pad may have no Enter, so leaving the field goes there too.
      onChange={({ currentTarget }) => lab.attempt(() => onEnter(currentTarget.value.trim()))}
      onBlur={onLeave}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        if (event.key === "Escape") event.currentTarget.value = String(value);
        focus.giveToRun();
      }}
    />
  );
}

function Pace() {
  const { t } = useTranslator();
  const { state, dispatch, timeline } = useLab();
  const { unit } = settingsOf(state);
  return (
    <Menu label={t("speed.menu")}>
      <Field label={t("speed.label")}>
        <Select
          values={SPEEDS}
          nameOf={(speed) =>
            speed === "instant" ? t("speed.instant") : t("speed.rate", { rate: Number(speed) })
          }
          value={timeline.speed}
          onChoose={(speed) => dispatch(change, { speed })}
        />
      </Field>
      {timeline.outline.track?.hasBothUnits !== false && (
        <Field label={t("unit.label")}>
          <Select
            values={PAGE_CHOICES.unit}
            nameOf={(unit) => t(`unit.${unit}`)}
            value={unit}
            onChoose={(unit) => dispatch(change, { unit })}
          />
        </Field>
      )}
    </Menu>
  );
}

function Slider() {
  const translator = useTranslator();
  const { state, dispatch, timeline, announceStep } = useLab();
  const { readable } = timeline;
  const { index, length } = readable;
  return (
    <input
      type="range"
      aria-label={translator.t("timeline.label")}
      // A screen reader would read out every step of play.
      aria-valuetext={
        state.isPlaying
          ? translator.t("timeline.playing")
          : positionInWords(translator, readable, positionOf(readable))
      }
      max={length}
      value={index}
      style={{ "--done": index / (length || 1) }}
      onInput={({ currentTarget }) => dispatch(goTo, currentTarget.valueAsNumber)}
      onChange={announceStep}
    />
  );
}

function Milestones() {
  const { t } = useTranslator();
  const { dispatch, timeline } = useLab();
  const { tracks, complete, length } = timeline.outline;
  return (
    <div class="marks" aria-hidden="true">
      {(complete ? tracks : [])
        .flatMap((track) => track.milestones)
        .map(({ index, kind }) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys [ and ] go to the marks
          <i
            class={kind}
            style={{ "--at": index / length }}
            title={t(`milestone.${kind}`)}
            onClick={() => dispatch(goTo, index)}
          />
        ))}
    </div>
  );
}
