// The teacher's bar, under the header. The lab below it stays whole, since pages are made by using it.

import { isOnTask, placeOf } from "../../store/workspace.js";
import { DialogButton } from "../../ui/bars.jsx";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { homeworkField, homeworkOf } from "../homework/index.js";
import { draftField } from "./draft.js";
import { draftsField } from "./drafts.js";
import { addPage, titleOf, updatePage } from "./editing.js";
import { ReviewBar } from "./review-bar.jsx";
import {
  closeTeacherBar,
  openMarks,
  openTeacherBar,
  returnToLab,
  selectedPage,
  teacherField,
  tryAsStudent,
} from "./state.js";

/** In the Lessons menu. A student who is at work does not get it. */
export function TeacherEntry() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  if (homeworkOf(state) || homeworkField.of(state).site || state.isPresenting) return null;
  return (
    <Button class="teacher-entry" onPress={() => dispatch(openTeacherBar)}>
      {t("teacher.entry")}
    </Button>
  );
}

export function TeacherBar() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const { trial } = homeworkField.of(state);
  if (!teacherField.of(state).isOpen || state.isPresenting) return null;
  return (
    <section class="teacher bar" aria-label={t("teacher.label")}>
      {!trial ? <Making /> : trial.isReadOnly ? <ReviewBar /> : <Trying student={trial.homework.student} />}
      <IconButton name="close-teacher" onPress={() => dispatch(closeTeacherBar)} />
    </section>
  );
}

function Making() {
  const translator = useTranslator();
  const { t } = translator;
  const lab = useLab();
  const { state, dispatch } = lab;
  const [{ data }, { isStored }, selected] = [
    draftField.of(state),
    draftsField.of(state),
    selectedPage(state),
  ];
  const [count, number] = [data.pages.length, selected?.number ?? 0];
  const isChanging = teacherField.of(state).isChanging && selected !== undefined;
  const hint = isChanging ? "teacher.changing" : count === 0 ? "teacher.hint" : "teacher.summary";
  const title = titleOf(translator, data);
  return (
    <>
      <p data-warning={!isStored || undefined}>
        {t(isStored ? hint : "teacher.not-stored", { title, count, number })}
      </p>
      {isChanging && (
        <Button
          key="update"
          class="primary"
          off={isOnTask(state)}
          onPress={() => updatePage(lab, translator, selected.data.id)}
        >
          {t("teacher.update", { number })}
        </Button>
      )}
      <Button
        key="add"
        class={isChanging ? undefined : "primary"}
        off={isOnTask(state)}
        onPress={() => addPage(lab, translator)}
      >
        {t("teacher.add")}
      </Button>
      <DialogButton dialog="pages">{t("teacher.pages")}</DialogButton>
      <Button off={count === 0} onPress={() => tryAsStudent(lab, translator)}>
        {t("teacher.try")}
      </Button>
      <DialogButton off={count === 0} dialog="hand-out">
        {t("teacher.hand-out")}
      </DialogButton>
      <Button onPress={() => dispatch(openMarks)}>{t("teacher.marks")}</Button>
    </>
  );
}

/** @param {{ student: string }} props */
function Trying({ student }) {
  const translator = useTranslator();
  const { t } = translator;
  const lab = useLab();
  const place = placeOf(lab.state);
  return (
    <>
      <p>{t("teacher.trying", { student })}</p>
      <Button onPress={() => tryAsStudent(lab, translator, place?.lesson.data ? place.page.number : 1)}>
        {t("teacher.another")}
      </Button>
      <Button class="primary" onPress={() => lab.dispatch(returnToLab)}>
        {t("teacher.to-editing")}
      </Button>
    </>
  );
}
