// One page of the draft: its words and its task.

import { BoardView, useBoard } from "../../board/view.jsx";
import { catalog, optionsInForce } from "../../engine/catalog.js";
import { MazeError } from "../../engine/errors.js";
import { LIMITS, catalog.taskKinds } from "../../state/lesson-file.js";
import { paramsOfState } from "../../state/own-lesson.js";
import { expectedOf, PAGE_CHOICES } from "../../state/settings.js";
import { useWords } from "../../ui/context.js";
import { Button, Checkbox, Field, IconButton, NumberInput, Prose, Select } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialogs/dialog.jsx";
import { optionInWords } from "../../ui/rules.jsx";

/** @import { Message } from "../../engine/types.js" */
/** @import { Words } from "../../engine/words.js" */
/** @import { TaskData, Wording } from "../../state/lesson-file.js" */
/** @import { OwnPage } from "../../state/own-lesson.js" */
/** @import { WholeLab } from "../models.js" */
/** @import { Desk } from "./desk.js" */

const NO_TASK = "none";

export function PageDialog() {
  const words = useWords();
  const { t } = words;
  const board = useBoard();
  const lab = useLab();
  const { state, dispatch } = lab;
  const selected = selectedPage(state);
  if (!selected) return null;
  const { data, number } = selected;
  const [{ value: page }, flaw, { task }] = [pageOfDraft(data), flawOf(data, draftField.of(state).data.pages), data];
  const Form = task && TASKS[task.kind].Form;
  const editTask = (/** @type {Partial<TaskData>} */ changes) => task && dispatch(editPage, { task: { ...task, ...changes } });
  const editState = (/** @type {Params} */ changes) => dispatch(editPageState, changes);
  const { step = "0" } = paramsOfState(data.state);
  const hasStep = !task || task.kind === "choice" || task.kind === "predict";
  return (
    <Dialog title={t("page.title", { number })} class="making">
      <div class="page-fields">
        <div class="fields">
          <Field label={t("page.heading")}>
            <WordingInput wording={data.title} onEdit={(title) => dispatch(editPage, { title })} autofocus />
          </Field>
          <Field label={t("page.words")}>
            <WordingInput wording={data.text} onEdit={(text) => dispatch(editPage, { text })} isLong />
          </Field>
          <p class="note">{t("page.markdown")}</p>
        </div>
        <div class="fields state">
          <div class="thumbnail">
            {page && (
              <BoardView board={board} scene={{ maze: mazeOfPage(page), base: Number(defaults(page).base) }} />
            )}
          </div>
          <p class="note">{page && t(`${defaults(page).algorithm}.name`)}</p>
          {hasStep && step !== "end" && (
            <Field label={t("page.step")}>
              <NumberInput value={step} onCommit={(step) => editState({ step: step || "0" })} />
            </Field>
          )}
          {hasStep && step === "end" && <p class="note">{t("page.at-end")}</p>}
        </div>
      </div>
      <div class="bar">
        <Field label={t("page.task")}>
          <Select
            values={[NO_TASK, ...catalog.taskKinds]}
            nameOf={(kind) => t(`kind.${kind}`)}
            value={task?.kind ?? NO_TASK}
            onChoose={(kind) => dispatch(setTaskKind, kind === NO_TASK ? undefined : kind)}
          />
        </Field>
        {task && (
          <Field label={t("page.points")}>
            <NumberInput
              value={String(task.points)}
              max={LIMITS.points}
              onCommit={(text) => editTask({ points: Number(text) })}
            />
          </Field>
        )}
        {((task && task.kind !== "choice") || data.vary) && (
          <Checkbox
            label={t("page.vary")}
            checked={Boolean(data.vary)}
            onChange={(vary) => dispatch(editPage, { vary })}
          />
        )}
      </div>
      <div class="fields asking">
        {task && <Prose class="note" text={t(`kind.${task.kind}-help`)} />}
        {Form && <Form task={task} page={page} onEdit={editTask} onEditState={editState} />}
      </div>
      <div class="bar">
        <p class="flaw" role="status">
          {flaw && flawInWords(words, flaw)}
        </p>
        <Button onPress={() => showPage(lab, data)}>{t("pages.show")}</Button>
        <Button off={!page} onPress={() => tryAsStudent(lab, words, number)}>
          {t("page.try")}
        </Button>
        <Button class="primary" onPress={() => dispatch(closeDialog)}>
          {t("page.done")}
        </Button>
      </div>
    </Dialog>
  );
}
