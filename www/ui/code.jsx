// The algorithm as pseudocode, in C or in Python, with the line that has just run lit. A click on a
// line sets a breakpoint.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { rulesOfParams } from "../engine/catalog.js";
import { change } from "../store/change.js";
import { PAGE_CHOICES } from "../store/settings.js";
import { gapsIn, placeOf, settingsOf, toggleBreakpoint } from "../store/workspace.js";
import { GRAMMARS, pseudocodeGrammar, tokensOf } from "./colouring.js";
import { useHost, useLab, useTranslator } from "./context.js";
import { Button, IconButton, Tabs } from "./controls.jsx";
import { listingOf, programListingOf, wholeProgram } from "./listing.js";
import { Slot } from "./slot.jsx";

/** @import { ListedLine, Listing } from "./listing.js" */

const [PSEUDOCODE] = PAGE_CHOICES.code;
/** A listing of at most this many lines is set larger. */
const SHORT_LISTING = 5;
/** One of more than this many has two columns in its dialog. */
const LONG_LISTING = 18;

/**
 * Where room is short, the styles leave only its lit line and the button that calls `onEnlarge`.
 * @param {{ onEnlarge?: () => void }} props
 */
export function CodeCard({ onEnlarge }) {
  const translator = useTranslator();
  const { t } = translator;
  const { download } = useHost();
  const { state, dispatch, timeline } = useLab();
  const [settings, gapAt] = [settingsOf(state), gapsIn(state)];
  const { code } = settings;
  const listing =
    (code !== PSEUDOCODE && programListingOf(translator, settings, gapAt)) ||
    listingOf(translator, settings, gapAt);
  const { fileName, lines } = listing;
  const save = () => {
    const whole = wholeProgram(state, t);
    if (whole) download(whole.fileName, whole.text);
  };
  return (
    <div
      class="card code"
      part="code"
      data-program={fileName ? true : undefined}
      data-long={lines.length > LONG_LISTING || undefined}
      data-short={(!fileName && lines.length <= SHORT_LISTING) || undefined}
    >
      {rulesOfParams(settings).hasProgram && (
        <div class="bar">
          <Tabs
            name="code"
            values={PAGE_CHOICES.code}
            value={code}
            onChoose={(code) => dispatch(change, { code })}
          />
          {fileName && timeline.outline.track && (
            <Button
              class="extra"
              title={t("code.download-hint")}
              aria-label={t("code.download", { file: fileName })}
              onPress={save}
            >
              {t("button.download")}
            </Button>
          )}
          {fileName && timeline.outline.track && <Slot name="listing" />}
        </div>
      )}
      <Lines language={fileName ? code : undefined} listing={listing} />
      {onEnlarge && <IconButton name="listing" onPress={onEnlarge} />}
    </div>
  );
}

/** A program has a language, and pseudocode has none. @param {{ language: string | undefined, listing: Listing }} props */
function Lines({ language, listing: { lines, footnote } }) {
  const { state, dispatch, timeline } = useLab();
  const { breakpoints } = state;
  const { t } = useTranslator();
  const { track } = timeline.readable;
  const running = track?.frame.line ?? 0;
  const { variables = [], test } = language && track ? track.programState(language) : {};
  const lit = lines.filter(({ steps, runsIf = test }) => steps.includes(running) && runsIf === test);
  const list = useLitLinesInView([track?.index, language, placeOf(state), lines.length]);
  const coloured = useMemo(() => {
    const grammar = language ? GRAMMARS[language] : pseudocodeGrammar(t("code.keywords"));
    return lines.map(({ text }) =>
      tokensOf(text.trim(), grammar).map(({ text, kind }) =>
        kind ? <span class={`tok-${kind}`}>{text}</span> : text,
      ),
    );
  }, [lines]);
  /** A value is the one after the whole step, so it stands beside the last of the lit lines that uses it. @param {ListedLine} line */
  const valuesOn = (line) =>
    variables
      .filter(([name]) => lit.findLast(({ names }) => names?.includes(name)) === line)
      .map(([name, value]) => (
        <>
          {" "}
          <span class="values">{`${name} = ${value}`}</span>
        </>
      ));
  /** The line that is left where there is room for only one. */
  const foremost = lit[0] ?? lines[0];
  /** @param {ListedLine} line @param {number} index @param {boolean} [isLit] @param {boolean} [isForemost] */
  const drawn = (line, index, isLit, isForemost) => {
    const [step] = line.steps;
    const content = (
      <>
        <span class="number">{index + 1}</span>
        <code style={{ "--indent": Math.max(0, line.text.search(/\S/)) }}>
          {coloured[index]}
          {isLit && valuesOn(line)}
        </code>
      </>
    );
    return (
      <li class={isForemost ? "foremost" : undefined} data-gap={line.isGap || undefined}>
        {step ? (
          <Button
            aria-pressed={((breakpoints >> step) & 1) === 1}
            aria-current={isLit ? "step" : undefined}
            title={t("code.breakpoint")}
            onPress={() => dispatch(toggleBreakpoint, step)}
          >
            {content}
          </Button>
        ) : (
          <div>{content}</div>
        )}
      </li>
    );
  };
  // Preact skips a node that it has rendered before, so a step costs only the lines that it lights and puts out.
  const unlit = useMemo(() => lines.map((line, index) => drawn(line, index)), [lines, breakpoints]);
  return (
    <div class="cuttable">
      <div ref={list} class="lines">
        {language && footnote && <p class="note">{footnote}</p>}
        <ol aria-label={t(language ? `code.${language}` : "code.label")}>
          {lines.map((line, index) =>
            line === foremost || lit.includes(line)
              ? drawn(line, index, lit.includes(line), line === foremost)
              : unlit[index],
          )}
        </ol>
        {!language && footnote && <p class="note">{footnote}</p>}
      </div>
    </div>
  );
}

/** Scrolls a list to its lit lines, and tells the styles at which ends it is cut. @param {unknown[]} reasons It scrolls when one of these changes. */
function useLitLinesInView(reasons) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => showLitLines(/** @type {HTMLDivElement} */ (list.current)), reasons);
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (list.current);
    const observer = new ResizeObserver(() => showLitLines(box));
    observer.observe(box);
    box.addEventListener("scroll", () => markCutEnds(box));
    return () => observer.disconnect();
  }, []);
  return list;
}

/** Before the first step it shows the gaps, or else its beginning. Unlike `scrollIntoView`, this never scrolls the page. @param {HTMLElement} list */
function showLitLines(list) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...list.querySelectorAll(selector)]).filter(
      (line) => line.offsetHeight > 0,
    );
  const lit = find("[aria-current]");
  const wanted = lit.length > 0 ? lit : find("[data-gap]");
  const [first, last] = [wanted[0], wanted.at(-1)];
  if (last) {
    const bottom = last.offsetTop + last.offsetHeight;
    // They keep clear of the faded ends, as far as there is room.
    const margin = Math.max(
      0,
      Math.min(last.offsetHeight, (list.clientHeight - bottom + first.offsetTop) / 2),
    );
    const lowest = bottom + margin - list.clientHeight;
    list.scrollTop = Math.min(
      first.offsetTop - margin,
      Math.max(lit.length > 0 ? list.scrollTop : 0, lowest),
    );
  } else list.scrollTop = 0;
  markCutEnds(list);
}

/** @param {HTMLElement} list */
function markCutEnds({ scrollTop, scrollHeight, clientHeight, parentElement }) {
  parentElement?.toggleAttribute("data-cut-above", scrollTop > 2);
  parentElement?.toggleAttribute("data-cut-below", scrollTop + clientHeight < scrollHeight - 2);
}
