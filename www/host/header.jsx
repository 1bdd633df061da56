// The bar on top: the name, the tabs, the lessons, Share, Present and the language.

import { LANGUAGES, nameOfLanguage } from "../engine/translator.js";
import { LessonsMenu } from "../features/lessons/index.js";
import { openTab } from "../store/change.js";
import { PAGE_CHOICES, tabOf } from "../store/settings.js";
import { openDialog } from "../store/state.js";
import { hasTools, isOnTask, settingsOf } from "../store/workspace.js";
import { DialogButton } from "../ui/bars.jsx";
import { useTranslator } from "../ui/context.js";
import { Button, IconButton, Select, Tabs } from "../ui/controls.jsx";

/** @import { Shell } from "./shell.jsx" */

/** @param {{ shell: Shell }} props */
export function Header({ shell }) {
  const { t, language } = useTranslator();
  const { state, dispatch } = shell.lab;
  const Name = shell.isStandalone ? "h1" : "strong";
  return (
    <div class="header setup" part="header">
      <Name class="name">Maze Lab</Name>
      {!isOnTask(state) && (
        <Tabs
          name="view"
          values={PAGE_CHOICES.view}
          value={tabOf(settingsOf(state))}
          onChoose={(view) => dispatch(openTab, view)}
        />
      )}
      <div class="bar actions">
        {hasTools(state) && <LessonsMenu />}
        <DialogButton dialog="share">{t("share.title")}</DialogButton>
        <Button class="roomy" onPress={() => shell.present(true)}>
          {t("present.enter")}
        </Button>
        <Select
          class="language"
          label={t("option.language")}
          values={LANGUAGES}
          nameOf={nameOfLanguage}
          value={language}
          onChoose={(language) => shell.choose("lang", language)}
        />
        <IconButton name="keys" onPress={() => dispatch(openDialog, "keys")} />
      </div>
    </div>
  );
}
