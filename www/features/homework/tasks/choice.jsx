// A question with a few answers to choose from.

import { RunStage } from "../../../board/scene.jsx";
import { LIMITS, translationsOf } from "../../../store/teacher-lesson.js";
import { useLab, useTranslator } from "../../../ui/context.js";
import { Button, Checkbox, IconButton } from "../../../ui/controls.jsx";
import { WordingInput } from "../../lessons/index.js";
import { Explanation, watching } from "../../watch/index.js";
import { give, keepSketch, taskOf } from "../state.js";
import { ScoreLine, TaskBar } from "./parts.jsx";

/** @import { Task, TaskForm } from "./kinds.js" */

/** @type {Task} */
export const choiceTask = {
  activity: {
    ...watching,
    View: ChoiceView,
    // The run could answer another page's task, so it is shown only if the teacher has asked for it.
    hasTimeline: (state) => !taskOf(state).isOpen && Boolean(taskOf(state).page.task.explain),
  },
  Form: ChoiceForm,
  blank: () => ({ choices: ["", ""], answer: 0 }),
  showsRun: ({ explain }) => Boolean(explain),
  flawOf({ title, text, task, vary }) {
    const choices =
      task?.choices?.map((wording) =>
        typeof wording === "string" ? wording.trim() : JSON.stringify(wording),
      ) ?? [];
    if (choices.includes("")) return "flaw.empty-choice";
    if (new Set(choices).size < choices.length) return "flaw.same-choices";
    if (!title && !text) return "flaw.no-words";
    return vary ? "flaw.varied-choice" : undefined;
  },
};

function ChoiceView() {
  const { t, pick } = useTranslator();
  const { state, dispatch, timeline } = useLab();
  const { page, answer, sketch, isOpen } = taskOf(state);
  const [{ choices = [], answer: right, explain }, chosen] = [page.task, answer ?? sketch];
  return (
    <>
      <div class="column left">
        <RunStage hidesRun={!explain && timeline.outline.index === 0} />
      </div>
      <div class="column right">
        <div class="card task">
          <TaskBar text={t("task.choice")} />
          <div class="offered" role="radiogroup" aria-label={t("task.choice")}>
            {choices.map((wording, index) => (
              <label class="check">
                <input
                  type="radio"
                  name="choice"
                  checked={index === chosen}
                  disabled={!isOpen}
                  onChange={() => dispatch(keepSketch, index)}
                />
                {pick(translationsOf(wording))}
                {answer !== undefined && index === right && <strong class="key">{t("task.key")}</strong>}
              </label>
            ))}
          </div>
          <div class="bar">
            <ScoreLine otherwise={t("task.one-try")} />
            <Button
              class="primary"
              off={!isOpen || chosen === undefined}
              onPress={() => dispatch(give, chosen)}
            >
              {t("task.submit")}
            </Button>
          </div>
        </div>
        {explain && <Explanation />}
      </div>
    </>
  );
}

/** @param {TaskForm} props */
function ChoiceForm({ task: { choices = [], answer = 0, explain = false }, onEdit }) {
  const { t } = useTranslator();
  /** @param {number} index */
  const remove = (index) =>
    onEdit({
      choices: choices.toSpliced(index, 1),
      answer: answer === index ? 0 : answer - Number(answer > index),
    });
  return (
    <>
      {choices.map((wording, index) => (
        <div class="bar choice" data-right={index === answer || undefined}>
          <label class="check">
            <input
              type="radio"
              name="right"
              aria-label={t("page.is-right", { number: index + 1 })}
              checked={index === answer}
              onChange={() => onEdit({ answer: index })}
            />
          </label>
          <WordingInput
            aria-label={t("page.choice", { number: index + 1 })}
            wording={wording}
            onEdit={(wording) => onEdit({ choices: choices.with(index, wording) })}
          />
          <strong class="key">{t("task.key")}</strong>
          <IconButton name="remove" off={choices.length <= 2} onPress={() => remove(index)} />
        </div>
      ))}
      <div class="bar">
        <Button off={choices.length >= LIMITS.choices} onPress={() => onEdit({ choices: [...choices, ""] })}>
          {t("page.add-choice")}
        </Button>
        <Checkbox label={t("page.explain")} checked={explain} onChange={(explain) => onEdit({ explain })} />
      </div>
    </>
  );
}
