// The cards round the source: what the step did, the calls and variables, the findings and the output.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sentenceOf } from "../../engine/sentences.js";
import { sentencesOf } from "../../engine/verdict.js";
import { closeDialog, openDialog } from "../../store/state.js";
import { goTo } from "../../store/workspace.js";
import { DialogButton } from "../../ui/bars.jsx";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, IconButton, Prose } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { drawingOf, EntriesCard, SHAPES } from "../../ui/structure.jsx";
import { megabytesOf, RUNTIMES } from "../packs/index.js";
import { PrintStatements } from "../program/index.js";
import { replayMoment, verdictOf } from "./activity.js";
import { isRunCurrent, programOf, progressField, runField, shownByTest } from "./state.js";
import { accountOf, inWords } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Replay, TestReport } from "../../engine/replay.js" */
/** @import { Translator } from "../../engine/types.js" */
/** @import { Lab } from "../../store/types.js" */

/** @param {Translator} translator @param {Lab} lab @returns {{ text: string, isFault?: boolean }} */
function newsOf(translator, { state, timeline }) {
  const { t } = translator;
  const [{ replay, problem }, { progress }, { language, origin }] = [
    runField.of(state),
    progressField.of(state),
    programOf(state),
  ];
  if (progress) {
    const values = {
      language: t(`language.${language}`),
      megabytes: megabytesOf(RUNTIMES[language]),
      steps: progress.done,
      count: progress.done,
    };
    const count = progress.phase === "running" && progress.done > 0 ? ` ${t("run.count", values)}` : "";
    return { text: t(`run.${progress.phase}`, values) + count };
  }
  if (problem) return { text: problem.describe(translator), isFault: true };
  if (!replay) return { text: t(origin ? "replay.before-set" : "replay.before") };
  if (!isRunCurrent(state)) return { text: t("replay.outdated") };
  const [{ track, index, atEnd, isByMove }, { findings, ending }] = [timeline.readable, replay.overview];
  if (!track || atEnd) return { text: accountOf(translator, replay), isFault: ending !== "finished" };
  if (index === 0)
    return { text: `${accountOf(translator, replay)} ${findings.length > 0 ? "" : t("replay.ready")}` };
  const finding = findings.find(({ step }) => step === index);
  return finding
    ? { text: inWords(translator, finding), isFault: true }
    : { text: sentenceOf(translator, track, isByMove) };
}

/** The card has one size, so a longer text than this is set smaller. Bytes count wide letters as wide. */
const LONG_TEXT = 130;

export function NewsCard() {
  const [translator, lab] = [useTranslator(), useLab()];
  const [{ text, isFault }, { progress }] = [newsOf(translator, lab), progressField.of(lab.state)];
  const { tested, problem } = runField.of(lab.state);
  if (tested && !progress && !problem) return <TestCard report={tested.report} news={text} />;
  return (
    <div class="sentence-slot">
      <div
        class="card sentence"
        part="sentence"
        data-error={isFault || undefined}
        data-long={new TextEncoder().encode(text).length > LONG_TEXT || undefined}
      >
        <Prose class="why" text={text} role={runField.of(lab.state).problem ? "alert" : undefined} />
        {progress && (
          <progress
            aria-label={translator.t("packs.loading")}
            value={progress.phase === "loading" ? progress.done : undefined}
          />
        )}
      </div>
    </div>
  );
}

/** The verdict stays while the student steps, and what each step does is said under it. @param {{ report: TestReport, news: string }} props */
function TestCard({ report, news }) {
  const translator = useTranslator();
  const { t } = translator;
  const { state, timeline } = useLab();
  // A lesson's program has its lesson's word for what it prints.
  const { claim, origin } = programOf(state);
  const hasNews = !isRunCurrent(state) || timeline.readable.index !== (shownByTest(state)?.step ?? 0);
  return (
    <div class="card tested" part="verdict" data-verdict={report.verdict}>
      <Prose text={inWords(translator, report)} />
      <div class="bar">
        <Prose
          class="note"
          text={hasNews ? news : t(report.needsRoute && !origin ? "test.route-hint" : "test.step-hint")}
        />
        {claim && !origin && (
          <DialogButton dialog="claim" title={t("claim.change")}>
            {t("claim.taken", { prints: t(`claim.${claim.prints}`) })}
          </DialogButton>
        )}
      </div>
    </div>
  );
}

/**
 * @param {object} props
 * @param {string} props.name Its class, and the name of the dialog that shows it larger.
 * @param {string} props.title
 * @param {unknown} [props.end] It scrolls to its end whenever this changes.
 * @param {ComponentChildren} props.children
 */
export function Pane({ name, title, end, children }) {
  const { dispatch } = useLab();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => box.current?.scrollTo(0, end ? box.current.scrollHeight : 0), [end]);
  return (
    <div class={`card pane ${name}`}>
      <h2>{title}</h2>
      <IconButton name="enlarge" onPress={() => dispatch(openDialog, name)} />
      <div ref={box} tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
    </div>
  );
}

