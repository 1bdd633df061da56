//! Exercises, and the judging of a student's answers.

pub(crate) mod challenge;
pub(crate) mod check;
#[cfg(feature = "bindings")]
pub(crate) mod homework;
pub(crate) mod quiz;

use crate::message::Message;

/// Whether something was right, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    pub correct: bool,
    pub message: Message,
}
