//! A silent pass over the wall follower's walk, to learn whether it ever ends.

use super::walker::{Did, Walker};
use crate::heap::*;
use crate::{Direction, Loop, Outcome, STEP_LIMIT};

/// Where a walk leads.
pub(super) struct Fate {
    /// Every move of the run: for a loop, up to the end of its second lap.
    pub walk: Vec<Direction>,
    /// A proved loop, and whether that makes the walker trapped or the maze unsolvable.
    pub endless: Option<(Loop, Outcome)>,
}

/// Once move 1 has left the memory, the remembered moves decide the whole future, so meeting them
/// again proves a loop. Brent's method compares them with one saved copy, renewed at doubling gaps.
pub(super) fn foresee(mut walker: Walker) -> Fate {
    let mut walk = Vec::new();
    let (mut saved, mut saved_at) = (None, 0);
    let mut renew_at = walker.task.options.memory + 1;
    for _ in 0..STEP_LIMIT {
        if walker.has_stopped() {
            break;
        }
        walker.step();
        if !walker.did.is_move() {
            continue;
        }
        walk.push(walker.heading);
        // A staircase may cross the walker's old tracks, but it always arrives.
        if walker.did == Did::Moved
            && saved.as_ref().is_some_and(|(last, all)| walker.recent[0] == *last && walker.recent == *all)
        {
            let proved = tighten(&walk, walk.len() - saved_at);
            extend_to_two_laps(&mut walk, proved);
            let outcome = match walker.task.fewest_moves() {
                Some(_) => Outcome::Trapped,
                None => Outcome::NoPath,
            };
            return Fate { walk, endless: Some((proved, outcome)) };
        }
        if walk.len() == renew_at {
            (saved, saved_at) = (Some((walker.recent[0], walker.recent.clone())), walk.len());
            renew_at *= 2;
        }
    }
    Fate { walk, endless: None }
}

/// The shortest period and the earliest start, given that the last `period` moves recur for ever.
fn tighten(walk: &[Direction], period: usize) -> Loop {
    let lap = &walk[walk.len() - period..];
    let repeats_every =
        |&length: &usize| period.is_multiple_of(length) && lap[length..] == lap[..period - length];
    let length = (1..period).find(repeats_every).unwrap_or(period);
    let last_mismatch = (0..walk.len() - length).rfind(|&index| walk[index] != walk[index + length]);
    let from = last_mismatch.map_or(0, |index| index + 1);
    Loop { from, length }
}

fn extend_to_two_laps(walk: &mut Vec<Direction>, Loop { from, length }: Loop) {
    walk.truncate(from + length);
    walk.extend_from_within(from..);
    walk.shrink_to_fit();
}
