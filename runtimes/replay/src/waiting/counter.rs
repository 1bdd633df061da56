//! A variable that may be an index into a stack or a queue.

use super::Variable;
use super::indexed::index_in;
use crate::trace::{Step, Trace};
use maze_lab_trace::Id;

/// How one variable has moved.
pub struct Counter {
    pub variable: Variable,
    pub first: i32,
    /// Each step at which it went up by one or round to 0, with its new value.
    pub ups: Vec<(Step, i32)>,
    pub downs: usize,
    jumps: usize,
    pub highest: i32,
    /// Whether it goes back to −1, which some books take for an empty queue.
    pub is_reset: bool,
    pub ring: Option<i32>,
}

impl Counter {
    pub fn new(trace: &Trace, variable: Variable, array: Id) -> Option<Self> {
        let history = trace.history(variable.0, variable.1).into_iter();
        let values: Vec<(Step, i32)> =
            history.filter_map(|(step, value)| Some((step, index_in(trace, value, array)?))).collect();
        // What it held before it first counted may be anything.
        let values = &values[values.windows(2).position(|pair| pair[1].1 == pair[0].1 + 1)?..];
        let highest = values.iter().map(|value| value.1).max()?;
        let length = trace.length(array, Step::MAX) as i32;
        let is_reset = values[1..].iter().any(|value| value.1 == -1);
        let mut counter = Self {
            variable,
            first: values[0].1,
            ups: Vec::new(),
            downs: 0,
            jumps: 0,
            highest,
            is_reset,
            ring: None,
        };
        for pair in values.windows(2) {
            let goes_round = pair[1].1 == 0 && pair[0].1 == highest && highest >= (length - 2).max(2);
            counter.ring = counter.ring.or(goes_round.then_some(highest + 1));
            match pair[1].1 - pair[0].1 {
                change if change == 1 || goes_round => counter.ups.push(pair[1]),
                -1 => counter.downs += 1,
                _ => counter.jumps += 1,
            }
        }
        Some(counter)
    }

    fn nearest_up(&self, step: Step) -> Option<(Step, i32)> {
        let later = self.ups.partition_point(|up| up.0 < step);
        let near = &self.ups[later.saturating_sub(1)..self.ups.len().min(later + 1)];
        near.iter().copied().min_by_key(|up| up.0.abs_diff(step))
    }

    /// Below 1, and the higher the closer in time it keeps to the filling of the places.
    pub fn closeness(&self, filled: &[(Step, i32)]) -> f32 {
        let lags = filled.iter().filter_map(|&(step, _)| Some(self.nearest_up(step)?.0.abs_diff(step)));
        1.0 / (2 + lags.sum::<Step>()) as f32
    }

    /// 1 if it names the last entry and 0 if it names the place after, judged by where it stands when a place is first filled.
    pub fn shift(&self, filled: &[(Step, i32)]) -> Option<i32> {
        let shift_at = |&(step, place): &(Step, i32)| {
            let nearest = self.nearest_up(step)?;
            Some(1 + place - nearest.1).filter(|_| nearest.0.abs_diff(step) <= 12)
        };
        [1, 0].into_iter().find(|&shift| {
            5 * filled.iter().filter(|fill| shift_at(fill) == Some(shift)).count() >= 3 * filled.len()
        })
    }

    /// Whether it comes along behind a queue's end.
    pub fn follows(&self, end: &Self) -> bool {
        let is_behind = self.ups.iter().skip(1).zip(&end.ups).all(|(own, ends)| own.0 >= ends.0);
        let keeps_count = self.downs + self.jumps <= end.downs + end.jumps + self.ups.len() / 8;
        self.variable != end.variable
            && is_behind
            && keeps_count
            && self.ups.len() <= end.ups.len() + 1
            && (self.first - end.first).abs() <= 1
    }

    pub fn is_named(&self, trace: &Trace, names: &[&str]) -> bool {
        let name = trace.member_name(self.variable.0, self.variable.1).to_lowercase();
        names.iter().any(|part| name.contains(part))
    }
}
