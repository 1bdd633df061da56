//! A search that is told which cell to take, and says whether it could have. Every search keeps some
//! cells waiting and takes one with the least key. They differ only in the key, and a tie is free.

use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Diagonals, Spot};
use crate::practice::check::slices::pause_at_times;
use crate::solvers::directions::Directions;
use crate::solvers::search::{DIAGONAL, SPOT_BITS, STRAIGHT, spot_of};
use crate::solvers::spec::Judging;
use crate::solvers::task::Task;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How a program measures distance. Courses differ in this, and none of them is wrong.
#[derive(Clone, Copy)]
pub(in crate::practice::check) struct Measure {
    /// What a diagonal move costs, where a straight one costs `STRAIGHT`.
    pub diagonal: u32,
    /// What one row and one column add to the estimate. With `None` it is the straight line.
    both_ways: Option<u32>,
}

impl Measure {
    pub const USUAL: Self = Self { diagonal: DIAGONAL, both_ways: Some(2 * STRAIGHT) };

    /// Those that could make a difference to this search.
    pub fn all_for(judging: Judging, task: &Task) -> Vec<Self> {
        let has_diagonals = task.grid.movement.diagonals != Diagonals::Never;
        let diagonals: &[u32] = match judging {
            Judging::Cheapest | Judging::BestSum if has_diagonals => {
                &[DIAGONAL, STRAIGHT, STRAIGHT * 14 / 10]
            }
            _ => &[DIAGONAL],
        };
        let estimates = if matches!(judging, Judging::Nearest | Judging::BestSum) { 4 } else { 1 };
        let with_each_estimate = |&diagonal: &u32| {
            let all = [Some(2 * STRAIGHT), Some(diagonal), None, Some(STRAIGHT)];
            all.into_iter().take(estimates).map(move |both_ways| Self { diagonal, both_ways })
        };
        diagonals.iter().flat_map(with_each_estimate).collect()
    }

    pub fn length(self, way: Direction) -> u32 {
        if way.is_diagonal() { self.diagonal } else { STRAIGHT }
    }

    fn estimate(self, from: Cell, to: Cell) -> u32 {
        let (rows, cols) = from.gap(to);
        match self.both_ways {
            Some(both) => rows.min(cols) as u32 * both + rows.abs_diff(cols) as u32 * STRAIGHT,
            None => (((rows * rows + cols * cols) as f64).sqrt() * f64::from(STRAIGHT)) as u32,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Known {
    /// The number of its visit, from 1; or 0.
    taken: u32,
    cost: u32,
    key: u32,
    /// The way by which it was added. It is `None` until it is.
    way: Option<Direction>,
}

pub(in crate::practice::check) struct Frontier<'a> {
    task: &'a Task,
    judging: Judging,
    measure: Measure,
    order: Directions,
    cells: Vec<Known>,
    /// Key, tie-break and spot in one number. An entry whose key is out of date is skipped.
    waiting: BinaryHeap<Reverse<u64>>,
    taken: u32,
    /// For each direction, a bit for each that the choices so far have put after it in the order.
    pub tried_before: [u8; 8],
}

impl<'a> Frontier<'a> {
    /// It has taken the start.
    pub fn new(task: &'a Task, judging: Judging, measure: Measure) -> Self {
        let cells = vec![Known::default(); task.grid.tiles.len()];
        let mut frontier = Self {
            task,
            judging,
            measure,
            order: task.options.order(),
            cells,
            waiting: BinaryHeap::new(),
            taken: 0,
            tried_before: [0; 8],
        };
        frontier.take(task.start);
        frontier
    }

    pub fn is_taken(&self, spot: Spot) -> bool {
        self.cells[spot].taken > 0
    }

    fn is_waiting(&self, spot: Spot) -> bool {
        !self.is_taken(spot) && self.cells[spot].way.is_some()
    }

    /// A waiting cell that it could take next.
    pub fn best(&mut self) -> Option<Spot> {
        loop {
            let Reverse(entry) = *self.waiting.peek()?;
            let spot = spot_of(entry);
            if !self.is_taken(spot) && u64::from(self.cells[spot].key) == entry >> 32 {
                return Some(spot);
            }
            self.waiting.pop();
        }
    }

    pub fn can_take(&mut self, spot: Spot) -> bool {
        let least = self.best().map(|best| self.cells[best].key);
        self.is_waiting(spot) && least == Some(self.cells[spot].key)
    }

    /// The cell that added this waiting one.
    pub fn parent(&self, spot: Spot) -> Spot {
        self.cells[spot].way.map_or(spot, |way| self.task.grid.next(spot, way.reversed()))
    }

    /// Whether a depth-first search passes this visited cell as it goes back from a dead end.
    pub fn is_on_way_back(&mut self, spot: Spot) -> bool {
        let resumes_at = self.best().map_or(0, |best| self.cells[self.parent(best)].taken);
        self.cells[spot].taken >= resumes_at
    }

    pub fn take(&mut self, spot: Spot) {
        let grid = &*self.task.grid;
        self.taken += 1;
        self.cells[spot].taken = self.taken;
        let here = self.cells[spot];
        let takes_last_added = self.judging.takes_newest();
        for (rival_way, rival) in grid.moves(self.parent(spot)) {
            if let Some(way) =
                here.way.filter(|_| self.is_waiting(rival) && self.cells[rival].key == here.key)
            {
                let (first, second) = if takes_last_added { (rival_way, way) } else { (way, rival_way) };
                self.tried_before[first as usize] |= second.bit();
            }
        }
        for (way, next) in grid.moves(spot) {
            let cost = here.cost + self.measure.length(way) * grid.tiles[next].weight();
            let Some(key) = self.key_for(next, cost).filter(|_| !self.is_taken(next)) else { continue };
            self.cells[next] = Known { taken: 0, cost, key, way: Some(way) };
            let place = self.order.iter().position(|listed| listed == way).unwrap_or(0) as u64;
            let tie_break = if takes_last_added { 7 - place } else { place };
            self.waiting.push(Reverse(u64::from(key) << 32 | tie_break << SPOT_BITS | next as u64));
        }
    }

    /// The key that a neighbour of the cell in hand gets, unless it keeps the one that it has.
    fn key_for(&self, spot: Spot, cost: u32) -> Option<u32> {
        let is_new = !self.is_waiting(spot);
        let is_cheaper = is_new || cost < self.cells[spot].cost;
        let estimate = || self.measure.estimate(self.task.grid.cell(spot), self.task.ends().1);
        let newest = u32::MAX - self.taken;
        match self.judging {
            Judging::DeepestOrDestination if spot == self.task.destination => Some(0),
            Judging::Newest => is_new.then_some(newest),
            Judging::Oldest => is_new.then_some(self.taken),
            Judging::Cheapest => is_cheaper.then_some(cost),
            Judging::Nearest => is_new.then(estimate),
            Judging::BestSum => is_cheaper.then(|| cost + estimate()),
            _ => Some(newest),
        }
    }

    /// The cells that it goes on to take, up to the destination.
    pub async fn finish(mut self) -> Vec<Cell> {
        let mut cells = Vec::new();
        while !self.is_taken(self.task.destination)
            && let Some(spot) = self.best()
        {
            self.take(spot);
            cells.push(self.task.grid.cell(spot));
            pause_at_times(cells.len()).await;
        }
        cells
    }
}
