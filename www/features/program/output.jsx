// What the program printed. Under the keyboard it is a text field, and otherwise it shows how it was read.

import { useRef } from "preact/hooks";
import { catalog } from "../../engine/catalog.js";
import { goTo, isOnTask, settingsOf } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Select, TextInput } from "../../ui/controls.jsx";
import { MarkedText } from "../../ui/marked-text.jsx";
import { setOutput, stepPrintedAt, verdictOn } from "./checking.js";
import { programField } from "./state.js";

/** @import { Check } from "../../engine/types.js" */
/** @import { Output } from "./checking.js" */

/** @param {{ output: Output, isClosed?: boolean, children?: import("preact").ComponentChildren }} props */
export function OutputCard({ output, isClosed, children }) {
  const { t } = useTranslator();
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { state, dispatch, timeline } = useLab();
  const [text, { result }, { index }] = [output.textOf(state), verdictOn(state, output), timeline.readable];
  const field = () => card.current?.querySelector("textarea");

  return (
    <div ref={card} class="card output">
      {text.trim() !== "" && !isClosed && (
        <div key="reading" class="bar">
          {/* A hand-in holds only the text, so a task reads it as the marking will. */}
          {!isOnTask(state) && <ReadAs result={result} />}
          <Button class="edit" onPress={() => field()?.focus()}>
            {t("check.edit")}
          </Button>
        </div>
      )}
      <div key="text" class="text">
        <TextInput
          label={t("check.paste")}
          text={text}
          readOnly={isClosed}
          onText={(text) => dispatch(setOutput, output, text)}
        />
        {result?.run && (
          <MarkedText
            label={t("check.as-read")}
            text={text}
            used={result.lines}
            lit={
              index > 0 && result.steps[2 * index - 1]
                ? [...result.steps.subarray(2 * index - 2, 2 * index)]
                : undefined
            }
            onPick={(place) => dispatch(goTo, stepPrintedAt(result, place))}
          />
        )}
      </div>
      {result?.run && (
        <div class="foot">
          {children}
          <p class="note">{t("check.skipped")}</p>
        </div>
      )}
    </div>
  );
}

/** Each shows how the text was read, and can be set to read it another way. @param {{ result: Check | undefined }} props */
function ReadAs({ result }) {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const { reading } = programField.of(state);
  const [axes, base] = result?.numbering ?? [];
  /** @param {string} name @param {string[]} values @param {string | undefined} found */
  const choice = (name, values, found) => (
    <Select
      label={t(`read.${name}`)}
      values={values}
      nameOf={(value) => t(`read.${name}-${value}`)}
      value={reading[name] ?? found}
      otherwise={t("read.choose")}
      onChoose={(value) => dispatch(programField.set, { reading: { ...reading, [name]: value } })}
    />
  );
  const hasNumbers = axes !== undefined || "axes" in reading || "base" in reading;
  return (
    <>
      <h3>{t("read.as")}</h3>
      {choice("as", catalog.outputForms, result?.form ?? settingsOf(state).as)}
      {hasNumbers && choice("axes", catalog.axes, axes)}
      {hasNumbers && choice("base", ["0", "1"], base?.toString())}
      {Object.keys(reading).length > 0 && (
        <Button onPress={() => dispatch(programField.set, { reading: {} })}>{t("read.automatic")}</Button>
      )}
    </>
  );
}
