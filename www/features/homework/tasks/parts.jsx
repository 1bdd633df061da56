// What the views of several tasks share.

import { optionsInForce } from "../../../engine/catalog.js";
import { activityOf } from "../../../store/features.js";
import { DialogButton, VerdictLine } from "../../../ui/bars.jsx";
import { useLab, useTranslator } from "../../../ui/context.js";
import { Prose } from "../../../ui/controls.jsx";
import { Dialog } from "../../../ui/dialog.jsx";
import { Rules } from "../../../ui/rules.jsx";
import { gapsOf } from "../../watch/index.js";
import { awaitsScore, isOlder, markOf, pointsFor } from "../marks.js";
import { HandInButton } from "../notices.jsx";
import { homeworkField, taskOf } from "../state.js";

/** @import { ComponentChildren } from "preact" */
/** @import { State } from "../../../store/types.js" */
/** @import { TaskPage } from "../judging.js" */

/** The key of what a student must know if the task has changed since they answered it. @param {State} state */
function changeOf(state) {
  const { page, homework, score } = taskOf(state);
  const { answer } = markOf(homework, page);
  if (!answer || answer.fit === "same" || homeworkField.of(state).trial?.isReadOnly) return undefined;
  if (isOlder(answer.fit)) return homework.attempt ? "task.replaced-on-site" : "task.replaced";
  return score?.share === 1 ? "task.corrected-since" : "task.corrected";
}

/** Who is at work, what to do, and what it is worth. @param {{ text: string, children?: ComponentChildren }} props */
export function TaskBar({ text, children }) {
  const { t } = useTranslator();
  const { state } = useLab();
  const [{ page, homework }, change] = [taskOf(state), changeOf(state)];
  const present = /** @type {TaskPage} */ (homework.lesson.pages[page.number - 1]);
  // Where a person decides, the page cannot say what an answer has won.
  const [{ answer }, { trial, site }] = [markOf(homework, page), homeworkField.of(state)];
  const hasWon =
    answer && !awaitsScore(homework, page) && (site || !(trial?.isReadOnly || isOlder(answer.fit)));
  const values = { score: pointsFor(homework, present), total: present.task.points };
  return (
    <div class="bar task-bar" data-buttons={children && true}>
      <Prose text={text} />
      {children}
      <span class="worth">
        <span class="student" title={t("task.student", { student: homework.student })}>
          {homework.student}
        </span>
        <span part="points">{t(hasWon ? "task.points-won" : "task.points", values)}</span>
      </span>
      {change && <p class="note change">{t(change)}</p>}
    </div>
  );
}

/** The verdict on the answer. @param {{ otherwise?: string }} props */
export function ScoreLine({ otherwise = "" }) {
  const { t, say } = useTranslator();
  const { isOpen, score } = taskOf(useLab().state);
  const text = score ? say(score.message) : isOpen ? otherwise : t("score.none");
  return (
    <VerdictLine
      role="status"
      correct={score?.basis === "unmarked" ? undefined : score && score.share === 1}
      text={text}
    />
  );
}

/** What a course site cannot do for this task, and the file that makes up for it. @param {{ text: string }} props */
export const SiteNote = ({ text }) => (
  <div class="bar site-note">
    <p class="note">{text}</p>
    <HandInButton homework={taskOf(useLab().state).homework} />
  </div>
);

export const RulesButton = () => (
  <DialogButton dialog="rules">{useTranslator().t("task.rules")}</DialogButton>
);

export function RulesDialog() {
  const { t } = useTranslator();
  const { state } = useLab();
  const settings = activityOf(state).settings(state);
  return (
    <Dialog title={t(`${settings.algorithm}.name`)}>
      <Rules settings={settings} options={Object.entries(optionsInForce(settings))} gaps={gapsOf(state)} />
    </Dialog>
  );
}
