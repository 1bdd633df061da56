// The Lessons menu: every lesson, and the pages of the one that is open.

export function LessonsMenu() {
  const { t, pick } = useWords();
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
