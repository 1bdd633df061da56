//! Whether an answer that is right on one student's maze is right on another's too.

use super::route::RouteGoal;
use super::{Assignment, Goal, Response};
use crate::error::MazeError;
use crate::maze::Maze;
use crate::practice::quiz::Answer;
use crate::solvers::question::Expects;

impl Assignment {
    /// Whether a right answer to this task earns all the points on `other`.
    pub fn passes_on(&self, other: Maze) -> Result<bool, MazeError> {
        let other = Self { maze: other, ..self.clone() };
        Ok(self.right_answer()?.is_some_and(|answer| other.score(&answer).share == 1.0))
    }

    /// Nothing where the answer does not depend on the student's maze.
    fn right_answer(&self) -> Result<Option<Response>, MazeError> {
        Ok(match self.goal {
            Goal::Nothing | Goal::Choice(_) | Goal::Break(_) | Goal::Code(_) | Goal::Text => None,
            Goal::Route(goal) => Some(Response::Route(goal.model(&self.task()?))),
            Goal::Predict(step) => Some(Response::Predict(self.right_guesses(step)?)),
            Goal::Program => Some(Response::Program(self.right_output()?)),
        })
    }

    fn right_guesses(&self, step: usize) -> Result<Vec<Answer>, MazeError> {
        let (mut run, mut quiz) = self.round(step)?;
        let mut guesses = Vec::new();
        while let Some(question) = quiz.pass(&mut run) {
            match question.expects {
                Expects::Neighbour(cell) | Expects::Cell { best: cell, .. } => {
                    guesses.push(Answer::Cell(cell))
                }
                Expects::Neighbours(cells) => guesses.extend(cells.into_iter().map(Answer::Cell)),
                Expects::Number(number) => guesses.push(Answer::Number(number)),
            }
        }
        Ok(guesses)
    }

    /// The output that tells least about its maze: a bare route, or the words for having none.
    fn right_output(&self) -> Result<String, MazeError> {
        let task = self.task()?;
        let printed = |goal: RouteGoal| -> String {
            goal.model(&task).iter().map(|cell| format!("({}, {})\n", cell.row, cell.col)).collect()
        };
        let is_right = |text: &String| self.score(&Response::Program(text.clone())).share == 1.0;
        let mut routes = [RouteGoal::Shortest, RouteGoal::Algorithm].into_iter().map(printed);
        Ok(routes.find(is_right).unwrap_or_else(|| "No path".into()))
    }
}
