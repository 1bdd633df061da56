// What a student's answers earn. The student's page, a course site and the teacher's table all get it here.

import { memo } from "../../engine/memo.js";
import { english, withoutEmphasis } from "../../engine/translator.js";
import { inWords } from "../runner/index.js";
import { scoreOf, sketchOn } from "./homework.js";
import { judged, originOf, tasksOf, untestedIn } from "./judging.js";

/** @import * as Public from "../../maze-lab.mjs" */
/** @import { Fit, Message, Score, Translator } from "../../engine/types.js" */
/** @import { Lesson, Page } from "../../store/types.js" */
/** @import { Given, Homework } from "./homework.js" */
/** @import { TestScore } from "./testing.js" */
/** @import { Origin, TaskPage } from "./judging.js" */

/** @typedef {"unread" | "damaged" | "untested" | "unmarked" | "replaced" | "unknown" | "lacked" | "outdated"} Doubt Why a person must decide. */

/**
 * @typedef {object} TaskMark
 * @property {{ given: Given, fit: Fit, version: TaskPage, score: TestScore }} [answer] The one that counts, or else the latest to an older question.
 * @property {Doubt} [doubt]
 * @property {number} share Of the task's points. It is 0 while there is doubt.
 */

/** @param {number} points */
export const rounded = (points) => Math.round(points * 100) / 100;

/** What a list or a table calls a task. @param {Translator} translator @param {TaskPage} page */
export const taskName = ({ t, pick }, { number, title, task }) =>
  `${number}. ${pick(title) || t(`kind.${task.kind}`)}`;

/** @param {Fit} fit */
export const isOlder = (fit) => fit === "replaced" || fit === "unknown";

/** The answers to each page, the latest question first. */
const answersByPage = memo((/** @type {Homework} */ { lesson, answers }) => {
  /** @type {{ given: Given, origin: Origin }[][]} */
  const byPage = lesson.pages.map(() => []);
  for (const given of answers.values()) {
    const origin = originOf(lesson, given);
    if (origin && (given.answer !== undefined || given.kept))
      byPage[origin.page.number - 1].push({ given, origin });
  }
  return byPage.map((all) =>
    all.sort((a, b) => b.origin.order - a.origin.order || b.given.time - a.given.time),
  );
});

/** @param {{ fit: Fit, score: Score }} answer @returns {Doubt | undefined} */
function doubtAbout({ fit, score: { basis } }) {
  if (isOlder(fit)) return fit;
  return basis === "judged" || basis === "kept" || basis === "withdrawn" ? undefined : basis;
}

/** @param {Homework} homework @param {Page} page Any version of it. @returns {TaskMark} */
export function markOf(homework, { number }) {
  const all = answersByPage(homework)[number - 1].map(({ given, origin }) =>
    judged(homework.student, given, origin),
  );
  const counting = all.filter(({ fit }) => !isOlder(fit));
  const isInDoubt = (/** @type {(typeof all)[number]} */ answer) => Number(Boolean(doubtAbout(answer)));
  const [answer] =
    counting.length > 0
      ? counting.sort(
          (a, b) =>
            b.score.share - a.score.share || isInDoubt(b) - isInDoubt(a) || b.given.time - a.given.time,
        )
      : all;
  if (!answer)
    return {
      share: 0,
      doubt: homework.lacked?.some((page) => page.number === number) ? "lacked" : undefined,
    };
  // Any other change to a task shows in its question's key.
  const mayHaveOtherKey = homework.isAhead && answer.version.task.choices;
  // After a correction, a program that has yet to be tested may earn more.
  const mayEarnMore =
    answer.version.program &&
    answer.score.share < 1 &&
    !answer.given.kept &&
    untestedIn(homework).some(({ page }) => page.number === number);
  const doubt = doubtAbout(answer) ?? (mayHaveOtherKey ? "outdated" : mayEarnMore ? "untested" : undefined);
  return { answer, doubt, share: doubt ? 0 : answer.score.share };
}

