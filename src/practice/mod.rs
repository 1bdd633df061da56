//! Exercises, and the judging of a student's answers.

mod challenge;
mod check;
mod printout;
mod quiz;

pub use challenge::Challenge;
pub use check::{Check, check};
pub use quiz::{Answer, Quiz, ROUND};
pub(crate) use quiz::{Expects, Question};

use crate::Message;

/// Whether something was right, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub correct: bool,
    pub message: Message,
}
