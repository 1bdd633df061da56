//! The textbooks' depth-first search, written with a loop (`iterative`) and as a function that calls
//! itself (`recursive`). Both enter the same cells in the same order. They find a route whenever one
//! exists, seldom the shortest, and the stack is that route.
//!
//! This file has what the two share.

mod ask;
mod explain;
pub(super) mod iterative;
pub(crate) mod recursive;

use super::Solver;
use super::cell_stack::CellStack;
use super::directions::Directions;
use super::presets::PRESETS;
use super::spec::{Spec, Structure};
use super::task::Task;
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Mark, Spot};

const fn spec(build: fn(Task) -> Box<dyn Solver>) -> Spec {
    Spec {
        presets: PRESETS,
        structure: Structure::Lifo,
        counts_as_marked: |_, _| true,
        backtracks: true,
        ..Spec::new("depth-first", "depth-first", build)
    }
}

/// The marks, and the stack from the start to the cell in hand.
#[derive(Clone)]
struct Descent {
    task: Task,
    order: Directions,
    marks: Box<[Mark]>,
    /// Each entry counts the directions that its cell has tried.
    stack: CellStack,
}

impl Descent {
    fn new(task: Task) -> Self {
        Self { order: task.options.order(), marks: task.grid.copy(), stack: CellStack::default(), task }
    }

    /// The top entry. Before the first push and after the last pop, the search is on the start.
    fn top(&self) -> (Spot, u8) {
        self.stack.peek(0).unwrap_or((self.task.start, 0))
    }

    fn cell(&self) -> Cell {
        self.task.grid.cell(self.top().0)
    }

    fn has_arrived(&self) -> bool {
        self.top().0 == self.task.destination
    }

    /// The direction that the top entry will try next, if it has one left.
    fn next_direction(&self) -> Option<Direction> {
        self.order.get(self.top().1.into())
    }

    /// Counts the top entry's next direction as tried.
    fn use_direction(&mut self) {
        *self.stack.progress() += 1;
    }

    fn neighbour(&self, direction: Direction) -> Spot {
        self.task.grid.next(self.top().0, direction)
    }

    fn cuts_corner(&self, direction: Direction) -> bool {
        self.task.grid.cuts_corner(self.top().0, direction)
    }

    fn can_enter(&self, direction: Direction) -> bool {
        self.marks[self.neighbour(direction)] == Mark::Open && !self.cuts_corner(direction)
    }

    fn enter(&mut self, spot: Spot) {
        self.marks[spot] = Mark::Path;
        self.stack.push(spot, 0);
    }

    /// Pops the top cell, gives it this mark, and returns it.
    fn leave(&mut self, mark: Mark) -> Spot {
        let (spot, _) = self.top();
        self.stack.pop();
        self.marks[spot] = mark;
        spot
    }

    fn route(&self, count: usize) -> Vec<Cell> {
        self.stack.cells(&self.task.grid, count)
    }

    fn bytes(&self) -> usize {
        self.marks.len() + self.stack.bytes()
    }
}
