// The whole draft: its title, the order of its pages, and other lessons to start from.

import { byLanguage } from "../../state/lesson-file.js";
import { PAGES } from "../../state/lessons.js";
import { useHost, useWords } from "../../ui/context.js";
import { Button, Field, FileButton, IconButton } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialogs/dialog.jsx";
import { flawInWords, WordingInput } from "./page.jsx";

/** @import { WholeLab } from "../models.js" */

/** @param {{ lab: WholeLab }} props */
export function TitleField({ lab: { desk } }) {
  const { t } = useWords();
  return (
    <Field label={t("pages.lesson-title")}>
      <WordingInput
        wording={desk.draft.data.title}
        onEdit={(title) => desk.draft.change({ title }, "title")}
      />
    </Field>
  );
}

/** @param {{ lab: WholeLab }} props */
export function PagesDialog({ lab }) {
  const words = useWords();
  const { t, pick } = words;
  const { receiveFiles } = useHost();
  const { desk, dialogs } = lab;
  const { draft } = desk;
  const { pages } = draft.data;
  return (
    <Dialog dialogs={dialogs} title={t("pages.title")} class="making">
      <div class="bar titled">
        <TitleField lab={lab} />
        <IconButton name="undo" off={draft.past.length === 0} onPress={() => draft.undo()} />
        <IconButton name="redo" off={draft.future.length === 0} onPress={() => draft.redo()} />
      </div>
      {pages.length === 0 && <p>{t("pages.none")}</p>}
      <ol class="drafted">
        {pages.map((page, index) => {
          const { task } = page;
          const flaw = draft.flawOf(page);
          return (
            <li key={page.id} class="bar">
              <div class="wide">
                <strong>{`${index + 1}. ${pick(byLanguage(page.title))}`}</strong>{" "}
                {task && (
                  <span class="note">{`${t(`kind.${task.kind}`)} · ${t("task.points", { total: task.points })}`}</span>
                )}
                {flaw && <p class="flaw">{flawInWords(words, flaw)}</p>}
              </div>
              <Button onPress={() => desk.editPage(page.id)}>{t("pages.edit")}</Button>
              <IconButton name="earlier" off={index === 0} onPress={() => draft.move(index, -1)} />
              <IconButton
                name="later"
                off={index === pages.length - 1}
                onPress={() => draft.move(index, 1)}
              />
              <IconButton name="remove" onPress={() => draft.remove(index)} />
            </li>
          );
        })}
      </ol>
      <h3>{t("pages.other")}</h3>
      <div class="bar">
        <Button onPress={() => desk.replaceDraft()}>{t("pages.new")}</Button>
        <FileButton label={t("pages.open")} onFiles={receiveFiles} />
      </div>
      <div class="bar">
        {PAGES.filter(({ number }) => number === 1).map(({ lesson, lessonTitle }) => (
          <Button onPress={() => desk.copyBuiltIn(lesson, words)}>
            {t("pages.copy", { title: pick(lessonTitle) })}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
