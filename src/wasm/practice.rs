//! Predict and Break it.

use super::data::{Cell, Message, Thrown, convert_all, from_js, to_js};
use super::mazes::{MazeData, maze_from};
use super::runs::Run;
use crate::practice::challenge::{Challenge, ChallengeState};
use crate::practice::{self, quiz};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Verdict {
    correct: bool,
    message: Message,
}

impl From<practice::Verdict> for Verdict {
    fn from(verdict: practice::Verdict) -> Self {
        Self { correct: verdict.correct, message: verdict.message.into() }
    }
}

/// How far a round has come. It is plain data, so that it can be saved.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Quiz {
    asked: usize,
    score: usize,
    picked: Vec<Cell>,
    has_slipped: bool,
    has_met_dead_end: bool,
    has_skipped: bool,
}

impl From<quiz::Quiz> for Quiz {
    fn from(
        quiz::Quiz { asked, score, picked, has_slipped, has_met_dead_end, has_skipped }: quiz::Quiz,
    ) -> Self {
        Self { asked, score, picked: convert_all(picked), has_slipped, has_met_dead_end, has_skipped }
    }
}

fn quiz_from(quiz: &Ts<Quiz>) -> Thrown<quiz::Quiz> {
    let Quiz { asked, score, picked, has_slipped, has_met_dead_end, has_skipped } = from_js(quiz)?;
    Ok(quiz::Quiz { asked, score, picked: convert_all(picked), has_slipped, has_met_dead_end, has_skipped })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    prompt: Message,
    wants_number: bool,
    /// Numbers to write on cells, in place of the frame's.
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<(Cell, f64)>>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Number(usize),
    Cell(Cell),
}

impl From<Answer> for quiz::Answer {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Number(number) => Self::Number(number),
            Answer::Cell(cell) => Self::Cell(cell.into()),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Answered {
    quiz: Quiz,
    verdict: Verdict,
}

#[wasm_bindgen]
impl Run {
    /// Goes on to the next question.
    #[wasm_bindgen(js_name = startQuiz)]
    pub fn start_quiz(&mut self) -> Ts<Quiz> {
        to_js(quiz::Quiz::new(&mut self.0).into())
    }

    /// Nothing once the round is over.
    pub fn question(&self, quiz: &Ts<Quiz>) -> Thrown<Option<Ts<Question>>> {
        let quiz = quiz_from(quiz)?;
        let labels = quiz
            .labels(&self.0)
            .map(|labels| labels.into_iter().map(|(cell, at)| (cell.into(), at)).collect());
        let question = quiz.question(&self.0);
        Ok(question
            .map(|(prompt, wants_number)| to_js(Question { prompt: prompt.into(), wants_number, labels })))
    }

    /// Judges an answer, and goes on if it settles the question.
    pub fn answer(&mut self, quiz: &Ts<Quiz>, answer: &Ts<Answer>) -> Thrown<Option<Ts<Answered>>> {
        let mut quiz = quiz_from(quiz)?;
        let verdict = quiz.answer(&mut self.0, from_js(answer)?.into());
        Ok(verdict.map(|verdict| to_js(Answered { quiz: quiz.into(), verdict: verdict.into() })))
    }
}

#[derive(Serialize, Tsify)]
pub struct ChallengeVerdict {
    correct: bool,
    state: ChallengeState,
    message: Message,
}

#[wasm_bindgen(js_name = judgeChallenge)]
pub fn judge_challenge(maze: &Ts<MazeData>, name: &str) -> Thrown<Ts<ChallengeVerdict>> {
    let (state, message) = Challenge::named("challenge", name)?.state_of(&maze_from(maze)?)?;
    Ok(to_js(ChallengeVerdict { correct: state == ChallengeState::Met, state, message: message.into() }))
}
