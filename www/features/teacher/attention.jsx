// Above the table of marks: the answers that wait for the teacher, and the files that were not simply marked.

import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Checkbox } from "../../ui/controls.jsx";
import { taskName, tasksOf } from "../homework/index.js";
import { anywayKey, countsKey, decide, decisionsOf } from "./decisions.js";
import { draftsField } from "./drafts.js";
import { titleOf } from "./editing.js";
import { markAgainst } from "./marking.js";
import { timeText } from "./reports.js";
import { earnedShare, giveAll, itemsOf, review } from "./review.js";

/** @import { Lesson } from "../../store/types.js" */
/** @import { MarkedFile } from "./marking.js" */
/** @import { Item } from "./review.js" */
/** @import { Choice, rosterOf } from "./roster.js" */

/** @param {{ lesson: Lesson, roster: ReturnType<typeof rosterOf> }} props */
export function Attention({ lesson, roster: { rows, unmarked, choices, foreign } }) {
  const { t } = useTranslator();
  const faulty = unmarked.filter(({ problem }) => problem);
  // An untested program waits for its test, and not for a decision.
  const queue = itemsOf(rows, ({ isPending, mark }) => isPending && mark.doubt !== "untested");
  if (queue.length + choices.length + foreign.length + faulty.length === 0) return null;
  return (
    <section class="attention" aria-label={t("marks.attention")}>
      {queue.length > 0 && <Pending lesson={lesson} queue={queue} />}
      {foreign.length > 0 && <Foreign lesson={lesson} files={foreign} />}
      {choices.length > 0 && <Choices lesson={lesson} choices={choices} />}
      {faulty.length > 0 && <Refused files={faulty} />}
    </section>
  );
}

/** @param {{ lesson: Lesson, queue: Item[] }} props */
function Pending({ lesson, queue }) {
  const translator = useTranslator();
  const { t } = translator;
  const lab = useLab();
  return (
    <div class="pending">
      <h3>{t("marks.to-review", { count: queue.length })}</h3>
      {tasksOf(lesson).map((page) => {
        const items = queue.filter(({ cell }) => cell.page === page);
        const older = items.filter(({ cell }) => earnedShare(cell) !== undefined);
        const lacked = items.filter(({ cell }) => cell.mark.doubt === "lacked");
        return (
          items.length > 0 && (
            <div key={page.id} class="bar">
              <p>{t("marks.in-task", { task: taskName(translator, page), count: items.length })}</p>
              {older.length > 0 && (
                <Button onPress={() => lab.dispatch(giveAll, older, earnedShare)}>
                  {t("marks.accept", { count: older.length })}
                </Button>
              )}
              {lacked.length > 1 && (
                <>
                  <Button onPress={() => lab.dispatch(giveAll, lacked, () => 1)}>
                    {t("marks.all-lacked", { count: lacked.length })}
                  </Button>
                  <Button onPress={() => lab.dispatch(giveAll, lacked, () => 0)}>
                    {t("marks.none-lacked")}
                  </Button>
                </>
              )}
              <Button class="primary" onPress={() => review(lab, queue, queue.indexOf(items[0]))}>
                {t("marks.review")}
              </Button>
            </div>
          )
        );
      })}
    </div>
  );
}

/** Files that name another lesson, one line for each such lesson. @param {{ lesson: Lesson, files: MarkedFile[] }} props */
function Foreign({ lesson, files }) {
  const translator = useTranslator();
  const { t } = translator;
  const { state, dispatch } = useLab();
  const keys = files.map(anywayKey);
  return (
    <div class="foreign">
      <h3>{t("marks.foreign", { count: files.length })}</h3>
      {[...new Set(keys)].map((key) => {
        const own = files.filter((_, index) => keys[index] === key);
        const [{ name, named, misfit }, isOn] = [own[0], Boolean(decisionsOf(state, lesson.id)[key]?.isOn)];
        const draft = draftsField
          .of(state)
          .others.find(({ data }) => named && [data.id, data.version1?.fingerprint].includes(named));
        return (
          <div key={key} class="bar">
            <p>
              <strong>{own.length > 1 ? t("marks.and-more", { name, count: own.length - 1 }) : name}</strong>{" "}
              {misfit?.describe(translator)}
            </p>
            {draft && (
              <Button onPress={() => dispatch(markAgainst, draft)}>
                {t("marks.use-other", { title: titleOf(translator, draft.data) })}
              </Button>
            )}
            <Button onPress={() => dispatch(decide, lesson.id, [[key, { isOn: !isOn }]])}>
              {t(isOn ? "marks.not-anyway" : "marks.anyway")}
            </Button>
          </div>
        );
      })}
    </div>
  );
}

/** @param {{ lesson: Lesson, choices: Choice[] }} props */
function Choices({ lesson, choices }) {
  const { t } = useTranslator();
  const { dispatch } = useLab();
  /** Of two files, to untick the one that counts is to choose the other. @param {Choice} choice @param {MarkedFile} toggled */
  const toggle = (choice, toggled) => {
    const next = choice.map(({ file, counts }) => ({ file, isOn: counts !== (file === toggled) }));
    const heir = next.some(({ isOn }) => isOn) ? undefined : next.find(({ file }) => file !== toggled);
    dispatch(
      decide,
      lesson.id,
      next.map((one) => [countsKey(one.file), { isOn: one.isOn || one === heir }]),
    );
  };
  return (
    <div class="several">
      <h3>{t("marks.several", { count: choices.length })}</h3>
      <p>{t("marks.several-help")}</p>
      {choices.map((choice) => (
        <fieldset>
          <legend>{choice[0].file.student}</legend>
          {choice.map(({ file, counts, score }) => (
            <Checkbox
              label={[file.name, timeText(file.saved), t("task.points", { total: score })]
                .filter(Boolean)
                .join(" · ")}
              checked={counts}
              onChange={() => toggle(choice, file)}
            />
          ))}
        </fieldset>
      ))}
    </div>
  );
}

/** A course site adds receipts and reports to its zip, and they must not bury a student's file. @param {{ files: MarkedFile[] }} props */
function Refused({ files }) {
  const translator = useTranslator();
  const { t } = translator;
  const isOther = (/** @type {MarkedFile} */ { problem }) => problem?.detail === "no-hand-in";
  const others = files.filter(isOther);
  return (
    <div class="refused" tabIndex={0}>
      <h3>{t("marks.refused", { count: files.length })}</h3>
      <ul>
        {files.flatMap((file) =>
          isOther(file) ? (
            []
          ) : (
            <li>
              <strong>{file.name}</strong> {file.problem?.describe(translator)}
            </li>
          ),
        )}
        {others.length > 0 && (
          <li>
            {t("marks.others", { count: others.length, names: others.map(({ name }) => name).join(", ") })}
          </li>
        )}
      </ul>
    </div>
  );
}
