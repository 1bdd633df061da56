//! The sentence and the picture of each step of a search.

use super::heap::{Estimate, Rule};
use super::line::Line;
use super::{Did, Frontier, STRAIGHT, Search};
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Mark, Spot};
use crate::message::{Message, Value};
use crate::timeline::frame::{Commentary, Explain, Frame, Hint, Locals, Row, TRAIL_LIMIT};
use std::ops::Range;

/// With more waiting cells than this, the cells are too small to write on.
const LABEL_LIMIT: usize = 200;

impl Explain for Search {
    fn marks(&self) -> &[Mark] {
        &self.marks
    }

    fn frame(&self) -> Frame {
        let grid = &self.task.grid;
        let ([g, h, f], (shown, columns)) = (self.figures(self.at, self.costs[self.at]), self.shown());
        let mut frame =
            Frame { cell: grid.cell(self.at), trail: self.route(TRAIL_LIMIT), columns, ..Frame::default() };
        match self.did {
            Did::Expanded => {
                let changed =
                    Direction::ALL.into_iter().filter(|way| (self.added | self.cheaper) & way.bit() != 0);
                frame.hints.extend(changed.map(|way| (frame.cell.neighbour(way), Hint::Added)));
            }
            Did::Skipped => frame.hints.push((grid.cell(self.dropped), Hint::Obstacle)),
            _ => {}
        }
        if self.waiting() <= LABEL_LIMIT {
            frame.labels = self.labels(|_, figures| figures[shown.end - 1]);
        }
        frame.sentence = Message::new(self.sentence_key())
            .with("cell", frame.cell)
            .with("goal", grid.cell(self.task.destination))
            .with("holder", self.container_word())
            .with("count", self.waiting())
            .with("added", self.added.count_ones() as usize)
            .with("cells", self.added_beside(frame.cell))
            .with("cheaper", self.cheaper.count_ones() as usize)
            .with("skipped", grid.cell(self.dropped))
            .with("g", g)
            .with("h", h)
            .with("f", f);
        let facts = match self.frontier {
            Frontier::Line(_) => &["fact.depth"][..],
            Frontier::Heap(_) => &["fact.g", "fact.h", "fact.f"][shown],
        };
        for &key in facts {
            frame.facts.push(frame.sentence.reworded(key));
        }
        frame
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let row = |(place, (spot, cost))| {
            let (cell, figures) = (self.task.grid.cell(spot), self.figures(spot, cost));
            let shown = figures[self.shown().0].iter().map(|&figure| Value::from(figure));
            Row { cell, values: [cell.into()].into_iter().chain(shown).collect(), lit: place == 0 }
        };
        range.clone().zip(self.waiting_cells(range)).map(row).collect()
    }

    /// A move begins once a cell has been taken, and ends when the next one is.
    fn commentary(&self) -> Commentary {
        let (cell, before) = (self.task.grid.cell(self.at), self.task.grid.cell(self.dropped));
        match self.did {
            Did::Took if cell != before => {
                let key = if self.added == 0 { "search.added-none" } else { "search.added" };
                let added = Message::new(key)
                    .with("from", before)
                    .with("cells", self.added_beside(before))
                    .with("cheaper", self.cheaper.count_ones() as usize)
                    .with("holder", self.container_word());
                let cheaper = (self.cheaper != 0).then(|| added.reworded("search.made-cheaper"));
                let whole_move = [Some(added), cheaper, Some(self.frame().sentence)];
                Commentary {
                    whole_move: whole_move.into_iter().flatten().collect(),
                    removed: Some(cell),
                    ..Commentary::default()
                }
            }
            Did::Took => Commentary { removed: Some(cell), ..Commentary::default() },
            Did::Skipped => Commentary { removed: Some(before), ..Commentary::default() },
            _ => Commentary::default(),
        }
    }

    fn locals(&self) -> Locals {
        let at = self.task.grid.cell(if self.did == Did::Skipped { self.dropped } else { self.at });
        let taken = if let Frontier::Line(line) = &self.frontier { line.taken } else { 0 };
        let test = self.did == Did::Skipped || self.did == Did::Expanded && self.added != 0;
        Locals { at: Some(at), taken, test, ..Locals::default() }
    }
}

