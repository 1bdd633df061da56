//! What Predict asks about the wall follower.

use super::WallFollower;
use super::walker::{Did, Walker};
use crate::geometry::Cell;
use crate::message::{Message, Value};
use crate::solvers::question::{Ask, Expects, Question};

impl Ask for WallFollower {
    fn question(&self, guess: Cell) -> Option<Question> {
        let Walker { task, at, heading, did, .. } = &self.walker;
        if !matches!(did, Did::SawNoDestination | Did::TookStair) {
            return None;
        }
        let mut ahead = self.walker.clone();
        while ahead.at == *at && !ahead.has_stopped() {
            ahead.step();
        }
        let (cell, next) = (task.grid.cell(*at), task.grid.cell(ahead.at));
        let side = |to| Value::Word(Walker::side(*heading, cell.direction_to(to).unwrap_or(*heading)));
        let repeated = self.walker.repeated_move();
        let prompt = Message { key: "quiz.next-facing", ..self.sentence() }
            .with("next", next)
            .with("guessed", side(guess))
            .with("side", side(next))
            .with("earlier", repeated.unwrap_or(0));
        let objection = match repeated {
            _ if ahead.did == Did::TookStair => "quiz.stairs",
            Some(_) => "quiz.repeat",
            None => "quiz.order",
        };
        (next != cell).then_some(Question::new(prompt, Expects::Neighbour(next), objection))
    }
}
