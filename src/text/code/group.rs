//! What one pair of brackets holds so far.

use super::rows::Row;
use super::tokens::is_in_word;
use crate::error::ErrorCode;
use crate::maze::MAX_SIDE;
use crate::text::source::Fault;
use crate::text::symbols::is_in;
use crate::text::table::MOST_KEPT;

#[derive(Default)]
pub(super) struct Group<'a> {
    /// Empty for the text as a whole.
    pub bracket: &'a str,
    /// Whether it holds statements, and not a list.
    pub is_code: bool,
    /// The variable that is being assigned.
    pub name: &'a str,
    pub last_word: &'a str,
    pub rows: Vec<Row<'a>>,
    pub cells: Vec<&'a str>,
    pub fault: Option<Fault<'a>>,
    pub has_comma: bool,
    /// Where the cells since the last comma begin, and whether a row came with them.
    item: (usize, bool),
    pub run: Run<'a>,
}

/// In code, the rows that follow each other: `maze[0] = "###"; maze[1] = "#.#";`.
#[derive(Default)]
pub(super) struct Run<'a> {
    pub name: &'a str,
    /// The word before its last row.
    pub lead: &'a str,
    /// Whether its rows are separate statements.
    pub has_statements: bool,
    /// How many words, numbers and signs of statements have come since its last row.
    pub words: usize,
    pub numbers: usize,
    pub signs: usize,
}

impl<'a> Group<'a> {
    pub fn blame(&mut self, fault: Fault<'a>) {
        self.fault.get_or_insert(fault);
    }

    pub fn has_row_in_item(&self) -> bool {
        if self.is_code {
            !self.rows.is_empty() && self.run.signs == 0 && self.run.words <= 1
        } else {
            self.item.1
        }
    }

    pub fn add_cell(&mut self, cell: &'a str) {
        if self.is_code {
            self.run.numbers += usize::from(cell.starts_with(|first: char| first.is_ascii_digit()));
        } else if self.cells.len() <= MAX_SIDE * MOST_KEPT {
            self.cells.push(cell);
        }
    }

    pub fn add_row(&mut self, row: Row<'a>) {
        self.item.1 = true;
        // The latest row is always kept, since the next is compared with it.
        self.rows.truncate(MOST_KEPT - 1);
        self.rows.push(row);
    }

    pub fn add_comma(&mut self, comma: &'a str) {
        if self.item == (self.cells.len(), false) && self.rows.is_empty() {
            self.blame(Fault::new(ErrorCode::RaggedRow, "error.missing-cell", comma));
        }
        self.end_item();
        self.has_comma = true;
    }

    /// Round a row, words such as `new` and `list` change nothing, but arithmetic does.
    pub fn end_item(&mut self) {
        if let (first, true) = self.item {
            let joins_strings = self.rows.last().is_some_and(|row| row.cells.is_none());
            let is_harmless = |cell: &str| match cell.chars().next() {
                Some('+') => joins_strings,
                Some(first) => is_in_word(first) && !first.is_ascii_digit() || is_in(first, ".<>!&@\\"),
                None => true,
            };
            if let Some(&cell) = self.cells[first..].iter().find(|cell| !is_harmless(cell)) {
                self.blame(Fault::computed_row(cell));
            }
            self.cells.truncate(first);
        }
        self.item = (self.cells.len(), false);
    }

    pub fn become_code(&mut self) {
        self.is_code = true;
        self.cells.clear();
        (self.item, self.fault) = ((0, false), None);
    }
}
