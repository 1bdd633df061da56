// The marks of a class: the table, the files that were left out, and the way to each answer.

import { useMemo } from "preact/hooks";
import { taskName } from "../../state/own-lesson.js";
import { useHost, useWords } from "../../ui/context.js";
import { Button, FileButton } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialogs/dialog.jsx";

/** @import { WholeLab } from "../models.js" */
/** @import { Desk } from "./desk.js" */

/** The key of the sentence that says where the lesson came from. @param {Desk["gradebook"]} gradebook */
function sourceKey({ lesson, given }) {
  if (given) return given.file ? "marks.of-file" : "marks.of-open";
  return lesson ? "marks.of-draft" : "marks.no-lesson";
}

/** The key of the sentence that says how far the marking has come. @param {Desk["gradebook"]} gradebook */
function statusKey({ lesson, isReading, isBusy }) {
  if (isReading) return "marks.reading";
  if (isBusy) return "marks.working";
  return lesson ? "marks.done" : "marks.waiting";
}

/** @param {{ lab: WholeLab }} props */
export function MarksDialog({ lab: { desk, dialogs } }) {
  const words = useWords();
  const { t, pick } = words;
  const { receiveFiles, download } = useHost();
  const { gradebook } = desk;
  const { lesson, given, files, done, refused, isBusy, isReading } = gradebook;
  const title = (lesson && pick(lesson.title)) || t("desk.untitled");
  const isReady = !isBusy && !isReading;
  const count = isReady ? done - refused.length : 0;
  return (
    <Dialog dialogs={dialogs} title={t("marks.title")} class="marking">
      <div class="bar">
        <p>{`${t(sourceKey(gradebook), { title, file: given?.file ?? "" })} ${t("marks.how")}`}</p>
        <FileButton label={t("marks.choose")} multiple onFiles={receiveFiles} />
      </div>
      <div class="bar">
        <p role="status">
          {(files.length > 0 || isReading) && t(statusKey(gradebook), { count, files: files.length })}
        </p>
        {isBusy && <progress max={files.length} value={done} aria-label={t("marks.title")} />}
        <Button off={files.length === 0 && !given} onPress={() => gradebook.clear()}>
          {t("marks.clear")}
        </Button>
        <Button
          class="primary"
          off={count === 0}
          onPress={() => download(`${title} - ${t("desk.marks")}.csv`, gradebook.csv(words))}
        >
          {t("marks.csv")}
        </Button>
      </div>
      {gradebook.hasOtherDraft && (
        <div class="bar">
          <p>{t("marks.other-draft")}</p>
          <Button onPress={() => gradebook.useDraft()}>{t("marks.use-draft")}</Button>
        </div>
      )}
      {isReady && refused.length > 0 && <Refused refused={refused} />}
      {count > 0 && <Table desk={desk} />}
    </Dialog>
  );
}

/** A course site adds receipts and reports to its zip, and they must not bury a student's file. @param {{ refused: Desk["gradebook"]["refused"] }} props */
function Refused({ refused }) {
  const words = useWords();
  const { t } = words;
  const others = refused.filter(({ problem }) => problem.detail === "no-hand-in");
  const faulty = refused.filter((file) => !others.includes(file));
  const title = t("marks.refused", { count: refused.length });
  return (
    <section class="refused" tabIndex={0} aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {faulty.map(({ name, problem }) => (
          <li>
            <strong>{name}</strong> {problem.describe(words)}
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

/** @param {{ desk: Desk }} props */
function Table({ desk }) {
  const words = useWords();
  const { t, spell, language } = words;
  const { gradebook } = desk;
  // It may have thousands of buttons.
  return useMemo(() => {
    const entries = gradebook.entries(language);
    const { tasks } = entries[0].homework.lesson;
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
                  {taskName(words, page)}
                </th>
              ))}
            </tr>
            <tr class="shares">
              <th scope="row" colSpan={2}>
                {t("marks.share")}
              </th>
              {gradebook.shares.map((share) => (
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
                        autofocus={
                          desk.reviewed?.homework === homework && desk.reviewed.number === tasks[index].number
                        }
                        title={t("marks.replay")}
                        onPress={() => desk.review(homework, tasks[index].number)}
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
  }, [words, gradebook.files, gradebook.lesson]);
}
