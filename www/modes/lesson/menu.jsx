// The Lessons menu: every lesson, and the pages of the one that is open.

import { PAGES } from "../../state/lessons.js";
import { useWords } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { Menu } from "../../ui/menu.jsx";

/** @param {{ guide: import("../../state/guide.js").Guide }} props */
export function LessonsMenu({ guide }) {
  const { t, pick } = useWords();
  const { lesson, number } = guide.page ?? {};
  return (
    <Menu label={t("lesson.menu")}>
      {PAGES.map((page) => (
        <>
          {page.number === 1 && (
            <Button class="lesson-name" onPress={() => guide.open(page)}>
              {pick(page.lessonTitle)}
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
    </Menu>
  );
}
