// The whole lab: header, the open activity, the transport, a dialog, and what a screen reader hears.

import { useLayoutEffect, useRef } from "preact/hooks";
import { withoutEmphasis } from "../engine/translator.js";
import { FEATURES } from "../features/index.js";
import { isLessonShown, LessonCard, LessonsMenu } from "../features/lessons/index.js";
import { activityOf } from "../store/features.js";
import { modeOf, tabOf } from "../store/settings.js";
import { dismiss } from "../store/state.js";
import { hasTimeline, hasTools, isOnTask, workspaceOf } from "../store/workspace.js";
import { useLab, useTranslator } from "../ui/context.js";
import { Button, IconButton } from "../ui/controls.jsx";
import { Slot } from "../ui/slot.jsx";
import { Transport } from "../ui/transport.jsx";
import { Header } from "./header.jsx";
import { handleKey } from "./keys.js";
import { KeysDialog } from "./keys-dialog.jsx";
import { takesDrops, takeTransfer } from "./paste.js";

/** @import { ComponentType } from "preact" */
/** @import { Shell } from "./shell.jsx" */

/** @type {Record<string, ComponentType>} */
const DIALOGS = Object.assign({ keys: KeysDialog }, ...FEATURES.map(({ dialogs }) => dialogs));

/** @param {{ shell: Shell }} props */
export function App({ shell }) {
  const { t, language } = useTranslator();
  const { lab, focus, presses } = shell;
  const { state } = lab;
  const [{ isPresenting, dialog }, { View, layout }] = [state, activityOf(state)];
  const { settings, place, activity } = workspaceOf(state);
  const mode = isOnTask(state) ? "task" : modeOf(settings);
  const hasLesson = isLessonShown(state);
  const OpenDialog = dialog && DIALOGS[dialog.name];
  return (
    <div
      {...focus.handlers}
      class="lab"
      part="lab"
      tabIndex={-1}
      role={shell.isStandalone ? "main" : undefined}
      lang={language}
      data-presenting={isPresenting || undefined}
      data-paper={mode === "worksheet" || undefined}
      onPointerDownCapture={(event) => {
        focus.isByPointer = true;
        presses.note(event);
      }}
      onChangeCapture={() => presses.noteListClosed()}
      onKeyDownCapture={() => presses.noteListClosed()}
      onKeyDown={(event) => handleKey(shell, event)}
      onPaste={(event) => takeTransfer(lab, event, event.clipboardData)}
      onDragOver={(event) => takesDrops(state) && event.preventDefault()}
      onDrop={(event) => takeTransfer(lab, event, event.dataTransfer)}
      onFullscreenChange={() => shell.followFullScreen()}
    >
      <div class="page">
        <Header shell={shell} />
        <Slot name="under-header" />
        <div
          class="view"
          {...(!isOnTask(state) && { role: "tabpanel", "aria-label": t(`view.${tabOf(settings)}`) })}
          data-mode={activity === "code-task" ? "program" : mode}
          data-layout={layout(state, lab.timeline.outline)}
          data-lesson={hasLesson || undefined}
        >
          {hasLesson && <LessonCard />}
          <View key={activity && place?.page.id} />
        </div>
      </div>
      <div class="footer" data-mode={mode}>
        <div class="notices">
          <Slot name="notices" />
          <ProblemNotice />
        </div>
        {(hasTimeline(state) || isPresenting) && (
          <Transport>
            {isPresenting && hasTools(state) && <LessonsMenu />}
            {isPresenting && <Button onPress={() => shell.present(false)}>{t("present.leave")}</Button>}
          </Transport>
        )}
      </div>
      <LiveRegion />
      {OpenDialog && <OpenDialog key={dialog.number} />}
    </div>
  );
}

function ProblemNotice() {
  const translator = useTranslator();
  const { state, dispatch } = useLab();
  if (!state.problem) return null;
  return (
    <div class="problem bar" part="error">
      <p role="alert">{state.problem.describe(translator)}</p>
      <IconButton name="close" onPress={() => dispatch(dismiss)} />
    </div>
  );
}

function LiveRegion() {
  const translator = useTranslator();
  const announcements = useLab().announcements.value;
  const region = useRef(/** @type {HTMLDivElement | null} */ (null));
  const said = useRef(/** @type {unknown[]} */ ([]));
  // Each announcement is a new text node, or the same words twice would be heard only once.
  useLayoutEffect(() => {
    const all = [announcements.action, announcements.run];
    const news = all.flatMap((one) => (one && !said.current.includes(one) ? one.phrase(translator) : []));
    said.current = all;
    region.current?.replaceChildren(withoutEmphasis(news.join(". ")));
  }, [announcements]);
  return <div ref={region} class="unseen" role="status" />;
}
