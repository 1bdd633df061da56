//! What a teacher should know about a task before it is handed out.

use super::route::RouteGoal;
use super::{Assignment, Goal};
use crate::error::MazeError;
use crate::message::Message;
use crate::practice::challenge::Challenge;
use crate::solvers::task::Task;
use crate::timeline::machine::{Outcome, Position};

/// No student can follow a longer run, and a class's answers to it would take long to mark.
pub(super) const MOST_STEPS: usize = 1_000_000;

impl Assignment {
    /// Why it cannot be met, is met already, or does not test what it should.
    pub fn flaw(&self) -> Result<Option<Message>, MazeError> {
        let key = match self.goal {
            Goal::Nothing | Goal::Choice(_) | Goal::Code(_) | Goal::Text => None,
            Goal::Break(challenge) => self.flaw_of_challenge(challenge)?,
            _ if self.maze.start() == self.maze.destination() => Some("flaw.same-cell"),
            Goal::Route(goal) => flaw_of_route(&self.task()?, goal),
            Goal::Predict(step) => self.flaw_of_round(step)?,
            Goal::Program => ending(&self.task()?, MOST_STEPS).is_none().then_some("flaw.too-long"),
        };
        Ok(key.map(Message::new))
    }

    fn flaw_of_challenge(&self, challenge: Challenge) -> Result<Option<&'static str>, MazeError> {
        let cells = self.maze.tiles().len();
        Ok(match challenge.sizes() {
            sizes if cells > *sizes.end() => Some("flaw.too-large"),
            sizes if cells < *sizes.start() => Some("flaw.too-small"),
            _ => challenge.judge(&self.maze)?.correct.then_some("flaw.met"),
        })
    }

    fn flaw_of_round(&self, step: usize) -> Result<Option<&'static str>, MazeError> {
        if ending(&self.task()?, MOST_STEPS).is_none() {
            return Ok(Some("flaw.too-long"));
        }
        let (mut run, mut quiz) = self.round(step)?;
        let mut has_choice = false;
        while let Some(question) = quiz.pass(&mut run) {
            has_choice |= !question.is_obvious;
        }
        let lacks_dead_end = run.task.spec().backtracks && !quiz.has_met_dead_end;
        Ok(match quiz.asked {
            0 => Some("flaw.no-question"),
            _ if !has_choice => Some("flaw.no-choice"),
            _ => lacks_dead_end.then_some("flaw.no-dead-end"),
        })
    }
}

fn flaw_of_route(task: &Task, goal: RouteGoal) -> Option<&'static str> {
    match goal {
        _ if task.fewest_moves().is_none() => Some("flaw.no-route"),
        RouteGoal::Any | RouteGoal::Shortest => None,
        _ if task.options.has_chance() => Some("flaw.chance"),
        _ if (task.spec().finds_all)(&task.options) => Some("flaw.every-route"),
        _ => match ending(task, MOST_STEPS) {
            Some((Outcome::Found, _)) => None,
            Some(_) => Some("flaw.never-arrives"),
            None => Some("flaw.too-long"),
        },
    }
}

/// How a run ends and after how many steps, unless it takes more than `most_steps`.
pub(super) fn ending(task: &Task, most_steps: usize) -> Option<(Outcome, usize)> {
    let mut position = Position::new(task.solver());
    position.run(most_steps);
    position.outcome().filter(|&outcome| outcome != Outcome::GaveUp).map(|outcome| (outcome, position.index))
}
