//! Playing a machine forward and back. The timeline knows no algorithm: a solver and a recorded
//! run are alike to it.

pub(crate) mod frame;
mod history;
pub(crate) mod machine;
pub(crate) mod recording;

use frame::{Explain, Frame, Milestone, Row};
use history::History;
use machine::{Machine, Position, Step, Tally};

/// The kinds of step to stop at. Both ends of a run always are stops.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stops {
    /// Bit `n` stops at line `n` of the pseudocode.
    pub lines: u32,
    pub moves: bool,
    pub milestones: bool,
}

impl Stops {
    fn include(self, step: Step) -> bool {
        self.lines >> step.line & 1 == 1
            || self.moves && step.moved
            || self.milestones && step.milestone.is_some()
    }
}

/// A machine at some step. Going back restores a checkpoint and replays from it.
pub(crate) struct Timeline<M: ?Sized> {
    pub now: Position<M>,
    history: History<M>,
}

impl<M: Machine + ?Sized> Timeline<M> {
    pub fn new(machine: Box<M>) -> Self {
        let now = Position::new(machine);
        Self { history: History::new(now.clone()), now }
    }

    /// Explores up to `steps` further without moving, and returns the furthest that is known.
    pub fn explore(&mut self, steps: usize) -> &Position<M> {
        self.history.extend_to(self.history.front.index.saturating_add(steps));
        &self.history.front
    }

    pub fn seek(&mut self, index: usize) {
        self.history.extend_to(index);
        let saved = self.history.before(index);
        if !(saved.index..=index).contains(&self.now.index) {
            self.now = saved.clone();
        }
        while self.now.run_to_mark(index - self.now.index) > 0 {}
    }

    /// Whether the step that has just run is one of `stops`.
    pub fn is_at(&self, stops: Stops) -> bool {
        stops.include(self.now.machine.last_step())
    }

    /// Steps on to the next stop, but at most `limit` steps. True if it met one of `stops`.
    pub fn advance(&mut self, stops: Stops, limit: usize) -> bool {
        for _ in 0..limit {
            if !self.now.step() {
                break;
            }
            if self.is_at(stops) {
                return true;
            }
        }
        false
    }

    /// Goes back to the previous stop.
    pub fn retreat(&mut self, stops: Stops) {
        let mut end = self.now.index;
        self.history.extend_to(end);
        // Replay one stretch between checkpoints at a time, the latest first.
        while end > 0 {
            let mut replay = self.history.before(end - 1).clone();
            let (begin, mut found) = (replay.index, None);
            while replay.index < end {
                if stops.include(replay.machine.last_step()) {
                    found = Some(replay.index);
                }
                replay.step();
            }
            if let Some(index) = found {
                return self.seek(index);
            }
            end = begin;
        }
        self.seek(0);
    }

    /// The step that makes this move, or the last step if there are not so many.
    #[cfg(feature = "bindings")]
    pub fn step_of_move(&self, number: usize) -> usize {
        let mut replay = self.history.before_move(number).clone();
        while replay.tally.moves < number && replay.step() {}
        replay.index
    }

    pub fn milestones(&self) -> &[(usize, Milestone)] {
        &self.history.milestones.steps
    }

    /// Of all the steps that have been explored.
    pub fn tally(&self) -> Tally {
        self.history.front.tally
    }

    pub fn bytes(&self) -> usize {
        self.history.bytes() + self.now.bytes()
    }
}

impl<M: Machine + Explain + ?Sized> Timeline<M> {
    pub fn frame(&self) -> Frame {
        let Position { machine, index, .. } = &self.now;
        let Step { line, entries, .. } = machine.last_step();
        Frame { index: *index, line, outcome: self.now.outcome(), entries, ..machine.frame() }
    }

    pub fn rows(&self, first: usize, count: usize) -> Vec<Row> {
        let entries = self.now.machine.last_step().entries;
        self.now.machine.rows(first.min(entries)..first.saturating_add(count).min(entries))
    }
}
