// The whole lab: header, the open tab, the transport, a dialog, and what a screen reader hears.

import { useLayoutEffect, useRef } from "preact/hooks";
import { withoutEmphasis } from "../engine/words.js";
import { ExperimentTextDialog } from "../modes/experiment/text.jsx";
import { LessonCard } from "../modes/lesson/card.jsx";
import { LessonsMenu } from "../modes/lesson/menu.jsx";
import { SlideExports } from "../modes/slides/view.jsx";
import { ProgressDialog, WorkAtRisk } from "../modes/tasks/progress.jsx";
import { RulesDialog } from "../modes/tasks/view.jsx";
import { DeskBar } from "../modes/teacher/bar.jsx";
import { MarksDialog } from "../modes/teacher/marks.jsx";
import { PageDialog } from "../modes/teacher/page.jsx";
import { PagesDialog } from "../modes/teacher/pages.jsx";
import { layoutOf, ModeView, scenesOnShow } from "../modes/view.jsx";
import { AnswersDialog } from "../modes/watch/answers.jsx";
import { ListingDialog } from "../modes/watch/view.jsx";
import { modeOf } from "../state/settings.js";
import { useWords } from "../ui/context.js";
import { Button, IconButton } from "../ui/controls.jsx";
import { ExportDialog } from "../ui/dialogs/export.jsx";
import { KeysDialog } from "../ui/dialogs/keys.jsx";
import { OpenDialog } from "../ui/dialogs/open.jsx";
import { GenerateDialog, ResizeDialog } from "../ui/dialogs/size.jsx";
import { TranscriptDialog } from "../ui/dialogs/transcript.jsx";
import { Steady, useSteady } from "../ui/skipping.jsx";
import { Transport } from "../ui/transport.jsx";
import { HandOutDialog } from "./hand-out.jsx";
import { Header } from "./header.jsx";
import { handleKey } from "./keys.js";
import { takesDrops, takeTransfer } from "./paste.js";
import { ShareDialog } from "./share.jsx";

/** @import { DialogName } from "../state/dialogs.js" */
/** @import { Notices } from "../state/notices.js" */
/** @import { Shell } from "./shell.jsx" */

/** @param {{ shell: Shell }} props */
export function App({ shell }) {
  const { t, language } = useWords();
  const { lab, focus, presses } = shell;
  const { mode, presenting, notices, dialogs, guide } = lab;
  const { page, layout } = useSteady(() => ({
    page: guide.isShown ? guide.page : undefined,
    layout: layoutOf(lab),
  }));
  return (
    <div
      {...focus.handlers}
      class="lab"
      part="lab"
      tabIndex={-1}
      role={shell.isStandalone ? "main" : undefined}
      lang={language}
      data-presenting={presenting || undefined}
      data-paper={mode === lab.modes.worksheet || undefined}
      onPointerDownCapture={(event) => {
        focus.isByPointer = true;
        presses.note(event);
      }}
      onChangeCapture={() => presses.noteListClosed()}
      onKeyDownCapture={() => presses.noteListClosed()}
      onKeyDown={(event) => handleKey(shell, event)}
      onPaste={(event) => takeTransfer(lab, event, event.clipboardData)}
      onDragOver={(event) => takesDrops(lab) && event.preventDefault()}
      onDrop={(event) => takeTransfer(lab, event, event.dataTransfer)}
      onFullscreenChange={() => shell.followFullScreen()}
    >
      <div class="page">
        <Steady>
          <Header shell={shell} />
          <DeskBar lab={lab} />
          <WorkAtRisk lab={lab} />
          <ProblemBar notices={notices} />
        </Steady>
        <div
          class="view"
          role="tabpanel"
          aria-label={t(`view.${lab.settings.view}`)}
          data-mode={lab.isOnTask ? "task" : modeOf(lab.settings)}
          data-layout={layout}
          data-lesson={page && true}
        >
          <Steady>{page && <LessonCard lab={lab} page={page} />}</Steady>
          <ModeView lab={lab} />
        </div>
      </div>
      {(mode.hasTimeline || presenting) && (
        <Transport
          player={mode.hasTimeline ? lab.player : undefined}
          onMoved={() => lab.announceStep()}
          onChange={(changes) => lab.change(changes)}
        >
          {presenting && lab.hasTools && <LessonsMenu lab={lab} />}
          {presenting && <Button onPress={() => shell.present(false)}>{t("present.leave")}</Button>}
        </Transport>
      )}
      <LiveRegion announcements={notices.announcements} />
      {dialogs.current && (
        <OpenedDialog key={dialogs.current.number} shell={shell} name={dialogs.current.name} />
      )}
    </div>
  );
}

/** @param {{ notices: Notices }} props */
function ProblemBar({ notices }) {
  const words = useWords();
  if (!notices.problem) return null;
  return (
    <div class="problem bar" part="error">
      <p role="alert">{notices.problem.describe(words)}</p>
      <IconButton name="close" onPress={() => notices.dismiss()} />
    </div>
  );
}

/** @param {Pick<Notices, "announcements">} props */
function LiveRegion({ announcements }) {
  const words = useWords();
  const region = useRef(/** @type {HTMLDivElement | null} */ (null));
  const said = useRef(/** @type {unknown[]} */ ([]));
  // Each announcement is a new text node, or the same words twice would be heard only once.
  useLayoutEffect(() => {
    const all = Object.values(announcements);
    const news = all.flatMap((one) => (one && !said.current.includes(one) ? one.phrase(words) : []));
    said.current = all;
    region.current?.replaceChildren(withoutEmphasis(news.join(". ")));
  }, [announcements]);
  return <div ref={region} class="unseen" role="status" />;
}

/** @param {{ shell: Shell, name: DialogName }} props */
function OpenedDialog({ shell, name }) {
  const { lab } = shell;
  const { dialogs, editor, modes } = lab;
  switch (name) {
    case "open":
      return <OpenDialog dialogs={dialogs} editor={editor} />;
    case "generate":
      return <GenerateDialog dialogs={dialogs} editor={editor} />;
    case "resize":
      return <ResizeDialog dialogs={dialogs} editor={editor} />;
    case "export":
      return (
        <ExportDialog
          dialogs={dialogs}
          scenes={scenesOnShow(lab)}
          more={(palette) => <SlideExports lab={lab} palette={palette} />}
        />
      );
    case "share":
      return <ShareDialog shell={shell} />;
    case "keys":
      return <KeysDialog dialogs={dialogs} />;
    case "transcript":
      return <TranscriptDialog dialogs={dialogs} />;
    case "answers":
      return <AnswersDialog model={modes.watch} />;
    case "listing":
      return <ListingDialog model={modes.watch} />;
    case "experiment-text":
      return <ExperimentTextDialog model={modes.experiment} />;
    case "rules":
      return <RulesDialog lab={lab} />;
    case "progress":
      return <ProgressDialog lab={lab} />;
    case "page":
      return <PageDialog lab={lab} />;
    case "pages":
      return <PagesDialog lab={lab} />;
    case "hand-out":
      return <HandOutDialog shell={shell} />;
    case "marks":
      return <MarksDialog lab={lab} />;
  }
}
