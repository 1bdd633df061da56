// The bar on top: the name, the tabs, the lessons, Share, Present and the language.

import { LANGUAGES, nameOfLanguage } from "../engine/words.js";
import { LESSONS } from "../state/lessons.js";
import { PAGE_CHOICES } from "../state/settings.js";
import { useWords } from "../ui/context.js";
import { Button, IconButton, Select } from "../ui/controls.jsx";

/** @import { Shell } from "./shell.jsx" */

/** @param {{ shell: Shell }} props */
export function Header({ shell }) {
  const { t, language } = useWords();
  const { lab } = shell;
  const Name = shell.isStandalone ? "h1" : "strong";
  return (
    <div class="header setup" part="header">
      <Name class="name">Maze Lab</Name>
      <Tabs open={lab.settings.view} onOpen={(view) => lab.change({ view })} />
      {lab.editable && <Lessons shell={shell} />}
      <div class="bar actions">
        <Button onPress={() => lab.dialogs.open("share")}>{t("share.title")}</Button>
        <Button class="roomy" onPress={() => shell.present(true)}>
          {t("present.enter")}
        </Button>
        <Select
          class="language"
          label={t("option.language")}
          values={LANGUAGES}
          nameOf={nameOfLanguage}
          value={language}
          onChoose={(language) => shell.chooseLanguage(language)}
        />
        <IconButton name="keys" onPress={() => lab.dialogs.open("keys")} />
      </div>
    </div>
  );
}

/** @param {{ open: string, onOpen: (view: string) => void }} props */
function Tabs({ open, onOpen }) {
  const { t } = useWords();
  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const goToNeighbour = (event) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!change) return;
    event.preventDefault();
    const tabs = [...event.currentTarget.querySelectorAll("button")];
    const next = tabs.at(
      (tabs.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + change) % tabs.length,
    );
    next?.focus();
    next?.click();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={goToNeighbour}>
      {PAGE_CHOICES.view.map((view) => (
        <Button role="tab" aria-selected={view === open} onPress={() => onOpen(view)}>
          {t(`view.${view}`)}
        </Button>
      ))}
    </div>
  );
}

/** @param {{ shell: Shell }} props */
function Lessons({ shell }) {
  const { t } = useWords();
  const { lab } = shell;
  const { watch } = lab.modes;
  const nameOf = (/** @type {string} */ lesson) => ({ word: `lesson.${lesson}.name` });
  const toggleNotes = () => {
    watch.toggleNotes();
    shell.render();
    // On a phone they are further down the page.
    shell.root.querySelector(".notes")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="bar lessons">
      <Select
        label={t("lesson.label")}
        values={Object.keys(LESSONS)}
        nameOf={(lesson) => t("lesson.choice", { name: nameOf(lesson) })}
        // Once edited it is another entry, so that choosing the lesson again puts it back.
        value={lab.showsLessonMaze ? lab.lesson : undefined}
        otherwise={lab.lesson ? t("lesson.edited", { name: nameOf(lab.lesson) }) : t("lesson.none")}
        onChoose={(lesson) => lab.chooseLesson(lesson)}
      />
      <IconButton name="notes" aria-pressed={watch.showsNotes} off={!lab.lesson} onPress={toggleNotes} />
    </div>
  );
}
