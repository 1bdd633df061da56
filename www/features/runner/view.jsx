// The My program tab: the program's maze beside its source.

import { Stage } from "../../board/stage.jsx";
import { programOf as listingOf } from "../../engine/catalog.js";
import { mazeOn } from "../../engine/replay.js";
import { change } from "../../store/change.js";
import { modeOf } from "../../store/settings.js";
import { closeDialog, openDialog } from "../../store/state.js";
import { hasTools, isOnTask, mazeOf, settingsOf } from "../../store/workspace.js";
import { DialogButton } from "../../ui/bars.jsx";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button, FileButton, Prose, Select } from "../../ui/controls.jsx";
import { textOfLines, wholeProgram } from "../../ui/listing.js";
import { Menu } from "../../ui/menu.jsx";
import { GridChoice, ProgramBoard, TestedMaze } from "./board.jsx";
import { receiveFiles } from "./files.js";
import { CallsPane, FindingsPane, NewsCard, OutputPane, WaitingCard } from "./panels.jsx";
import { ENDINGS, hasLocks, LANGUAGES, NO_PROGRAM } from "./program.js";
import { runProgram, stopProgram, testProgram } from "./running.js";
import { SourceCard } from "./source.jsx";
import {
  chooseLanguage,
  hasPageProgram,
  openRunner,
  pageProgramOf,
  programOf,
  progressField,
  replaceProgram,
  runField,
  showEarlier,
  shownByTest,
  sourceField,
  termsOf,
} from "./state.js";
import { FamiliesPane } from "./test.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Program } from "./program.js" */

/** A program in any other language is run by the student, who pastes what it printed. */
const OTHER = "other";

/** @param {{ children?: ComponentChildren, commands?: ComponentChildren }} props They come above its buttons, and in its menu. */
export function RunnerView({ children, commands }) {
  const { replay, tested } = runField.of(useLab().state);
  const [board, hasFindings] = [replay?.overview.board, Boolean(replay?.overview.findings.length)];
  const hasFamilies = Boolean(tested?.report.total);
  return (
    <>
      <div class="column left">
        {replay && board ? <ProgramBoard replay={replay} board={board} /> : <NoBoard />}
        {replay && <WaitingCard replay={replay} />}
        {hasFamilies ? <FamiliesPane /> : <OutputPane />}
      </div>
      <div class="column right">
        {children}
        <ProgramBar commands={commands} />
        <NewsCard />
        <SourceCard />
        <div
          class="under"
          data-findings={hasFindings ? "" : undefined}
          data-tested={hasFamilies || undefined}
          data-idle={!replay || undefined}
        >
          <CallsPane />
          {hasFamilies && <OutputPane />}
          {(hasFindings || !hasFamilies) && <FindingsPane />}
        </div>
      </div>
    </>
  );
}

function NoBoard() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const [{ replay, tested }, { language, source }] = [runField.of(state), programOf(state)];
  const shown = shownByTest(state);
  // The page knows these mazes, though no run has shown them among the program's variables.
  if (tested?.other && shown)
    return (
      <>
        <TestedMaze own={tested.own} other={tested.other} />
        <Stage scene={{ maze: mazeOn(shown.maze), base: 0, rightRoute: shown.route }} />
      </>
    );
  if (termsOf(state) || hasPageProgram(state))
    return <Stage scene={{ maze: mazeOf(state), base: Number(settingsOf(state).base) }} />;
  const hasRun = Boolean(replay?.overview.steps);
  const tryExample = () => {
    const code = language === "python" ? language : "c";
    const { lines = [] } =
      listingOf({ algorithm: "bfs", seed: settingsOf(state).seed }, code, mazeOf(state)) ?? {};
    dispatch(replaceProgram, { ...NO_PROGRAM, language: code, source: textOfLines(lines) });
  };
  return (
    <div class="card welcome">
      <h2>{t(hasRun ? "welcome.no-maze" : "welcome.title")}</h2>
      <Prose text={t(hasRun ? "welcome.still-runs" : "welcome.text")} />
      {!hasRun && <Prose text={t("welcome.other")} />}
      {replay && <GridChoice replay={replay} />}
      {!source.trim() && <Button onPress={tryExample}>{t("welcome.example")}</Button>}
    </div>
  );
}

