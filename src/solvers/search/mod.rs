//! The frontier searches. They differ only in which waiting cell they take next.
//!
//! | Search | Takes | Promises |
//! |---|---|---|
//! | Breadth-first | The oldest | The fewest moves |
//! | Dijkstra | The least cost so far, g | The least cost |
//! | Greedy best-first | The least estimate, h | A route |
//! | A* | The least g + h | The least cost |

// The page is compiled with `opt-level = "s"`, which leaves calls in the inner loop. The five forced
// inlines here, in `frontier` and on `Grid::exits` make A* about a seventh faster.

mod ask;
mod explain;
mod frontier;

use super::Solver;
use super::spec::{DIAGONALS, Judging, Spec};
use super::task::Task;
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Mark, STRAIGHT_BITS, Spot};
use crate::timeline::frame::Milestone;
use crate::timeline::machine::{Machine, Outcome, Step};
use frontier::{DIAGONAL, Frontier, Rule, STRAIGHT};

const fn spec(build: fn(Task) -> Box<dyn Solver>) -> Spec {
    Spec { options: &[DIAGONALS], marks_cells: true, ..Spec::new("search", build) }
}

pub(super) const BREADTH_FIRST: Spec =
    Spec { judging: |_| Judging::FewestMoves, ..spec(|task| Search::boxed(task, Rule::Oldest)) };
pub(super) const DIJKSTRA: Spec =
    Spec { judging: |_| Judging::LeastCost, ..spec(|task| Search::boxed(task, Rule::Cheapest)) };
pub(super) const GREEDY: Spec = spec(|task| Search::boxed(task, Rule::Nearest));
pub(super) const A_STAR: Spec =
    Spec { judging: |_| Judging::LeastCost, ..spec(|task| Search::boxed(task, Rule::BestSum)) };

/// What the last line of pseudocode did. Its number is the line's.
#[derive(Clone, Copy, PartialEq)]
enum Did {
    Nothing,
    QueuedStart,
    SawQueueFilled,
    Took,
    TestedCell,
    Expanded,
    FoundQueueEmpty,
    BuiltPath,
}

#[derive(Clone)]
struct Search {
    task: Task,
    did: Did,
    at: Spot,
    frontier: Frontier,
    marks: Box<[Mark]>,
    /// The number of the direction by which each cell is best reached.
    arrivals: Box<[u8]>,
    /// The neighbours that the last expansion queued, and those that it made cheaper, a bit each.
    added: u8,
    cheaper: u8,
}

impl Search {
    fn boxed(task: Task, rule: Rule) -> Box<dyn Solver> {
        Box::new(Self {
            did: Did::Nothing,
            at: task.start,
            frontier: Frontier::new(&task, rule),
            marks: task.grid.copy(),
            arrivals: vec![0; task.grid.tiles.len()].into(),
            added: 0,
            cheaper: 0,
            task,
        })
    }

    fn expand(&mut self) {
        let (grid, rule) = (&*self.task.grid, self.frontier.rule);
        let (cell, so_far) = (grid.cell(self.at), self.frontier.costs[self.at]);
        let improves = matches!(rule, Rule::Cheapest | Rule::BestSum);
        let wanted = 1 << Mark::Open as u8 | u8::from(improves) << Mark::Frontier as u8;
        let exits = grid.exits(&self.marks, self.at, wanted);
        (self.added, self.cheaper) = (0, 0);
        // Straight moves first, so that breadth-first search does not zigzag when it need not.
        let mut left = u16::from(exits & STRAIGHT_BITS) | u16::from(exits & !STRAIGHT_BITS) << 8;
        while left != 0 {
            let direction = Direction::ALL[left.trailing_zeros() as usize % 8];
            left &= left - 1;
            let next = grid.next(self.at, direction);
            let is_new = self.marks[next] == Mark::Open;
            let length = if direction.is_diagonal() { DIAGONAL } else { STRAIGHT };
            let cost =
                so_far + if rule == Rule::Oldest { STRAIGHT } else { length * grid.tiles[next].weight() };
            if !is_new && cost >= self.frontier.costs[next] {
                continue;
            }
            *(if is_new { &mut self.added } else { &mut self.cheaper }) |= direction.bit();
            self.marks[next] = Mark::Frontier;
            self.arrivals[next] = direction as u8;
            self.frontier.offer(next, cell.neighbour(direction), cost, is_new);
        }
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
                self.marks[self.at] = Mark::Frontier;
                self.frontier.offer(self.at, self.task.grid.cell(self.at), 0, true);
                Did::QueuedStart
            }
            Did::QueuedStart | Did::Expanded if self.frontier.waiting == 0 => Did::FoundQueueEmpty,
            Did::QueuedStart | Did::Expanded => Did::SawQueueFilled,
            Did::SawQueueFilled => {
                self.at = self.frontier.take(&self.marks);
                self.marks[self.at] = Mark::Visited;
                Did::Took
            }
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
        Step {
            line: self.did as u8,
            moved: self.did == Did::Took,
            milestone: (self.did == Did::Expanded && self.cheaper != 0).then_some(Milestone::Cheaper),
            entries: self.frontier.waiting,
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
        2 * self.marks.len() + self.frontier.bytes()
    }
}

impl Solver for Search {
    fn path(&self) -> Vec<Cell> {
        if self.did == Did::BuiltPath { self.route(usize::MAX) } else { Vec::new() }
    }
}
