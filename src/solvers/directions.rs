//! The order in which a search tries its directions.

use crate::error::MazeError;
use crate::geometry::Direction;
use crate::message::Value;
use crate::text::order::read_order;
use std::fmt;

const NAMES: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/// A list of directions without repeats, in the order that a search tries them.
///
/// ```
/// use maze_lab::{Algorithm, Maze, Options, solve};
///
/// let options = Options { directions: Some("SE,E,S".parse()?), ..Options::new(Algorithm::DepthFirst) };
/// assert_eq!(solve(&Maze::default(), &options)?.moves(), 9);
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
// Like every option's value it is one number: each hexadecimal digit, from the lowest up, is 1 more than
// the number of a direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Directions(pub(crate) usize);

impl Directions {
    pub(crate) const STRAIGHT: Self = Self::of(&Direction::STRAIGHT);
    /// A search that has this order does not zigzag when it need not.
    pub(crate) const STRAIGHT_FIRST: Self = {
        use Direction::*;
        Self::of(&[N, E, S, W, NE, SE, SW, NW])
    };

    const fn of(list: &[Direction]) -> Self {
        match list {
            [] => Self(0),
            [first, rest @ ..] => Self(Self::of(rest).0 << 4 | (*first as usize + 1)),
        }
    }

    /// Reads a list such as `E,S,W,N`, `RDLU` or `east, south`.
    pub(crate) fn read(option: &str, text: &str) -> Result<Self, MazeError> {
        Ok(Self::of(&read_order(option, text)?))
    }

    /// The direction in this place, counted from 0.
    pub(crate) fn get(self, place: usize) -> Option<Direction> {
        let digit = self.0.checked_shr(4 * place as u32)? & 0xf;
        Direction::ALL.get(digit.wrapping_sub(1)).copied()
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        (0..).map_while(move |place| self.get(place))
    }

    /// A bit for each direction, as in a direction vector.
    pub(crate) fn bits(self) -> u8 {
        Direction::bits_of(self.iter())
    }

    /// Those that have their bit in `bits`, in the same order.
    pub(crate) fn among(self, bits: u8) -> Self {
        self.iter().filter(|way| way.bit() & bits != 0).collect()
    }
}

/// A direction that comes again is left out.
impl FromIterator<Direction> for Directions {
    fn from_iter<List: IntoIterator<Item = Direction>>(list: List) -> Self {
        let mut seen = 0;
        let is_new = |way: &Direction| {
            let before = seen;
            seen |= way.bit();
            seen != before
        };
        Self::of(&Vec::from_iter(list.into_iter().filter(is_new)))
    }
}

/// As a link spells it.
impl std::str::FromStr for Directions {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::read("directions", text)
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.iter()).finish()
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Vec::from_iter(self.iter().map(|way| NAMES[way as usize])).join(","))
    }
}

impl From<Directions> for Value {
    fn from(directions: Directions) -> Self {
        Self::List(directions.iter().map(Direction::short_word).collect())
    }
}
