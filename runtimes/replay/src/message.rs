//! A sentence without its words, in the shape that the page's translator takes.

use crate::trace::Cell;
use maze_lab::{Diagonals, Direction, Value};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Message {
    pub key: &'static str,
    #[tsify(type = "Record<string, Word>")]
    #[serde(serialize_with = "as_object")]
    pub values: Vec<(&'static str, Word)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Word {
    Number(i32),
    Cell(#[tsify(type = "[number, number]")] Cell),
    Text(String),
    /// The key of a word to translate.
    Key {
        word: &'static str,
    },
    List {
        list: Vec<Word>,
    },
}

impl Word {
    pub fn way(way: Direction) -> Self {
        (&way.compass_word()).into()
    }

    pub fn rule(diagonals: Diagonals) -> Self {
        Self::Key { word: ["rule.never", "rule.strict", "rule.free"][diagonals as usize] }
    }
}

impl From<&Value> for Word {
    fn from(value: &Value) -> Self {
        match value {
            &Value::Number(number) => Self::Number(number as i32),
            Value::Cell(cell) => Self::Cell([cell.row as i32, cell.col as i32]),
            &Value::Word(word) => Self::Key { word },
            Value::Text(text) => Self::Text(text.clone()),
            Value::List(values) => Self::List { list: values.iter().map(Self::from).collect() },
            other => Self::Text(other.to_string()),
        }
    }
}

impl From<&maze_lab::Message> for Message {
    fn from(message: &maze_lab::Message) -> Self {
        Self {
            key: message.key,
            values: message.values.iter().map(|(name, value)| (*name, value.into())).collect(),
        }
    }
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    pub fn number(self, name: &'static str, number: impl TryInto<i32>) -> Self {
        self.with(name, Word::Number(number.try_into().unwrap_or(i32::MAX)))
    }

    pub fn text(self, name: &'static str, text: impl Into<String>) -> Self {
        self.with(name, Word::Text(text.into()))
    }

    /// A program's own words, cut to a length that fits in a sentence.
    pub fn excerpt(self, name: &'static str, text: &str) -> Self {
        self.with(name, (&Value::excerpt(text)).into())
    }

    /// The same sentence about a maze that lies this far into the board.
    pub fn moved(&self, offset: Cell) -> Self {
        let mut moved = self.clone();
        for (_, word) in &mut moved.values {
            if let Word::Cell([row, col]) = word {
                (*row, *col) = (row.saturating_add(offset[0]), col.saturating_add(offset[1]));
            }
        }
        moved
    }

    pub fn with(mut self, name: &'static str, word: Word) -> Self {
        self.values.push((name, word));
        self
    }
}

/// As a struct they become a plain object, where a map would become a `Map`.
fn as_object<S: Serializer>(values: &[(&'static str, Word)], serializer: S) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_struct("Values", values.len())?;
    values.iter().try_for_each(|(name, word)| object.serialize_field(name, word))?;
    object.end()
}
