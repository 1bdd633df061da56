//! What a solver can ask about its next step. `practice` makes a quiz of it.

use crate::geometry::Cell;
use crate::message::Message;

pub(crate) trait Ask {
    /// What Predict asks at this step, if anything.
    fn question(&self, guess: Cell) -> Option<Question>;
}

/// What a solver asks at some step, and what it would say to one guess.
pub(crate) struct Question {
    /// It has the values of the objection too.
    pub prompt: Message,
    pub expects: Expects,
    /// The key of the reason why the guess is wrong, if it is, and is open and within reach.
    pub objection: &'static str,
}

pub(crate) enum Expects {
    /// The cell that it moves to.
    Neighbour(Cell),
    /// Every one of these neighbours.
    Neighbours(Vec<Cell>),
    /// This cell, unless the guess ties with it.
    Cell {
        best: Cell,
        guess_ties: bool,
    },
    Number(usize),
}
