// The verdict, and what can be done about it.

import { useEffect, useRef } from "preact/hooks";
import { paragraphsOf } from "../../engine/verdict.js";
import { useHost, useWords } from "../../ui/context.js";
import { Button, Prose } from "../../ui/controls.jsx";
import { Copyable } from "../../ui/dialogs/dialog.jsx";

/** @import { Words } from "../../engine/words.js" */
/** @import { CheckProgram } from "./model.js" */

const PRINT_STATEMENTS = `printf("(%d, %d)\\n", row, col);                     // C and C++
System.out.println("(" + row + ", " + col + ")");   // Java
print((row, col))                                   # Python`;

/** @param {Words} words @param {CheckProgram} model */
function paragraphs(words, { result, problem, isBusy, lab }) {
  if (result) return paragraphsOf(words, result);
  if (problem) return [words.t("check.unread"), problem.describe(words)];
  if (isBusy) return [words.t("check.working")];
  return [words.t("check.title"), words.t(lab.isOnTask ? "task.program" : "check.invitation")];
}

/** @param {{ model: CheckProgram }} props */
export function VerdictCard({ model }) {
  const words = useWords();
  const { t } = words;
  const host = useHost();
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { result, showsBoth, lab, arrivals } = model;
  const shown = useRef(arrivals);
  // A whole new output is shown as it was read, under its verdict, which a narrow page has far from the field.
  useEffect(() => {
    if (arrivals === shown.current) return;
    host.focus.giveToRun();
    card.current?.scrollIntoView({ block: "nearest" });
  }, [arrivals]);
  const [headline, ...rest] = paragraphs(words, model);
  const correct = result && { right: true, wrong: false, unread: undefined }[result.verdict];
  const both = correct ? "check.both-shorter" : "check.both";
  return (
    <div ref={card} class="card judgement" data-correct={String(correct)}>
      <div role="status" part="verdict" data-correct={String(correct)}>
        <h2>{headline}</h2>
        {rest.map((text) => (
          <Prose text={text} />
        ))}
      </div>
      {result?.verdict === "unread" && !result.otherMaze && (
        <Copyable label={t("check.statements")} text={PRINT_STATEMENTS} rows={3} />
      )}
      <div class="bar">
        {result?.better && (
          <Button onPress={() => model.showBoth(!showsBoth)}>
            {t(showsBoth ? "check.only-yours" : both)}
          </Button>
        )}
        {result?.otherMaze && lab.editable && (
          <Button onPress={() => model.useOtherMaze()}>{t("check.use-maze")}</Button>
        )}
      </div>
    </div>
  );
}
