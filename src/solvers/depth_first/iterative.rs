//! Depth-first search with a loop, and a stack of (cell, next direction).

use super::{Descent, spec};
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Mark, Spot};
use crate::solvers::Solver;
use crate::solvers::spec::{DIRECTIONS, FREE_DIAGONALS, Spec};
use crate::timeline::frame::Milestone;
use crate::timeline::machine::{Machine, Outcome, Step};

pub(crate) const SPEC: Spec = Spec {
    options: &[DIRECTIONS, FREE_DIAGONALS],
    ..spec(|task| Box::new(Iterative { descent: Descent::new(task), did: Did::Nothing }))
};

/// What the last line of pseudocode did.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Did {
    Nothing,
    PushedStart,
    TestedCell,
    TestedEntry,
    /// It has left this dead end.
    Popped(Spot),
    Chose(Direction),
    SawOpen(Direction),
    SawShut(Direction),
    Pushed,
    BuiltPath,
}

#[derive(Clone)]
pub(super) struct Iterative {
    pub descent: Descent,
    pub did: Did,
}

impl Machine for Iterative {
    fn step(&mut self) {
        let descent = &mut self.descent;
        self.did = match self.did {
            Did::Nothing => {
                descent.enter(descent.task.start);
                Did::PushedStart
            }
            Did::PushedStart | Did::Popped(_) | Did::SawShut(_) | Did::Pushed => Did::TestedCell,
            Did::TestedCell if descent.has_arrived() => Did::BuiltPath,
            Did::TestedCell => Did::TestedEntry,
            Did::TestedEntry => match descent.next_direction() {
                None => Did::Popped(descent.leave(Mark::DeadEnd)),
                Some(way) => {
                    descent.use_direction();
                    Did::Chose(way)
                }
            },
            Did::Chose(way) if descent.can_enter(way) => Did::SawOpen(way),
            Did::Chose(way) => Did::SawShut(way),
            Did::SawOpen(way) => {
                descent.enter(descent.neighbour(way));
                Did::Pushed
            }
            Did::BuiltPath => Did::BuiltPath,
        };
    }

    fn last_step(&self) -> Step {
        let entries = self.descent.stack.len();
        let went_back = matches!(self.did, Did::Popped(_)) && entries > 0;
        Step {
            line: match self.did {
                Did::Nothing => 0,
                Did::PushedStart => 1,
                Did::TestedCell => 2,
                Did::TestedEntry => 3,
                Did::Popped(_) => 4,
                Did::Chose(_) => 5,
                Did::SawOpen(_) | Did::SawShut(_) => 6,
                Did::Pushed => 7,
                Did::BuiltPath => 8,
            },
            moved: went_back || self.did == Did::Pushed,
            milestone: went_back.then_some(Milestone::Pop),
            entries,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.did {
            Did::BuiltPath => Some(Outcome::Found),
            Did::Popped(_) if self.descent.stack.is_empty() => Some(Outcome::NoPath),
            _ => None,
        }
    }

    fn bytes(&self) -> usize {
        self.descent.bytes()
    }
}

impl Solver for Iterative {
    /// A search that found nothing has an empty stack.
    fn path(&self) -> Vec<Cell> {
        self.descent.route(usize::MAX)
    }

    fn entered(&self) -> Option<Cell> {
        (self.did == Did::Pushed).then(|| self.descent.cell())
    }
}
