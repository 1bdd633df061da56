// A program to write, or gaps to fill in one. Every edit is the answer, and a test gives it its score.

import { field } from "../../../store/state.js";
import { setSettings } from "../../../store/workspace.js";
import { useLab, useTranslator } from "../../../ui/context.js";
import {
  gapsIn,
  hasLocks,
  programOf,
  programOfPage,
  RunnerView,
  replaying,
  runField,
  setTaskProgram,
} from "../../runner/index.js";
import { give, taskOf } from "../state.js";
import { scoreOfReport, testTermsOf } from "../testing.js";
import { SiteNote, TaskBar } from "./parts.jsx";

/** @import { TestReport } from "../../../engine/replay.js" */
/** @import { ProgramData } from "../../../engine/types.js" */
/** @import { State } from "../../../store/types.js" */
/** @import { Task } from "./kinds.js" */

/** What the answer was last made from. */
const givenField = field("givenCode", {
  source: "",
  report: /** @type {TestReport | undefined} */ (undefined),
});

/** @type {(state: State) => State} */
function giveCode(state) {
  const [{ source, parts }, { ran, tested }, given] = [
    programOf(state),
    runField.of(state),
    givenField.of(state),
  ];
  const score =
    tested && tested.report !== given.report && ran?.source === source
      ? scoreOfReport(tested.report)
      : undefined;
  const isTested = score?.basis === "judged";
  if (!parts || (source === given.source && !isTested)) return state;
  // A course site keeps the share of the last test until there is another.
  const { share, standing } = isTested
    ? score
    : { share: taskOf(state).score?.share ?? 0, standing: /** @type {const} */ ("begun") };
  return give(givenField.set(state, { source, report: tested?.report }), gapsIn(parts), { share, standing });
}

/** @type {Task} */
export const codeTask = {
  activity: {
    ...replaying,
    View: CodeView,
    enter(state) {
      const { page, homework, answer, isOpen } = taskOf(state);
      const program = programOfPage(/** @type {ProgramData} */ (page.program), answer);
      const next = setTaskProgram(
        state,
        { ...testTermsOf(homework.student, page), isReadOnly: !isOpen },
        program,
      );
      return givenField.set(setSettings(next, { unit: "line" }), {
        source: program.source,
        report: undefined,
      });
    },
    leave: (state) => setTaskProgram(state),
    follow: giveCode,
  },
  fields: [givenField],
  isSameForAll: true,
};

function CodeView() {
  const { t, say } = useTranslator();
  const { state } = useLab();
  const [{ homework, score, isOpen }, program] = [taskOf(state), programOf(state)];
  const { prints, diagonals, hasRoute } = program.claim ?? {};
  const terms = [
    t(hasLocks(program) ? "task.fill" : "task.write", { language: t(`language.${program.language}`) }),
    t("task.prints", { prints: t(`claim.${prints}`) }),
    diagonals && t("task.moves", { rule: t(`rule.${diagonals}`) }),
    prints !== "yes-no" && t(hasRoute ? "task.has-route" : "task.may-lack-route"),
  ];
  return (
    <RunnerView>
      <div class="card task coding">
        <TaskBar text={terms.filter(Boolean).join(" ")} />
        {(score || !isOpen) && <p class="note">{score ? say(score.message) : t("score.none")}</p>}
        {isOpen && homework.attempt && <SiteNote text={t("task.code-on-site")} />}
      </div>
    </RunnerView>
  );
}
