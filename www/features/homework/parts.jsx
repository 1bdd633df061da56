// What the views of several tasks share.

import { useWords } from "../../ui/context.js";
import { Button, Prose } from "../../ui/controls.jsx";
import { VerdictLine } from "../parts.jsx";

/** @import { Lab } from "../../state/lab.js" */

/** What to do, and what it is worth. @param {{ lab: Lab, text: string, children?: import("preact").ComponentChildren }} props */
export function TaskBar({ lab, text, children }) {
  const { t } = useWords();
  const { page, homework, score } = lab.classwork.task;
  const values = { score: homework.pointsFor(page), total: page.task.points };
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

/** The verdict on the answer. @param {{ lab: Lab, otherwise?: string }} props */
export function ScoreLine({ lab, otherwise = "" }) {
  const { t, say } = useWords();
  const { isOpen, task } = lab.classwork;
  const text = task.score ? say(task.score.message) : isOpen ? otherwise : t("score.none");
  return <VerdictLine role="status" correct={task.score && task.score.share === 1} text={text} />;
}

/** @param {{ lab: Lab }} props */
export const RulesButton = ({ lab }) => (
  <Button onPress={() => lab.dialogs.open("rules")}>{useWords().t("task.rules")}</Button>
);
