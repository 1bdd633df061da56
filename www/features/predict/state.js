// Predict: the run waits before a decision, and the student makes it.

import { algorithmNamed } from "../../engine/catalog.js";
import { subjectOf } from "../../state/bookmarks.js";
import { Mode } from "../../state/mode.js";

/** @import { Track } from "../../engine/track.js" */
/** @import { Answer, Question, Quiz, Verdict } from "../../engine/types.js" */
/** @import { Words } from "../../engine/words.js" */

/**
 * All that is saved of a round. The rest follows from giving the same answers again.
 * @typedef {object} Attempt
 * @property {string} subject The maze and the run.
 * @property {number} from The step at which it began.
 * @property {number} index The step at which it waits.
 * @property {Answer[]} answers
 */

/**
 * @typedef {object} Round
 * @property {Quiz} quiz
 * @property {Question} [question] Absent once the round is over.
 * @property {Verdict & { number: number }} [verdict] On the last answer, whose question may be behind us by now.
 */

export class Predict extends Mode {
  /** Absent while there is no run, or its step is still being sought. @type {Round | undefined} */
  round;
  /** @type {Attempt | undefined} */
  #attempt;

  get bookmark() {
    return "predict";
  }

  /** Those of the round so far, right and wrong. */
  get answers() {
    return this.#attempt?.answers ?? [];
  }

  /** The answers that a new round is given at once. @returns {Answer[]} */
  get earlierAnswers() {
    return [];
  }

  /** @param {Answer} answer */
  answer(answer) {
    const { player, notices, settings } = this.lab;
    if (!this.round?.question || !player.track) return;
    const { quiz, question, verdict } = this.#judge(player.track, this.round, answer);
    player.pause();
    const correct = Boolean(verdict?.correct);
    notices.announce((words) => `${this.feedback(words)} ${correct ? this.prompt(words) : ""}`);
    notices.emit("maze-answer", { correct });
    if (question) return;
    notices.emit("maze-score", {
      exercise: "predict",
      algorithm: settings.algorithm,
      score: quiz.score,
      total: quiz.asked,
    });
  }

  /** Goes on from where the last round ended, or from the beginning if the run is over. */
  nextRound() {
    const { player, notices } = this.lab;
    this.#attempt = undefined;
    player.seek(player.track?.frame.outcome ? 0 : player.index);
    notices.announce((words) => this.prompt(words));
  }

  /** @param {Words} words */
  prompt(words) {
    if (!this.round) return this.lab.player.error?.describe(words) ?? "";
    const { question, quiz } = this.round;
    if (question)
      return `${quiz.hasSkipped ? `${words.t("quiz.skipped")} ` : ""}${words.say(question.prompt)}`;
    if (!quiz.asked) return words.t("quiz.nothing");
    const summary = words.t("quiz.summary", { score: quiz.score, asked: quiz.asked });
    const lacksDeadEnd = algorithmNamed(this.lab.settings.algorithm).backtracks && !quiz.hasMetDeadEnd;
    return lacksDeadEnd && !this.lab.isOnTask ? `${summary} ${words.t("quiz.no-dead-end")}` : summary;
  }

  /** @param {Words} words */
  feedback({ t, say }) {
    const verdict = this.round?.verdict;
    if (!verdict) return "";
    return `${t(verdict.correct ? "quiz.number" : "quiz.wrong", { number: verdict.number })} ${say(verdict.message)}`;
  }

  /** A round goes on while the run waits at its question. Another run or another step begins a new one. */
  follow() {
    const { maze, player } = this.lab;
    const { track } = player;
    if (!track || player.goal !== undefined) {
      this.round = undefined;
      return;
    }
    const [subject, { index }] = [subjectOf(maze, this), track];
    const attempt =
      this.#attempt?.subject === subject && this.#attempt.index === index ? this.#attempt : undefined;
    if (attempt && this.round) return;
    this.#attempt = { subject, from: attempt?.from ?? index, index, answers: [] };
    track.seek(this.#attempt.from);
    const quiz = track.startQuiz();
    this.#attempt.index = track.index;
    this.round = { quiz, question: track.question(quiz) };
    for (const answer of attempt?.answers ?? this.earlierAnswers) this.#judge(track, this.round, answer);
    player.pause();
  }

  reset() {
    this.#attempt = undefined;
  }

  save() {
    return this.#attempt;
  }

  /** @param {Attempt} saved */
  restore(saved) {
    this.#attempt = saved;
    this.round = undefined;
  }

  /** @param {Track} track @param {Round} round @param {Answer} answer */
  #judge(track, round, answer) {
    const answered = track.answer(round.quiz, answer);
    if (!answered || !this.#attempt) return round;
    const { quiz, verdict } = answered;
    this.#attempt = { ...this.#attempt, index: track.index, answers: [...this.#attempt.answers, answer] };
    this.round = {
      quiz,
      question: track.question(quiz),
      verdict: { ...verdict, number: round.quiz.asked + 1 },
    };
    return this.round;
  }
}
