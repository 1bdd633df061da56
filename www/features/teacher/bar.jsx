// The teacher's bar, under the header. The lab below it stays whole, since pages are made by using it.

/** In the Lessons menu. A student who is at work does not get it. */
export function TeacherEntry() {
  const { t } = useWords();
  const { state, dispatch } = useLab();
  if (homeworkOf(state) || homeworkField.of(state).site || state.isPresenting) return null;
  return (
    <Button class="desk-entry" onPress={() => dispatch(openTeacherBar)}>
      {t("desk.entry")}
    </Button>
  );
}

export function TeacherBar() {
  const { t } = useWords();
  const { state, dispatch } = useLab();
  const { trial } = homeworkField.of(state);
  if (!teacherField.of(state).isOpen || state.isPresenting) return null;
  return (
    <section class="desk bar" aria-label={t("desk.label")}>
      {trial ? <Trying student={trial.homework.student} isReview={trial.isReadOnly} /> : <Making />}
      <IconButton name="close-desk" onPress={() => dispatch(closeTeacherBar)} />
    </section>
  );
}

function Making() {
  const words = useWords();
  const { t, pick } = words;
  const lab = useLab();
  const { state, dispatch } = lab;
  const [{ data, isStored }, selected] = [draftField.of(state), selectedPage(state)];
  const [count, number] = [data.pages.length, selected?.number ?? 0];
  const isChanging = teacherField.of(state).isChanging && selected !== undefined;
  const hint = isChanging ? "desk.changing" : count === 0 ? "desk.hint" : "desk.summary";
  const title = pick(translationsOf(data.title)) || t("desk.untitled");
  return (
    <>
      <p data-warning={!isStored || undefined}>{t(isStored ? hint : "desk.not-stored", { title, count, number })}</p>
      {selected && (
        <Button key="update" class={isChanging ? "primary" : undefined} off={isOnTask(state)} onPress={() => updatePage(lab, selected.data.id)}>
          {t("desk.update", { number })}
        </Button>
      )}
      <Button key="add" class={isChanging ? undefined : "primary"} off={isOnTask(state)} onPress={() => addPage(lab)}>
        {t("desk.add")}
      </Button>
      <DialogButton dialog="pages">{t("desk.pages")}</DialogButton>
      <Button off={count === 0} onPress={() => tryAsStudent(lab, words)}>
        {t("desk.try")}
      </Button>
      <DialogButton off={count === 0} dialog="hand-out">
        {t("desk.hand-out")}
      </DialogButton>
      <Button onPress={() => dispatch(openMarks)}>{t("desk.marks")}</Button>
    </>
  );
}

/** @param {{ student: string, isReview: boolean }} props */
function Trying({ student, isReview }) {
  const words = useWords();
  const { t } = words;
  const lab = useLab();
  const place = placeOf(lab.state);
  return (
    <>
      <p>{t(isReview ? "desk.reviewing" : "desk.trying", { student })}</p>
      {!isReview && (
        <Button onPress={() => tryAsStudent(lab, words, place?.lesson.data ? place.page.number : 1)}>{t("desk.another")}</Button>
      )}
      <Button class="primary" onPress={() => lab.dispatch(isReview ? openMarks : returnToLab)}>
        {t(isReview ? "desk.to-marks" : "desk.to-editing")}
      </Button>
    </>
  );
}
