// The lesson card: one page's words, and the way to the next.

import { fitOf } from "../../store/fit.js";
import { hasTasks } from "../../store/lessons.js";
import { paramsOf } from "../../store/params.js";
import { defaults } from "../../store/settings.js";
import { openDialog } from "../../store/state.js";
import { namesOf } from "../../store/teacher-lesson.js";
import { isEditable, isOnTask, placeOf, settingsOf, workspaceOf } from "../../store/workspace.js";
import { DialogButton } from "../../ui/bars.jsx";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";
import { Slot } from "../../ui/slot.jsx";
import { showAnswers } from "../watch/index.js";
import { Markdown } from "./markdown.jsx";
import {
  bringDrawingBack,
  canTurn,
  followLink,
  isOnDetour,
  lessonsField,
  neighbourOf,
  offersAnswers,
  offersDrawing,
  openPage,
  suggestedLesson,
  turnPage,
  undoChanges,
} from "./state.js";

/** @import { Lesson, Page, Place } from "../../store/types.js" */

export function LessonCard() {
  const { t, pick } = useTranslator();
  const lab = useLab();
  const { state, dispatch } = lab;
  const place = /** @type {Place} */ (placeOf(state));
  const { lesson, page } = place;
  const [fit, hasLeftPage, isTurnable] = [fitOf(workspaceOf(state)), isOnDetour(state), canTurn(state)];
  // The bar has room for one such button, and the other two are about the page itself.
  const isPlain = fit !== "changed" && !hasLeftPage;
  const hasOffer = isPlain && offersDrawing(state);
  // Tasks differ so much that there is nothing to keep still, and a program's page has the card elsewhere.
  const isStill = isTurnable && !hasTasks(lesson) && !page.program;
  const stacked = isStill ? lesson.pages.filter(({ program }) => !program) : [page];
  const title = pick(lesson.title) || t("lesson.label");
  return (
    <section class="card lesson" part="notes" aria-label={t("lesson.label")} data-own={lesson.data && true}>
      <div class="bar">
        {isTurnable && !lesson.data && (!isPlain || hasOffer) && (
          <p class="page-number" aria-hidden="true">{`${page.number}/${lesson.pages.length}`}</p>
        )}
        <p class="place">
          {isTurnable
            ? t("lesson.place", { lesson: title, number: page.number, count: lesson.pages.length })
            : title}
        </p>
        {fit === "changed" && (
          <Button class="changed" title={t("lesson.changed-hint")} onPress={() => undoChanges(lab)}>
            {t("lesson.changed")}
          </Button>
        )}
        {hasLeftPage && (
          <Button class="changed" onPress={() => followLink(lab)}>
            {t("lesson.restart")}
          </Button>
        )}
        {hasOffer && (
          <Button class="changed" title={t("lesson.replaced")} onPress={() => dispatch(bringDrawingBack)}>
            {t("lesson.bring-back")}
          </Button>
        )}
        <Slot name="lesson-bar" />
        {isTurnable && <Turning place={place} />}
        <IconButton
          name="close-lesson"
          off={isOnTask(state)}
          onPress={() => dispatch(lessonsField.set, { isOpen: false })}
        />
      </div>
      {/* The other pages lie unseen under this one, so the card keeps one height and nothing below it moves. */}
      <div class="pages">
        {stacked.map((other) => (
          <div
            key={`${lesson.name} ${other.id}`}
            tabIndex={lesson.data ? 0 : undefined}
            data-gaps={(other.gaps && !other.task) || undefined}
            data-shown={(other.number === page.number && fit !== "other-algorithm") || undefined}
          >
            <PageText lesson={lesson} page={other} isEditable={isEditable(state)} />
          </div>
        ))}
        {fit === "other-algorithm" && <OtherAlgorithm page={page} />}
      </div>
    </section>
  );
}

/** @param {{ place: Place }} props */
function Turning({ place: { lesson, page } }) {
  const { t } = useTranslator();
  const lab = useLab();
  const isLast = page.number === lesson.pages.length;
  const handsIn = isLast && hasTasks(lesson);
  return (
    <>
      <IconButton name="previous-page" off={!neighbourOf(lab.state, -1)} onPress={() => turnPage(lab, -1)} />
      <Button
        class="next"
        off={!handsIn && !neighbourOf(lab.state, 1)}
        onPress={() => (handsIn ? lab.dispatch(openDialog, "progress") : turnPage(lab, 1))}
      >
        {t(handsIn ? "progress.finish" : isLast && lesson.name ? "lesson.next-lesson" : "lesson.next")}
        <Icon name="next-page" />
      </Button>
    </>
  );
}

/** @param {{ lesson: Lesson, page: Page, isEditable: boolean }} props */
function PageText({ lesson, page, isEditable }) {
  const { t, pick } = useTranslator();
  const lab = useLab();
  /** @param {string} fragment */
  const hrefOf = (fragment) =>
    `#${new URLSearchParams({ ...namesOf({ lesson, page }), ...paramsOf(fragment) })}`;
  return (
    <>
      {pick(page.title) && <h2>{pick(page.title)}</h2>}
      <Markdown
        text={isEditable && page.edit ? `${pick(page.text)} ${pick(page.edit)}` : pick(page.text)}
        hrefOf={hrefOf}
        onFollow={(fragment) => followLink(lab, fragment)}
      />
      {page.gaps && !page.task && (
        <>
          <DialogButton class="gaps" dialog="listing">
            {t("exercise.see-gaps")}
          </DialogButton>
          {offersAnswers(lab.state, lesson) && (
            <Button onPress={() => lab.dispatch(showAnswers)}>{t("exercise.show")}</Button>
          )}
        </>
      )}
    </>
  );
}

/** The page's words would be untrue of another algorithm, so these take their place. @param {{ page: Page }} props */
function OtherAlgorithm({ page }) {
  const { t, pick } = useTranslator();
  const lab = useLab();
  const suggestion = suggestedLesson(lab.state);
  const [chosen, taught] = [settingsOf(lab.state), defaults(page)].map(({ algorithm }) =>
    t(`${algorithm}.name`),
  );
  return (
    <div data-shown>
      <p>{t("lesson.elsewhere", { chosen, taught })}</p>
      <div class="bar">
        <Button onPress={() => followLink(lab)}>{t("lesson.return")}</Button>
        {suggestion && canTurn(lab.state) && (
          <Button onPress={() => openPage(lab, suggestion)}>
            {t("lesson.suggestion", { lesson: pick(suggestion.title) })}
          </Button>
        )}
      </div>
    </div>
  );
}
