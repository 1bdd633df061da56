//! All that the timeline needs of whatever it plays.

use super::frame::Milestone;
use crate::named::named_enum;
use dyn_clone::DynClone;

/// A run gives up after this many steps. Two laps of a 1024×1024 maze take about a seventh of it.
pub const STEP_LIMIT: usize = 100_000_000;

named_enum! {
    /// How a run ended.
    pub enum Outcome {
        Found = "found",
        /// No route exists under the algorithm's own rule of movement.
        NoPath = "no-path",
        /// A route exists, but the algorithm provably repeats itself for ever.
        Trapped = "trapped",
        /// [`STEP_LIMIT`] came first, or the limit of a search that clears its marks.
        GaveUp = "gave-up",
    }
}

/// What the timeline needs to know of the step that has just run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Step {
    pub line: u8,
    /// Whether the algorithm is now on another cell.
    pub moved: bool,
    pub milestone: Option<Milestone>,
    /// How many entries its stack, queue or memory holds.
    pub entries: usize,
}

/// Figures about the steps so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// How many of them went to another cell. Going back counts too.
    pub moves: usize,
    pub peak_entries: usize,
}

/// Something that only goes forward, a step at a time. The timeline goes back by keeping clones.
pub(crate) trait Machine: DynClone {
    /// Runs one step. Never called once there is an outcome.
    fn step(&mut self);
    fn last_step(&self) -> Step;
    fn outcome(&self) -> Option<Outcome>;
    /// The heap memory that each clone takes.
    fn bytes(&self) -> usize;

    /// The heap memory that all its clones share.
    fn shared_bytes(&self) -> usize {
        0
    }

    /// Runs up to `limit` steps, and counts them. It is here so that the loop has no dynamic call.
    fn run(&mut self, limit: usize) -> usize {
        let mut steps = 0;
        while self.outcome().is_none() && steps < limit {
            self.step();
            steps += 1;
        }
        steps
    }

    /// The same, but it also stops at a step that is worth a mark, and keeps a tally as it goes.
    fn run_to_mark(&mut self, limit: usize, tally: &mut Tally) -> usize {
        let mut steps = 0;
        while self.outcome().is_none() && steps < limit {
            self.step();
            steps += 1;
            let Step { milestone, entries, moved, .. } = self.last_step();
            tally.peak_entries = entries.max(tally.peak_entries);
            tally.moves += usize::from(moved);
            if milestone.is_some() {
                break;
            }
        }
        steps
    }
}

/// A machine, and how many steps it has run.
pub(crate) struct Position<M: ?Sized> {
    pub machine: Box<M>,
    pub index: usize,
    pub tally: Tally,
}

impl<M: Machine + ?Sized> Position<M> {
    pub fn new(machine: Box<M>) -> Self {
        Self { machine, index: 0, tally: Tally::default() }
    }

    /// The machine's own outcome, or that it has reached the step limit.
    pub fn outcome(&self) -> Option<Outcome> {
        self.machine.outcome().or((self.index == STEP_LIMIT).then_some(Outcome::GaveUp))
    }

    /// Runs up to `limit` steps, and returns how many it ran. It is for solving, and keeps no tally.
    pub fn run(&mut self, limit: usize) -> usize {
        let steps = self.machine.run(limit.min(STEP_LIMIT - self.index));
        self.index += steps;
        steps
    }

    /// The same with the tally, and only as far as the next step that is worth a mark.
    pub fn run_to_mark(&mut self, limit: usize) -> usize {
        let steps = self.machine.run_to_mark(limit.min(STEP_LIMIT - self.index), &mut self.tally);
        self.index += steps;
        steps
    }

    /// Runs one step, unless the run is over.
    pub fn step(&mut self) -> bool {
        self.run_to_mark(1) == 1
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.machine) + self.machine.bytes()
    }
}

impl<M: Machine + ?Sized> Clone for Position<M> {
    fn clone(&self) -> Self {
        Self { machine: dyn_clone::clone_box(&*self.machine), ..*self }
    }
}