/** The version of a page that a student goes on with. After a correction, whoever lacks points may answer again. @param {Homework} homework @param {Page} page */
export function versionToWorkOn(homework, page) {
  const { answer, share } = markOf(homework, page);
  return answer && (answer.fit === "same" || share === 1) ? answer.version : page;
}

/**
 * How far a task has come. "sketched" is for a choice or a route that has not been given yet, "unread" for an
 * output that could not be judged, and "changed" for a task that was answered in another form.
 * @param {Homework} homework @param {Page} page
 */
export function standingOf(homework, page) {
  const version = versionToWorkOn(homework, page);
  const [score, sketch] = [scoreOf(homework, version), sketchOn(homework, version)];
  if (score) return score.basis === "unread" ? "unread" : score.standing;
  // A route that is only its start has been taken back.
  const isTakenBack = page.task?.kind === "route" && sketch?.length === 1;
  if (sketch !== undefined && !isTakenBack) return "sketched";
  return markOf(homework, page).answer ? "changed" : "none";
}

/** How many tasks have a whole answer, right or wrong. @param {Homework} homework */
export const countAnswered = (homework) =>
  tasksOf(homework.lesson).filter(
    (page) => (markOf(homework, page).answer?.score.standing ?? "begun") !== "begun",
  ).length;

/** A course site has no review, so there an older question keeps what it earned until the new one is answered. @param {Homework} homework @param {Page} page */
function shareOnSite(homework, page) {
  const { answer } = markOf(homework, page);
  return (answer?.fit === "unknown" ? answer.given.kept?.share : undefined) ?? answer?.score.share ?? 0;
}

/** Whether a person or a test has yet to say what an answer earns. @param {Homework} homework @param {Page} page */
export function awaitsScore(homework, page) {
  const { doubt } = markOf(homework, page);
  return doubt === "unmarked" || doubt === "untested";
}

/** A course site has nobody to mark words, so its score is out of the other tasks' points. @param {Lesson} lesson */
export const totalOnSite = (lesson) =>
  sumOf(tasksOf(lesson).map(({ task }) => (task.kind === "text" ? 0 : task.points)));

/** @param {Homework} homework @param {TaskPage} page */
export const pointsFor = (homework, page) =>
  rounded(page.task.points * (homework.attempt ? shareOnSite(homework, page) : markOf(homework, page).share));

/** @param {Translator} translator @param {TaskMark} mark */
export function verdictOf(translator, { answer, doubt }) {
  const { t, say } = translator;
  if (doubt && doubt !== answer?.score.basis) return t(`doubt.${doubt}`);
  if (!answer) return t("score.none");
  const { message, report } = answer.score;
  const failed =
    report?.families.flatMap(({ name, verdict }) =>
      verdict === "wrong" ? say(/** @type {Message} */ (name)) : [],
    ) ?? [];
  const more =
    failed.length > 0
      ? t("score.code-failed", { families: { list: failed } })
      : report && inWords(translator, report);
  return withoutEmphasis([say(message), more].filter(Boolean).join(" "));
}

/** @param {number[]} points */
export const sumOf = (points) => rounded(points.reduce((sum, one) => sum + one, 0));

/** @param {Homework} homework @returns {Public.Marks} */
export function marksOf(homework) {
  const pages = tasksOf(homework.lesson).map((page) => {
    const mark = markOf(homework, page);
    return {
      id: page.id,
      score: pointsFor(homework, page),
      total: page.task.points,
      answered: mark.answer !== undefined,
      review: mark.doubt !== undefined,
      text: verdictOf(english, mark),
    };
  });
  return {
    student: homework.student,
    score: sumOf(pages.map(({ score }) => score)),
    total: sumOf(pages.map(({ total }) => total)),
    pending: sumOf(pages.map(({ review, total }) => (review ? total : 0))),
    pages,
  };
}
