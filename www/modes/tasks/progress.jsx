// How far a student has come, and the file that they hand in.

import { useState } from "preact/hooks";
import { taskName } from "../../state/own-lesson.js";
import { useHost, useWords } from "../../ui/context.js";
import { Button, FileButton, Prose } from "../../ui/controls.jsx";
import { Copyable, Dialog } from "../../ui/dialogs/dialog.jsx";

/** @import { Words } from "../../engine/words.js" */
/** @import { Homework } from "../../state/homework.js" */
/** @import { Lab } from "../../state/lab.js" */

/** @param {Words} words @param {Homework} homework */
const handInText = ({ pick }, homework) =>
  `${JSON.stringify(homework.handIn(pick(homework.lesson.title)))}\n`;

/** @param {{ lab: Lab }} props */
export function ProgressButton({ lab: { classwork, dialogs } }) {
  const { t } = useWords();
  const { homework } = classwork;
  if (!homework) return null;
  return (
    <Button class="progress" onPress={() => dialogs.open("progress")}>
      {t("progress.button", { count: homework.closed, total: homework.lesson.tasks.length })}
    </Button>
  );
}

/** @param {{ homework: Homework, class?: string }} props */
function HandInButton({ homework, ...looks }) {
  const words = useWords();
  const { download } = useHost();
  const name = [words.pick(homework.lesson.title), homework.student].filter(Boolean).join(" - ");
  return (
    <Button
      {...looks}
      off={!homework.student}
      onPress={() => download(`${name}.json`, handInText(words, homework))}
    >
      {words.t("progress.download")}
    </Button>
  );
}

/** The way to bring work from another computer. */
export function Elsewhere() {
  const { t } = useWords();
  return (
    <div class="bar">
      <p class="note">{t("name.elsewhere")}</p>
      <FileButton label={t("name.open")} onFiles={useHost().receiveFiles} />
    </div>
  );
}

/** It stays in sight for as long as work could be lost. @param {{ lab: Lab }} props */
export function WorkAtRisk({ lab: { classwork } }) {
  const { t } = useWords();
  const { homework, site, isStored, lent } = classwork;
  const key = site ? site.state !== "working" && `site.${site.state}` : !isStored && "progress.not-stored";
  if (!homework || !key || lent) return null;
  return (
    <div class="problem bar at-risk" part="error">
      <p role="alert">{t(key)}</p>
      <HandInButton homework={homework} />
    </div>
  );
}

/** @param {{ lab: Lab }} props */
export function ProgressDialog({ lab: { classwork, dialogs, guide } }) {
  const words = useWords();
  const { t } = words;
  const { isSandboxed } = useHost();
  const [isRemoving, setRemoving] = useState(false);
  const { homework, site, lent } = classwork;
  if (!homework) return null;
  const { student, score, total } = homework.marks;
  const standings = homework.lesson.tasks.map((page) => homework.standingOf(page));
  const isSent = site?.state === "working";
  const lacksAnswers = homework.lesson.tasks.some((page) => homework.scoreOf(page)?.basis === "kept");
  /** @param {() => void} action */
  const closing = (action) => () => {
    dialogs.close();
    action();
  };
  return (
    <Dialog
      dialogs={dialogs}
      title={student ? t("progress.title", { student }) : t("progress.nobody")}
      class="progress"
    >
      <table class="listing">
        <tbody>
          {homework.lesson.tasks.map((page) => (
            <tr>
              <th scope="row">
                <Button class="plain" onPress={closing(() => guide.open(page))}>
                  {taskName(words, page)}
                </Button>
              </th>
              <td>{t(`standing.${homework.standingOf(page)}`)}</td>
              <td class="figure">
                {t("progress.points", { score: homework.pointsFor(page), total: page.task.points })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {standings.includes("sketched") && <p class="flaw">{t("progress.sketches")}</p>}
      {standings.includes("unread") && <p class="flaw">{t("progress.unread")}</p>}
      <Prose class="sum" text={t("progress.sum", { score, total })} />
      {!lent?.isReadOnly && (
        <div class="bar">
          <p>{t(!student ? "progress.unnamed" : isSent ? "site.working" : "progress.how")}</p>
          <HandInButton homework={homework} class={isSent ? undefined : "primary"} />
        </div>
      )}
      {student && !lent && <Elsewhere />}
      {lacksAnswers && <p class="note">{t("progress.lacks")}</p>}
      {isSandboxed && student && (
        <Copyable label={t("progress.as-text")} text={handInText(words, homework)} rows={2} />
      )}
      {student && !lent && !site?.names && (
        <div class="bar leaving">
          <p class="note">{t(isRemoving ? "progress.sure" : "progress.shared")}</p>
          {isRemoving ? (
            <Button key="remove" onPress={closing(() => classwork.forget(homework))}>
              {t("progress.remove-now")}
            </Button>
          ) : null}
          <Button key="ask" onPress={() => setRemoving(!isRemoving)}>
            {t(isRemoving ? "progress.keep" : "progress.remove")}
          </Button>
          <Button onPress={closing(() => classwork.signIn(homework.lesson, ""))}>
            {t("progress.sign-out")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
