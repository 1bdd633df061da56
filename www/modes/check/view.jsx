// The Check my program exercise: the program's own run on the board, beside its verdict and its output.

import { unpack } from "../../engine/cells.js";
import { sentenceOf } from "../../state/sentences.js";
import { useWords } from "../../ui/context.js";
import { Prose } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";
import { Throttled } from "../../ui/skipping.jsx";
import { EntriesCard, SHAPES } from "../../ui/structure.jsx";
import { EditableStage, SettingBar, sceneOf, Tools } from "../parts.jsx";
import { ExpectedBar } from "./expected.jsx";
import { OutputCard } from "./output.jsx";
import { VerdictCard } from "./verdict.jsx";

/** @import { Scene } from "../../board/draw.js" */
/** @import { CheckProgram } from "./model.js" */
/** @typedef {{ model: CheckProgram, side: number }} SideProps Side 0 is the program's run, and side 1 the better one. */

/** @param {{ model: CheckProgram }} props */
export function CheckView({ model }) {
  const { lab } = model;
  if (lab.player.tracks.length > 1) return <BothRuns model={model} />;
  return (
    <OutputView model={model}>
      <SettingBar lab={lab} name="exercise" />
      <ExpectedBar model={model} />
    </OutputView>
  );
}

/** The children go above the verdict. @param {{ model: CheckProgram, children: import("preact").ComponentChildren }} props */
export function OutputView({ model, children }) {
  const { lab } = model;
  return (
    <>
      <div class="column left">
        <Tools lab={lab} />
        <EditableStage lab={lab} scene={sceneOfSide({ model, side: 0 })} />
        <Markers model={model} side={0} />
      </div>
      <div class="column right checking">
        {children}
        <VerdictCard model={model} />
        <div class="printed">
          <OutputCard model={model}>
            <Step model={model} side={0} />
          </OutputCard>
          <Held model={model} side={0} />
        </div>
      </div>
    </>
  );
}

/** @param {{ model: CheckProgram }} props */
function BothRuns({ model }) {
  const { t } = useWords();
  const titles = [
    "check.yours",
    model.result?.verdict === "right" ? "check.shorter-run" : "check.correct-run",
  ];
  return (
    <div class="column both checking">
      <VerdictCard model={model} />
      <div class="halves">
        {titles.map((title, side) => (
          <div class="column half">
            <h2>{t(title)}</h2>
            <EditableStage lab={model.lab} scene={sceneOfSide({ model, side })} />
            <div class="card">
              <Step model={model} side={side} />
            </div>
            <Held model={model} side={side} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** The two cells at which the runs part, once the timeline has got there. @param {SideProps} props */
function partingOf({ model: { result, lab }, side }, player = lab.player) {
  if (result?.wrongStep === undefined || player.index < result.wrongStep) return {};
  const { cells, at, correctCell } = result;
  const [wrong] = at === undefined || side > 0 ? [] : unpack(cells.subarray(2 * at, 2 * at + 2));
  return { wrong, correct: correctCell };
}

/** @param {SideProps} props @returns {Scene} */
export function sceneOfSide({ model, side }, player = model.lab.player) {
  const { lab, result } = model;
  if (!result?.run) return sceneOf(lab, undefined);
  return {
    ...sceneOf(lab, player.tracks[side]),
    ...partingOf({ model, side }, player),
    maze: { ...lab.maze, start: result.start, destination: result.destination },
    rawValues: undefined,
  };
}

/** @param {SideProps} props */
function Markers(props) {
  const { t } = useWords();
  return (
    <ul class="legend" part="legend">
      {Object.entries(partingOf(props))
        .filter(([, cell]) => cell)
        .map(([name]) => (
          <li key={name}>
            <Icon name={name} />
            {t(`check.legend-${name}`)}
          </li>
        ))}
    </ul>
  );
}

/** @param {SideProps} props */
function Step({ model: { lab }, side }) {
  const words = useWords();
  const track = lab.player.tracks[side];
  const hasEnded = track && track.index < lab.player.index;
  return (
    <Throttled when={lab.player.isRushed}>
      <Prose
        class="step"
        part="sentence"
        text={hasEnded ? words.t("recording.over") : track ? sentenceOf(words, track) : ""}
      />
    </Throttled>
  );
}

/** The stack or queue, where it can be told. @param {SideProps} props */
function Held({ model, side }) {
  const { player } = model.lab;
  const track = player.tracks[side];
  const container = track?.source.recording?.container;
  const shape = container && SHAPES[container];
  if (!shape) return null;
  return (
    <Throttled when={player.isRushed}>
      <EntriesCard shape={shape} titleKey={`held.${container}`} player={player} track={track} />
    </Throttled>
  );
}
