// One page of the draft: its words and its task.

import { BoardView, useBoard } from "../../board/view.jsx";
import { catalog, optionsInForce } from "../../engine/catalog.js";
import { MazeError } from "../../engine/errors.js";
import { LIMITS, TASK_KINDS } from "../../state/lesson-file.js";
import { paramsOfState } from "../../state/own-lesson.js";
import { expectedOf, PAGE_CHOICES } from "../../state/settings.js";
import { useWords } from "../../ui/context.js";
import { Button, Checkbox, Field, IconButton, NumberInput, Prose, Select } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialogs/dialog.jsx";
import { optionInWords } from "../../ui/rules.jsx";

/** @import { Message } from "../../engine/types.js" */
/** @import { Words } from "../../engine/words.js" */
/** @import { TaskData, Wording } from "../../engine/types.js" */
/** @import { OwnPage } from "../../state/own-lesson.js" */
/** @import { WholeLab } from "../models.js" */
/** @import { Desk } from "./desk.js" */

const NO_TASK = "none";
const ANY_FORM = "any";

/** @param {Words} words @param {Message | MazeError} flaw */
export const flawInWords = (words, flaw) =>
  flaw instanceof MazeError ? flaw.describe(words) : words.say(flaw);

/**
 * A field for one wording. If that has several languages, it edits the reader's and keeps the rest.
 * @param {{ wording: Wording, onEdit: (wording: Wording) => void, isLong?: boolean, autofocus?: boolean, "aria-label"?: string }} props
 */
export function WordingInput({ wording, onEdit, isLong, ...attributes }) {
  const { pick, language } = useWords();
  const isPlain = typeof wording === "string";
  const field = {
    ...attributes,
    value: isPlain ? wording : pick(wording),
    /** @param {{ currentTarget: { value: string } }} event */
    onInput: ({ currentTarget: { value } }) => onEdit(isPlain ? value : { ...wording, [language]: value }),
  };
  return isLong ? <textarea {...field} rows={4} /> : <input {...field} type="text" />;
}

/** @param {{ lab: WholeLab }} props */
export function PageDialog({ lab: { desk, dialogs } }) {
  const words = useWords();
  const { t } = words;
  const board = useBoard();
  const { selected: data, selectedNumber: number, draft } = desk;
  if (!data) return null;
  const [{ value: page }, flaw, { task }] = [draft.check(data), draft.flawOf(data), data];
  const { step = "0" } = paramsOfState(data.state);
  const hasStep = !task || task.kind === "choice" || task.kind === "predict";
  return (
    <Dialog dialogs={dialogs} title={t("page.title", { number })} class="making">
      <div class="page-fields">
        <div class="fields">
          <Field label={t("page.heading")}>
            <WordingInput wording={data.title} onEdit={(title) => desk.edit({ title })} autofocus />
          </Field>
          <Field label={t("page.words")}>
            <WordingInput wording={data.text} onEdit={(text) => desk.edit({ text })} isLong />
          </Field>
          <p class="note">{t("page.markdown")}</p>
        </div>
        <div class="fields state">
          <div class="thumbnail">
            {page && (
              <BoardView board={board} scene={{ maze: page.maze, base: Number(page.allSettings.base) }} />
            )}
          </div>
          <p class="note">{page && t(`${page.allSettings.algorithm}.name`)}</p>
          {hasStep && step !== "end" && (
            <Field label={t("page.step")}>
              <NumberInput value={step} onCommit={(step) => desk.editState({ step: step || "0" })} />
            </Field>
          )}
          {hasStep && step === "end" && <p class="note">{t("page.at-end")}</p>}
        </div>
      </div>
      <div class="bar">
        <Field label={t("page.task")}>
          <Select
            values={[NO_TASK, ...TASK_KINDS]}
            nameOf={(kind) => t(`kind.${kind}`)}
            value={task?.kind ?? NO_TASK}
            onChoose={(kind) => desk.setKind(TASK_KINDS.find((known) => known === kind))}
          />
        </Field>
        {task && (
          <Field label={t("page.points")}>
            <NumberInput
              value={String(task.points)}
              max={LIMITS.points}
              onCommit={(text) => desk.editTask({ points: Number(text) })}
            />
          </Field>
        )}
        {((task && task.kind !== "choice") || data.vary) && (
          <Checkbox
            label={t("page.vary")}
            checked={Boolean(data.vary)}
            onChange={(vary) => desk.edit({ vary })}
          />
        )}
      </div>
      <div class="fields asking">
        {task && <Prose class="note" text={t(`kind.${task.kind}-help`)} />}
        {task && <TaskFields desk={desk} task={task} page={page} />}
      </div>
      <div class="bar">
        <p class="flaw" role="status">
          {flaw && flawInWords(words, flaw)}
        </p>
        <Button onPress={() => desk.showPage(data)}>{t("pages.show")}</Button>
        <Button off={!page} onPress={() => desk.tryAsStudent(words, number)}>
          {t("page.try")}
        </Button>
        <Button class="primary" onPress={() => dialogs.close()}>
          {t("page.done")}
        </Button>
      </div>
    </Dialog>
  );
}

