//! The waiting cells of the searches that go by cost: a priority queue.

use super::{DIAGONAL, SPOT_BITS, STRAIGHT, spot_of};
use crate::geometry::Cell;
use crate::maze::grid::{Diagonals, Grid, Mark, Spot};
use crate::solvers::task::Task;
use dary_heap::QuaternaryHeap;
use std::cmp::Reverse;

/// Which waiting cell is taken next. Remaining ties go to the first in reading order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Cheapest,
    Nearest,
    /// The least g + h, then the least whole part of h.
    BestSum,
}

/// The cost to the destination if there were no walls and no mud: h.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    goal: Cell,
    /// What a row and a column cost together: one diagonal move or two straight ones.
    both_ways: u32,
}

impl Estimate {
    pub fn new(Task { grid, destination, .. }: &Task) -> Self {
        let both_ways = if grid.movement.diagonals == Diagonals::Never { 2 * STRAIGHT } else { DIAGONAL };
        Self { goal: grid.cell(*destination), both_ways }
    }

    pub fn at(&self, cell: Cell) -> u32 {
        let (rows, cols) = cell.gap(self.goal);
        rows.min(cols) as u32 * self.both_ways + rows.abs_diff(cols) as u32 * STRAIGHT
    }
}

#[derive(Clone)]
pub(super) struct Heap {
    pub rule: Rule,
    pub waiting: usize,
    /// Priority, tie-break and spot in one number. A cell made cheaper is pushed again, and its
    /// old entry is skipped when it comes up. With four children to a node, a pop goes down half as
    /// many levels as in a binary heap.
    entries: QuaternaryHeap<Reverse<u64>>,
    /// The least entry offered since the last take stays out of the heap. It is very often the
    /// next one taken, which then costs neither a push nor a pop.
    held: Option<u64>,
    estimate: Estimate,
}

impl Heap {
    pub fn new(task: &Task, rule: Rule) -> Self {
        Self { rule, waiting: 0, entries: QuaternaryHeap::new(), held: None, estimate: Estimate::new(task) }
    }

    #[inline(always)]
    fn entry(&self, spot: Spot, cell: Cell, g: u32) -> u64 {
        let h = self.estimate.at(cell);
        let (priority, tie_break) = match self.rule {
            Rule::Cheapest => (g, 0),
            Rule::Nearest => (h, 0),
            Rule::BestSum => (g + h, h / STRAIGHT),
        };
        u64::from(priority) << 32 | u64::from(tie_break) << SPOT_BITS | spot as u64
    }

    /// Queues a new cell, or gives a waiting one a lower cost.
    #[inline(always)]
    pub fn offer(&mut self, spot: Spot, cell: Cell, cost: u32, is_new: bool) {
        self.waiting += usize::from(is_new);
        let entry = self.entry(spot, cell, cost);
        if let Some(held) = self.held {
            self.entries.push(Reverse(held.max(entry)));
        }
        self.held = Some(self.held.map_or(entry, |held| held.min(entry)));
    }

    /// Removes the next cell. There must be one.
    #[inline(always)]
    pub fn take(&mut self, marks: &[Mark]) -> Spot {
        self.waiting -= 1;
        let mut least = self.held.take();
        // The held entry changes places with a lesser one, which costs less than a push and a pop.
        if let Some(held) = &mut least
            && let Some(mut top) = self.entries.peek_mut()
            && top.0 < *held
        {
            std::mem::swap(held, &mut top.0);
        }
        loop {
            match least.map(spot_of) {
                Some(spot) if marks[spot] == Mark::Frontier => return spot,
                _ => least = Some(self.entries.pop().expect("a waiting cell has an entry").0),
            }
        }
    }

    /// Up to `count` waiting cells, the next one first.
    pub fn first(&self, grid: &Grid, costs: &[u32], count: usize) -> Vec<Spot> {
        let (mut entries, mut spots) = (self.entries.clone(), Vec::new());
        entries.extend(self.held.map(Reverse));
        while spots.len() < count
            && let Some(Reverse(entry)) = entries.pop()
        {
            let spot = spot_of(entry);
            if entry == self.entry(spot, grid.cell(spot), costs[spot]) {
                spots.push(spot);
            }
        }
        spots
    }

    pub fn bytes(&self) -> usize {
        self.entries.len() * size_of::<u64>()
    }
}
