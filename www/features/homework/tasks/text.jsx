// An answer in words, which the teacher marks.

import { RunStage } from "../../../board/scene.jsx";
import { LIMITS } from "../../../store/teacher-lesson.js";
import { useLab, useTranslator } from "../../../ui/context.js";
import { watching } from "../../watch/index.js";
import { give, taskOf } from "../state.js";
import { ScoreLine, SiteNote, TaskBar } from "./parts.jsx";

/** @import { Task } from "./kinds.js" */

/** @type {Task} */
export const textTask = {
  activity: { ...watching, View: TextView, hasTimeline: () => false },
  isSameForAll: true,
  flawOf: ({ title, text }) => (title || text ? undefined : "flaw.no-words"),
};

function TextView() {
  const { t } = useTranslator();
  const { state, dispatch, timeline } = useLab();
  const { answer = "", homework, isOpen } = taskOf(state);
  const label = t(isOpen ? "task.text" : "task.text-given");
  /** Mere spaces are no answer. @param {string} text */
  const write = (text) => dispatch(give, text.trim() ? text : undefined);
  return (
    <>
      <div class="column left">
        <RunStage hidesRun={timeline.outline.index === 0} />
      </div>
      <div class="column right">
        <div class="card task essay">
          <TaskBar text={label} />
          <textarea
            aria-label={label}
            maxLength={LIMITS.text}
            readOnly={!isOpen}
            value={answer}
            onInput={({ currentTarget }) => write(currentTarget.value)}
          />
          {isOpen && (homework.attempt ? <SiteNote text={t("task.text-on-site")} /> : <ScoreLine />)}
        </div>
      </div>
    </>
  );
}
