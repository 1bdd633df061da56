//! The frontier searches. They differ only in which waiting cell they take next.
//!
//! | Search | Takes | Promises |
//! |---|---|---|
//! | Stack | The newest | A route |
//! | Breadth-first | The oldest | The fewest moves |
//! | Dijkstra | The least cost so far, g | The least cost |
//! | Greedy best-first | The least estimate, h | A route |
//! | A* | The least g + h | The least cost |

// The page is compiled with `opt-level = "s"`, which leaves calls in the inner loop. The seven forced
// inlines here, in `heap` and on `Grid::exits` make A* about a seventh faster.

mod ask;
mod explain;
mod heap;
mod line;
pub(crate) mod specs;

use super::Solver;
use super::task::Task;
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Mark, Spot};
use crate::timeline::frame::Milestone;
use crate::timeline::machine::{Machine, Outcome, Step};
use heap::{Heap, Rule};
use line::Line;
use specs::marks_on_take;

/// Costs are whole numbers, so that ties are exact. 577/408 is √2 to within 0.000003, and the
/// costliest path of the largest maze still fits in 32 bits.
pub(crate) const STRAIGHT: u32 = 408;
pub(crate) const DIAGONAL: u32 = 577;
/// The low bits of a waiting entry. They are enough for every spot of the largest maze.
pub(crate) const SPOT_BITS: u32 = 21;

/// What the last line of pseudocode did.
#[derive(Clone, Copy, PartialEq)]
enum Did {
    Nothing,
    QueuedStart,
    SawQueueFilled,
    Took,
    /// It took a cell that was marked already.
    Skipped,
    TestedCell,
    Expanded,
    FoundQueueEmpty,
    BuiltPath,
}

#[derive(Clone)]
enum Frontier {
    Line(Line),
    Heap(Heap),
}

#[derive(Clone)]
struct Search {
    task: Task,
    did: Did,
    at: Spot,
    /// The cell that was in hand before this one; after a skip, the cell that was skipped.
    dropped: Spot,
    frontier: Frontier,
    marks: Box<[Mark]>,
    /// The best known cost of each cell, g. In a line every move costs the same.
    costs: Box<[u32]>,
    /// The number of the direction by which each cell is best reached.
    arrivals: Box<[u8]>,
    /// The neighbours that the last expansion queued, and those that it made cheaper, a bit each.
    added: u8,
    cheaper: u8,
}

pub(crate) fn spot_of(entry: u64) -> Spot {
    (entry & ((1 << SPOT_BITS) - 1)) as Spot
}

impl Search {
    fn in_line(task: Task, is_stack: bool) -> Box<dyn Solver> {
        let line = Line::new(is_stack, marks_on_take(&task.options), task.options.order());
        Self::boxed(task, Frontier::Line(line))
    }

    fn by_cost(task: Task, rule: Rule) -> Box<dyn Solver> {
        let heap = Heap::new(&task, rule);
        Self::boxed(task, Frontier::Heap(heap))
    }

    fn boxed(task: Task, frontier: Frontier) -> Box<dyn Solver> {
        Box::new(Self {
            did: Did::Nothing,
            at: task.start,
            dropped: task.start,
            frontier,
            marks: task.grid.copy(),
            costs: vec![0; task.grid.tiles.len()].into(),
            arrivals: vec![0; task.grid.tiles.len()].into(),
            added: 0,
            cheaper: 0,
            task,
        })
    }

    fn waiting(&self) -> usize {
        match &self.frontier {
            Frontier::Line(line) => line.len(),
            Frontier::Heap(heap) => heap.waiting,
        }
    }

    fn queue_start(&mut self) {
        self.marks[self.at] = Mark::Frontier;
        match &mut self.frontier {
            // Nothing reads the direction by which the start is reached.
            Frontier::Line(line) => line.add(self.at, Direction::N),
            Frontier::Heap(heap) => heap.offer(self.at, self.task.grid.cell(self.at), 0, true),
        }
    }

    #[inline(always)]
    fn take(&mut self) -> Did {
        let spot = match &mut self.frontier {
            Frontier::Heap(heap) => heap.take(&self.marks),
            Frontier::Line(line) => {
                let (spot, arrival) = line.take();
                if self.marks[spot] == Mark::Visited {
                    self.dropped = spot;
                    return Did::Skipped;
                }
                // A cell that waits twice has two parents, and only now is it known which counts.
                self.costs[spot] = self.cost_in_line(spot, arrival);
                self.arrivals[spot] = arrival as u8;
                spot
            }
        };
        self.dropped = std::mem::replace(&mut self.at, spot);
        self.marks[spot] = Mark::Visited;
        Did::Took
    }

    fn cost_in_line(&self, spot: Spot, arrival: Direction) -> u32 {
        let parent = self.task.grid.next(spot, arrival.reversed());
        if spot == self.task.start { 0 } else { self.costs[parent] + STRAIGHT }
    }

