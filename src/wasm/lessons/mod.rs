//! A teacher's lesson and a student's hand-in, as docs/lesson-files.md describes them.
//!
//! Their rules are here, beside the bindings, because they work on JavaScript's own values. A Rust string
//! cannot hold half of a surrogate pair, and a lesson's identity depends on every unit of its texts.

mod answers;
mod assignment;
mod file;
mod hand_in;
mod identity;
mod json;
mod lesson;
mod maze_file;
mod program;
mod task;
mod versions;

pub(super) use file::{FORMAT_VERSION, LIMITS, Limits};
