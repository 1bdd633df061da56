//! Why no correct program prints a cell.

use crate::geometry::Cell;
use crate::message::{Message, Value};

/// The mistakes that have a headline or a cause of their own.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::practice::check) enum Mistake {
    Repeats,
    StopsShort,
    NotOldest,
    NotNewest,
    DeniesRoute,
    OmitsRoute,
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub(in crate::practice::check) struct Objection {
    pub mistake: Mistake,
    pub message: Message,
    /// Whether the message says where a correct program goes.
    pub names_next: bool,
}

impl Objection {
    pub fn of(mistake: Mistake, key: &'static str) -> Self {
        Self { mistake, message: Message::new(key), names_next: false }
    }

    pub fn new(key: &'static str) -> Self {
        Self::of(Mistake::Other, key)
    }

    pub fn repeats() -> Self {
        Self::of(Mistake::Repeats, "check.again")
    }

    pub fn stops_short(last: Cell) -> Self {
        Self::of(Mistake::StopsShort, "check.short").with("last", last)
    }

    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }

    pub fn with_next(self, next: Cell) -> Self {
        Self { names_next: true, ..self.with("next", next) }
    }
}
