//! The sentence and the picture of each step of the backtracker.

use super::{Backtracker, Did, EXHAUSTED, Order, untried};
use crate::geometry::{Cell, Direction};
use crate::maze::grid::Mark;
use crate::message::{Message, Value};
use crate::timeline::frame::{Bearing, Choice, Commentary, Explain, Frame, Locals, Row, Status, TRAIL_LIMIT};
use crate::timeline::machine::Machine;
use std::ops::Range;

impl Explain for Backtracker {
    fn marks(&self) -> &[Mark] {
        &self.maze
    }

    fn frame(&self) -> Frame {
        Frame {
            sentence: self.sentence(),
            cell: self.task.grid.cell(self.at),
            heading: self.direction(),
            trail: self.route(TRAIL_LIMIT),
            compass: Direction::ALL.map(|direction| self.bearing(direction)).to_vec(),
            facts: self.known_vector().map_or_else(|| vec![Message::new("fact.no-vector")], facts),
            columns: &["cell", "bits", "dv"],
            ..Frame::default()
        }
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        // The last step has pushed one cell that is no entry of the algorithm's.
        let hidden = self.stack.len() - self.last_step().entries;
        let row = |depth: usize| {
            let (spot, vector) = self.stack.peek(hidden + depth)?;
            let cell = self.task.grid.cell(spot);
            let values = vec![cell.into(), bits(vector), (vector as usize).into()];
            Some(Row { cell, values, lit: depth == 0 })
        };
        range.map_while(row).collect()
    }

    fn commentary(&self) -> Commentary {
        let own = self.sentence().with("wasted", usize::from(self.wasted_choices));
        let wasted = (self.wasted_choices > 0).then(|| own.reworded("backtracker.wasted"));
        let commentary = match self.did {
            Did::Moved(way) => {
                let (from, vector) = self.stack.peek(0).expect("a move pushes the cell that it leaves");
                let choice = choice_made(way, self.task.grid.cell(from), vector);
                let picked = match self.order {
                    _ if vector == EXHAUSTED => "backtracker.picked-only",
                    Order::Random => "backtracker.picked",
                    Order::Clockwise => "backtracker.picked-lowest",
                };
                let picked = own.reworded(picked).with("count", vector.count_zeros() as usize + 1);
                let pushed = own.reworded("backtracker.pushed").with("saved", vector as usize);
                let whole_move = wasted.into_iter().chain([picked, pushed]).collect();
                Commentary { whole_move, choice: Some(choice), ..Commentary::default() }
            }
            Did::Popped(_) => Commentary {
                whole_move: wasted.into_iter().chain([own.reworded("backtracker.popped")]).collect(),
                removed: Some(self.task.grid.cell(self.at)),
                ..Commentary::default()
            },
            Did::BuiltPath(_) => Commentary {
                whole_move: vec![own.reworded("backtracker.arrived"), own],
                ..Commentary::default()
            },
            _ => Commentary::default(),
        };
        // The bearings are the bits of the vector.
        let has_vector = commentary.choice.is_some() || self.known_vector().is_some();
        Commentary { facts_in_compass: has_vector.into(), ..commentary }
    }

    fn locals(&self) -> Locals {
        let (direction, has_moved) = (self.direction(), matches!(self.did, Did::Moved(_)));
        let has_left = has_moved || matches!(self.did, Did::BuiltPath(_));
        let at = self.route(has_left.into())[0];
        let vector = if has_moved { Some(self.vector) } else { self.known_vector() };
        let to = direction.map(|way| at.neighbour(way));
        Locals {
            at: Some(at),
            to,
            has_moved,
            direction,
            vector,
            test: self.did == Did::FoundStackEmpty,
            ..Locals::default()
        }
    }
}

