//! Trémaux's method: mark each passage as you walk it, and never walk one a third time. It needs
//! no wall to follow, so no island traps it. The passages marked once are always the way back.

mod ask;
mod explain;

use super::Solver;
use super::spec::{Judging, Spec};
use super::task::Task;
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Mark, Spot};
use crate::timeline::frame::{Milestone, TRAIL_LIMIT};
use crate::timeline::machine::{Machine, Outcome, Step};

pub(super) const SPEC: Spec = Spec {
    backtracks: true,
    judging: |_| Judging::DeepestOnFoot,
    ..Spec::new("tremaux", "walkers", |task| Box::new(Tremaux::new(task)))
};

/// What the last line of pseudocode did.
#[derive(Clone, Copy, PartialEq)]
enum Did {
    Nothing,
    TestedCell,
    ChoseToTurnBack,
    ChoseUnmarked,
    ChoseWayBack,
    FoundNoWay,
    Moved,
    BuiltPath,
}

#[derive(Clone)]
struct Tremaux {
    task: Task,
    did: Did,
    /// For the explanation: why it made its last move.
    chose: Did,
    at: Spot,
    heading: Direction,
    /// For each cell, two bits per straight direction: how often that passage was walked.
    passages: Box<[u8]>,
    cells: Box<[Mark]>,
    /// Whether the last move came by a new passage to a cell that was visited before.
    closed_loop: bool,
    /// The passages with one mark, from the start on.
    way_in: Vec<Direction>,
    /// For the picture only: at least the last `TRAIL_LIMIT` moves.
    walk: Vec<Direction>,
}

impl Tremaux {
    fn new(task: Task) -> Self {
        let mut cells = task.grid.copy();
        cells[task.start] = Mark::Path;
        Self {
            did: Did::Nothing,
            chose: Did::Nothing,
            at: task.start,
            heading: Direction::N,
            passages: vec![0; cells.len()].into(),
            cells,
            closed_loop: false,
            way_in: Vec::new(),
            walk: Vec::new(),
            task,
        }
    }

    /// The marks on the passage that way; `None` at a wall.
    fn marks_toward(&self, direction: Direction) -> Option<usize> {
        let count = self.passages[self.at] >> direction as u8 & 3;
        self.task.grid.is_open(self.task.grid.next(self.at, direction)).then_some(count.into())
    }

    fn choice(&self) -> (Direction, Did) {
        let unmarked = Direction::STRAIGHT.into_iter().find(|&way| self.marks_toward(way) == Some(0));
        match (unmarked, self.way_in.last()) {
            (_, Some(last)) if self.closed_loop => (last.reversed(), Did::ChoseToTurnBack),
            (Some(way), _) => (way, Did::ChoseUnmarked),
            (None, Some(last)) => (last.reversed(), Did::ChoseWayBack),
            (None, None) => (self.heading, Did::FoundNoWay),
        }
    }

    fn mark_and_move(&mut self) {
        let next = self.task.grid.next(self.at, self.heading);
        self.passages[self.at] += 1 << self.heading as u8;
        self.passages[next] += 1 << self.heading.reversed() as u8;
        self.closed_loop = self.did == Did::ChoseUnmarked && self.cells[next] != Mark::Open;
        if self.did == Did::ChoseUnmarked {
            self.way_in.push(self.heading);
            self.cells[next] = Mark::Path;
        } else {
            self.way_in.pop();
        }
        if self.did == Did::ChoseWayBack {
            self.cells[self.at] = Mark::DeadEnd;
        }
        if self.walk.len() == 2 * TRAIL_LIMIT {
            self.walk.copy_within(TRAIL_LIMIT.., 0);
            self.walk.truncate(TRAIL_LIMIT);
        }
        self.walk.push(self.heading);
        self.at = next;
    }

    fn last_cells(&self, moves: &[Direction], count: usize) -> Vec<Cell> {
        self.task.grid.walk_to(self.at, &moves[moves.len().saturating_sub(count)..])
    }
}

impl Machine for Tremaux {
    fn step(&mut self) {
        self.did = match self.did {
            Did::Nothing | Did::Moved => Did::TestedCell,
            Did::TestedCell if self.at == self.task.destination => Did::BuiltPath,
            Did::TestedCell => {
                let (heading, did) = self.choice();
                (self.heading, self.chose) = (heading, did);
                did
            }
            Did::ChoseToTurnBack | Did::ChoseUnmarked | Did::ChoseWayBack => {
                self.mark_and_move();
                Did::Moved
            }
            over @ (Did::FoundNoWay | Did::BuiltPath) => over,
        };
    }

    fn last_step(&self) -> Step {
        Step {
            line: [0, 1, 2, 3, 4, 4, 5, 6][self.did as usize],
            moved: self.did == Did::Moved,
            milestone: match self.did {
                Did::ChoseToTurnBack => Some(Milestone::Loop),
                Did::ChoseWayBack => Some(Milestone::Pop),
                _ => None,
            },
            entries: self.way_in.len(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.did {
            Did::BuiltPath => Some(Outcome::Found),
            Did::FoundNoWay => Some(Outcome::NoPath),
            _ => None,
        }
    }

    fn bytes(&self) -> usize {
        2 * self.cells.len() + self.way_in.len() + self.walk.len()
    }
}

impl Solver for Tremaux {
    fn path(&self) -> Vec<Cell> {
        if self.did == Did::BuiltPath { self.last_cells(&self.way_in, usize::MAX) } else { Vec::new() }
    }

    fn entered(&self) -> Option<Cell> {
        (self.did == Did::Moved).then(|| self.task.grid.cell(self.at))
    }
}
