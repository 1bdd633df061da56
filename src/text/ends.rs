//! The ends that a text gives. A marker in the grid beats a stated end, and that beats bare numbers.

use super::key::Draft;
use super::placing::{Counting, Placing, XAxis};
use super::source::Fault;
use super::stated::{Order, Source, StatedEnd, StatedEnds};
use super::table::Table;
use super::values::count;
use crate::error::{ErrorCode, ErrorDetail};
use crate::geometry::Cell;
use crate::maze::Maze;

const NAMES: [&str; 2] = ["end.start", "end.destination"];

#[cfg_attr(not(feature = "bindings"), allow(dead_code, reason = "only the preview tells how they were read"))]
pub(super) struct GivenEnds<'a> {
    /// The start and the destination.
    pub cells: [Option<Cell>; 2],
    pub counting: Counting,
    /// The stated ends that were used.
    pub used: Vec<StatedEnd<'a>>,
    /// Numbers that seemed to be an end, but are no cell of this maze.
    pub unused: Option<&'a str>,
}

impl GivenEnds<'_> {
    pub fn marked(draft: &Draft) -> Self {
        Self { cells: draft.marked, counting: Counting::default(), used: Vec::new(), unused: None }
    }
}

/// Four numbers that stand beside the table, and are not its size, are two ends.
pub(super) fn given_ends<'a>(
    draft: &Draft,
    stated: &StatedEnds<'a>,
    table: &Table<'a>,
    x_axis: Option<XAxis>,
) -> Result<GivenEnds<'a>, Fault<'a>> {
    let (maze, mut given) = (&draft.maze, GivenEnds::marked(draft));
    let mut ends = [0, 1].map(|which| stated.ends[which].filter(|_| draft.marked[which].is_none()));
    given.unused = drop_false_ends(maze, &mut ends);
    let are_bare = table.numbers.len() == 4 && ends == [None; 2] && draft.marked == [None; 2];
    if are_bare {
        ends = [0, 2].map(|index| Some(bare_end([table.numbers[index], table.numbers[index + 1]])));
    }
    given.used = ends.into_iter().flatten().collect();
    let placing = Placing { maze, ends: &given.used };
    let from_one = table.is_matlab() || stated.counts_from_one && placing.has_no_zero();
    given.counting = if are_bare {
        placing.of_bare()?
    } else if let Some(end) = placing.in_x_and_y() {
        placing.of_x_and_y(from_one, x_axis).ok_or_else(|| {
            Fault::new(ErrorCode::UnknownSymbol, "error.x-or-y", end.parts[0]).detailed(ErrorDetail::XOrY)
        })?
    } else {
        placing.of_named(from_one)
    };
    for (which, end) in ends.iter().enumerate() {
        let Some(end) = end else { continue };
        let cell = placing.cell(end, given.counting);
        maze.check_end(NAMES[which], cell).map_err(|error| Fault { error, cause: end.parts[0] })?;
        given.cells[which] = Some(cell);
    }
    Ok(given)
}

fn bare_end(parts: [&str; 2]) -> StatedEnd<'_> {
    let [row, col] = parts.map(|number| count(number).unwrap_or(usize::MAX));
    StatedEnd { numbers: Cell::new(row, col), order: Order::Usual, parts, source: Source::Words }
}

/// `startX` may be a pixel, and a call may pass the maze's size. Gives the text of the first end that is dropped.
fn drop_false_ends<'a>(maze: &Maze, ends: &mut [Option<StatedEnd<'a>>; 2]) -> Option<&'a str> {
    let is_size = |start: &mut StatedEnd| {
        start.source == Source::Call
            && start.numbers.row >= maze.rows() - 1
            && start.numbers.col >= maze.cols - 1
    };
    let mut dropped =
        if ends[1].is_none_or(|end| end.source != Source::Call) { ends[0].take_if(is_size) } else { None };
    let all: Vec<StatedEnd> = ends.iter().flatten().copied().collect();
    let placing = Placing { maze, ends: &all };
    if !Counting::ALL.iter().any(|&way| placing.is_inside(way)) {
        for end in ends {
            dropped = dropped.or(end.take_if(|end| end.source == Source::Call || end.order == Order::XFirst));
        }
    }
    dropped.map(|end| end.parts[0])
}
