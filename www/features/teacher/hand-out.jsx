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

/** @param {{ shell: Shell }} props */
export function HandOutDialog({ shell }) {
  const words = useWords();
  const { t } = words;
  const { lab } = shell;
  const { desk } = lab;
  const { value: lesson, problem } = desk.draft.result;
  const flaws = desk.draft.data.pages.flatMap((page, index) => {
    const flaw = desk.draft.flawOf(page);
    return flaw ? { id: page.id, page: index + 1, cause: flawInWords(words, flaw) } : [];
  });
  return (
    <Dialog dialogs={lab.dialogs} title={t("hand-out.title")} class="making">
      <div class="bar titled">
        <TitleField lab={lab} />
      </div>
      {flaws.map(({ id, page, cause }) => (
        <div class="bar">
          <p class="flaw">{t("error.on-page", { page, cause })}</p>
          <Button onPress={() => desk.editPage(id)}>{t("hand-out.edit", { page })}</Button>
        </div>
      ))}
      {problem && !problem.page && <p class="flaw">{problem.describe(words)}</p>}
      {lesson && <Ways shell={shell} lesson={lesson} />}
    </Dialog>
  );
}

/** @param {{ shell: Shell, lesson: OwnLesson }} props */
function Ways({ shell, lesson }) {
  const { t, pick } = useWords();
  const title = pick(lesson.title) || t("desk.untitled");
  const json = `${JSON.stringify(lesson.data, null, 2)}\n`;
  const files = {
    page: () => shell.download(`${title}.html`, lessonPage(lesson, title)),
    scorm: () => shell.download(`${title}.zip`, scormZip(lesson, title)),
    file: () => shell.download(`${title}.json`, json),
  };
  return (
    <>
      {lesson.tasks.length > 0 && <p>{t("hand-out.no-exam")}</p>}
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
      {shell.isStandalone && (
        <Copyable
          label={t(isLocalPage() ? "hand-out.local-link" : "share.link")}
          text={lessonLink(lesson)}
          rows={2}
        />
      )}
      <Copyable label={t("share.element")} text={lessonCode(lesson)} rows={3}>
        <ScriptButton />
      </Copyable>
      {shell.isSandboxed && <Copyable label={t("hand-out.as-text")} text={json} rows={2} />}
    </>
  );
}
