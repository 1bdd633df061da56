// Play, step and the timeline.

import { useMemo } from "preact/hooks";
import { algorithmNamed } from "../engine/catalog.js";
import { algorithmKey, hasText } from "../engine/words.js";
import { SPEEDS } from "../state/player.js";
import { useWords } from "./context.js";
import { Button, Field, IconButton, Select } from "./controls.jsx";
import { Icon } from "./icons.jsx";
import { Menu } from "./menu.jsx";
import { Steady, Throttled, useSteady } from "./skipping.jsx";

/** @import { Texts } from "../engine/types.js" */
/** @import { Words } from "../engine/words.js" */
/** @import { Player } from "../state/player.js" */
/** @typedef {{ player: Player, onMoved: () => void }} Driving `onMoved` follows each move that is made by hand. */

/** What the buttons and the keys both do. @param {Driving} driving */
export function transportCommands({ player, onMoved }) {
  /** @param {() => void} move */
  const byHand = (move) => () => {
    move();
    onMoved();
  };
  return {
    toggle: () => (player.playing ? player.pause() : player.play()),
    step: byHand(() => player.step(true)),
    back: byHand(() => player.step(false)),
    first: byHand(() => player.goTo(0)),
    last: byHand(() => player.goTo(Infinity)),
    nextMark: byHand(() => player.jump(true)),
    previousMark: byHand(() => player.jump(false)),
  };
}

/**
 * Without a player it holds only its children, which go at its end.
 * @param {Partial<Driving> & { onChange: (changes: Texts) => void, children?: import("preact").ComponentChildren }} props
 */
export function Transport({ player, onMoved = () => {}, onChange, children }) {
  return (
    <div class="transport" part="transport">
      {player && (
        <Throttled when={player.isRushed}>
          <Buttons player={player} onMoved={onMoved} />
        </Throttled>
      )}
      <Steady>
        {" "}
        <div class="bar pace">
          {player && <Pace player={player} onChange={onChange} />}
          {children}
        </div>
      </Steady>
    </div>
  );
}

/** @param {Driving} driving */
function Buttons(driving) {
  const { t } = useWords();
  const { player } = driving;
  const commands = transportCommands(driving);
  const [atStart, atEnd] = [player.index === 0, player.atEnd || player.tracks.length === 0];
  const playOrPause = player.playing ? "pause" : "play";
  return (
    <>
      <Steady>
        <div class="bar buttons">
          <Button off={atStart} onPress={commands.back}>
            <Icon name="back" />
            {t("button.back")}
          </Button>
          <Button class="primary play" off={player.tracks.length === 0} onPress={commands.toggle}>
            <Icon name={playOrPause} />
            <span>{t(`button.${playOrPause}`)}</span>
          </Button>
          <Button off={atEnd} onPress={commands.step}>
            {t("button.step")}
            <Icon name="step" />
          </Button>
        </div>
      </Steady>
      <div class="bar time">
        <Steady>
          <IconButton name="first" off={atStart} onPress={commands.first} />
        </Steady>
        <Timeline {...driving} />
        <Steady>
          <IconButton name="last" off={atEnd} onPress={commands.last} />
        </Steady>
        <Counter player={player} />
      </div>
    </>
  );
}

/** @param {Words} words @param {Player} player @param {Player["position"]} place */
function position({ t }, { isByMove, complete, tracks }, place) {
  // A search goes from cell to cell without walking, so it has its own word for a move.
  const [own, other = own] = tracks.map(({ source }) =>
    algorithmKey(algorithmNamed(source.settings.algorithm), "counter"),
  );
  const ofMoves = own === other && hasText(own) ? own : "timeline.move";
  return t(isByMove ? ofMoves : "timeline.position", { ...place, more: complete ? "" : "+" });
}

/** @param {{ player: Player }} props */
function Counter({ player }) {
  const words = useWords();
  const { index, length } = player.position;
  const widest = useSteady(() => position(words, player, { index: length, length }));
  return (
    <span class="counter" part="counter" data-widest={widest}>
      <span>{position(words, player, { index, length })}</span>
    </span>
  );
}

/** @param {{ player: Player, onChange: (changes: Texts) => void }} props */
function Pace({ player, onChange }) {
  const { t } = useWords();
  return (
    <Menu label={t("speed.menu")}>
      <Field label={t("speed.label")}>
        <Select
          values={SPEEDS}
          nameOf={(speed) =>
            speed === "instant" ? t("speed.instant") : t("speed.rate", { rate: Number(speed) })
          }
          value={player.speed}
          onChoose={(speed) => onChange({ speed })}
        />
      </Field>
      {!player.track?.source.recording && (
        <Field label={t("unit.label")}>
          <Select
            values={["line", "move"]}
            nameOf={(unit) => t(`unit.${unit}`)}
            value={player.unit}
            onChoose={(unit) => onChange({ unit })}
          />
        </Field>
      )}
    </Menu>
  );
}

/** @param {Driving} driving */
function Timeline({ player, onMoved }) {
  const words = useWords();
  const { tracks, complete, index, length } = player;
  // There may be hundreds, and they stay the same for a whole run.
  const marks = useMemo(
    () => (
      <div class="marks" aria-hidden="true">
        {(complete ? tracks : [])
          .flatMap((track) => track.milestones)
          .map(({ index, kind }) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the keys [ and ] go to the marks
            <i
              class={kind}
              style={{ "--at": index / player.length }}
              title={words.t(`milestone.${kind}`)}
              onClick={() => player.goTo(index)}
            />
          ))}
      </div>
    ),
    [player, tracks, complete, words],
  );
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label={words.t("timeline.label")}
        // A screen reader would read out every step of play.
        aria-valuetext={
          player.playing ? words.t("timeline.playing") : position(words, player, player.position)
        }
        max={length}
        value={index}
        style={{ "--done": index / (length || 1) }}
        onInput={({ currentTarget }) => player.goTo(currentTarget.valueAsNumber)}
        onChange={onMoved}
      />
      {marks}
    </div>
  );
}
