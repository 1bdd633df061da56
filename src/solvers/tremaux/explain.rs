//! The sentence and the picture of each step of Trémaux's method.

use super::{Did, Tremaux};
use crate::geometry::Direction;
use crate::maze::grid::Mark;
use crate::message::Message;
use crate::timeline::frame::{Bearing, Commentary, Explain, Frame, Hand, Row, Status, TRAIL_LIMIT};
use std::ops::Range;

impl Explain for Tremaux {
    fn marks(&self) -> &[Mark] {
        &self.cells
    }

    fn frame(&self) -> Frame {
        let grid = &self.task.grid;
        let key = match self.did {
            Did::Nothing => "tremaux.ready",
            Did::TestedCell if self.at == self.task.destination => "wall-follower.arrived",
            Did::TestedCell => "wall-follower.not-there",
            Did::ChoseToTurnBack => "tremaux.turn-back",
            Did::ChoseUnmarked => "tremaux.unmarked",
            Did::ChoseWayBack => "tremaux.way-back",
            Did::FoundNoWay => "tremaux.no-way",
            Did::Moved if self.marks_toward(self.heading.reversed()) == Some(1) => "tremaux.first-mark",
            Did::Moved => "tremaux.second-mark",
            Did::BuiltPath => "tremaux.path",
        };
        let (cell, finished) = (grid.cell(self.at), self.did == Did::BuiltPath);
        let choosing = matches!(self.did, Did::ChoseToTurnBack | Did::ChoseUnmarked | Did::ChoseWayBack);
        let mut compass = Vec::new();
        for direction in Direction::STRAIGHT {
            let number = self.marks_toward(direction);
            let status = match number {
                _ if choosing && direction == self.heading => Status::Chosen,
                Some(0) if !finished => Status::Untried,
                _ => Status::Idle,
            };
            compass.push(Bearing { direction, status, number });
        }
        Frame {
            sentence: Message::new(key)
                .with("cell", cell)
                .with("goal", grid.cell(self.task.destination))
                .with("heading", self.heading.plain_word())
                .with("count", self.way_in.len()),
            cell,
            heading: Some(self.heading),
            trail: self.last_cells(if finished { &self.way_in } else { &self.walk }, TRAIL_LIMIT),
            // In lanes, a passage shows one line for each of its marks.
            lane: (!finished).then_some(Hand::Right),
            compass,
            columns: &["direction", "cell"],
            ..Frame::default()
        }
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let (cells, mut rows) = (self.last_cells(&self.way_in, range.end), Vec::new());
        for age in range {
            let (cell, direction) = (cells[cells.len() - 1 - age], self.way_in[self.way_in.len() - 1 - age]);
            rows.push(Row { cell, values: vec![direction.plain_word(), cell.into()], lit: age == 0 });
        }
        rows
    }

    fn commentary(&self) -> Commentary {
        if self.did != Did::Moved {
            return Commentary::default();
        }
        let why = match self.chose {
            Did::ChoseToTurnBack => "tremaux.turned-back",
            Did::ChoseUnmarked => "tremaux.took-unmarked",
            _ => "tremaux.took-way-back",
        };
        let Frame { sentence, cell, .. } = self.frame();
        let why = Message::new(why).with("from", cell.neighbour(self.heading.reversed()));
        Commentary { whole_move: vec![why, sentence], ..Commentary::default() }
    }
}