/** It is in the checker's view too, which is this tab's way for other languages. */
export function LanguageChoice() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  /** @param {Program["language"] | typeof OTHER} language */
  const choose = (language) =>
    dispatch((state) =>
      language === OTHER
        ? change(state, { exercise: "check" }, true)
        : openRunner(chooseLanguage(state, language)),
    );
  return (
    <Select
      label={t("language.label")}
      values={[...LANGUAGES, OTHER]}
      nameOf={(language) => t(`language.${language}`)}
      value={modeOf(settingsOf(state)) === "check" ? OTHER : programOf(state).language}
      onChoose={choose}
    />
  );
}

/** @param {{ commands: ComponentChildren }} props */
function ProgramBar({ commands }) {
  const { t } = useTranslator();
  const { lab, download } = useHost();
  const { state, dispatch } = lab;
  const [program, { earlier }, { progress }] = [
    programOf(state),
    sourceField.of(state),
    progressField.of(state),
  ];
  const [{ language, source, input, files, claim, origin }, task, given] = [
    program,
    termsOf(state),
    pageProgramOf(state),
  ];
  const count = Object.keys(files).length + (input ? 1 : 0);
  const isPageProgram = hasPageProgram(state);
  const isSet = Boolean(task) || isPageProgram;
  return (
    <div class="bar program-bar">
      {!isSet && <LanguageChoice />}
      {(task ? !hasLocks(program) && !task.isReadOnly : !isPageProgram) && (
        <FileButton label={t("source.open")} multiple onFiles={(files) => receiveFiles(lab, files)} />
      )}
      {(!isSet || count > 0) && (
        <DialogButton dialog="input">
          {count > 0 ? t("input.button-count", { count }) : t("input.button")}
        </DialogButton>
      )}
      <Menu label={t("source.more")} hasCommands>
        <Button off={!source.trim()} onPress={() => download(`maze.${ENDINGS[language]}`, source)}>
          {t("button.download")}
        </Button>
        {given && isPageProgram && (
          <Button off={source === given.source} onPress={() => dispatch(replaceProgram, given)}>
            {t("source.restart")}
          </Button>
        )}
        {origin && !task && (
          <Button onPress={() => dispatch(replaceProgram, NO_PROGRAM)}>{t("source.new")}</Button>
        )}
        {earlier.length > 0 && !task && (
          <Button onPress={() => dispatch(showEarlier)}>{t("source.earlier")}</Button>
        )}
        {commands}
      </Menu>
      <Button
        class="primary run"
        title={t("run.hint")}
        onPress={() => (progress ? stopProgram(lab) : runProgram(lab))}
      >
        {t(!progress ? "run.start" : progress.phase === "loading" ? "run.cancel" : "run.stop")}
      </Button>
      <Button
        class="test"
        off={Boolean(progress) || !source.trim()}
        onPress={() => (claim ? testProgram(lab, claim) : dispatch(openDialog, "claim"))}
      >
        {t("test.start")}
      </Button>
    </div>
  );
}

/** Beside one of our own listings. */
export function EditAndRun() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  if (!hasTools(state) || isOnTask(state) || state.isPresenting) return null;
  const open = () => {
    const language = /** @type {Program["language"]} */ (settingsOf(state).code);
    const program = { ...NO_PROGRAM, language, source: wholeProgram(state, t)?.text ?? "" };
    dispatch((state) => openRunner(replaceProgram(closeDialog(state), program)));
  };
  return (
    <Button class="extra" onPress={open}>
      {t("source.edit-and-run")}
    </Button>
  );
}
