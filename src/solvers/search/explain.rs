//! The sentence and the picture of each step of a search.

use super::frontier::{Rule, STRAIGHT};
use super::{Did, Search};
use crate::geometry::Direction;
use crate::maze::grid::{Mark, Spot};
use crate::message::{Message, Value};
use crate::timeline::frame::{Explain, Frame, Hint, Row, TRAIL_LIMIT};
use std::ops::Range;

/// With more waiting cells than this, the cells are too small to write on.
const LABEL_LIMIT: usize = 200;

impl Explain for Search {
    fn marks(&self) -> &[Mark] {
        &self.marks
    }

    fn frame(&self) -> Frame {
        let grid = &self.task.grid;
        let ([g, h, f], (shown, columns)) = (self.figures(self.at), self.shown());
        let mut frame =
            Frame { cell: grid.cell(self.at), trail: self.route(TRAIL_LIMIT), columns, ..Frame::default() };
        for direction in Direction::ALL {
            if self.did == Did::Expanded && (self.added | self.cheaper) & direction.bit() != 0 {
                frame.hints.push((frame.cell.neighbour(direction), Hint::Added));
            }
        }
        if self.frontier.waiting <= LABEL_LIMIT {
            for spot in self.frontier.first(&self.task.grid, LABEL_LIMIT) {
                frame.labels.push((grid.cell(spot), self.figures(spot)[shown.end - 1]));
            }
        }
        frame.sentence = Message::new(self.sentence_key())
            .with("cell", frame.cell)
            .with("goal", grid.cell(self.task.destination))
            .with("count", self.frontier.waiting)
            .with("added", self.added.count_ones() as usize)
            .with("cheaper", self.cheaper.count_ones() as usize)
            .with("g", g)
            .with("h", h)
            .with("f", f);
        let facts = if self.frontier.rule == Rule::Oldest {
            &["fact.depth"][..]
        } else {
            &["fact.g", "fact.h", "fact.f"][shown]
        };
        for &key in facts {
            frame.facts.push(Message { key, ..frame.sentence.clone() });
        }
        frame
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let mut rows = Vec::new();
        for &spot in &self.frontier.first(&self.task.grid, range.end)[range.start..] {
            let cell = self.task.grid.cell(spot);
            let mut values = vec![Value::Cell(cell)];
            for &figure in &self.figures(spot)[self.shown().0] {
                values.push(figure.into());
            }
            rows.push(Row { cell, values, lit: range.start + rows.len() == 0 });
        }
        rows
    }
}

impl Search {
    /// A cell's g, h and f.
    pub(super) fn figures(&self, spot: Spot) -> [f64; 3] {
        let (g, h) = (self.frontier.costs[spot], self.frontier.estimate(self.task.grid.cell(spot)));
        [g, h, g + h].map(|units| f64::from(units) / f64::from(STRAIGHT))
    }

    /// Which of the figures this search shows. The last is the one that it goes by.
    pub(super) fn shown(&self) -> (Range<usize>, &'static [&'static str]) {
        match self.frontier.rule {
            Rule::Oldest => (0..1, &["cell", "moves"]),
            Rule::Cheapest => (0..1, &["cell", "g"]),
            Rule::Nearest => (1..2, &["cell", "h"]),
            Rule::BestSum => (0..3, &["cell", "g", "h", "f"]),
        }
    }

    fn sentence_key(&self) -> &'static str {
        match self.did {
            Did::Nothing => "search.ready",
            Did::QueuedStart => "search.start",
            Did::SawQueueFilled => "search.waiting",
            Did::Took => {
                ["bfs.take", "dijkstra.take", "greedy.take", "astar.take"][self.frontier.rule as usize]
            }
            Did::TestedCell if self.at == self.task.destination => "search.there",
            Did::TestedCell => "search.not-there",
            Did::Expanded if self.cheaper != 0 => "search.cheaper",
            Did::Expanded if self.added != 0 => "search.add",
            Did::Expanded => "search.add-none",
            Did::FoundQueueEmpty => "search.empty",
            Did::BuiltPath => "search.path",
        }
    }
}
