// Hand out: what is wrong with the draft, and each form in which it can travel.

import { flawInWords } from "../modes/teacher/page.jsx";
import { TitleField } from "../modes/teacher/pages.jsx";
import { useWords } from "../ui/context.js";
import { Button } from "../ui/controls.jsx";
import { Copyable, Dialog } from "../ui/dialogs/dialog.jsx";
import { scormZip } from "./scorm-zip.js";
import { isLocalPage, ScriptButton } from "./share.jsx";
import { lessonCode, lessonLink, lessonPage } from "./snippets.js";

/** @import { OwnLesson } from "../state/own-lesson.js" */
/** @import { Shell } from "./shell.jsx" */

export function HandOutDialog() {
  const words = useWords();
  const { t } = words;
  const { state, dispatch } = useLab();
  const { data } = draftField.of(state);
  const { value: lesson, problem } = lessonOfDraft(data);
  const flaws = data.pages.flatMap((page, index) => {
    const flaw = flawOf(page, data.pages);
    return flaw ? { id: page.id, page: index + 1, cause: flawInWords(words, flaw) } : [];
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
      {problem && !problem.page && <p class="flaw">{problem.describe(words)}</p>}
      {lesson && <Ways lesson={lesson} />}
    </Dialog>
  );
}

/** @param {{ lesson: Lesson }} props */
function Ways({ lesson }) {
  const { download, isStandalone, isSandboxed } = useHost();
  const { t, pick } = useWords();
  const title = pick(lesson.title) || t("desk.untitled");
  const json = `${JSON.stringify(lesson.data, null, 2)}\n`;
  const files = {
    page: () => download(`${title}.html`, lessonPage(lesson, title)),
    scorm: () => download(`${title}.zip`, scormZip(lesson, title)),
    file: () => download(`${title}.json`, json),
  };
  return (
    <>
      {tasksOf(lesson).length > 0 && <p>{t("hand-out.no-exam")}</p>}
      <div class="ways">
        {Object.entries(files).map(([name, save]) => (
          <div class="bar">
            <Button class={name === "page" ? "primary" : undefined} onPress={save}>
              {t(`hand-out.${name}`)}
            </Button>
            <p class="note">{t(`hand-out.${name}-help`)}</p>
          </div>
        ))}
      </div>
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
    </>
  );
}
