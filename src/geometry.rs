//! Cells and the directions between them.

/// A place in a maze, counted from 0 with row 0 on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell that way. Above or left of the grid it wraps to a cell that no maze holds.
    pub fn neighbour(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The way to `other`, if it is one move away.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let mut directions = Direction::ALL.into_iter();
        directions.find(|&direction| self.neighbour(direction) == other)
    }

    /// Whether `other` is one move away in any of the eight directions, even outside a maze.
    pub(crate) fn touches(self, other: Self) -> bool {
        let is_near = |a: usize, b: usize| a.wrapping_sub(b).wrapping_add(1) <= 2;
        self != other && is_near(self.row, other.row) && is_near(self.col, other.col)
    }

    /// How many rows and how many columns away `other` is.
    pub(crate) fn gap(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }
}

/// The eight directions, clockwise. The number of each is its bit in a direction vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Direction {
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [N, NE, E, SE, S, SW, W, NW]
    };
    pub const STRAIGHT: [Self; 4] = [Self::N, Self::E, Self::S, Self::W];

    /// The change of row and of column.
    pub const fn delta(self) -> (isize, isize) {
        const DOWN: [isize; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        (DOWN[self as usize], DOWN[(self as usize + 2) % 8])
    }

    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// This direction after so many eighths of a turn clockwise.
    pub(crate) const fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % 8]
    }

    /// The diagonal that two straight directions at right angles make.
    pub(crate) fn between(self, other: Self) -> Option<Self> {
        [1, 7].into_iter().find_map(|eighths| {
            let between = self.turned(eighths);
            (between.is_diagonal() && between.turned(eighths) == other).then_some(between)
        })
    }

    pub(crate) const fn reversed(self) -> Self {
        self.turned(4)
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The set of these directions, however often each comes.
    pub(crate) fn bits_of(directions: impl IntoIterator<Item = Self>) -> u8 {
        directions.into_iter().fold(0, |bits, direction| bits | direction.bit())
    }
}
