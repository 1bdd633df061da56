//! A run's past, for every solver alike: copies of the machine at even gaps, within a byte budget.

use crate::heap::*;
use crate::solvers::Solver;
use crate::{Milestone, STEP_LIMIT};

/// With the two live machines beside it, a 1024×1024 run stays under 64 MB.
const CHECKPOINT_BUDGET: usize = 40 << 20;
/// More marks than this cannot be told apart on a timeline.
const MILESTONE_BUDGET: usize = 400;

/// A solver, and how many steps it has run.
pub(crate) struct Machine {
    pub solver: Box<dyn Solver>,
    pub index: usize,
}

impl Machine {
    pub fn is_over(&self) -> bool {
        self.solver.outcome().is_some() || self.index == STEP_LIMIT
    }

    /// Runs one step, unless the run is over.
    pub fn step(&mut self) -> bool {
        let goes_on = !self.is_over();
        if goes_on {
            self.solver.step();
            self.index += 1;
        }
        goes_on
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.solver) + self.solver.bytes()
    }
}

impl Clone for Machine {
    fn clone(&self) -> Self {
        Self { solver: self.solver.duplicate(), index: self.index }
    }
}

pub(crate) struct History {
    /// The furthest that the run has been explored.
    pub front: Machine,
    /// Checkpoint `n` is at step `n * gap`.
    checkpoints: Vec<Machine>,
    checkpoint_bytes: usize,
    gap: usize,
    pub milestones: Vec<(usize, Milestone)>,
    /// Milestones of one kind are kept at least this many steps apart.
    milestone_gap: usize,
    pub peak_entries: usize,
}

impl History {
    pub fn new(first: Machine) -> Self {
        let bytes = first.bytes();
        Self {
            checkpoints: vec![first.clone()],
            checkpoint_bytes: bytes,
            // Replaying a gap then costs about as much as copying a checkpoint.
            gap: (bytes / 32).max(64),
            front: first,
            milestones: Vec::new(),
            milestone_gap: 1,
            peak_entries: 0,
        }
    }

    /// Explores as far as step `index`, or to the end.
    pub fn extend_to(&mut self, index: usize) {
        while self.front.index < index && self.front.step() {
            let step = self.front.solver.last_step();
            self.peak_entries = self.peak_entries.max(step.entries);
            if let Some(milestone) = step.milestone {
                self.note(self.front.index, milestone);
            }
            if self.front.index == self.checkpoints.len() * self.gap {
                self.save();
            }
        }
    }

    /// The latest saved machine that is not past `index`.
    pub fn before(&self, index: usize) -> &Machine {
        if index >= self.front.index {
            return &self.front;
        }
        &self.checkpoints[index / self.gap]
    }

    pub fn bytes(&self) -> usize {
        self.checkpoint_bytes + self.front.bytes()
    }

    fn save(&mut self) {
        self.checkpoint_bytes += self.front.bytes();
        self.checkpoints.push(self.front.clone());
        while self.checkpoint_bytes > CHECKPOINT_BUDGET {
            self.gap *= 2;
            self.checkpoints.retain(|machine| machine.index.is_multiple_of(self.gap));
            self.checkpoint_bytes = self.checkpoints.iter().map(Machine::bytes).sum();
        }
    }

    fn note(&mut self, index: usize, milestone: Milestone) {
        let mut nearby = self.milestones.iter().rev().take_while(|(at, _)| index - at < self.milestone_gap);
        if nearby.any(|&(_, kind)| kind == milestone) {
            return;
        }
        self.milestones.push((index, milestone));
        if self.milestones.len() > MILESTONE_BUDGET {
            self.milestone_gap *= 2;
            for (index, milestone) in core::mem::take(&mut self.milestones) {
                self.note(index, milestone);
            }
        }
    }
}
