// How far a student has come, and the file that they hand in.

import { useState } from "preact/hooks";
import { closeDialog } from "../../store/state.js";
import { DialogButton } from "../../ui/bars.jsx";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button, Prose } from "../../ui/controls.jsx";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { openPage } from "../lessons/index.js";
import { isJudged, tasksOf } from "./judging.js";
import { awaitsScore, markOf, marksOf, pointsFor, standingOf, taskName } from "./marks.js";
import { focusTask, OpenHandIn } from "./name.jsx";
import { HandInButton, handInText, riskOf } from "./notices.jsx";
import { homeworkField, homeworkOf } from "./state.js";
import { forgetWork, signIn } from "./storage.js";

/** It shows that work is at risk, even once the warning has been closed. */
export function ProgressButton() {
  const { t } = useTranslator();
  const { state } = useLab();
  const [homework, risk] = [homeworkOf(state), riskOf(state)];
  if (!homework) return null;
  const tasks = tasksOf(homework.lesson);
  const count = isJudged(homework)
    ? tasks.filter((page) => ["closed", "done"].includes(standingOf(homework, page))).length
    : "…";
  return (
    <DialogButton class="progress" dialog="progress" data-at-risk={risk && true} title={risk && t(risk)}>
      {t("progress.button", { count, total: tasks.length })}
    </DialogButton>
  );
}

export function ProgressDialog() {
  const translator = useTranslator();
  const { t } = translator;
  const { lab, isSandboxed, root } = useHost();
  const [isRemoving, setRemoving] = useState(false);
  const [homework, risk, { site, trial }] = [
    homeworkOf(lab.state),
    riskOf(lab.state),
    homeworkField.of(lab.state),
  ];
  if (!homework) return null;
  const { student } = homework;
  const title = student ? t("progress.title", { student }) : t("progress.nobody");
  if (!isJudged(homework))
    return (
      <Dialog title={title} class="progress">
        <progress aria-label={title} />
      </Dialog>
    );
  const [{ score, total }, tasks] = [marksOf(homework), tasksOf(homework.lesson)];
  const standings = tasks.map((page) => standingOf(homework, page));
  const isSent = site?.state === "working";
  const lacksAnswers = tasks.some((page) => markOf(homework, page).answer?.score.basis === "kept");
  /** @param {() => void} command */
  const closing = (command) => () => {
    lab.dispatch(closeDialog);
    command();
  };
  /** @param {() => void} command */
  const leaving = (command) =>
    closing(() => {
      command();
      focusTask(root);
    });
  return (
    <Dialog title={title} class="progress">
      <table class="listing">
        <tbody>
          {tasks.map((page, index) => (
            <tr>
              <th scope="row">
                <Button class="plain" onPress={closing(() => openPage(lab, homework.lesson, page.number))}>
                  {taskName(translator, page)}
                </Button>
              </th>
              <td>{t(`standing.${standings[index]}`)}</td>
              <td class="figure">
                {t("progress.points", {
                  score: awaitsScore(homework, page) ? "?" : pointsFor(homework, page),
                  total: page.task.points,
                })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {standings.includes("sketched") && <p class="flaw">{t("progress.sketches")}</p>}
      {tasks.some(({ program }, index) => program && standings[index] === "begun") && (
        <p class="flaw">{t(site ? "progress.untested-on-site" : "progress.untested")}</p>
      )}
      {standings.includes("unread") && <p class="flaw">{t("progress.unread")}</p>}
      {standings.includes("changed") && <p class="flaw">{t("progress.changed")}</p>}
      {risk && <p class="flaw">{t(risk)}</p>}
      <Prose class="sum" text={t("progress.sum", { score, total })} />
      {tasks.some(({ task }) => task.kind === "text") && (
        <p>{t(site ? "task.text-on-site" : "progress.unmarked")}</p>
      )}
      {site?.floor !== undefined && <p>{t("site.floor", { score: site.floor })}</p>}
      {!(trial && (trial.isReadOnly || site)) && (
        <div class="bar">
          <p>{t(!student ? "progress.unnamed" : isSent ? "site.working" : "progress.how")}</p>
          <HandInButton homework={homework} class={isSent ? undefined : "primary"} />
        </div>
      )}
      {student && !trial && <OpenHandIn />}
      {lacksAnswers && <p class="note">{t("progress.lacks")}</p>}
      {isSandboxed && student && (
        <Copyable label={t("progress.as-text")} text={handInText(translator, homework)} rows={2} />
      )}
      {student && !trial && !site?.names && (
        <div class="bar leaving">
          <p class="note">{t(isRemoving ? "progress.sure" : "progress.shared")}</p>
          {isRemoving ? (
            <Button key="remove" onPress={leaving(() => forgetWork(lab, homework))}>
              {t("progress.remove-now")}
            </Button>
          ) : null}
          <Button key="ask" onPress={() => setRemoving(!isRemoving)}>
            {t(isRemoving ? "progress.keep" : "progress.remove")}
          </Button>
          <Button onPress={leaving(() => signIn(lab, homework.lesson, ""))}>{t("progress.sign-out")}</Button>
        </div>
      )}
    </Dialog>
  );
}
