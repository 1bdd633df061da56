//! Mazes as text. A wrong maze read silently is the worst fault, so whatever is in doubt is refused.
//!
//! Each form is first cut into rows of symbols that know their place; `symbols` then gives
//! them their meaning, the same way for all.

mod link;
mod literal;
mod moving_ai;
mod plain;
mod surround;
mod symbols;
pub(crate) mod values;
pub(crate) mod write;

use crate::error::{ErrorCode, MazeError};
use crate::geometry::Cell;
use crate::maze::ends::Endpoints;
use crate::maze::{Maze, Tile};
use crate::message::Value;
use crate::named::named_enum;
use values::read_cell;

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 8 << 20;

/// How to read a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Swaps walls and floor.
    pub invert: bool,
    pub endpoints: Endpoints,
}

named_enum! {
    /// The forms of text that are read.
    pub enum Form {
        Digits = "digits",
        Array = "array",
        Drawing = "drawing",
        MovingAi = "moving-ai",
    }
}

/// A maze, and how it was understood.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub maze: Maze,
    pub form: Form,
    /// The rule that chose an end which the text did not mark.
    pub rule: Option<Endpoints>,
}

/// One cell's character, with its line and column from 1.
#[derive(Clone, Copy)]
struct Symbol {
    character: char,
    line: u32,
    column: u32,
}

impl Symbol {
    fn error(self, code: ErrorCode, key: &'static str) -> MazeError {
        MazeError::new(code, key).at(self.line as usize, self.column as usize)
    }

    fn refuse(self, key: &'static str) -> MazeError {
        self.error(ErrorCode::UnknownSymbol, key).with("symbol", self.character.to_string())
    }

    /// Refuses a cell that is written with several characters, starting here.
    fn refuse_word(self, word: &str) -> MazeError {
        self.error(ErrorCode::UnknownSymbol, "error.unknown-symbol").with("symbol", Value::excerpt(word))
    }
}

/// A maze whose ends may be missing.
struct Draft {
    cols: usize,
    tiles: Vec<Tile>,
    start: Option<Cell>,
    destination: Option<Cell>,
}

/// A line of the text and its number from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u32,
    text: &'a str,
}

impl Line<'_> {
    /// Its characters, with full-width ones narrowed and invisible ones left out.
    fn symbols(self) -> impl Iterator<Item = Symbol> + Clone {
        let visible = self.text.chars().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}'));
        let symbol =
            move |(character, column)| Symbol { character: narrow(character), line: self.number, column };
        visible.zip(1..).map(symbol)
    }

    fn error(self, code: ErrorCode, key: &'static str) -> MazeError {
        MazeError::new(code, key).at(self.number as usize, 1)
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // `lines` takes LF and CRLF; a CR that is left ends a line of an old Mac file.
    let texts = text.lines().flat_map(|line| line.split('\r'));
    texts.zip(1..).map(|(text, number)| Line { number, text })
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

fn empty() -> MazeError {
    MazeError::new(ErrorCode::Empty, "error.empty")
}

fn size_mismatch(line: u32, stated: (usize, usize), found: (usize, usize)) -> MazeError {
    MazeError::new(ErrorCode::SizeMismatch, "error.size-mismatch")
        .at(line as usize, 1)
        .with("first", stated.0)
        .with("second", stated.1)
        .with("rows", found.0)
        .with("cols", found.1)
}

/// A line such as `start=2,0`, for an end that no marker can show.
fn stated_end(text: &str, name: &str) -> Result<Option<Cell>, MazeError> {
    let mut values = text.lines().filter_map(|line| {
        let statement = line.trim_start_matches([' ', '/']).strip_prefix(name)?;
        statement.strip_prefix('=').filter(|value| value.starts_with(|c: char| c.is_ascii_digit()))
    });
    values.next().map(|value| read_cell(name, value)).transpose()
}

impl Maze {
    /// Reads digits, an array literal, a drawing or a Moving AI map.
    pub fn parse(text: &str) -> Result<Self, MazeError> {
        Self::read(text, ReadOptions::default()).map(|reading| reading.maze)
    }

    /// Like [`Maze::parse`], with options, and with an account of what was read.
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
        check_length(text.len())?;
        let (form, draft) = if let Some(draft) = moving_ai::read(text, options.invert)? {
            (Form::MovingAi, draft)
        } else {
            let (form, rows) = match literal::rows(text)? {
                Some(rows) => (Form::Array, rows),
                None => plain::rows(text)?,
            };
            (form, symbols::interpret(&rows, form, options.invert)?)
        };
        let start = draft.start.or(stated_end(text, "start")?);
        let destination = draft.destination.or(stated_end(text, "destination")?);
        let (cols, tiles) = (draft.cols, draft.tiles);
        let mut maze = Self { cols, tiles, start: Cell::default(), destination: Cell::default() };
        let rule = maze.choose_ends(start, destination, options.endpoints)?;
        let rule = start.and(destination).is_none().then_some(rule);
        Ok(Reading { maze, form, rule })
    }
}

impl std::str::FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::parse(text)
    }
}
