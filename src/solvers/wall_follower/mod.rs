//! The wall follower: a hand on the wall, a shortcut near the destination, and a short memory
//! that breaks small loops. It may never arrive; then the run shows two laps and stops.
//!
//! `walker` has the options and the rules. This file ends the run.

mod ask;
mod commentary;
mod explain;
mod loop_proof;
pub(crate) mod walker;

use super::Solver;
use super::options::Options;
use super::solution::Loop;
use super::spec::{Judging, Spec};
use super::task::Task;
use crate::geometry::{Cell, Direction};
use crate::maze::grid::Mark;
use crate::message::Message;
use crate::timeline::frame::Milestone;
use crate::timeline::machine::{Machine, Outcome, Step};
use loop_proof::Scout;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use walker::{Did, Walker};

pub(super) const SPEC: Spec = Spec {
    is_core: true,
    options: walker::OPTIONS,
    versions: &[
        ("plain", &[("reach", "0"), ("memory", "0")]),
        ("shortcut", &[("reach", "4"), ("memory", "0")]),
        ("loop-breaking", &[("reach", "4"), ("memory", "10")]),
    ],
    has_structure: |options| options.memory > 0,
    remedies: &[
        ("advice.reach", ("reach", "4")),
        ("advice.memory", ("memory", "10")),
        ("advice.memory", ("memory", "20")),
        ("advice.hand", ("hand", "left")),
        ("advice.hand", ("hand", "right")),
        ("advice.memory", ("memory", "100")),
    ],
    path_is_walk: true,
    judging: |_| Judging::Wall,
    leaves_no_choice: |options| walker::OPTIONS.iter().all(|option| options.is_given(option)),
    listing: explain::listing,
    definitions,
    ..Spec::new("wall-follower", "walkers", |task| Box::new(WallFollower::new(Walker::new(task))))
};

fn definitions(&Options { reach, memory, .. }: &Options) -> Vec<Message> {
    let mut definitions = vec![Message::new("define.facing")];
    if reach > 0 {
        definitions
            .extend([Message::new("define.near").with("most", reach - 1), Message::new("define.staircase")]);
    }
    if memory > 0 {
        definitions.push(Message::new("define.repeat").with("memory", memory));
    }
    definitions
}

/// A wall follower that begins with another heading than ours would, as other programs do.
pub(crate) fn facing(task: Task, heading: Direction) -> Box<dyn Solver> {
    Box::new(WallFollower::new(Walker { heading, ..Walker::new(task) }))
}

#[derive(Clone)]
struct WallFollower {
    walker: Walker,
    /// Every copy of the machine shares it, since the walk is the same for all.
    scout: Rc<RefCell<Scout>>,
    /// The scout's proof, as of the last move.
    endless: Option<(Loop, Outcome)>,
    /// The walker leaves no marks. They are traced from its walk only when a picture wants them,
    /// so a checkpoint holds no copy of the maze.
    footprints: OnceCell<Box<[Mark]>>,
}

impl WallFollower {
    fn new(walker: Walker) -> Self {
        let scout = Rc::new(RefCell::new(Scout::new(walker.clone())));
        Self { walker, scout, endless: None, footprints: OnceCell::new() }
    }

    /// Whether the last step closed the first or the second lap of the loop.
    fn closed_lap(&self) -> bool {
        let Walker { did, moves, .. } = self.walker;
        let closes = |Loop { from, length }| moves == from + length || moves == from + 2 * length;
        did == Did::Moved && self.proved_loop().is_some_and(closes)
    }

    fn remembered(&self) -> usize {
        self.walker.recent.len().min(self.walker.memory)
    }

    /// The cells of the last `count` moves.
    fn last_moves(&self, count: usize) -> Vec<Cell> {
        let Walker { task, at, moves, .. } = &self.walker;
        task.grid.walk_to(*at, &self.scout.borrow().walk[moves.saturating_sub(count)..*moves])
    }
}

impl Machine for WallFollower {
    fn step(&mut self) {
        self.walker.step();
        if self.walker.did.is_move() {
            self.footprints.take();
            let mut scout = self.scout.borrow_mut();
            scout.cover(self.walker.moves);
            self.endless = scout.endless;
        }
    }

    fn last_step(&self) -> Step {
        let did = self.walker.did;
        Step {
            line: did.line(),
            moved: did.is_move(),
            milestone: match did {
                Did::SawRepeat => Some(Milestone::Repeat),
                Did::SawStairsOpen => Some(Milestone::Shortcut),
                _ => self.closed_lap().then_some(Milestone::Loop),
            },
            entries: self.remembered(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.endless {
            Some((Loop { from, length }, outcome)) => {
                (self.walker.moves == from + 2 * length).then_some(outcome)
            }
            None if self.walker.has_arrived() => Some(Outcome::Found),
            None => self.walker.has_stopped().then_some(Outcome::NoPath),
        }
    }

    fn bytes(&self) -> usize {
        self.footprints.get().map_or(0, |footprints| footprints.len()) + size_of_val(&self.walker.recent[..])
    }

    fn shared_bytes(&self) -> usize {
        self.scout.borrow().bytes()
    }
}

impl Solver for WallFollower {
    fn path(&self) -> Vec<Cell> {
        self.last_moves(usize::MAX)
    }

    fn entered(&self) -> Option<Cell> {
        self.walker.did.is_move().then(|| self.walker.task.grid.cell(self.walker.at))
    }

    fn moves(&self) -> usize {
        self.walker.moves
    }

    fn proved_loop(&self) -> Option<Loop> {
        self.endless.map(|(proved, _)| proved)
    }
}
