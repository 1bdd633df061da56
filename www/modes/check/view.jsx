// The Check my program exercise: a printed path is drawn, with its first fault.

import { algorithmNamed } from "../../engine/catalog.js";
import { useWords } from "../../ui/context.js";
import { LONGEST_SHOWN, TextInput } from "../../ui/controls.jsx";
import { EditableStage, RunChoice, SettingBar, Tools, VerdictLine } from "../parts.jsx";

/** @import { Scene } from "../../board/draw.js" */
/** @import { Words } from "../../engine/words.js" */
/** @import { CheckProgram } from "./model.js" */

/** @param {{ model: CheckProgram }} props */
export function CheckView({ model }) {
  const words = useWords();
  const { lab, problem, result } = model;
  /** @param {ClipboardEvent} event */
  const takeLongPaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    model.setText(text);
  };
  return (
    <>
      <div class="column left">
        <Tools lab={lab} />
        <EditableStage lab={lab} scene={sceneOfCheck(model)} />
      </div>
      <div class="column right">
        <SettingBar lab={lab} name="exercise" />
        <RunChoice lab={lab} />
        <div class="card task">
          <TextInput
            label={words.t("check.paste")}
            text={model.text}
            rows={10}
            onText={(text) => model.setText(text)}
            onPaste={takeLongPaste}
          />
          <VerdictLine
            role="status"
            correct={problem ? false : result?.verdict.correct}
            text={verdictOf(words, model)}
          />
        </div>
      </div>
    </>
  );
}

/** @param {Words} words @param {CheckProgram} model */
function verdictOf(words, { result, problem, isBusy, lab }) {
  if (isBusy) return words.t("check.working");
  if (!result) return (problem ?? lab.player.error)?.describe(words) ?? "";
  const { algorithm, verdict, fault } = result;
  const lead = words.t(fault ? "check.at" : "check.as", {
    algorithm: { word: `${algorithm}.name` },
    number: fault?.[0] ?? 0,
  });
  return `${lead} ${words.say(verdict.message)}`;
}

/** @param {CheckProgram} model @returns {Scene} */
function sceneOfCheck({ result, lab: { maze, base } }) {
  if (!result) return { maze, base };
  const { start, destination, path, fault, algorithm } = result;
  return {
    maze: { ...maze, start, destination },
    base,
    frame: {
      index: 0,
      cell: start,
      trail: path,
      // A walk can use a corridor twice.
      lane: algorithmNamed(algorithm).pathIsWalk ? "right" : undefined,
      lap: new Uint16Array(),
      hints: fault ? [[fault[1], "obstacle"]] : [],
      labels: [],
      compass: [],
    },
  };
}
