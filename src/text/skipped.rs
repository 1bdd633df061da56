//! The last guard against losing a row. However a table was found, the lines that it skips
//! between and beside its rows must not hold a row's worth of its cells.

use super::Form;
use super::source::{Fault, after, before, enclosing};
use super::stated::statements;
use super::symbols::{is_in, is_marker, is_separator};
use super::table::{Style, Table};
use crate::error::ErrorCode;

/// `mazes` are the spans of all the tables that may be read, and `comments` are those of the text.
pub(super) fn lost_row<'a>(
    text: &'a str,
    table: &Table<'a>,
    mazes: &[&str],
    comments: &[&str],
) -> Option<Fault<'a>> {
    // A stated size that fits has counted the rows.
    if table.size.is_some() {
        return None;
    }
    let (alphabet, width) = (alphabet_of(table), table.width());
    let is_accounted_for = |line: &str| {
        let holds = |part: &&str| enclosing(&[line], part).is_some();
        let is_outside = enclosing(&[table.span], line).is_none();
        let is_in_other_maze = is_outside
            && (enclosing(mazes, line).is_some() || mazes.iter().any(holds))
            && !holds(&table.span);
        // Outside the brackets, a line with a name is another statement.
        let is_other_code =
            is_outside && table.is_enclosed && line.contains(|sign: char| sign.is_ascii_alphabetic());
        // A row of `#` that has lost its first quote is a comment only by accident.
        let is_comment = table.form == Form::Array
            && enclosing(comments, line).is_some()
            && line.matches(['"', '\'']).count().is_multiple_of(2);
        is_in_other_maze
            || is_other_code
            || is_comment
            || table.numbers.iter().any(holds)
            || !statements(line, &[]).is_empty()
    };
    let mut lines = skipped_lines(text, table).into_iter().map(str::trim_ascii);
    let lost = lines.find(|line| has_row(line, &alphabet, width) && !is_accounted_for(line))?;
    Some(Fault::new(ErrorCode::UnknownSymbol, "error.row-in-doubt", lost))
}

/// The line above the first row, the whole lines between the rows, and the line below the last.
fn skipped_lines<'a>(text: &'a str, table: &Table<'a>) -> Vec<&'a str> {
    let rows: Vec<&str> = table.row_texts(text).collect();
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Vec::new() };
    let mut lines: Vec<&str> = before(text, first).rsplit('\n').skip(1).take(1).collect();
    for pair in rows.windows(2) {
        let mut between = before(after(text, pair[0]), pair[1]).split('\n');
        between.next_back();
        lines.extend(between.skip(1).filter(|line| !line.is_empty()));
    }
    lines.extend(after(text, last).split('\n').nth(1));
    lines
}

/// The table's own symbols, and those that usually come with them.
fn alphabet_of(table: &Table) -> String {
    // A sheet's floor is no character at all.
    let is_written = |symbol: &&str| symbol.len() <= 4 && (table.style != Style::Sheet || *symbol != " ");
    let mut alphabet: String = table.symbols.iter().map(|tally| tally.symbol).filter(is_written).collect();
    for kin in ["01~", "#.~", "XO"] {
        if kin.chars().take(2).any(|sign| is_in(sign, &alphabet)) {
            alphabet += kin;
        }
    }
    alphabet
}

/// Whether a line has a run of cells that is about `width` long, with at most one mistake in it.
fn has_row(line: &str, alphabet: &str, width: usize) -> bool {
    let (mut run, mut before_mistake, mut spaces, mut longest, mut mistakes) = (0, 0, 0, 0, 0);
    let mut has_tile = false;
    for sign in line.chars() {
        if sign == ' ' {
            spaces += usize::from(run + before_mistake > 0 && alphabet.contains(' '));
        } else if is_in(sign, alphabet) || is_marker(sign) && sign.is_ascii_uppercase() {
            has_tile |= !is_marker(sign);
            run += 1 + std::mem::take(&mut spaces);
            longest = longest.max(before_mistake + run);
        } else if !is_separator(sign) {
            (before_mistake, run) = (run, 0);
            spaces *= usize::from(before_mistake > 0);
            mistakes += 1;
        }
    }
    // Two cells among words are a number in a title.
    has_tile && longest + 1 >= width && longest >= if mistakes <= 1 { 2 } else { 3 }
}
