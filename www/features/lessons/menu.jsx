// The Lessons menu: every lesson, and the pages of the one that is open.

import { LESSONS } from "../../store/lessons.js";
import { placeOf } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { Menu } from "../../ui/menu.jsx";
import { Slot } from "../../ui/slot.jsx";
import { lessonsField, openPage } from "./state.js";

export function LessonsMenu() {
  const { t, pick } = useTranslator();
  const lab = useLab();
  const place = placeOf(lab.state);
  const own = place?.lesson.data ? place.lesson : lessonsField.of(lab.state).latest;
  return (
    <Menu label={t("lesson.menu")} hasCommands>
      {[...(own ? [own] : []), ...LESSONS].map((lesson) => (
        <>
          <Button class="lesson-name" onPress={() => openPage(lab, lesson)}>
            {pick(lesson.title) || t("lesson.label")}
          </Button>
          {lesson === place?.lesson &&
            lesson.pages.map(({ number, title }) => (
              <Button
                class="page-name"
                aria-current={number === place.page.number ? "page" : undefined}
                onPress={() => openPage(lab, lesson, number)}
              >
                {`${number}. ${pick(title)}`}
              </Button>
            ))}
        </>
      ))}
      <Slot name="lessons-menu" />
    </Menu>
  );
}
