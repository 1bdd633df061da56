//! Mazes as text. A wrong maze read silently is the worst fault, so whatever is in doubt is refused.
//!
//! Reading has three stages. `find` looks for tables of symbols, in `code`, in a `sheet` and in `plain`
//! lines, and keeps those that look most like a maze. `key` gives each symbol of one table its meaning,
//! and `ends` places the ends that are `stated` in words or by a `program`. Every cell is a slice of the
//! text, so each stage can point to its cause.

mod cells;
mod code;
mod ends;
mod find;
pub(crate) mod key;
#[cfg(feature = "bindings")]
pub(crate) mod layout;
mod line_numbers;
mod link;
mod moving_ai;
pub(crate) mod order;
pub(crate) mod places;
pub(crate) mod placing;
mod plain;
#[cfg(feature = "bindings")]
pub(crate) mod preview;
pub(crate) mod program;
mod rank;
pub(crate) mod reader;
mod rulers;
pub(crate) mod sheet;
mod skipped;
mod source;
pub(crate) mod spelling;
mod stated;
pub(crate) mod symbols;
mod table;
mod thin;
pub(crate) mod values;
#[cfg(feature = "bindings")]
pub(crate) mod warnings;
pub(crate) mod write;

use crate::error::{ErrorCode, MazeError};
use crate::maze::Maze;
use crate::maze::ends::Endpoints;
use crate::named::named_enum;
use reader::ReadOptions;

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 8 << 20;

/// More than this many mazes of one text are not offered.
pub(crate) const MOST_MAZES: usize = 200;

named_enum! {
    /// The forms of text that are read.
    #[non_exhaustive]
    pub enum Form {
        Digits = "digits",
        Array = "array",
        Drawing = "drawing",
        MovingAi = "moving-ai",
    }
}

/// A maze, and how it was understood.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    pub maze: Maze,
    pub form: Form,
    /// The rule that chose an end which the text did not mark.
    pub rule: Option<Endpoints>,
}

/// The plain character that a Chinese, Japanese or Korean keyboard, or a word processor, meant.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '\u{a0}' | '\u{202f}' | '\u{3000}' => ' ',
        '、' => ',',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        other => other,
    }
}

pub(crate) fn check_length(bytes: usize) -> Result<(), MazeError> {
    if bytes > MAX_TEXT {
        return Err(MazeError::new(ErrorCode::TooLarge, "error.too-long").with("limit", MAX_TEXT >> 20));
    }
    Ok(())
}

impl Maze {
    /// Reads digits, a drawing, a Moving AI map, or the maze in a source file.
    pub fn parse(text: &str) -> Result<Self, MazeError> {
        Self::read(text, ReadOptions::default()).map(|reading| reading.maze)
    }

    /// Like [`Maze::parse`], with options, and with a report of what was read.
    ///
    /// ```
    /// use maze_lab::{Cell, Endpoints, Maze, ReadOptions};
    ///
    /// let ones_are_floor = ReadOptions { invert: true, ..ReadOptions::default() };
    /// let reading = Maze::read("1 1 0\n0 1 1", ones_are_floor)?;
    /// assert!(reading.maze.is_wall(Cell::new(0, 2)));
    /// assert_eq!(reading.rule, Some(Endpoints::Corners));
    /// # Ok::<(), maze_lab::MazeError>(())
    /// ```
    pub fn read(text: &str, options: ReadOptions) -> Result<Reading, MazeError> {
        options.read(text)
    }
}

impl std::str::FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::parse(text)
    }
}
