// How far a student has come, and the file that they hand in.

import { useState } from "preact/hooks";
import { closeDialog } from "../../store/state.js";
import { DialogButton } from "../../ui/bars.jsx";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button, IconButton, Prose } from "../../ui/controls.jsx";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { openPage } from "../lessons/index.js";
import { handInOf, marksOf, pointsFor, scoreOf, standingOf, taskName, tasksOf } from "./homework.js";
import { focusTask, OpenHandIn } from "./name.jsx";
import { homeworkField, homeworkOf } from "./state.js";
import { forgetWork, signIn } from "./storage.js";

/** @import { Translator } from "../../engine/types.js" */
/** @import { State } from "../../store/types.js" */
/** @import { Homework } from "./homework.js" */

/** @param {Translator} translator @param {Homework} homework */
const handInText = ({ pick }, homework) =>
  `${JSON.stringify(handInOf(homework, pick(homework.lesson.title)))}\n`;

/** The key of the warning, while work could be lost. @param {State} state */
function riskOf(state) {
  const { site, isStored, trial } = homeworkField.of(state);
  if (trial) return undefined;
  if (site) return site.state === "working" ? undefined : `site.${site.state}`;
  return isStored ? undefined : "progress.not-stored";
}

/** It shows that work is at risk, even once the warning has been closed. */
export function ProgressButton() {
  const { t } = useTranslator();
  const { state } = useLab();
  const [homework, risk] = [homeworkOf(state), riskOf(state)];
  if (!homework) return null;
  const tasks = tasksOf(homework.lesson);
  const count = tasks.filter((page) => standingOf(homework, page) === "closed").length;
  return (
    <DialogButton class="progress" dialog="progress" data-at-risk={risk && true} title={risk && t(risk)}>
      {t("progress.button", { count, total: tasks.length })}
    </DialogButton>
  );
}

/** @param {{ homework: Homework, class?: string }} props */
function HandInButton({ homework, ...looks }) {
  const translator = useTranslator();
  const { download } = useHost();
  const name = [translator.pick(homework.lesson.title), homework.student].filter(Boolean).join(" - ");
  return (
    <Button
      {...looks}
      off={!homework.student}
      onPress={() => download(`${name}.json`, handInText(translator, homework))}
    >
      {translator.t("progress.download")}
    </Button>
  );
}

export function WorkAtRisk() {
  const { t } = useTranslator();
  const { state } = useLab();
  const [homework, risk] = [homeworkOf(state), riskOf(state)];
  const [closed, setClosed] = useState("");
  if (!homework || !risk || risk === closed) return null;
  return (
    <div class="problem bar" part="error">
      <p role="alert">{t(risk)}</p>
      <HandInButton homework={homework} />
      <IconButton name="close" onPress={() => setClosed(risk)} />
    </div>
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
  const [{ student, score, total }, tasks] = [marksOf(homework), tasksOf(homework.lesson)];
  const standings = tasks.map((page) => standingOf(homework, page));
  const isSent = site?.state === "working";
  const lacksAnswers = tasks.some((page) => scoreOf(homework, page)?.basis === "kept");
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
    <Dialog title={student ? t("progress.title", { student }) : t("progress.nobody")} class="progress">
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
                {t("progress.points", { score: pointsFor(homework, page), total: page.task.points })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {standings.includes("sketched") && <p class="flaw">{t("progress.sketches")}</p>}
      {standings.includes("unread") && <p class="flaw">{t("progress.unread")}</p>}
      {risk && <p class="flaw">{t(risk)}</p>}
      <Prose class="sum" text={t("progress.sum", { score, total })} />
      {!trial?.isReadOnly && (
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
