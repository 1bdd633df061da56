//! What an answer earns, and which of two answers counts.

use crate::error::MazeError;
use crate::message::Message;
use crate::named::named_enum;
use crate::practice::Verdict;

named_enum! {
    /// How far a task has come, once it has an answer.
    pub enum Standing {
        /// A round has questions left, or a program has not been tested since it was changed.
        Begun = "begun",
        /// The answer is wrong, and another may take its place.
        Tried = "tried",
        /// It needs no more work, and can still be changed.
        Done = "done",
        Closed = "closed",
    }
}

named_enum! {
    /// What a score rests on.
    pub enum Basis {
        Judged = "judged",
        /// An output that could not be judged, and so may be right.
        Unread = "unread",
        /// An answer that is not of its task's kind, is not among its choices, or cannot be read at all.
        Damaged = "damaged",
        /// A program, which has yet to be run.
        Untested = "untested",
        /// Words, which only a person can mark.
        Unmarked = "unmarked",
        /// A course site kept the score, and had no room for the answer.
        Kept = "kept",
        /// The student has taken their answer back.
        Withdrawn = "withdrawn",
    }
}

pub(crate) struct Score {
    /// Of the task's points, from 0 to 1.
    pub share: f64,
    pub progress: Progress,
    pub message: Message,
}

impl Score {
    pub fn damaged() -> Self {
        Self::in_doubt("score.damaged")
    }

    pub(super) fn in_doubt(key: &'static str) -> Self {
        Self::of_any_try(Verdict { correct: false, message: Message::new(key) }).on(Basis::Damaged)
    }

    pub(super) fn awaiting(basis: Basis, standing: Standing, key: &'static str) -> Self {
        Self { share: 0.0, progress: Progress { standing, basis, guesses: 0 }, message: Message::new(key) }
    }

    /// Its verdict gives the answer away, so there is no second try.
    pub(super) fn of_only_try(verdict: Verdict) -> Self {
        let mut score = Self::of_any_try(verdict);
        score.progress.standing = Standing::Closed;
        score
    }

    pub(super) fn of_any_try(Verdict { correct, message }: Verdict) -> Self {
        let standing = if correct { Standing::Closed } else { Standing::Tried };
        let progress = Progress { standing, basis: Basis::Judged, guesses: 0 };
        Self { share: u8::from(correct).into(), progress, message }
    }

    pub(super) fn of_error(error: MazeError) -> Self {
        Self::of_any_try(Verdict { correct: false, message: error.message.clone() }).on(Basis::Unread)
    }

    pub(super) fn on(mut self, basis: Basis) -> Self {
        self.progress.basis = basis;
        self
    }
}

/// The part of a score that says how far its answer has come.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub standing: Standing,
    pub basis: Basis,
    /// How many answers a round has had.
    pub guesses: usize,
}

impl Progress {
    /// Whether it counts in place of `other`, which is an answer to the same question.
    pub fn outranks(self, other: Self, is_later: bool) -> bool {
        match (self.basis, other.basis) {
            (Basis::Damaged, _) => false,
            // It may be sound in another tab, which has another version of the lesson.
            (_, Basis::Damaged) => is_later,
            // An answer that can still be changed is worth more than the memory of one.
            (Basis::Kept, _) if self.standing != Standing::Closed => false,
            (Basis::Kept, Basis::Kept) => self.reach() > other.reach(),
            (_, Basis::Kept) => self.reach() >= other.reach(),
            _ if self.reach() != other.reach() => self.reach() > other.reach(),
            // A closed task has no second try.
            _ => is_later && self.standing != Standing::Closed,
        }
    }

    fn reach(self) -> usize {
        match self.standing {
            Standing::Tried | Standing::Done => 0,
            Standing::Begun => self.guesses,
            Standing::Closed => usize::MAX,
        }
    }
}
