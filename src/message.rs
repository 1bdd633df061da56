//! What the core has to say: a key and values. The words are in the front end's locales.

use crate::geometry::{Cell, Direction};
use std::fmt;

/// A sentence without its words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub key: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

/// Something that fills a gap in a [`Message`] or a cell of a table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    Number(f64),
    /// Shown from 0 or from 1, as the reader prefers.
    Cell(Cell),
    /// The key of a word to translate.
    Word(&'static str),
    /// Shown as it is.
    Text(String),
    List(Vec<Value>),
}

impl Message {
    pub(crate) fn new(key: &'static str) -> Self {
        let values = Vec::new();
        Self { key, values }
    }

    /// It is called in some 200 places, and a copy in each makes the page larger.
    #[inline(never)]
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// Another sentence about the same values.
    pub(crate) fn reworded(&self, key: &'static str) -> Self {
        Self { key, values: self.values.clone() }
    }

    /// The value called `name`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let found = self.values.iter().find(|(key, _)| *key == name);
        found.map(|(_, value)| value)
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl Value {
    /// Users' own text, cut to a length that fits in a sentence.
    #[doc(hidden)]
    pub fn excerpt(text: &str) -> Self {
        Self::excerpt_of(text, 40)
    }

    pub(crate) fn excerpt_of(text: &str, longest: usize) -> Self {
        let mut excerpt: String = text.chars().take(longest).collect();
        if excerpt.len() < text.len() {
            excerpt.push('…');
        }
        Self::Text(excerpt)
    }
}

impl Direction {
    /// "north", "north-east" and so on.
    #[doc(hidden)]
    pub fn compass_word(self) -> Value {
        const KEYS: [&str; 8] = ["way.n", "way.ne", "way.e", "way.se", "way.s", "way.sw", "way.w", "way.nw"];
        Value::Word(KEYS[self as usize])
    }

    /// "N", "NE" and so on: how a list of directions is written.
    pub(crate) fn short_word(self) -> Value {
        const KEYS: [&str; 8] =
            ["short.0", "short.1", "short.2", "short.3", "short.4", "short.5", "short.6", "short.7"];
        Value::Word(KEYS[self as usize])
    }

    /// The same four words for the two walkers.
    pub(crate) fn plain_word(self) -> Value {
        Value::Word(["way.up", "way.right", "way.down", "way.left"][self as usize / 2])
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            // A call may be made for row or column −1.
            Self::Cell(cell) => write!(out, "({}, {})", cell.row.cast_signed(), cell.col.cast_signed()),
            Self::Word(key) => out.write_str(key.rsplit('.').next().unwrap_or(key)),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::List(values) => {
                let texts: Vec<_> = values.iter().map(Self::to_string).collect();
                out.write_str(&texts.join(", "))
            }
        }
    }
}
