// The teacher's bar while a student's answer is replayed: why it is here, its score, and a comment.

import { useState } from "preact/hooks";
import { excerpt } from "../../engine/errors.js";
import { LIMITS } from "../../store/teacher-lesson.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Field, NumberInput } from "../../ui/controls.jsx";
import { rounded, verdictOf } from "../homework/index.js";
import { decideOnShow, earnedShare, itemOnShow, review, reviewField } from "./review.js";
import { openMarks } from "./state.js";

/** @import { Cell } from "./roster.js" */

/** @typedef {{ text: string, student: string, most: number }} Refusal A score that was typed, and not taken. */

export function ReviewBar() {
  const translator = useTranslator();
  const { t } = translator;
  const lab = useLab();
  const [{ queue, index }, item] = [reviewField.of(lab.state), itemOnShow(lab.state)];
  const [{ name, hasNamesake, file }, doubt] = [queue[index].row, item?.cell.mark.doubt];
  // It stays when the teacher goes on, since the press that does so may be what ended their typing.
  const [refusal, setRefusal] = useState(/** @type {Refusal | undefined} */ (undefined));
  const { given, score, version } = item?.cell.mark.answer ?? {};
  const verdict = item && score?.report && verdictOf(translator, item.cell.mark);
  // The replay cannot show it. A choice's id would tell the teacher nothing.
  const isUnseen =
    score?.basis === "damaged" && !(version?.task.choices && typeof given?.answer === "number");
  const raw = isUnseen && JSON.stringify(given?.answer);
  const student = hasNamesake ? `${name} (${file.sender || file.name})` : name;
  return (
    <div class="reviewing">
      <div class="bar">
        <p>
          <strong>{t("review.place", { student, number: index + 1, count: queue.length })}</strong>{" "}
          {verdict || (doubt && t(`doubt.${doubt}`))} {raw && t("review.raw", { answer: excerpt(raw) })}
        </p>
        <Button off={index === 0} onPress={() => review(lab, queue, index - 1)}>
          {t("review.previous")}
        </Button>
        <Button off={index === queue.length - 1} onPress={() => review(lab, queue, index + 1)}>
          {t("review.next")}
        </Button>
        <Button class="primary" onPress={() => lab.dispatch(openMarks)}>
          {t("teacher.to-marks")}
        </Button>
      </div>
      {item && (
        <Deciding
          key={`${index} ${item.cell.page.id}`}
          cell={item.cell}
          student={student}
          onRefusal={setRefusal}
        />
      )}
      {refusal && (
        <p class="flaw" role="alert">
          {t("review.refused", refusal)}
        </p>
      )}
    </div>
  );
}

/** @param {{ cell: Cell, student: string, onRefusal: (refusal?: Refusal) => void }} props */
function Deciding({ cell, student, onRefusal }) {
  const { t } = useTranslator();
  const { dispatch } = useLab();
  const [{ page, decision, points }, earned] = [cell, earnedShare(cell)];
  const total = page.task.points;
  /** @param {number | undefined} share */
  const give = (share) => () => {
    onRefusal(undefined);
    dispatch(decideOnShow, { share });
  };
  /** An empty text takes the teacher's score back. @param {string} text */
  const commit = (text) => {
    const typed = Number(text);
    if (typed >= 0 && typed <= total) give(text === "" ? undefined : typed && typed / total)();
    else onRefusal({ text: excerpt(text), student, most: total });
  };
  return (
    <div class="bar">
      <Field label={t("marks.score-of", { total })}>
        <NumberInput value={String(points ?? "")} isDecimal onCommit={commit} />
      </Field>
      <Button onPress={give(1)}>{t("review.all")}</Button>
      <Button onPress={give(0)}>{t("review.none")}</Button>
      {earned !== undefined && (
        <Button onPress={give(earned)}>{t("review.earned", { score: rounded(earned * total) })}</Button>
      )}
      <Button off={decision?.share === undefined} onPress={give(undefined)}>
        {t("review.take-back")}
      </Button>
      <Field label={t("review.comment")}>
        <input
          type="text"
          maxLength={LIMITS.text}
          value={decision?.comment ?? ""}
          onInput={({ currentTarget }) => dispatch(decideOnShow, { comment: currentTarget.value })}
        />
      </Field>
    </div>
  );
}