impl Search {
    /// The neighbours that the last expansion added, which was of this cell.
    fn added_beside(&self, cell: Cell) -> Value {
        let ways = self.task.options.order().among(self.added);
        Value::List(ways.iter().map(|way| cell.neighbour(way).into()).collect())
    }

    /// Some of the waiting cells with their costs, in the order that they would be taken.
    pub(super) fn waiting_cells(&self, places: Range<usize>) -> Vec<(Spot, u32)> {
        match &self.frontier {
            Frontier::Line(line) => {
                let entries = places.map(|place| line.peek(place));
                entries.map(|(spot, arrival)| (spot, self.cost_in_line(spot, arrival))).collect()
            }
            Frontier::Heap(heap) => {
                let spots = heap.first(&self.task.grid, &self.costs, places.end);
                spots[places.start..].iter().map(|&spot| (spot, self.costs[spot])).collect()
            }
        }
    }

    /// A number to write on each of the next waiting cells, made from its place and its figures.
    pub(super) fn labels(&self, number: impl Fn(usize, [f64; 3]) -> f64) -> Vec<(Cell, f64)> {
        let mut labels: Vec<(Cell, f64)> = Vec::new();
        let next = self.waiting_cells(0..self.waiting().min(LABEL_LIMIT));
        for (place, (spot, cost)) in next.into_iter().enumerate() {
            let cell = self.task.grid.cell(spot);
            // A cell may wait twice, and even after it has been taken.
            if self.marks[spot] == Mark::Frontier && labels.iter().all(|&(other, _)| other != cell) {
                labels.push((cell, number(place, self.figures(spot, cost))));
            }
        }
        labels
    }

    /// The g, h and f of a cell that is reached at this cost.
    pub(super) fn figures(&self, spot: Spot, g: u32) -> [f64; 3] {
        let h = Estimate::new(&self.task).at(self.task.grid.cell(spot));
        [g, h, g + h].map(|units| f64::from(units) / f64::from(STRAIGHT))
    }

    /// Which of the figures this search shows. A priority queue goes by the last.
    pub(super) fn shown(&self) -> (Range<usize>, &'static [&'static str]) {
        let Frontier::Heap(heap) = &self.frontier else { return (0..1, &["cell", "moves"]) };
        match heap.rule {
            Rule::Cheapest => (0..1, &["cell", "g"]),
            Rule::Nearest => (1..2, &["cell", "h"]),
            Rule::BestSum => (0..3, &["cell", "g", "h", "f"]),
        }
    }

    /// The word for what the cells wait in.
    pub(super) fn container_word(&self) -> Value {
        let is_stack = matches!(self.frontier, Frontier::Line(Line { is_stack: true, .. }));
        Value::Word(if is_stack { "holder.stack" } else { "holder.queue" })
    }

    fn sentence_key(&self) -> &'static str {
        match self.did {
            Did::Nothing => "search.ready",
            Did::QueuedStart => "search.start",
            Did::SawQueueFilled => "search.waiting",
            Did::Took => match &self.frontier {
                Frontier::Line(Line { is_stack: true, marks_on_take: true, .. }) => "stack.take-and-mark",
                Frontier::Line(Line { is_stack: true, .. }) => "stack.take",
                Frontier::Line(Line { marks_on_take: true, .. }) => "bfs.take-and-mark",
                Frontier::Line(_) => "bfs.take",
                Frontier::Heap(heap) => ["dijkstra.take", "greedy.take", "astar.take"][heap.rule as usize],
            },
            Did::Skipped => "search.skip",
            Did::TestedCell if self.at == self.task.destination => "search.there",
            Did::TestedCell => "search.not-there",
            Did::Expanded if self.cheaper != 0 => "search.cheaper",
            Did::Expanded if self.added != 0 => match self.frontier {
                Frontier::Line(Line { marks_on_take: true, .. }) => "search.add-unmarked",
                _ => "search.add",
            },
            Did::Expanded => "search.add-none",
            Did::FoundQueueEmpty => "search.empty",
            Did::BuiltPath => "search.path",
        }
    }
}
