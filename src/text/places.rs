//! Where the cells of each table stand in a text, so that another maze can be written in their places.

use super::code::{self, Comments};
use super::plain;
use super::source::{end, start};
use super::table::{Style, Table};
use std::ops::Range;

pub struct Places {
    /// Nothing unless it has several rows, and they are equally long.
    pub cols: Option<usize>,
    /// The bytes of each cell, in reading order.
    pub cells: Vec<Range<usize>>,
}

/// Every table, whether or not it looks like a maze, in the order of the text.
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
        let (from, to) = (start(cell).checked_sub(start(text))?, end(cell).checked_sub(start(text))?);
        let (before, after) = (text.get(..from)?, text.get(to..)?);
        // A list may hold a wall as "x" and floor as 0, so a cell's own quotes go with it.
        let is_quoted = ['"', '\''].iter().any(|&quote| before.ends_with(quote) && after.starts_with(quote));
        if is_quoted { Some(from - 1..to + 1) } else { (from < to).then_some(from..to) }
    };
    let mut cells: Vec<_> = table.rows.iter().flatten().filter_map(place).collect();
    // C's `{0}` stands for a whole row.
    cells.dedup();
    let is_whole = cells.len() == cols * table.rows.len() && table.style != Style::ThinWalls;
    let is_in_order = !cells.is_empty() && cells.is_sorted_by(|a, b| a.end <= b.start);
    is_in_order.then_some(Places { cols: (is_even && is_whole).then_some(cols), cells })
}
