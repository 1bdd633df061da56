// The Lessons menu: every lesson, the pages of the one that is open, and the way to the teacher's desk.

import { PAGES } from "../../state/lessons.js";
import { useWords } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { Menu } from "../../ui/menu.jsx";

/** @param {{ lab: import("../models.js").WholeLab }} props */
export function LessonsMenu({ lab: { guide, classwork, desk, presenting } }) {
  const { t, pick } = useWords();
  const { lesson, number } = guide.page ?? {};
  const own = classwork.lent?.homework.lesson ?? classwork.lesson;
  return (
    <Menu label={t("lesson.menu")} hasCommands>
      {[...(own?.pages ?? []), ...PAGES].map((page) => (
        <>
          {page.number === 1 && (
            <Button class="lesson-name" onPress={() => guide.open(page)}>
              {pick(page.lessonTitle) || t("lesson.label")}
            </Button>
          )}
          {page.lesson === lesson && (
            <Button
              class="page-name"
              aria-current={page.number === number ? "page" : undefined}
              onPress={() => guide.open(page)}
            >
              {`${page.number}. ${pick(page.title)}`}
            </Button>
          )}
        </>
      ))}
      {!classwork.homework && !classwork.site && !presenting && (
        <Button class="desk-entry" onPress={() => desk.open()}>
          {t("desk.entry")}
        </Button>
      )}
    </Menu>
  );
}
