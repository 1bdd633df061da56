//! The calls of a recursive search, as a tree. Those that return at once are left out: they are most of them.

use super::task::Task;
use crate::geometry::Cell;
use crate::timeline::machine::Position;

/// A larger tree could not be taken in.
const MOST_CALLS: usize = 500;

pub(crate) struct Call {
    pub cell: Cell,
    /// The place in the list of the call that made it.
    pub caller: Option<usize>,
    /// The step at which it marks its cell.
    pub began: usize,
    /// The step at which it returns, and whether it was on the way to the destination.
    pub ended: Option<(usize, bool)>,
}

/// The calls in the order that they were made. Where there are too many, also the first step that they do not tell of.
pub(crate) fn call_tree(task: &Task) -> (Vec<Call>, Option<usize>) {
    let (mut search, mut calls) = (Position::new(task.solver()), Vec::<Call>::new());
    // Each call that waits, and whether the destination has been reached from it.
    let mut waiting: Vec<(usize, bool)> = Vec::new();
    while search.step() {
        if let Some(cell) = search.machine.entered() {
            if calls.len() == MOST_CALLS {
                return (calls, Some(search.index));
            }
            let caller = waiting.last().map(|&(place, _)| place);
            waiting.push((calls.len(), cell == task.grid.cell(task.destination)));
            calls.push(Call { cell, caller, began: search.index, ended: None });
        } else if search.machine.last_step().entries < waiting.len()
            && let Some((place, has_arrived)) = waiting.pop()
        {
            calls[place].ended = Some((search.index, has_arrived));
            if let Some(caller) = waiting.last_mut() {
                caller.1 |= has_arrived;
            }
        }
    }
    (calls, None)
}