/** @param {{ desk: Desk, task: TaskData, page: OwnPage | undefined }} props */
function TaskFields({ desk, task, page }) {
  const { t } = useWords();
  switch (task.kind) {
    case "choice":
      return <Choices desk={desk} task={task} />;
    case "route":
      return (
        <Field label={t("page.goal")}>
          <Select
            values={catalog.routeGoals}
            nameOf={(goal) => t(`goal.${goal}`)}
            value={task.goal}
            onChoose={(goal) => desk.editTask({ goal })}
          />
        </Field>
      );
    case "break":
      return (
        <Field label={t("challenge.label")}>
          <Select
            values={PAGE_CHOICES.challenge}
            nameOf={(name) => t(`challenge.${name}`)}
            value={task.challenge ?? page?.settings.challenge}
            onChoose={(challenge) => desk.editTask({ challenge })}
          />
        </Field>
      );
    default:
      return task.kind === "program" && page ? <Bindings desk={desk} page={page} /> : null;
  }
}

/** @param {{ desk: Desk, task: TaskData }} props */
function Choices({ desk, task: { choices = [], answer, explain = false } }) {
  const { t } = useWords();
  return (
    <>
      {choices.map((wording, index) => (
        <div class="bar choice" data-right={index === answer || undefined}>
          <label class="check">
            <input
              type="radio"
              name="right"
              aria-label={t("page.is-right", { number: index + 1 })}
              checked={index === answer}
              onChange={() => desk.editTask({ answer: index })}
            />
          </label>
          <WordingInput
            aria-label={t("page.choice", { number: index + 1 })}
            wording={wording}
            onEdit={(wording) => desk.editTask({ choices: choices.with(index, wording) })}
          />
          <strong class="key">{t("task.key")}</strong>
          <IconButton name="remove" off={choices.length <= 2} onPress={() => desk.removeChoice(index)} />
        </div>
      ))}
      <div class="bar">
        <Button
          off={choices.length >= LIMITS.choices}
          onPress={() => desk.editTask({ choices: [...choices, ""] })}
        >
          {t("page.add-choice")}
        </Button>
        <Checkbox
          label={t("page.explain")}
          checked={explain}
          onChange={(explain) => desk.editTask({ explain })}
        />
      </div>
    </>
  );
}

/** What a program is held to. @param {{ desk: Desk, page: OwnPage }} props */
function Bindings({ desk, page }) {
  const words = useWords();
  const { t } = words;
  const { allSettings } = page;
  const expected = expectedOf(allSettings);
  const { algorithm, seed, ...bound } = expected;
  // Its movement is always that of the page.
  const { diagonals, ...free } = { ...(algorithm && optionsInForce(allSettings)), ...bound };
  const options = Object.entries(free);
  const name = t(`${allSettings.algorithm}.name`);
  return (
    <div class="bar">
      <Checkbox
        label={t("check.setting", { name: t("option.algorithm"), value: name })}
        checked={"algorithm" in expected}
        onChange={(binds) => desk.bind(page, "algorithm", binds)}
      />
      {options.map((option) => (
        <Checkbox
          key={option[0]}
          label={optionInWords(words, option)}
          checked={option[0] in expected}
          onChange={(binds) => desk.bind(page, option[0], binds)}
        />
      ))}
      <Field label={t("page.form")}>
        <Select
          values={[ANY_FORM, ...catalog.outputForms]}
          nameOf={(form) => t(form === ANY_FORM ? "page.any-form" : `read.as-${form}`)}
          value={allSettings.as ?? ANY_FORM}
          onChoose={(form) => desk.editState({ as: form === ANY_FORM ? "" : form })}
        />
      </Field>
    </div>
  );
}
