//! Where the cells of each table stand in a text, so that another maze can be written in their places.

use super::code::{self, Comments};
use super::plain;
use super::source::{end, start};
use super::table::{Style, Table};
use std::ops::Range;

/// A table whose rows are equally long.
pub struct Places {
    pub cols: usize,
    /// The bytes of each cell, in reading order.
    pub cells: Vec<Range<usize>>,
}

/// Every such table, whether or not it looks like a maze, in the order of the text.
pub fn tables_in(text: &str) -> Vec<Places> {
    let literals = code::scan(text, Comments::Skipped).literals;
    let taken: Vec<&str> =
        literals.iter().filter(|table| table.rows.len() > 1).map(|table| table.span).collect();
    let blocks = plain::blocks(text, &taken, &[]).unwrap_or_default();
    let mut tables: Vec<Places> =
        literals.iter().chain(&blocks).filter_map(|table| places_of(table, text)).collect();
    tables.sort_by_key(|table| table.cells[0].start);
    tables
}

fn places_of(table: &Table, text: &str) -> Option<Places> {
    let cols = table.width();
    let is_even = cols > 1 && table.rows.len() > 1 && table.rows.iter().all(|row| row.len() == cols);
    // A cell that the reader has filled in is no slice of the text.
    let place = |cell: &&str| {
        let from = start(cell).checked_sub(start(text))?;
        (end(cell) <= end(text) && !cell.is_empty()).then_some(from..from + cell.len())
    };
    let cells: Vec<_> = table.rows.iter().flatten().map(place).collect::<Option<_>>()?;
    let is_in_order = cells.is_sorted_by(|a, b| a.end <= b.start);
    (is_even && is_in_order && table.style != Style::ThinWalls).then_some(Places { cols, cells })
}
