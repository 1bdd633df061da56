// One page of the draft: its words and its task.

import { BoardView, useBoard } from "../../board/view.jsx";
import { catalog } from "../../engine/catalog.js";
import { writeMazeFile } from "../../engine/mazes.js";
import { mazeOfPage } from "../../store/lessons.js";
import { defaults } from "../../store/settings.js";
import { closeDialog, dismiss } from "../../store/state.js";
import { paramsOfState } from "../../store/teacher-lesson.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Checkbox, Field, NumberInput, Prose, Select } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { TASKS } from "../homework/index.js";
import { WordingInput } from "../lessons/index.js";
import { ChangeQuestion } from "./change.jsx";
import { draftField, pageOfDraft } from "./draft.js";
import { editPage, editPageState, setTaskKind, setTaskPoints, showPage } from "./editing.js";
import { flawInWords, flawOf } from "./flaws.js";
import { ProgramFields } from "./program.jsx";
import { lastHandedOut } from "./revisions.js";
import { selectedPage, tryAsStudent } from "./state.js";

/** @import { PageData, Params, TaskData } from "../../engine/types.js" */
/** @import { Page } from "../../store/types.js" */

const NO_TASK = "none";

export function PageDialog() {
  const translator = useTranslator();
  const { t } = translator;
  const board = useBoard();
  const lab = useLab();
  const { state, dispatch } = lab;
  const selected = selectedPage(state);
  if (!selected) return null;
  const { data, number } = selected;
  const [{ value: page }, flaw, { task }] = [pageOfDraft(data), flawOf(state, data), data];
  const Form = task && TASKS[task.kind].Form;
  const editTask = (/** @type {Partial<TaskData>} */ changes, /** @type {object | undefined} */ typing) =>
    task && dispatch(editPage, { task: { ...task, ...changes } }, typing);
  const isHandedOut = lastHandedOut(draftField.of(state), data) !== undefined;
  const editState = (/** @type {Params} */ changes) => dispatch(editPageState, changes);
  const { step = "0" } = paramsOfState(data.state);
  const hasProgram = data.program !== undefined && (!task || task.kind === "code");
  const hasStep = task ? catalog.kindsWithStep.includes(task.kind) : !hasProgram;
  return (
    <Dialog title={t("page.title", { number })} class={hasProgram ? "making with-program" : "making"}>
      <div class="page-fields">
        <div class="fields">
          <Field label={t("page.heading")}>
            <WordingInput
              wording={data.title}
              onEdit={(title, typing) => dispatch(editPage, { title }, typing)}
              autofocus
            />
          </Field>
          <Field label={t("page.words")}>
            <WordingInput
              wording={data.text}
              onEdit={(text, typing) => dispatch(editPage, { text }, typing)}
              isLong
            />
          </Field>
          <p class="note">{t("page.markdown")}</p>
        </div>
        <div class="fields state">
          <div class="thumbnail">
            {page && (
              <BoardView
                board={board}
                scene={{ maze: mazeOfPage(page), base: Number(defaults(page).base) }}
              />
            )}
          </div>
          <p class="note">
            {hasProgram
              ? t(`language.${data.program?.language}`)
              : page && t(`${defaults(page).algorithm}.name`)}
          </p>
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
              isDecimal
              onCommit={(text) => lab.attempt(() => dispatch((state) => dismiss(setTaskPoints(state, text))))}
            />
          </Field>
        )}
        {((task && !TASKS[task.kind].isSameForAll) || data.vary) && (
          <Checkbox
            label={t("page.vary")}
            checked={Boolean(data.vary)}
            onChange={(vary) => dispatch(editPage, { vary })}
          />
        )}
      </div>
      <div class="fields asking">
        {task && <Prose class="note" text={t(`kind.${task.kind}-help`)} />}
        {Form && (
          <Form task={task} page={page} isHandedOut={isHandedOut} onEdit={editTask} onEditState={editState} />
        )}
        {hasProgram && data.program && <ProgramFields data={data} program={data.program} page={page} />}
        {task?.kind === "program" && <MazeFileNote data={data} page={page} />}
      </div>
      <ChangeQuestion page={data} number={number} />
      <div class="bar">
        <p class="flaw" role="status">
          {flaw && flawInWords(translator, flaw)}
        </p>
        <Button onPress={() => showPage(lab, data)}>
          {t(hasProgram ? "pages.show-program" : "pages.show")}
        </Button>
        <Button off={!page} onPress={() => tryAsStudent(lab, translator, number)}>
          {t("page.try")}
        </Button>
        <Button class="primary" onPress={() => dispatch(closeDialog)}>
          {t("page.done")}
        </Button>
      </div>
    </Dialog>
  );
}

/** The teacher can see all that students get of their file. @param {{ data: PageData, page: Page | undefined }} props */
function MazeFileNote({ data: { mazeFile }, page }) {
  const { t } = useTranslator();
  const { dispatch } = useLab();
  const text = page && mazeFile && writeMazeFile(mazeOfPage(page), mazeFile);
  if (!text) return <p class="note">{t("page.no-maze-file")}</p>;
  return (
    <div class="maze-file">
      <p class="note">{t("page.maze-file", { name: mazeFile.name })}</p>
      <textarea readOnly rows={4} wrap="off" aria-label={mazeFile.name} value={text} />
      <Button onPress={() => dispatch(editPage, { mazeFile: undefined })}>{t("page.drop-maze-file")}</Button>
    </div>
  );
}
