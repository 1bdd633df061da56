//! The settings of a run, and how they are read from text.

use crate::named::named_enum;
use crate::numerals::{digits, fill};
use crate::{Algorithm, Cell, Diagonals, DiceKind, ErrorCode, MazeError, Value};

/// The largest `reach`, and the largest `memory`.
pub const MAX_SPAN: usize = 1024;

named_enum! {
    /// The hand that the wall follower keeps on the wall.
    pub enum Hand {
        Right = "right",
        Left = "left",
    }
}

named_enum! {
    /// How the backtracker picks among its untried directions.
    pub enum Order {
        Random = "random",
        /// The lowest 0 bit, as in the textbook.
        Clockwise = "clockwise",
    }
}

/// Where a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    OfMaze,
    At(Cell),
    /// Drawn from the seed, among the open cells other than the destination.
    Random,
}

/// An algorithm and its settings. Those that it does not use are ignored.
///
/// ```
/// use maze_lab::{Algorithm, Options};
///
/// let plain = Options { reach: 0, memory: 0, ..Options::new(Algorithm::WallFollower) };
///
/// let mut typed = Options::new(Algorithm::WallFollower);
/// typed.set("reach", "0")?;
/// typed.set("memory", "0")?;
/// assert_eq!(typed, plain);
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub algorithm: Algorithm,
    pub start: Start,
    /// `None` is the maze's own.
    pub destination: Option<Cell>,
    /// `None` takes a fresh one, which the solution reports.
    pub seed: Option<u32>,
    /// `None` is the algorithm's usual rule.
    pub diagonals: Option<Diagonals>,
    /// The wall follower looks for a shortcut when fewer rows and columns away than this.
    pub reach: usize,
    /// How many moves the wall follower remembers.
    pub memory: usize,
    pub hand: Hand,
    pub order: Order,
    pub dice: DiceKind,
}

impl Options {
    /// The defaults for `algorithm`.
    pub const fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            start: Start::OfMaze,
            destination: None,
            seed: None,
            diagonals: None,
            reach: 4,
            memory: 10,
            hand: Hand::Right,
            order: Order::Random,
            dice: DiceKind::Default,
        }
    }

    /// Sets one option as a link or an attribute spells it.
    pub fn set(&mut self, option: &str, text: &str) -> Result<(), MazeError> {
        match option {
            "algorithm" => self.algorithm = Algorithm::named(option, text)?,
            "start" if text == "random" => self.start = Start::Random,
            "start" => self.start = Start::At(read_cell(option, text)?),
            "destination" => self.destination = Some(read_cell(option, text)?),
            "seed" => self.seed = Some(read_number(option, text, u32::MAX as usize)? as u32),
            "diagonals" => self.diagonals = Some(Diagonals::named(option, text)?),
            "reach" => self.reach = read_number(option, text, MAX_SPAN)?,
            "memory" => self.memory = read_number(option, text, MAX_SPAN)?,
            "hand" => self.hand = Hand::named(option, text)?,
            "order" => self.order = Order::named(option, text)?,
            "dice" => self.dice = DiceKind::named(option, text)?,
            _ => return Err(MazeError::bad_option("error.unknown-option", option, text)),
        }
        Ok(())
    }

    /// The rule of movement that the algorithm really follows under these options.
    pub fn movement(&self) -> Diagonals {
        let spec = self.algorithm.spec();
        let chosen = self.diagonals.filter(|_| spec.options.contains(&"diagonals"));
        chosen.unwrap_or(spec.diagonals)
    }

    pub(crate) fn check(&self) -> Result<(), MazeError> {
        for (option, value) in [("reach", self.reach), ("memory", self.memory)] {
            if value > MAX_SPAN {
                return Err(bad_number(option, &fill("#", &[value]), MAX_SPAN));
            }
        }
        Ok(())
    }
}

pub(crate) fn read_number(option: &str, text: &str, most: usize) -> Result<usize, MazeError> {
    let number = digits(text.trim_ascii()).filter(|&number| number <= most as u64);
    number.map(|number| number as usize).ok_or_else(|| bad_number(option, text, most))
}

fn bad_number(option: &str, text: &str, most: usize) -> MazeError {
    MazeError::bad_option("error.number", option, text).with("most", most)
}

/// Reads `row,col`. Whole numbers that no maze could hold are out of bounds, not malformed.
pub(crate) fn read_cell(option: &str, text: &str) -> Result<Cell, MazeError> {
    let number = |part: &str| match part.trim_ascii().strip_prefix('-') {
        Some(negative) => digits(negative).and(Some(u64::MAX)),
        None => digits(part.trim_ascii()),
    };
    let pair = text.split_once(',').and_then(|(row, col)| number(row).zip(number(col)));
    let (row, col) = pair.ok_or_else(|| MazeError::bad_option("error.cell", option, text))?;
    match (u16::try_from(row), u16::try_from(col)) {
        (Ok(row), Ok(col)) => Ok(Cell::new(row.into(), col.into())),
        _ => {
            Err(MazeError::new(ErrorCode::OutOfBounds, "error.off-grid").with("value", Value::excerpt(text)))
        }
    }
}
