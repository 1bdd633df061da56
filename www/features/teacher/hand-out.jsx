// Hand out: what is wrong with the draft, and each form in which it can travel.

import { useMemo } from "preact/hooks";
import { hasTasks } from "../../store/lessons.js";
import { lessonFile } from "../../store/teacher-lesson.js";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { isLocalPage, lessonCode, lessonLink, lessonPage, ScriptButton } from "../export/index.js";
import { usePackChoice } from "../packs/index.js";
import { ChangeQuestions } from "./change.jsx";
import { draftField } from "./draft.js";
import { selectPage, titleOf } from "./editing.js";
import { flawInWords, flawOf, untriedPages } from "./flaws.js";
import { TitleField } from "./pages.jsx";
import { changeOf, lastHandedOut, lessonOfDraft, noteHandedOut, withoutLeaks } from "./revisions.js";
import { scormZip } from "./scorm-zip.js";

/** @import { Lesson } from "../../store/types.js" */

export function HandOutDialog() {
  const translator = useTranslator();
  const { t } = translator;
  const { state, dispatch } = useLab();
  const draft = draftField.of(state);
  const [{ data }, { value: lesson, problem }, untried] = [
    draft,
    lessonOfDraft(draft),
    untriedPages(state).length,
  ];
  const isDecided = data.pages.every((page) => changeOf(page, lastHandedOut(draft, page)) !== "undecided");
  const flaws = data.pages.flatMap((page, index) => {
    const flaw = flawOf(state, page);
    return flaw ? { id: page.id, page: index + 1, cause: flawInWords(translator, flaw) } : [];
  });
  return (
    <Dialog title={t("hand-out.title")} class="making">
      <div class="bar titled">
        <TitleField />
      </div>
      {flaws.map(({ id, page, cause }) => (
        <div class="bar">
          <p class="flaw">{t("error.on-page", { page, cause })}</p>
          <Button onPress={() => dispatch(selectPage, id)}>{t("hand-out.edit", { page })}</Button>
        </div>
      ))}
      {problem && !problem.page && <p class="flaw">{problem.describe(translator)}</p>}
      {untried > 0 && <p class="note">{t("hand-out.trying", { count: untried })}</p>}
      <ChangeQuestions />
      {lesson &&
        (isDecided ? <Ways lesson={withoutLeaks(lesson, data)} /> : <p>{t("hand-out.undecided")}</p>)}
    </Dialog>
  );
}

/** @param {{ lesson: Lesson }} props */
function Ways({ lesson }) {
  const { lab, download, isStandalone, isSandboxed } = useHost();
  const translator = useTranslator();
  const { t } = translator;
  const title = titleOf(translator, lesson);
  const json = useMemo(() => lessonFile(lesson.data), [lesson]);
  const noteUse = () => lab.dispatch(noteHandedOut);
  const languages = lesson.pages.flatMap(({ program }) => program?.language ?? []);
  const packs = usePackChoice(undefined, languages);
  const files = {
    page: () => download(`${title}.html`, lessonPage(lesson, title, packs.scripts())),
    scorm: () => download(`${title}.zip`, scormZip(lesson, title, packs.scripts())),
    file: () => download(`${title}.json`, json),
  };
  // A text may be copied in ways that the page does not hear of, but not without the focus.
  return (
    <div class="fields" onClickCapture={noteUse} onFocusCapture={noteUse}>
      {hasTasks(lesson) && <p>{t("hand-out.no-exam")}</p>}
      <div class="ways">
        {Object.entries(files).map(([name, save]) => (
          <div class="bar">
            <Button class={name === "page" ? "primary" : undefined} off={!packs.isReady} onPress={save}>
              {t(`hand-out.${name}`)}
            </Button>
            <p class="note">{t(`hand-out.${name}-help`)}</p>
          </div>
        ))}
      </div>
      {packs.field}
      {languages.length > 0 && <p class="note">{t("hand-out.packs")}</p>}
      {lesson.pages.some(({ task }) => task?.kind === "text") && <p class="note">{t("hand-out.text")}</p>}
      {isStandalone && (
        <Copyable
          label={t(isLocalPage() ? "hand-out.local-link" : "share.link")}
          text={lessonLink(lesson)}
          rows={2}
        />
      )}
      <Copyable label={t("share.element")} text={lessonCode(lesson)} rows={3}>
        <ScriptButton />
      </Copyable>
      {isSandboxed && <Copyable label={t("hand-out.as-text")} text={json} rows={2} />}
    </div>
  );
}
