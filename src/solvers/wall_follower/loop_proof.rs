//! A silent scout that walks ahead of the wall follower, to learn whether its walk ever ends.

use super::walker::{Did, Move, Walker};
use crate::geometry::Direction;
use crate::solvers::solution::Loop;
use crate::timeline::machine::Outcome;

/// Once move 1 has left the memory, the remembered moves decide the whole future, so meeting them
/// again proves a loop. Brent's method compares them with one saved copy, renewed at doubling gaps.
pub(super) struct Scout {
    walker: Walker,
    /// Every move so far; for a loop, up to the end of its second lap.
    pub walk: Vec<Direction>,
    /// A proved loop, and whether that makes the walker trapped or the maze unsolvable.
    pub endless: Option<(Loop, Outcome)>,
    saved: Vec<Move>,
    saved_at: usize,
}

impl Scout {
    pub fn new(walker: Walker) -> Self {
        Self { walker, walk: Vec::new(), endless: None, saved: Vec::new(), saved_at: 0 }
    }

    /// Goes far enough to have proved any loop whose first lap ends within `moves`. It goes no
    /// further, so that a long run can be worked in slices.
    pub fn cover(&mut self, moves: usize) {
        let first_save = self.walker.memory + 1;
        // The copy that finds a loop is saved by twice the longer of its lead-in and its lap.
        while self.walk.len() < 3 * (moves + first_save)
            && self.endless.is_none()
            && !self.walker.has_stopped()
        {
            self.walker.step();
            if !self.walker.did.is_move() {
                continue;
            }
            self.walk.push(self.walker.heading);
            // A staircase may cross the walker's old tracks, but it always arrives.
            let is_back = self.walker.did == Did::Moved
                && matches!(self.saved[..], [(_, spot), ..] if spot == self.walker.at);
            if is_back && self.walker.recent == self.saved {
                self.prove();
            } else if self.walk.len() == first_save.max(2 * self.saved_at) {
                (self.saved, self.saved_at) = (self.walker.recent.clone(), self.walk.len());
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.walk.capacity() + size_of_val(&self.saved[..]) + size_of_val(&self.walker.recent[..])
    }

    fn prove(&mut self) {
        let proved = tighten(&self.walk, self.walk.len() - self.saved_at);
        self.walk.truncate(proved.from + proved.length);
        self.walk.extend_from_within(proved.from..);
        self.walk.shrink_to_fit();
        let has_route = self.walker.task.fewest_moves().is_some();
        self.endless = Some((proved, if has_route { Outcome::Trapped } else { Outcome::NoPath }));
    }
}

/// The shortest period and the earliest start, given that the last `period` moves recur for ever.
fn tighten(walk: &[Direction], period: usize) -> Loop {
    let lap = &walk[walk.len() - period..];
    let repeats_every =
        |&length: &usize| period.is_multiple_of(length) && lap[length..] == lap[..period - length];
    let length = (1..period).find(repeats_every).unwrap_or(period);
    let mut from = walk.len() - length;
    while from > 0 && walk[from - 1] == walk[from - 1 + length] {
        from -= 1;
    }
    Loop { from, length }
}
