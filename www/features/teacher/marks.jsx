// The marks of a class: the table, the files that were left out, and the way to each answer.

import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button, FileButton } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { scoreOf, taskName, tasksOf } from "../homework/index.js";
import { draftedLesson, gradebookOf, marksCsv, marksField, sortedEntries } from "./marking.js";
import { review, teacherField } from "./state.js";

/** @import { Gradebook } from "./marking.js" */

export function MarksDialog() {
  const translator = useTranslator();
  const { t, pick } = translator;
  const { lab, receiveFiles, download } = useHost();
  const { state, dispatch } = lab;
  const [{ given, files, isReading }, gradebook] = [marksField.of(state), gradebookOf(state)];
  const { lesson, done, refused } = gradebook;
  const isBusy = lesson !== undefined && done < files.length;
  const source = given ? (given.file ? "of-file" : "of-open") : lesson ? "of-draft" : "no-lesson";
  const status = isReading ? "reading" : isBusy ? "working" : lesson ? "done" : "waiting";
  const hasOtherDraft = ![undefined, lesson].includes(draftedLesson(state));
  const title = (lesson && pick(lesson.title)) || t("teacher.untitled");
  const isReady = !isBusy && !isReading;
  const count = isReady ? done - refused.length : 0;
  return (
    <Dialog title={t("marks.title")} class="marking">
      <div class="bar">
        <p>
          {t(`marks.${source}`, { title, file: given?.file ?? "" })} {t("marks.how")}
        </p>
        <FileButton label={t("marks.choose")} multiple onFiles={receiveFiles} />
      </div>
      <div class="bar">
        <p role="status">
          {(files.length > 0 || isReading) && t(`marks.${status}`, { count, files: files.length })}
        </p>
        {isBusy && <progress max={files.length} value={done} aria-label={t("marks.title")} />}
        <Button
          off={files.length === 0 && !given}
          onPress={() => dispatch(marksField.set, marksField.initial)}
        >
          {t("marks.clear")}
        </Button>
        <Button
          class="primary"
          off={count === 0}
          onPress={() => download(`${title} - ${t("teacher.marks")}.csv`, marksCsv(translator, gradebook))}
        >
          {t("marks.csv")}
        </Button>
      </div>
      {hasOtherDraft && (
        <div class="bar">
          <p>{t("marks.other-draft")}</p>
          <Button onPress={() => dispatch(marksField.set, { given: undefined })}>
            {t("marks.use-draft")}
          </Button>
        </div>
      )}
      {isReady && refused.length > 0 && <Refused refused={refused} />}
      {count > 0 && <Table gradebook={gradebook} />}
    </Dialog>
  );
}

/** A course site adds receipts and reports to its zip, and they must not bury a student's file. @param {{ refused: Gradebook["refused"] }} props */
function Refused({ refused }) {
  const translator = useTranslator();
  const { t } = translator;
  const others = refused.filter(({ problem }) => problem.detail === "no-hand-in");
  const faulty = refused.filter((file) => !others.includes(file));
  const title = t("marks.refused", { count: refused.length });
  return (
    <section class="refused" tabIndex={0} aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {faulty.map(({ name, problem }) => (
          <li>
            <strong>{name}</strong> {problem.describe(translator)}
          </li>
        ))}
        {others.length > 0 && (
          <li>
            {t("marks.others", { count: others.length, names: others.map(({ name }) => name).join(", ") })}
          </li>
        )}
      </ul>
    </section>
  );
}

/** @param {{ gradebook: Gradebook }} props */
function Table({ gradebook }) {
  const translator = useTranslator();
  const { t, spell, language } = translator;
  const lab = useLab();
  const { reviewed } = teacherField.of(lab.state);
  const entries = sortedEntries(gradebook, language);
  const tasks = tasksOf(entries[0].homework.lesson);
  /** For each task, the share of the students who got all of it. */
  const shares = tasks.map(
    (page) => entries.filter(({ homework }) => scoreOf(homework, page)?.share === 1).length / entries.length,
  );
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  return (
    <div class="scores">
      <table class="listing">
        <thead>
          <tr>
            <th scope="col">{t("marks.student")}</th>
            <th scope="col" class="figure">
              {t("marks.score-of", { total: entries[0].marks.total })}
            </th>
            {tasks.map((page) => (
              <th scope="col" class="figure">
                {taskName(translator, page)}
              </th>
            ))}
          </tr>
          <tr class="shares">
            <th scope="row" colSpan={2}>
              {t("marks.share")}
            </th>
            {shares.map((share) => (
              <td class="figure">{percent.format(share)}</td>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map(({ homework, marks, file }) => (
            <tr>
              <th scope="row" title={file}>
                {marks.student}
              </th>
              <td class="figure">{spell(marks.score)}</td>
              {marks.pages.map(({ answered, score }, index) => (
                <td class="figure">
                  {answered ? (
                    <Button
                      class="plain"
                      autofocus={reviewed?.homework === homework && reviewed.number === tasks[index].number}
                      title={t("marks.replay")}
                      onPress={() => review(lab, homework, tasks[index].number)}
                    >
                      {spell(score)}
                    </Button>
                  ) : (
                    <span title={t("score.none")}>–</span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
