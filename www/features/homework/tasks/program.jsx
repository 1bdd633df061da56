// The output of the student's own program.

import { catalog, expectedOf, optionsInForce, rulesOfParams } from "../../../engine/catalog.js";
import { mazeError } from "../../../engine/errors.js";
import { defaults, expectedAlgorithm, expectedNames, expecting } from "../../../store/settings.js";
import { dismiss, field, report } from "../../../store/state.js";
import { LIMITS } from "../../../store/teacher-lesson.js";
import { placeOf } from "../../../store/workspace.js";
import { DialogButton } from "../../../ui/bars.jsx";
import { useLab, useTranslator } from "../../../ui/context.js";
import { Checkbox, Field, Select } from "../../../ui/controls.jsx";
import { optionInWords } from "../../../ui/rules.jsx";
import { checking, OutputView } from "../../program/index.js";
import { assignmentOnShow, give, taskOf } from "../state.js";
import { ScoreLine, TaskBar } from "./parts.jsx";

/** @import { Output } from "../../program/index.js" */
/** @import { Task, TaskForm } from "./kinds.js" */

/** @type {Output} */
export const taskOutput = {
  textOf: (state) => textField.of(state).text,
  setText(state, text) {
    if (!taskOf(state).isOpen) return state;
    if (text.length > LIMITS.output)
      return report(state, mazeError("too-large", "error.long-output", { most: LIMITS.output }));
    return give(dismiss(textField.set(state, { text })), text.trim() ? text : undefined);
  },
  termsOf: placeOf,
  begin: (state, text) => assignmentOnShow(state).beginCheck(text),
};

/** What the field holds. Mere spaces are no answer. */
const textField = field("taskOutput", { text: "" });

/** @type {Task} */
export const programTask = {
  activity: {
    ...checking(taskOutput),
    View: ProgramTaskView,
    enter: (state) => textField.set(state, { text: taskOf(state).answer ?? "" }),
  },
  fields: [textField],
  Form: ProgramForm,
  exercise: "check",
};

function ProgramTaskView() {
  const translator = useTranslator();
  const { t } = translator;
  const { page, answer, score, isOpen } = taskOf(useLab().state);
  const settings = defaults(page);
  const { algorithm, seed, diagonals, ...options } = expectedOf(settings);
  const dependsOnSeed = expectedAlgorithm(settings)?.chance?.options.some((name) => name in options);
  const fixed = Object.entries({ ...options, ...(dependsOnSeed && { seed }) }).map((option) =>
    optionInWords(translator, option),
  );
  const terms = [
    algorithm ? t("task.meant", { algorithm: t(`${algorithm}.name`) }) : t("task.any-search"),
    t("task.moves", { rule: translator.say(rulesOfParams(settings).movement) }),
    fixed.length > 0 && t("task.fixed", { options: fixed.join("; ") }),
    settings.as && t("task.form", { form: t(`read.as-${settings.as}`) }),
  ];
  return (
    <OutputView output={taskOutput} isClosed={!isOpen}>
      <TaskBar text={terms.filter(Boolean).join(" ")}>
        <DialogButton dialog="export">{t("task.get-maze")}</DialogButton>
      </TaskBar>
      {answer === undefined && score && <ScoreLine />}
    </OutputView>
  );
}

const ANY_FORM = "any";

/** What a program is held to. @param {TaskForm} props */
function ProgramForm({ page, onEditState }) {
  const translator = useTranslator();
  const { t } = translator;
  if (!page) return null;
  const settings = defaults(page);
  /** @param {string} name @param {boolean} binds */
  const bind = (name, binds) => {
    const others = expectedNames(settings).filter((other) => other !== name);
    const value = optionsInForce(settings)[name] ?? settings[name];
    onEditState(binds ? { [name]: value, ...expecting([...others, name]) } : expecting(others));
  };
  const expected = expectedOf(settings);
  const { algorithm, seed, ...bound } = expected;
  // Its movement is always that of the page.
  const { diagonals, ...free } = { ...(algorithm && optionsInForce(settings)), ...bound };
  const options = Object.entries(free);
  const name = t(`${settings.algorithm}.name`);
  return (
    <div class="bar">
      <Checkbox
        label={t("check.setting", { name: t("option.algorithm"), value: name })}
        checked={"algorithm" in expected}
        onChange={(binds) => bind("algorithm", binds)}
      />
      {options.map((option) => (
        <Checkbox
          key={option[0]}
          label={optionInWords(translator, option)}
          checked={option[0] in expected}
          onChange={(binds) => bind(option[0], binds)}
        />
      ))}
      <Field label={t("page.form")}>
        <Select
          values={[ANY_FORM, ...catalog.outputForms]}
          nameOf={(form) => t(form === ANY_FORM ? "page.any-form" : `read.as-${form}`)}
          value={settings.as ?? ANY_FORM}
          onChoose={(form) => onEditState({ as: form === ANY_FORM ? "" : form })}
        />
      </Field>
    </div>
  );
}
