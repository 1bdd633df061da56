//! A run's past, for every machine alike: copies of the machine at even gaps, within a byte budget.

use super::frame::Milestone;
use super::machine::{Machine, Position};

/// With the two live machines beside it, a 1024×1024 run stays under 64 MB.
const CHECKPOINT_BUDGET: usize = 40 << 20;
/// With this many a seek is quick in any run, so small machines need not spend the whole budget.
const MAX_CHECKPOINTS: usize = 1024;
/// More marks than this cannot be told apart on a timeline.
const MILESTONE_BUDGET: usize = 400;

pub(crate) struct History<M: ?Sized> {
    /// The furthest that the run has been explored.
    pub front: Position<M>,
    /// Checkpoint `n` is at step `n * gap`.
    checkpoints: Vec<Position<M>>,
    checkpoint_bytes: usize,
    gap: usize,
    pub milestones: Milestones,
}

impl<M: Machine + ?Sized> History<M> {
    pub fn new(first: Position<M>) -> Self {
        let bytes = first.bytes();
        Self {
            checkpoints: vec![first.clone()],
            checkpoint_bytes: bytes,
            // Replaying a gap then costs about as much as copying a checkpoint.
            gap: (bytes / 32).max(64),
            front: first,
            milestones: Milestones::new(),
        }
    }

    /// Explores as far as step `index`, or to the end.
    pub fn extend_to(&mut self, index: usize) {
        while self.front.index < index && self.front.outcome().is_none() {
            let next_checkpoint = self.checkpoints.len() * self.gap;
            self.front.run_to_mark(index.min(next_checkpoint) - self.front.index);
            let step = self.front.machine.last_step();
            if let Some(milestone) = step.milestone {
                self.milestones.note(self.front.index, milestone);
            }
            if self.front.index == next_checkpoint {
                self.save();
            }
        }
    }

    /// The latest saved machine that is not past `index`.
    pub fn before(&self, index: usize) -> &Position<M> {
        if index >= self.front.index {
            return &self.front;
        }
        &self.checkpoints[index / self.gap]
    }

    /// The latest saved machine that has yet to make this move.
    #[cfg(feature = "bindings")]
    pub fn before_move(&self, number: usize) -> &Position<M> {
        &self.checkpoints[self.checkpoints.partition_point(|saved| saved.tally.moves < number).max(1) - 1]
    }

    pub fn bytes(&self) -> usize {
        self.checkpoint_bytes + self.front.bytes() + self.front.machine.shared_bytes()
    }

    fn save(&mut self) {
        self.checkpoint_bytes += self.front.bytes();
        self.checkpoints.push(self.front.clone());
        while self.checkpoint_bytes > CHECKPOINT_BUDGET || self.checkpoints.len() > MAX_CHECKPOINTS {
            self.gap *= 2;
            self.checkpoints.retain(|saved| saved.index.is_multiple_of(self.gap));
            self.checkpoint_bytes = self.checkpoints.iter().map(Position::bytes).sum();
        }
    }
}

/// Steps that are worth a mark, thinned out to fit the budget.
pub(crate) struct Milestones {
    pub steps: Vec<(usize, Milestone)>,
    /// Steps of one kind are kept at least this far apart.
    gap: usize,
}

impl Milestones {
    fn new() -> Self {
        Self { steps: Vec::new(), gap: 1 }
    }

    fn note(&mut self, index: usize, kind: Milestone) {
        let mut nearby = self.steps.iter().rev().take_while(|(at, _)| index - at < self.gap);
        if nearby.any(|&(_, other)| other == kind) {
            return;
        }
        self.steps.push((index, kind));
        if self.steps.len() > MILESTONE_BUDGET {
            self.gap *= 2;
            for (index, kind) in std::mem::take(&mut self.steps) {
                self.note(index, kind);
            }
        }
    }
}
