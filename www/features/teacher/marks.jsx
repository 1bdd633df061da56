// The marks of a class: the files that come in, the table, and the files that go out.

import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button, FileButton } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { fileTitle } from "../../ui/files.js";
import { Attention } from "./attention.jsx";
import { ChangeQuestions } from "./change.jsx";
import { decisionsField, decisionsFile, decisionsOf } from "./decisions.js";
import { draftField, EMPTY } from "./draft.js";
import { draftsField } from "./drafts.js";
import { titleOf } from "./editing.js";
import { clearMarks, draftedLesson, gradebookOf, markAgainst, marksField } from "./marking.js";
import { feedbackZip, marksCsv } from "./reports.js";
import { editionOf, lessonOfDraft } from "./revisions.js";
import { rosterOf } from "./roster.js";
import { MarksTable } from "./table.jsx";
import { TestingBar } from "./testing.jsx";

/** @import { Lesson } from "../../store/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { MarkedFile } from "./marking.js" */
/** @import { Row } from "./roster.js" */

export function MarksDialog() {
  const translator = useTranslator();
  const { t, language } = translator;
  const { lab, receiveFiles } = useHost();
  const { state, dispatch } = lab;
  const [{ given, files, reading }, { lesson, marked }] = [marksField.of(state), gradebookOf(state)];
  const isBusy = lesson !== undefined && marked.length < files.length;
  const source = given ? (given.file ? "of-file" : "of-open") : lesson ? "of-draft" : "no-lesson";
  const status = reading > 0 ? "reading" : isBusy ? "working" : lesson ? "done" : "waiting";
  const roster =
    lesson && status === "done"
      ? rosterOf(marked, lesson, decisionsOf(state, lesson.id), language)
      : undefined;
  const rows = roster?.rows ?? [];
  const title = titleOf(translator, lesson ?? EMPTY.data);
  const counts = { count: rows.filter(({ status }) => status === "marked").length, all: rows.length };
  const { problem } = lesson ? {} : lessonOfDraft(draftField.of(state));
  return (
    <Dialog title={t("marks.title")} class="marking">
      <div class="bar">
        <p>
          {t(`marks.${source}`, { title, file: given?.file ?? "" })} {t("marks.how")}
        </p>
        <FileButton label={t("marks.choose")} multiple onFiles={receiveFiles} />
        <Button off={files.length === 0 && !given} onPress={() => dispatch(clearMarks)}>
          {t("marks.clear")}
        </Button>
      </div>
      {problem?.page && (
        <p class="flaw">{t("marks.faulty-draft", { cause: problem.describe(translator) })}</p>
      )}
      {!lesson && <UnusableFiles />}
      {![undefined, lesson].includes(draftedLesson(state)) && (
        <div class="bar">
          <p>{t("marks.other-draft")}</p>
          <Button onPress={() => dispatch(markAgainst)}>{t("marks.use-draft")}</Button>
        </div>
      )}
      {lesson && <Outdated lesson={lesson} marked={marked} />}
      {!given && <ChangeQuestions />}
      <DecisionNotes lesson={lesson} />
      <div class="bar">
        <p role="status">
          {(files.length > 0 || reading > 0) && t(`marks.${status}`, { ...counts, files: files.length })}
        </p>
        {isBusy && <progress max={files.length} value={marked.length} aria-label={t("marks.title")} />}
        <Downloads lesson={lesson} title={title} rows={rows} />
      </div>
      {roster && <TestingBar />}
      {lesson && roster && <Attention lesson={lesson} roster={roster} />}
      {lesson && rows.length > 0 && <MarksTable lesson={lesson} rows={rows} />}
    </Dialog>
  );
}

/** A hand-in or a draft may show that the lesson has a later edition. @param {{ lesson: Lesson, marked: MarkedFile[] }} props */
function Outdated({ lesson: { id, edition = 1 }, marked }) {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const isLater = (/** @type {Draft} */ draft) => draft.data.id === id && editionOf(draft) > edition;
  const [latest] = draftsField
    .of(state)
    .others.filter(isLater)
    .sort((a, b) => editionOf(b) - editionOf(a));
  if (!latest && !isLater(draftField.of(state)) && !marked.some(({ homework }) => homework?.isAhead))
    return null;
  return (
    <div class="bar">
      <p class="flaw">{t("marks.outdated")}</p>
      {latest && <Button onPress={() => dispatch(markAgainst, latest)}>{t("marks.use-latest")}</Button>}
    </div>
  );
}

/** The lesson that is missing may be among them. */
function UnusableFiles() {
  const translator = useTranslator();
  const files = marksField.of(useLab().state).files.filter(({ isNobodys }) => isNobodys);
  return files.map(({ name, problem }) => <p class="flaw">{`${name}: ${problem?.describe(translator)}`}</p>);
}

/** @param {{ lesson: Lesson | undefined }} props */
function DecisionNotes({ lesson }) {
  const { t } = useTranslator();
  const { files, isStored } = decisionsField.of(useLab().state);
  return (
    <>
      {files.map(({ name, lessonId }) => (
        <p class="note">
          {t(lesson && lesson.id !== lessonId ? "marks.other-decisions" : "marks.decisions-read", { name })}
        </p>
      ))}
      {!isStored && <p class="flaw">{t("marks.not-stored")}</p>}
    </>
  );
}

/** @param {{ lesson: Lesson | undefined, title: string, rows: Row[] }} props */
function Downloads({ lesson, title, rows }) {
  const translator = useTranslator();
  const { t } = translator;
  const { lab, download } = useHost();
  const decisions = decisionsOf(lab.state, lesson?.id);
  /** @param {string} name @param {string} ending @param {(lesson: Lesson) => Blob | string} contentOf */
  const save = (name, ending, contentOf) => () =>
    lesson && download(`${fileTitle(title)} - ${t(name)}.${ending}`, contentOf(lesson));
  return (
    <>
      <Button
        off={Object.keys(decisions).length === 0}
        onPress={save(
          "marks.decisions-name",
          "json",
          ({ id }) => `${JSON.stringify(decisionsFile(id, decisions))}\n`,
        )}
      >
        {t("marks.save-decisions")}
      </Button>
      <Button
        off={rows.length === 0}
        onPress={save("marks.feedback-name", "zip", (lesson) => feedbackZip(translator, lesson, rows))}
      >
        {t("marks.feedback")}
      </Button>
      <Button
        class="primary"
        off={rows.length === 0}
        onPress={save("teacher.marks", "csv", (lesson) => marksCsv(translator, lesson, rows))}
      >
        {t("marks.csv")}
      </Button>
    </>
  );
}
