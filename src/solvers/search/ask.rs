//! What Predict asks about a search.

use super::frontier::Rule;
use super::{Did, Search};
use crate::geometry::Cell;
use crate::maze::grid::Mark;
use crate::message::Message;
use crate::solvers::question::{Ask, Expects, Question};

impl Ask for Search {
    fn question(&self, guess: Cell) -> Option<Question> {
        let grid = &self.task.grid;
        // That the start is taken first is no question.
        if self.did != Did::SawQueueFilled || self.marks[self.task.start] == Mark::Frontier {
            return None;
        }
        let best = self.frontier.first(grid, 1)[0];
        let guessed = if grid.contains(guess) { grid.spot(guess) } else { self.task.start };
        let (shown, columns) = self.shown();
        let [least, figure] = [best, guessed].map(|spot| self.figures(spot)[shown.end - 1]);
        let prompt = Message::new("quiz.take")
            .with("next", grid.cell(best))
            .with("name", columns[columns.len() - 1].to_owned())
            .with("least", least)
            .with("figure", figure);
        let objection = match self.marks[guessed] {
            Mark::Frontier if self.frontier.rule == Rule::Oldest => "quiz.younger",
            Mark::Frontier => "quiz.costlier",
            Mark::Open => "quiz.not-queued",
            _ => "quiz.taken",
        };
        let guess_ties = self.marks[guessed] == Mark::Frontier && figure == least;
        Some(Question { prompt, expects: Expects::Cell { best: grid.cell(best), guess_ties }, objection })
    }
}
