//! The waiting cells of the textbooks' two searches: a queue, or a stack.

use super::{SPOT_BITS, spot_of};
use crate::geometry::Direction;
use crate::maze::grid::Spot;
use crate::solvers::directions::Directions;
use std::collections::VecDeque;

#[derive(Clone)]
pub(super) struct Line {
    pub is_stack: bool,
    /// Whether a cell is marked only when it is taken, so that it may wait more than once.
    pub marks_on_take: bool,
    /// The order in which a cell's neighbours join.
    pub order: Directions,
    /// Oldest first. Each is a spot, and above it the direction by which it is reached.
    entries: VecDeque<u32>,
    pub taken: usize,
}

impl Line {
    pub fn new(is_stack: bool, marks_on_take: bool, order: Directions) -> Self {
        Self { is_stack, marks_on_take, order, entries: VecDeque::new(), taken: 0 }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn add(&mut self, spot: Spot, arrival: Direction) {
        self.entries.push_back((arrival as u32) << SPOT_BITS | spot as u32);
    }

    /// Removes the next entry. There must be one.
    pub fn take(&mut self) -> (Spot, Direction) {
        self.taken += 1;
        let entry = if self.is_stack { self.entries.pop_back() } else { self.entries.pop_front() };
        unpack(entry.expect("a cell is waiting"))
    }

    /// The entry that has `place` others to be taken before it.
    pub fn peek(&self, place: usize) -> (Spot, Direction) {
        unpack(self.entries[if self.is_stack { self.len() - 1 - place } else { place }])
    }

    /// A number for that entry. The later it was added, the higher its number.
    pub fn ticket(&self, place: usize) -> usize {
        if self.is_stack { self.len() - place } else { self.taken + place + 1 }
    }

    pub fn bytes(&self) -> usize {
        self.len() * size_of::<u32>()
    }
}

fn unpack(entry: u32) -> (Spot, Direction) {
    (spot_of(entry.into()), Direction::ALL[(entry >> SPOT_BITS) as usize % 8])
}
