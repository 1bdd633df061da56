//! How the numbers of stated ends are meant: from 0 or from 1, and with the row or the column first.

use super::source::Fault;
use super::stated::{Order, StatedEnd};
use crate::error::{ErrorCode, ErrorDetail};
use crate::geometry::Cell;
use crate::maze::Maze;

/// What a program's `x` stands for. Programs are about evenly split.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bindings", derive(serde::Deserialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "bindings"), allow(dead_code, reason = "only the preview asks"))]
pub(crate) enum XAxis {
    Row,
    Column,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Counting {
    pub from_one: bool,
    pub column_first: bool,
}

impl Counting {
    const FROM_ZERO: Self = Self { from_one: false, column_first: false };
    const FROM_ONE: Self = Self { from_one: true, column_first: false };
    pub const ALL: [Self; 4] =
        [Self::FROM_ZERO, Self::FROM_ONE, Self::FROM_ZERO.turned(), Self::FROM_ONE.turned()];

    const fn turned(self) -> Self {
        Self { column_first: true, ..self }
    }
}

/// Stated ends, to be tried on a maze in each way of counting.
pub(super) struct Placing<'p, 'a> {
    pub maze: &'p Maze,
    pub ends: &'p [StatedEnd<'a>],
}

impl<'a> Placing<'_, 'a> {
    pub fn in_x_and_y(&self) -> Option<&StatedEnd<'a>> {
        self.ends.iter().find(|end| end.order == Order::XFirst)
    }

    pub fn has_no_zero(&self) -> bool {
        self.ends.iter().all(|end| end.numbers.row.min(end.numbers.col) > 0)
    }

    pub fn cell(&self, end: &StatedEnd, way: Counting) -> Cell {
        let Cell { row, col } = end.numbers;
        let open_order = if self.in_x_and_y().is_some() { Order::XFirst } else { Order::Usual };
        let (row, col) = if way.column_first && end.order == open_order { (col, row) } else { (row, col) };
        Cell::new(row.wrapping_sub(way.from_one.into()), col.wrapping_sub(way.from_one.into()))
    }

    fn cells(&self, way: Counting) -> impl Iterator<Item = Cell> {
        self.ends.iter().map(move |end| self.cell(end, way))
    }

    pub fn is_inside(&self, way: Counting) -> bool {
        self.cells(way).all(|cell| self.maze.contains(cell))
    }

    fn fits(&self, way: Counting) -> bool {
        self.cells(way).all(|cell| !self.maze.is_wall(cell))
    }

    /// Named ends are a row and a column from 0, unless that puts one outside the maze and one other way fits.
    /// An end on a wall says nothing about counting: more likely the walls are floor.
    pub fn of_named(&self, from_one: bool) -> Counting {
        let usual = Counting { from_one, column_first: false };
        match [Counting::FROM_ONE, usual.turned()].map(|way| !self.is_inside(usual) && self.fits(way)) {
            [true, false] => Counting::FROM_ONE,
            [false, true] => usual.turned(),
            _ => usual,
        }
    }

    /// `None` if both orders fit, they give different cells, and the user has not chosen.
    pub fn of_x_and_y(&self, from_one: bool, chosen: Option<XAxis>) -> Option<Counting> {
        let from_zero = [Counting::FROM_ZERO, Counting::FROM_ZERO.turned()];
        let from_one = from_one || !from_zero.iter().any(|&way| self.is_inside(way));
        let [x_is_row, x_is_column] = from_zero.map(|way| Counting { from_one, ..way });
        match (self.fits(x_is_row), self.fits(x_is_column)) {
            (true, true) if !self.cells(x_is_row).eq(self.cells(x_is_column)) => {
                chosen.map(|axis| if axis == XAxis::Row { x_is_row } else { x_is_column })
            }
            (true, _) => Some(x_is_row),
            (false, false) if self.is_inside(x_is_row) => Some(x_is_row),
            (false, _) => Some(x_is_column),
        }
    }

    /// Online judges count from 1 as often as from 0, so the maze has to show which is meant.
    pub fn of_bare(&self) -> Result<Counting, Fault<'a>> {
        let start = self.ends[0];
        match [Counting::FROM_ZERO, Counting::FROM_ONE].map(|way| self.fits(way)) {
            // Inside an outer wall, (1, 1) counted from 1 is a wall. Where it is open, it is the corner.
            [true, true] if start.numbers != Cell::new(1, 1) => {
                let fault = Fault::new(ErrorCode::UnknownSymbol, "error.ends-counting", start.parts[0]);
                Err(fault.detailed(ErrorDetail::EndsCounting))
            }
            [_, true] => Ok(Counting::FROM_ONE),
            _ => Ok(self.of_named(false)),
        }
    }
}
