// A round follows from the step at which it began and the answers so far, so only those are kept.

import { algorithmNamed, runSettingsOf } from "../../engine/catalog.js";
import { resultOf } from "../../engine/errors.js";
import { memo } from "../../engine/memo.js";
import { Track } from "../../engine/track.js";
import { emit, field } from "../../store/state.js";
import { goTo, isOnTask, mazeOf, runIdentityOf, settingsOf, stepOf } from "../../store/workspace.js";

/** @import { Answer, MazeData, Params, Question, Quiz, Translator, Verdict } from "../../engine/types.js" */
/** @import { Activity, State } from "../../store/types.js" */

/**
 * @typedef {object} Round
 * @property {Quiz} quiz
 * @property {Question} [question] Absent once the round is over.
 * @property {Verdict & { number: number }} [verdict] On the last answer, whose question may be behind us by now.
 * @property {Answer[]} answers Right and wrong.
 * @property {number} index The step at which it waits.
 */

/** @typedef {{ of: (state: State) => Answer[], set: (state: State, answers: Answer[]) => State }} Answers Where a round's answers are kept. */

export const predictField = field("predict", {
  /** The maze and the run that the answers are for. */
  subject: "",
  from: 0,
  answers: /** @type {Answer[]} */ ([]),
});

/** @param {State} state */
export const attemptOf = (state) =>
  predictField.of(state).subject === runIdentityOf(state) ? predictField.of(state) : undefined;

/** Another run or another step begins a new round. @type {Answers} */
export const ownAnswers = {
  of: (state) => (attemptOf(state)?.from === stepOf(state) ? predictField.of(state).answers : []),
  set: (state, answers) =>
    predictField.set(state, { subject: runIdentityOf(state), from: stepOf(state), answers }),
};

/** It takes the answers as JSON, which is the same when they are. */
const replay = memo(
  /** @param {MazeData} maze @param {Params} settings @param {number} from @param {string} given @returns {Round | undefined} */
  (maze, settings, from, given) => {
    const { value: track } = resultOf(() => new Track(maze, { settings: runSettingsOf(settings) }));
    if (!track) return undefined;
    track.seek(from);
    let [quiz, verdict] = [track.startQuiz(), /** @type {Round["verdict"]} */ (undefined)];
    const answers = [];
    for (const answer of JSON.parse(given)) {
      const answered = track.answer(quiz, answer);
      if (!answered) continue;
      [quiz, verdict] = [answered.quiz, { ...answered.verdict, number: quiz.asked + 1 }];
      answers.push(answer);
    }
    const round = { quiz, verdict, answers, question: track.question(quiz), index: track.index };
    track.free();
    return round;
  },
);

/** Nothing if the run cannot start. @param {State} state @param {Answer[]} answers */
export const roundOf = (state, answers) =>
  replay(mazeOf(state), settingsOf(state), stepOf(state), JSON.stringify(answers));

/** @type {(state: State, kept: Answers, answer: Answer) => State} */
export function answerQuestion(state, kept, answer) {
  const before = roundOf(state, kept.of(state));
  const round = before?.question && roundOf(state, [...before.answers, answer]);
  if (!round) return state;
  const next = emit(kept.set(state, round.answers), "maze-answer", {
    correct: Boolean(round.verdict?.correct),
  });
  const { score, asked: total } = round.quiz;
  const { algorithm } = settingsOf(state);
  return round.question ? next : emit(next, "maze-score", { exercise: "predict", algorithm, score, total });
}

/** @type {(state: State, from: number) => State} */
export const beginRound = (state, from) => ownAnswers.set(goTo(state, from), []);

/** @param {Answers} kept @returns {Partial<Activity>} */
export const predicting = (kept) => ({
  timeline: () => "predict",
  shownStep: (state, step) => roundOf(state, kept.of(state))?.index ?? step,
  overlay(state, { track }) {
    const { quiz, question } = roundOf(state, kept.of(state)) ?? {};
    const picked = quiz?.picked.map((cell) => [cell, "added"]) ?? [];
    const frame = track?.frame;
    return {
      frame: frame && {
        ...frame,
        // The rest of a staircase is the answer to the next questions.
        hints: [...frame.hints.filter(([, hint]) => hint !== "stair"), ...picked],
        labels: question?.labels ?? frame.labels,
      },
    };
  },
});

/** @param {Translator} translator @param {State} state @param {Round} round */
export function promptOf({ t, say }, state, { question, quiz }) {
  if (question) return `${quiz.hasSkipped ? `${t("quiz.skipped")} ` : ""}${say(question.prompt)}`;
  if (!quiz.asked) return t("quiz.nothing");
  const summary = t("quiz.summary", { score: quiz.score, asked: quiz.asked });
  const lacksDeadEnd = algorithmNamed(settingsOf(state).algorithm).backtracks && !quiz.hasMetDeadEnd;
  return lacksDeadEnd && !isOnTask(state) ? `${summary} ${t("quiz.no-dead-end")}` : summary;
}

/** @param {Translator} translator @param {Round["verdict"]} verdict */
export const feedbackOn = ({ t, say }, verdict) =>
  verdict
    ? `${t(verdict.correct ? "quiz.number" : "quiz.wrong", { number: verdict.number })} ${say(verdict.message)}`
    : "";
