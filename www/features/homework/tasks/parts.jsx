// What the views of several tasks share.

import { optionsInForce } from "../../../engine/catalog.js";
import { activityOf } from "../../../store/features.js";
import { DialogButton, VerdictLine } from "../../../ui/bars.jsx";
import { useLab, useTranslator } from "../../../ui/context.js";
import { Prose } from "../../../ui/controls.jsx";
import { Dialog } from "../../../ui/dialog.jsx";
import { Rules } from "../../../ui/rules.jsx";
import { gapsOf } from "../../watch/index.js";
import { pointsFor } from "../homework.js";
import { taskOf } from "../state.js";

/** @import { ComponentChildren } from "preact" */

/** What to do, and what it is worth. @param {{ text: string, children?: ComponentChildren }} props */
export function TaskBar({ text, children }) {
  const { t } = useTranslator();
  const { page, homework, score } = taskOf(useLab().state);
  const values = { score: pointsFor(homework, page), total: page.task.points };
  return (
    <div class="bar task-bar" data-buttons={children && true}>
      <Prose text={text} />
      {children}
      <span class="worth" part="points">
        {t(score ? "task.points-won" : "task.points", values)}
      </span>
    </div>
  );
}

/** The verdict on the answer. @param {{ otherwise?: string }} props */
export function ScoreLine({ otherwise = "" }) {
  const { t, say } = useTranslator();
  const { isOpen, score } = taskOf(useLab().state);
  const text = score ? say(score.message) : isOpen ? otherwise : t("score.none");
  return <VerdictLine role="status" correct={score && score.share === 1} text={text} />;
}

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