/** Before the first step it is all that the run printed, which is what a student looks for after Run. */
function useOutput() {
  const { t } = useTranslator();
  const { state, timeline } = useLab();
  const { replay } = runField.of(state);
  const isWhole = replay !== undefined && [0, shownByTest(state)?.step].includes(timeline.readable.index);
  const last = useMemo(() => replay?.reader.moment(replay.overview.steps), [replay]);
  const { output = "", isOutputCut } = (isWhole ? last : replayMoment(timeline.readable)) ?? {};
  const content = (
    <>
      {isOutputCut && <p class="note">{t("pane.cut")}</p>}
      {output ? <pre>{output}</pre> : <p class="note">{t(isWhole ? "pane.silent" : "pane.nothing")}</p>}
    </>
  );
  return { title: t(isWhole ? "pane.whole" : "pane.so-far"), content, end: !isWhole && output };
}

export function OutputPane() {
  const { title, content, end } = useOutput();
  return (
    <Pane name="so-far" title={title} end={end}>
      {content}
    </Pane>
  );
}

export function OutputDialog() {
  const { title, content } = useOutput();
  return (
    <Dialog title={title} class="so-far">
      {content}
    </Dialog>
  );
}

function Calls() {
  const { t } = useTranslator();
  const { state, timeline } = useLab();
  const { calls = [] } = replayMoment(timeline.readable) ?? {};
  const { board } = runField.of(state).replay?.overview ?? {};
  /** Single values come first, since they are what a line changes. The board shows the maze and its marks already. @param {{ name: string, isSmall: boolean }} variable */
  const rankOf = ({ name, isSmall }) => (isSmall ? 0 : name === board?.name || name === board?.marks ? 2 : 1);
  return (
    <ol>
      {calls.map(({ function: name, variables, skipped }) => (
        <li>
          {skipped > 0 && <p class="note">{t("pane.more-calls", { count: skipped })}</p>}
          <strong>{name || t("pane.globals")}</strong>
          {[...variables]
            .sort((a, b) => rankOf(a) - rankOf(b))
            .map(({ name, value, isNew }) => (
              <>
                {" "}
                <code data-lit={isNew || undefined}>{`${name} = ${value}`}</code>
              </>
            ))}
        </li>
      ))}
    </ol>
  );
}

export const CallsPane = () => (
  <Pane name="calls" title={useTranslator().t("pane.calls")}>
    <Calls />
  </Pane>
);

export const CallsDialog = () => (
  <Dialog title={useTranslator().t("pane.calls")} class="calls">
    <Calls />
  </Dialog>
);

/** All that the checker has to say of the output. */
export function VerdictDialog() {
  const [translator, verdict] = [useTranslator(), verdictOf(useLab().state)];
  const { main: [headline = "", ...rest] = [], more = [] } = verdict ? sentencesOf(translator, verdict) : {};
  return (
    <Dialog title={headline}>
      {[...rest, ...more].map((text) => (
        <Prose text={text} />
      ))}
      {verdict?.asksForRoute && <PrintStatements />}
    </Dialog>
  );
}

function Findings() {
  const translator = useTranslator();
  const { t } = translator;
  const { state, dispatch } = useLab();
  const [{ replay }, verdict] = [runField.of(state), verdictOf(state)];
  const { findings = [] } = replay?.overview ?? {};
  return (
    <>
      {findings.map((finding) => (
        <Button
          class="finding"
          onPress={() =>
            dispatch((state) =>
              goTo(runField.set(closeDialog(state), { shownLine: { line: finding.line } }), finding.step),
            )
          }
        >
          <Prose text={inWords(translator, finding)} />
          {finding.step > 0 && <span class="note">{t("pane.step", { step: finding.step })}</span>}
        </Button>
      ))}
      {verdict && (
        <div
          class="judged"
          part="verdict"
          data-correct={String({ right: true, wrong: false, unread: undefined }[verdict.verdict])}
        >
          <Prose
            text={
              verdict.verdict === "unread"
                ? t("pane.unread")
                : t("pane.output-verdict", { verdict: sentencesOf(translator, verdict).main[0] })
            }
          />
          <DialogButton dialog="verdict">{t("pane.check")}</DialogButton>
        </div>
      )}
      {replay && findings.length === 0 && (verdict?.verdict ?? "unread") === "unread" && (
        <p class="note">{t("pane.no-findings")}</p>
      )}
    </>
  );
}

export const FindingsPane = () => (
  <Pane name="findings" title={useTranslator().t("pane.findings")}>
    <Findings />
  </Pane>
);

export const FindingsDialog = () => (
  <Dialog title={useTranslator().t("pane.findings")}>
    <div>
      <Findings />
    </div>
  </Dialog>
);

/** @param {{ replay: Replay }} props */
export function WaitingCard({ replay }) {
  const { state, timeline } = useLab();
  const { array } = replayMoment(timeline.readable) ?? {};
  const [name, discipline] = replay.overview.board?.waiting ?? [];
  const shape = discipline && SHAPES[discipline];
  // A drawing of the array shows them itself.
  const isDrawn = shape && drawingOf(state, shape, timeline.readable.track) !== "entries";
  const indices = array && !isDrawn ? array.pointers.map(([name, index]) => `${name} = ${index}`) : [];
  return shape ? (
    <EntriesCard
      shape={shape}
      titleKey={`held.${discipline}`}
      side={0}
      detail={[name, ...indices].join(" · ")}
    />
  ) : null;
}