    #[inline(always)]
    fn expand(&mut self) {
        let grid = &*self.task.grid;
        let takes_waiting_cells = match &self.frontier {
            Frontier::Line(line) => line.marks_on_take,
            Frontier::Heap(heap) => heap.rule != Rule::Nearest,
        };
        let wanted = 1 << Mark::Open as u8 | u8::from(takes_waiting_cells) << Mark::Frontier as u8;
        let mut exits = grid.exits(&self.marks, self.at, wanted);
        match &mut self.frontier {
            Frontier::Line(line) => {
                self.added = exits;
                for direction in line.order.iter().filter(|way| exits & way.bit() != 0) {
                    let next = grid.next(self.at, direction);
                    self.marks[next] = Mark::Frontier;
                    line.add(next, direction);
                }
            }
            Frontier::Heap(heap) => {
                (self.added, self.cheaper) = (0, 0);
                let (cell, so_far) = (grid.cell(self.at), self.costs[self.at]);
                while exits != 0 {
                    let direction = Direction::ALL[exits.trailing_zeros() as usize % 8];
                    exits &= exits - 1;
                    let next = grid.next(self.at, direction);
                    let is_new = self.marks[next] == Mark::Open;
                    let length = if direction.is_diagonal() { DIAGONAL } else { STRAIGHT };
                    let cost = so_far + length * grid.tiles[next].weight();
                    if !is_new && cost >= self.costs[next] {
                        continue;
                    }
                    *(if is_new { &mut self.added } else { &mut self.cheaper }) |= direction.bit();
                    self.marks[next] = Mark::Frontier;
                    self.costs[next] = cost;
                    self.arrivals[next] = direction as u8;
                    heap.offer(next, cell.neighbour(direction), cost, is_new);
                }
            }
        }
    }

    /// Whether the last cell that was expanded had nothing to add.
    fn met_dead_end(&self) -> bool {
        self.added == 0 && self.at != self.task.start
    }

    fn mark_path(&mut self) {
        for cell in self.route(usize::MAX) {
            self.marks[self.task.grid.spot(cell)] = Mark::Path;
        }
    }

    /// The last `count` moves of the best known route to this cell.
    fn route(&self, count: usize) -> Vec<Cell> {
        let (mut spot, mut moves) = (self.at, Vec::new());
        while spot != self.task.start && moves.len() < count {
            let arrival = Direction::ALL[usize::from(self.arrivals[spot] % 8)];
            moves.push(arrival);
            spot = self.task.grid.next(spot, arrival.reversed());
        }
        moves.reverse();
        self.task.grid.walk_to(self.at, &moves)
    }
}

impl Machine for Search {
    #[inline(always)]
    fn step(&mut self) {
        self.did = match self.did {
            Did::Nothing => {
                self.queue_start();
                Did::QueuedStart
            }
            Did::QueuedStart | Did::Expanded | Did::Skipped if self.waiting() == 0 => Did::FoundQueueEmpty,
            Did::QueuedStart | Did::Expanded | Did::Skipped => Did::SawQueueFilled,
            Did::SawQueueFilled => self.take(),
            Did::Took => Did::TestedCell,
            Did::TestedCell if self.at == self.task.destination => {
                self.mark_path();
                Did::BuiltPath
            }
            Did::TestedCell => {
                self.expand();
                Did::Expanded
            }
            over @ (Did::FoundQueueEmpty | Did::BuiltPath) => over,
        };
    }

    fn last_step(&self) -> Step {
        let is_stack = if let Frontier::Line(line) = &self.frontier { Some(line.is_stack) } else { None };
        let moved = self.did == Did::Took;
        let is_further = moved && self.costs[self.at] > self.costs[self.dropped];
        Step {
            line: [0, 1, 2, 3, 3, 4, 5, 6, 7][self.did as usize],
            moved,
            milestone: match self.did {
                Did::Expanded if self.cheaper != 0 => Some(Milestone::Cheaper),
                Did::Skipped => Some(Milestone::Repeat),
                Did::Took if is_stack == Some(true) && self.met_dead_end() => Some(Milestone::Pop),
                _ => (is_further && is_stack == Some(false)).then_some(Milestone::Ring),
            },
            entries: self.waiting(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.did {
            Did::BuiltPath => Some(Outcome::Found),
            Did::FoundQueueEmpty => Some(Outcome::NoPath),
            _ => None,
        }
    }

    fn bytes(&self) -> usize {
        let waiting = match &self.frontier {
            Frontier::Line(line) => line.bytes(),
            Frontier::Heap(heap) => heap.bytes(),
        };
        2 * self.marks.len() + size_of_val(&self.costs[..]) + waiting
    }
}

impl Solver for Search {
    fn path(&self) -> Vec<Cell> {
        if self.did == Did::BuiltPath { self.route(usize::MAX) } else { Vec::new() }
    }

    fn entered(&self) -> Option<Cell> {
        (self.did == Did::Took).then(|| self.task.grid.cell(self.at))
    }
}
