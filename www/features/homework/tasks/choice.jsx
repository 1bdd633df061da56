// A question with a few answers to choose from.

import { RunStage } from "../../../board/scene.jsx";
import { freshSeed } from "../../../engine/catalog.js";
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
  isSameForAll: true,
  blank: () => ({ choices: [0, 1].map((id) => ({ id, text: "" })), answer: 0 }),
  showsRun: ({ explain }) => Boolean(explain),
  flawOf({ title, text, task, vary }) {
    const choices =
      task?.choices?.map(({ text: wording }) =>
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
            {choices.map(({ id, text }, index) => (
              <label class="check" data-given={id === answer || undefined}>
                <input
                  type="radio"
                  name="choice"
                  checked={id === chosen}
                  disabled={!isOpen}
                  onChange={() => dispatch(keepSketch, id)}
                />
                {pick(translationsOf(text))}
                {answer !== undefined && index === right && <strong class="key">{t("task.key")}</strong>}
              </label>
            ))}
          </div>
          <div class="bar">
            <ScoreLine otherwise={t("task.one-try")} />
            <Button
              class="primary"
              off={!isOpen || !choices.some(({ id }) => id === chosen)}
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
function ChoiceForm({ task: { choices = [], answer, explain = false }, isHandedOut, onEdit }) {
  const { t } = useTranslator();
  /** @param {number} index */
  const remove = (index) =>
    onEdit({
      choices: choices.toSpliced(index, 1),
      answer: answer === index || answer === undefined ? undefined : answer - Number(answer > index),
    });
  // Students may have chosen one that has been removed since, and its id must not come back.
  const add = () => {
    const id = isHandedOut ? freshSeed() : Math.max(...choices.map(({ id }) => id)) + 1;
    onEdit({ choices: [...choices, { id, text: "" }] });
  };
  return (
    <>
      {choices.map(({ id, text }, index) => (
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
            wording={text}
            onEdit={(text, typing) => onEdit({ choices: choices.with(index, { id, text }) }, typing)}
          />
          <strong class="key">{t("task.key")}</strong>
          <IconButton name="remove" off={choices.length <= 2} onPress={() => remove(index)} />
        </div>
      ))}
      <div class="bar">
        <Button off={choices.length >= LIMITS.choices} onPress={add}>
          {t("page.add-choice")}
        </Button>
        <Checkbox label={t("page.explain")} checked={explain} onChange={(explain) => onEdit({ explain })} />
      </div>
    </>
  );
}
