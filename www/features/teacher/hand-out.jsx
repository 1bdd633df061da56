// Hand out: what is wrong with the draft, and each form in which it can travel.

import { hasTasks } from "../../store/lessons.js";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { isLocalPage, lessonCode, lessonLink, lessonPage, ScriptButton } from "../export/index.js";
import { draftField, lessonOfDraft } from "./draft.js";
import { selectPage } from "./editing.js";
import { flawInWords, flawOf } from "./flaws.js";
import { TitleField } from "./pages.jsx";
import { scormZip } from "./scorm-zip.js";

/** @import { Lesson } from "../../store/types.js" */

export function HandOutDialog() {
  const translator = useTranslator();
  const { t } = translator;
  const { state, dispatch } = useLab();
  const { data } = draftField.of(state);
  const { value: lesson, problem } = lessonOfDraft(data);
  const flaws = data.pages.flatMap((page, index) => {
    const flaw = flawOf(page, data.pages);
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
      {lesson && <Ways lesson={lesson} />}
    </Dialog>
  );
}

/** @param {{ lesson: Lesson }} props */
function Ways({ lesson }) {
  const { download, isStandalone, isSandboxed } = useHost();
  const { t, pick } = useTranslator();
  const title = pick(lesson.title) || t("teacher.untitled");
  const json = `${JSON.stringify(lesson.data, null, 2)}\n`;
  const files = {
    page: () => download(`${title}.html`, lessonPage(lesson, title)),
    scorm: () => download(`${title}.zip`, scormZip(lesson, title)),
    file: () => download(`${title}.json`, json),
  };
  return (
    <>
      {hasTasks(lesson) && <p>{t("hand-out.no-exam")}</p>}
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
