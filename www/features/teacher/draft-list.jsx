// The teacher's other lessons: those that the browser keeps, and the ways to begin another.

import { useState } from "preact/hooks";
import { LESSONS } from "../../store/lessons.js";
import { useHost, useTranslator } from "../../ui/context.js";
import { Button, FileButton } from "../../ui/controls.jsx";
import { draftField, EMPTY } from "./draft.js";
import { draftsField, removeDraft } from "./drafts.js";
import { copyBuiltIn, editDraft, saveAsNewLesson, titleOf } from "./editing.js";
import { timeText } from "./reports.js";
import { editionOf } from "./revisions.js";

export function OtherLessons() {
  const translator = useTranslator();
  const { t, pick } = translator;
  const { lab, receiveFiles } = useHost();
  const [removing, setRemoving] = useState("");
  const others = draftsField.of(lab.state).others.filter(({ data }) => data.title || data.pages.length > 0);
  return (
    <>
      <div class="bar">
        <Button
          off={draftField.of(lab.state).data.pages.length === 0}
          onPress={() => saveAsNewLesson(lab, translator)}
        >
          {t("pages.save-as")}
        </Button>
        <p class="note">{t("pages.save-as-help")}</p>
      </div>
      <h3>{t("pages.other")}</h3>
      {others.length > 0 && (
        <ul class="drafts">
          {others.map((draft) => (
            <li key={draft.key} class="bar">
              <p>
                <Button class="plain" onPress={() => editDraft(lab, draft, draft.key)}>
                  {titleOf(translator, draft.data)}
                </Button>{" "}
                <span class="note">
                  {t("pages.summary", { count: draft.data.pages.length, time: timeText(draft.saved) })}
                  {editionOf(draft) > 1 && ` · ${t("pages.edition", { edition: editionOf(draft) })}`}
                </span>
              </p>
              {removing === draft.key ? (
                <Button key="remove" onPress={() => removeDraft(lab, draft.key)}>
                  {t("pages.delete-now")}
                </Button>
              ) : null}
              <Button key="ask" onPress={() => setRemoving(removing === draft.key ? "" : draft.key)}>
                {t(removing === draft.key ? "pages.keep" : "pages.delete")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div class="bar">
        <Button onPress={() => editDraft(lab, EMPTY)}>{t("pages.new")}</Button>
        <FileButton label={t("pages.open")} onFiles={receiveFiles} />
      </div>
      <div class="bar built-in">
        {LESSONS.map((lesson) => (
          <Button onPress={() => copyBuiltIn(lab, lesson, translator)}>
            {t(lesson.pages.some(({ homework }) => homework) ? "pages.copy-homework" : "pages.copy", {
              title: pick(lesson.title),
            })}
          </Button>
        ))}
      </div>
    </>
  );
}