impl Backtracker {
    /// The direction that this step is about.
    fn direction(&self) -> Option<Direction> {
        match self.did {
            Did::SawDestination(way) | Did::Chose(way) | Did::SawUnvisited(way) => Some(way),
            Did::SawVisited(way) | Did::Moved(way) | Did::BuiltPath(way) => Some(way),
            _ => None,
        }
    }

    /// A cell has no dV until it has been looked around from, and none if that ends the search.
    fn known_vector(&self) -> Option<u8> {
        let unknown =
            matches!(self.did, Did::Nothing | Did::Moved(_) | Did::SawDestination(_) | Did::BuiltPath(_));
        (!unknown).then_some(self.vector)
    }

    pub(super) fn sentence(&self) -> Message {
        let grid = &self.task.grid;
        let say = Message::new;
        let sentence = match self.did {
            Did::Nothing => say("backtracker.ready"),
            Did::LookedAround if self.stack.is_empty() => say("backtracker.look-start"),
            Did::LookedAround => say("backtracker.look"),
            Did::SawDestination(_) => say("backtracker.beside"),
            Did::Repeated => say("backtracker.repeat"),
            Did::TestedVector if self.vector == EXHAUSTED => say("backtracker.dead-end"),
            Did::TestedVector => say("backtracker.has-zero"),
            Did::Popped(dead_end) => say("backtracker.pop").with("from", grid.cell(dead_end)),
            Did::FoundStackEmpty => say("backtracker.empty"),
            Did::Chose(direction) => {
                let before = self.vector & !direction.bit();
                say(match self.order {
                    Order::Random => "backtracker.choose",
                    Order::Clockwise => "backtracker.choose-lowest",
                })
                .with("before", before as usize)
                .with("count", before.count_zeros() as usize)
                .with("choices", Value::List(untried(before).map(Direction::compass_word).collect()))
                .with("bit", direction as usize)
            }
            Did::SawUnvisited(way) => say("backtracker.unvisited").with("next", grid.cell(self.next(way))),
            Did::SawVisited(way) => say("backtracker.visited").with("next", grid.cell(self.next(way))),
            Did::Moved(_) => say("backtracker.push").with("from", self.route(1)[0]),
            Did::BuiltPath(_) => say("backtracker.path").with("stacked", self.stack.len() - 1),
        };
        let direction = self.direction().unwrap_or(Direction::N);
        sentence
            .with("cell", grid.cell(self.at))
            .with("goal", grid.cell(self.task.destination))
            .with("direction", direction.compass_word())
            .with("dv", self.vector as usize)
            .with("bits", bits(self.vector))
            .with("zeros", self.vector.count_zeros() as usize)
            .with("depth", self.stack.len())
    }

    fn bearing(&self, direction: Direction) -> Bearing {
        let bit = self.known_vector().map(|vector| usize::from(vector & direction.bit() != 0));
        let status = match self.did {
            Did::Chose(way) | Did::SawUnvisited(way) | Did::SawDestination(way) if way == direction => {
                Status::Chosen
            }
            Did::SawVisited(way) if way == direction => Status::Blocked,
            _ if bit == Some(0) => Status::Untried,
            _ => Status::Idle,
        };
        Bearing { direction, status, number: bit }
    }
}

/// The cell that it has just left in this direction, with the dV that was pushed.
fn choice_made(way: Direction, cell: Cell, vector: u8) -> Choice {
    let bearing = |direction: Direction| {
        let bit = usize::from(vector & direction.bit() != 0);
        let status = if direction == way { Status::Chosen } else { [Status::Untried, Status::Idle][bit] };
        Bearing { direction, status, number: Some(bit) }
    };
    Choice { cell, compass: Direction::ALL.map(bearing).to_vec(), sides: Vec::new(), facts: facts(vector) }
}

fn facts(vector: u8) -> Vec<Message> {
    vec![
        Message::new("fact.bits").with("bits", bits(vector)),
        Message::new("fact.value").with("dv", vector as usize),
    ]
}

fn bits(vector: u8) -> Value {
    Value::Text(format!("{vector:08b}"))
}
