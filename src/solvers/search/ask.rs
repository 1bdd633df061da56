//! What Predict asks about a search.

use super::line::Line;
use super::{Did, Frontier, Search};
use crate::geometry::Cell;
use crate::maze::grid::{Mark, Spot};
use crate::message::Message;
use crate::solvers::question::{Ask, Expects, Question};

impl Ask for Search {
    fn question(&self, guess: Cell) -> Option<Question> {
        let grid = &self.task.grid;
        // That the start is taken first is no question.
        if self.did != Did::SawQueueFilled || self.marks[self.task.start] == Mark::Frontier {
            return None;
        }
        let (next, _) = self.waiting_cells(0..1)[0];
        let guessed = if grid.contains(guess) { grid.spot(guess) } else { self.task.start };
        let mut question = match &self.frontier {
            // A cell that will only be skipped is not shown as waiting.
            Frontier::Line(_) if self.marks[next] == Mark::Visited => return None,
            Frontier::Line(line) => self.ask_for_turn(line, next),
            Frontier::Heap(_) => self.ask_for_least(next, guessed),
        };
        question.prompt = question.prompt.with("next", grid.cell(next)).with("holder", self.container_word());
        question.objection = match self.marks[guessed] {
            Mark::Frontier => question.objection,
            Mark::Open => "quiz.not-queued",
            _ => "quiz.taken",
        };
        Some(question)
    }
}

impl Search {
    /// A stack or a queue has one right answer. The board shows the order in which the cells were added.
    fn ask_for_turn(&self, line: &Line, next: Spot) -> Question {
        let grid = &self.task.grid;
        let labels = self.labels(|place, _| line.ticket(place) as f64);
        let objection = if line.is_stack { "quiz.older" } else { "quiz.younger" };
        let expects = Expects::Cell { best: grid.cell(next), guess_ties: false };
        Question {
            is_obvious: labels.len() == 1 && !(line.is_stack && self.met_dead_end()),
            labels: Some(labels),
            ..Question::new(Message::new("quiz.turn"), expects, objection)
        }
    }

    /// In a priority queue, any cell with the least figure is right.
    fn ask_for_least(&self, next: Spot, guessed: Spot) -> Question {
        let (shown, columns) = self.shown();
        let [least, figure] = [next, guessed].map(|spot| self.figures(spot, self.costs[spot])[shown.end - 1]);
        let prompt = Message::new("quiz.take")
            .with("name", columns[columns.len() - 1].to_owned())
            .with("least", least)
            .with("figure", figure);
        let guess_ties = self.marks[guessed] == Mark::Frontier && figure == least;
        Question::new(prompt, Expects::Cell { best: self.task.grid.cell(next), guess_ties }, "quiz.costlier")
    }
}
