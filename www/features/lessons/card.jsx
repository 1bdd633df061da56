// The lesson card: one page's words, and the way to the next.

import { useMemo } from "preact/hooks";
import { pagesOf, paramsOf } from "../../state/lessons.js";
import { useWords } from "../../ui/context.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";
import { Markdown } from "../../ui/markdown.jsx";
import { ProgressButton } from "../tasks/progress.jsx";

/** @import { Page } from "../../state/lessons.js" */
/** @import { WholeLab } from "../models.js" */

/** @param {{ lab: WholeLab, page: Page }} props */
export function LessonCard({ lab, page }) {
  const { t, pick } = useWords();
  const { guide } = lab;
  const { fit, isOnDetour } = guide;
  const pages = guide.canTurn ? pagesOf(page.lesson) : [page];
  // Tasks differ so much that there is nothing to keep still.
  const stacked = page.own?.tasks.length ? [page] : pages;
  const lesson = pick(page.lessonTitle) || t("lesson.label");
  return (
    <section class="card lesson" part="notes" aria-label={t("lesson.label")} data-own={page.own && true}>
      <div class="bar">
        <p class="place" data-changed={fit === "changed" || isOnDetour || undefined}>
          {guide.canTurn ? t("lesson.place", { lesson, number: page.number, count: pages.length }) : lesson}
        </p>
        {fit === "changed" && (
          <Button class="changed" title={t("lesson.changed-hint")} onPress={() => guide.follow("")}>
            {t("lesson.changed")}
          </Button>
        )}
        {isOnDetour && (
          <Button class="changed" onPress={() => guide.follow("")}>
            {t("lesson.restart")}
          </Button>
        )}
        <ProgressButton lab={lab} />
        {guide.canTurn && <Turning lab={lab} isLast={page.number === pages.length} />}
        <IconButton name="close-lesson" off={lab.isOnTask} onPress={() => guide.setOpen(false)} />
      </div>
      {/* The other pages lie unseen under this one, so the card keeps one height and nothing below it moves. */}
      <div class="pages">
        {stacked.map((other) => (
          <div
            key={other.key}
            tabIndex={page.own ? 0 : undefined}
            data-gaps={(other.gaps && !other.task) || undefined}
            data-shown={(other.number === page.number && fit !== "other-algorithm") || undefined}
          >
            <PageText lab={lab} page={other} />
          </div>
        ))}
        {fit === "other-algorithm" && <Elsewhere lab={lab} page={page} />}
      </div>
    </section>
  );
}

/** @param {{ lab: WholeLab, isLast: boolean }} props */
function Turning({ lab: { guide, classwork, dialogs }, isLast }) {
  const { t } = useWords();
  const handsIn = isLast && classwork.homework !== undefined;
  const leadsOn = isLast && !guide.page?.own;
  return (
    <>
      <IconButton name="previous-page" off={!guide.neighbour(-1)} onPress={() => guide.turn(-1)} />
      <Button
        class="next"
        off={!handsIn && !guide.neighbour(1)}
        onPress={() => (handsIn ? dialogs.open("progress") : guide.turn(1))}
      >
        {t(handsIn ? "progress.finish" : leadsOn ? "lesson.next-lesson" : "lesson.next")}
        <Icon name="next-page" />
      </Button>
    </>
  );
}

/** It is read once, and not again in every frame of play. @param {{ lab: WholeLab, page: Page }} props */
function PageText({ lab, page }) {
  const words = useWords();
  const { t, pick } = words;
  const { editable } = lab;
  /** @param {string} fragment */
  const hrefOf = (fragment) => `#${new URLSearchParams({ ...page.names, ...paramsOf(fragment) })}`;
  return useMemo(
    () => (
      <>
        {pick(page.title) && <h2>{pick(page.title)}</h2>}
        <Markdown
          text={editable && page.edit ? `${pick(page.text)} ${pick(page.edit)}` : pick(page.text)}
          hrefOf={hrefOf}
          onFollow={(fragment) => lab.guide.follow(fragment)}
        />
        {page.gaps && !page.task && (
          <>
            <Button class="gaps" onPress={() => lab.dialogs.open("listing")}>
              {t("exercise.see-gaps")}
            </Button>
            <Button onPress={() => lab.modes.watch.showAnswers()}>{t("exercise.show")}</Button>
          </>
        )}
      </>
    ),
    [words, page, editable],
  );
}

/** The page's words would be untrue of another algorithm, so these take their place. @param {{ lab: WholeLab, page: Page }} props */
function Elsewhere({ lab: { guide, settings }, page }) {
  const { t, pick } = useWords();
  const { suggestion } = guide;
  const [chosen, taught] = [settings, page.settings].map(({ algorithm }) => t(`${algorithm}.name`));
  return (
    <div data-shown>
      <p>{t("lesson.elsewhere", { chosen, taught })}</p>
      <div class="bar">
        <Button onPress={() => guide.follow("")}>{t("lesson.return")}</Button>
        {suggestion && guide.canTurn && (
          <Button onPress={() => guide.open(suggestion)}>
            {t("lesson.suggestion", { lesson: pick(suggestion.lessonTitle) })}
          </Button>
        )}
      </div>
    </div>
  );
}
