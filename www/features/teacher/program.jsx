// In a page's dialog: what the students get of its program, what that must print, and a test of both.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Field, Prose, Select } from "../../ui/controls.jsx";
import { ClaimFields, inWords } from "../runner/index.js";
import { editPage } from "./editing.js";
import { linesOf, modelFor, partsOf } from "./model.js";
import { checkModel, checkOf, hasModelAnswer } from "./model-check.js";

/** @import { TestReport } from "../../engine/replay.js" */
/** @import { ProgramData } from "../../engine/types.js" */
/** @import { Page } from "../../store/types.js" */
/** @import { DraftPage } from "./draft.js" */
/** @import { Model } from "./model.js" */

const WAYS = /** @type {const} */ (["whole", "gaps", "mend"]);

/** @param {{ data: DraftPage, program: ProgramData, page: Page | undefined }} props */
export function ProgramFields({ data, program, page }) {
  const translator = useTranslator();
  const { t } = translator;
  const { dispatch } = useLab();
  const { model } = data;
  /** @param {Model} model */
  const setModel = (model) =>
    dispatch(editPage, {
      model,
      program: { ...program, parts: partsOf(translator, model, program.language) },
    });
  return (
    <div class="page-program">
      {model ? (
        <Lines model={model} onHide={(hidden) => setModel({ ...model, hidden })} />
      ) : (
        <div class="model" tabIndex={0} role="group" aria-label={t("source.label")}>
          {program.parts.map((part, place) => (
            <pre data-open={place % 2 === 1 || undefined}>{part.replace(/^\n/, "")}</pre>
          ))}
        </div>
      )}
      <div class="fields">
        {model && (
          <>
            <Field label={t("model.way")}>
              <Select
                values={WAYS}
                nameOf={(way) => t(`model.${way}`)}
                value={model.way}
                onChoose={(way) => setModel(modelFor(model, way))}
              />
            </Field>
            <p class="note">{t(`model.${model.way}-help`)}</p>
          </>
        )}
        <ClaimFields
          claim={program}
          onChange={(changes) => dispatch(editPage, { program: { ...program, ...changes } })}
        />
        {page && <ModelCheck data={data} page={page} />}
      </div>
    </div>
  );
}

/** With Shift, a click does the same to every line since the last click. @param {{ model: Model, onHide: (hidden: number[]) => void }} props */
function Lines({ model: { source, way, hidden }, onHide }) {
  const { t } = useTranslator();
  const [last, lines, isHidden] = [useRef(0), linesOf(source), new Set(hidden)];
  /** @param {number} line @param {boolean} isRange */
  const toggle = (line, isRange) => {
    const [from, to] = [line, isRange ? last.current : line].sort((a, b) => a - b);
    last.current = line;
    onHide(
      [...lines.keys()].filter((other) =>
        other >= from && other <= to ? !isHidden.has(line) : isHidden.has(other),
      ),
    );
  };
  return (
    <div class="model" tabIndex={0} role="group" aria-label={t("model.lines")}>
      {lines.map((text, line) => (
        <label data-open={isHidden.has(line) || undefined}>
          <input
            type="checkbox"
            checked={isHidden.has(line)}
            disabled={way === "mend"}
            onClick={({ shiftKey }) => toggle(line, shiftKey)}
          />
          <span class="note">{line + 1}</span>
          <code>{text}</code>
        </label>
      ))}
    </div>
  );
}

/** @param {{ data: DraftPage, page: Page }} props */
function ModelCheck({ data, page }) {
  const translator = useTranslator();
  const { t } = translator;
  const lab = useLab();
  const control = useMemo(() => new AbortController(), [data.program]);
  useEffect(() => () => control.abort(), [control]);
  const check = checkOf(lab.state, data);
  const isBusy = check !== undefined && !check.given;
  /** @param {"model" | "given"} name @param {TestReport} report @param {boolean} isAsMeant */
  const line = (name, report, isAsMeant) => (
    <Prose
      class="verdict"
      data-correct={String(isAsMeant)}
      text={`${t(`model.${name}-${isAsMeant ? "good" : "bad"}`, { count: report.total, percent: Math.round(100 * (report.share ?? 0)) })} ${name === "model" && !isAsMeant ? inWords(translator, report) : ""}`}
    />
  );
  return (
    <div class="bar model-check">
      <Button off={isBusy} onPress={() => checkModel(lab, data, page, control.signal)}>
        {t(hasModelAnswer(data) ? "model.check" : "model.check-given")}
      </Button>
      <div role="status">
        {check?.model && line("model", check.model, check.model.share === 1)}
        {check?.given && line("given", check.given, check.given.verdict !== "right")}
      </div>
      {isBusy && <progress aria-label={t("model.check")} />}
    </div>
  );
}
