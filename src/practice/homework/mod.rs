//! The tasks of a lesson: the score for an answer, what is wrong with a task, and a maze for each student.

mod copying;
mod flaws;
pub(crate) mod page;
mod recarve;
pub(crate) mod route;
pub(crate) mod score;
pub(crate) mod vary;
pub(crate) mod versions;

use super::Verdict;
use super::challenge::Challenge;
use super::check::{Expected, Grade, Judgement, judge};
use super::quiz::{Answer, Quiz};
use crate::error::MazeError;
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::message::Message;
use crate::named::named_enum;
use crate::run::Run;
use crate::solvers::task::Task;
use route::RouteGoal;
use score::{Basis, Progress, Score, Standing};

named_enum! {
    /// In the order of the teacher's menu.
    pub enum TaskKind {
        Choice = "choice",
        Route = "route",
        Predict = "predict",
        Break = "break",
        Program = "program",
        Code = "code",
        Text = "text",
    }
}

impl TaskKind {
    /// Whether its page opens at a step of the teacher's choice. The others show the student's own run.
    pub(crate) fn has_step(self) -> bool {
        match self {
            Self::Choice | Self::Predict | Self::Text => true,
            Self::Route | Self::Break | Self::Program | Self::Code => false,
        }
    }
}

/// What a page asks of the student.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Nothing,
    /// The index of the right choice.
    Choice(usize),
    Route(RouteGoal),
    /// A round from this step.
    Predict(usize),
    Break(Challenge),
    Program,
    /// A program with this many gaps. A whole one is one gap.
    Code(usize),
    Text,
}

pub(crate) enum Response {
    /// Its index, unless the task no longer offers it.
    Choice(Option<usize>),
    Route(Vec<Cell>),
    Predict(Vec<Answer>),
    Break(Maze),
    Program(String),
    /// Neither of these can be judged here.
    Code,
    Text,
}

/// One page of a lesson, as one student gets it.
#[derive(Clone)]
pub(crate) struct Assignment {
    pub maze: Maze,
    /// The page's run. For a program, it has only the options that bind the program.
    pub expected: Expected,
    pub goal: Goal,
}

impl Assignment {
    /// An answer that is refused, or a task that cannot be run, cannot be judged, and its score says why.
    pub fn score(&self, response: &Response) -> Score {
        self.try_score(response).unwrap_or_else(Score::of_error)
    }

    fn try_score(&self, response: &Response) -> Result<Score, MazeError> {
        Ok(match (self.goal, response) {
            (Goal::Choice(_), Response::Choice(None)) => Score::in_doubt("score.choice-gone"),
            (Goal::Choice(right), &Response::Choice(Some(chosen))) => {
                let correct = chosen == right;
                let key = if correct { "score.right-choice" } else { "score.wrong-choice" };
                Score::of_only_try(Verdict { correct, message: Message::new(key) })
            }
            (Goal::Route(goal), Response::Route(cells)) => {
                Score::of_only_try(goal.judge(&self.task()?, cells))
            }
            (Goal::Predict(step), Response::Predict(answers)) => self.score_round(step, answers)?,
            (Goal::Break(challenge), Response::Break(maze)) => Score::of_any_try(challenge.judge(maze)?),
            (Goal::Program, Response::Program(text)) => self.score_output(text)?,
            (Goal::Code(_), Response::Code) => {
                Score::awaiting(Basis::Untested, Standing::Begun, "score.untested")
            }
            (Goal::Text, Response::Text) => {
                Score::awaiting(Basis::Unmarked, Standing::Done, "score.unmarked")
            }
            // The goals are spelt out, so that a new one does not compile without its score.
            (
                Goal::Nothing
                | Goal::Choice(_)
                | Goal::Route(_)
                | Goal::Predict(_)
                | Goal::Break(_)
                | Goal::Program
                | Goal::Code(_)
                | Goal::Text,
                _,
            ) => Score::damaged(),
        })
    }

    pub fn task(&self) -> Result<Task, MazeError> {
        Task::new(&self.maze, self.expected.options)
    }

    /// The run, waiting at the round's first question.
    fn round(&self, step: usize) -> Result<(Run, Quiz), MazeError> {
        let mut run = Run::new(&self.maze, &self.expected.options)?;
        run.seek(step);
        let quiz = Quiz::new(&mut run);
        Ok((run, quiz))
    }

    fn score_round(&self, step: usize, answers: &[Answer]) -> Result<Score, MazeError> {
        let (mut run, mut quiz) = self.round(step)?;
        for &answer in answers {
            quiz.answer(&mut run, answer);
        }
        let Quiz { asked, score, .. } = quiz;
        while quiz.pass(&mut run).is_some() {}
        let (standing, key) = match asked == quiz.asked {
            true => (Standing::Closed, "quiz.summary"),
            false => (Standing::Begun, "score.round-begun"),
        };
        let message = Message::new(key).with("score", score).with("asked", asked).with("count", quiz.asked);
        let progress = Progress { standing, basis: Basis::Judged, guesses: answers.len() };
        Ok(Score { share: score as f64 / quiz.asked.max(1) as f64, progress, message })
    }

    fn score_output(&self, text: &str) -> Result<Score, MazeError> {
        let mut expected = self.expected.clone();
        expected.wants_matches = false;
        let Judgement { grade, headline, .. } = judge(&self.maze, text, &expected)?;
        let score = Score::of_any_try(Verdict { correct: grade == Grade::Right, message: headline });
        Ok(if grade == Grade::Unread { score.on(Basis::Unread) } else { score })
    }
}
