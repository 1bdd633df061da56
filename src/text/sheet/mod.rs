//! Spreadsheets and Markdown tables in which only the walls and the ends are filled in.
//!
//! Here a line of bare separators is a row, so these tables are found before any other plain lines are read.

mod edges;
mod records;

pub(crate) use edges::{BlankEdge, Side};

use super::Form;
use super::rulers::without_rulers;
use super::source::{Fault, enclosing, span};
use super::symbols::{OTHER_FLOORS, is_among, is_marker, symbol_of};
use super::table::{MOST_KEPT, Style, Table};
use crate::error::ErrorCode;
use edges::{Filled, is_walled};
use records::{Record, Role};
use std::ops::Range;

/// The sheets among the `lines` of a text, in order. `edges` has what the user chose for their blank edges.
pub(super) fn sheets<'a>(text: &'a str, lines: &[&'a str], edges: &[BlankEdge]) -> Vec<Table<'a>> {
    let parted_by = |delimiter: char| {
        let runs =
            lines.split(|line| !line.contains(delimiter) && line.trim_ascii().chars().nth(1).is_some());
        let runs = runs.filter(|run| records::has_more_blanks_than_zeros(run, delimiter));
        let mut tables = Vec::new();
        for run in runs {
            // Room for the tallest grid with gaps between its rows.
            let records = records::of(&run[..run.len().min(4 * MOST_KEPT)], delimiter);
            tables
                .extend(grids(&records).filter_map(|grid| table_of(text, &records, grid, delimiter, edges)));
        }
        tables
    };
    [',', ';', '\t', '|'].into_iter().map(parted_by).find(|tables| !tables.is_empty()).unwrap_or_default()
}

/// Which records make each grid. Text parts two grids, and so do blank rows between two outer walls.
fn grids(records: &[Record]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    let blocks = records.chunk_by(|above, below| (above.role == Role::Text) == (below.role == Role::Text));
    blocks.flat_map(move |block| {
        let mut filled = Vec::new();
        let first = at;
        for part in block.chunk_by(|above, below| above.is_blank() == below.is_blank()) {
            filled.extend((!part[0].is_blank()).then_some(at..at + part.len()));
            at += part.len();
        }
        let has_wall = |part: &Range<usize>| is_walled(&rows_of(&records[part.clone()]));
        match block[0].role {
            Role::Text => Vec::new(),
            _ if filled.len() > 1 && filled.iter().all(has_wall) => filled,
            _ => std::iter::once(first..at).collect(),
        }
    })
}

fn rows_of<'a>(records: &[Record<'a>]) -> Vec<Vec<&'a str>> {
    records.iter().filter(|record| record.role == Role::Row).map(|record| record.cells.clone()).collect()
}

fn table_of<'a>(
    text: &'a str,
    all: &[Record<'a>],
    grid: Range<usize>,
    delimiter: char,
    edges: &[BlankEdge],
) -> Option<Table<'a>> {
    let records = &all[grid.clone()];
    let lines: Vec<&Record> = records.iter().filter(|record| record.role == Role::Row).collect();
    let mut rows = without_rulers(rows_of(records));
    let filled = Filled::of(&rows)?;
    // Tabs also indent, and bars are also walls.
    let is_plain_text = matches!(delimiter, '\t' | '|') && filled.cols.len() < 2
        || delimiter == '|'
            && (lines.len() < 2 || lines.iter().any(|line| line.cells.len() != lines[0].cells.len()));
    if is_plain_text || filled.rows.len().max(filled.cols.len()) < 2 || !has_blank_floor(&rows, &filled) {
        return None;
    }
    let whole = span(text, lines[0].line, lines[lines.len() - 1].line);
    let lines = &lines[lines.len() - rows.len()..];
    let is_written = |record: &Record| record.role == Role::Text;
    let has_text_beside = |side| match side {
        Side::Top => {
            all[..grid.start].iter().any(is_written) || records.iter().any(|record| record.role == Role::Rule)
        }
        Side::Bottom => all[grid.end..].iter().any(is_written),
        Side::Left => false,
        Side::Right => lines.iter().any(|line| line.has_note),
    };
    let uneven = uneven_row(lines);
    let width = rows.iter().map(Vec::len).max()?;
    let short_rows: Vec<(usize, &str)> =
        rows.iter().zip(lines).map(|(row, line)| (row.len(), line.line)).collect();
    for (row, line) in rows.iter_mut().zip(lines) {
        row.resize(width, &line.line[line.line.len()..]);
    }
    let (blank_edges, kept_width) = edges::trim(&mut rows, &filled, edges, &has_text_beside);
    let form =
        if rows.iter().flatten().any(|cell| symbol_of(cell) == "1") { Form::Digits } else { Form::Drawing };
    let mut table = Table::new(form, Style::Sheet, rows, whole);
    table.blank_edges = blank_edges;
    table.short_rows = short_rows.into_iter().filter(|row| row.0 < kept_width).map(|row| row.1).collect();
    table.blame(uneven);
    let inner = records.iter().skip_while(|record| record.role != Role::Row);
    let is_double_spaced = !records.windows(2).any(|pair| pair.iter().all(|record| record.role == Role::Row));
    let mut gaps = inner.filter(|record| record.role == Role::Empty && !is_double_spaced);
    table.gap = gaps.next().map(|record| record.line).filter(|gap| enclosing(&[whole], gap).is_some());
    // Whatever trimmed the short rows would have left nothing of a row of floor.
    if !table.short_rows.is_empty() {
        table.blame(table.gap.map(|gap| Fault::new(ErrorCode::RaggedRow, "error.blank-line", gap)));
    }
    Some(table)
}

/// Whether blank cells are the floor. They are not where a sheet writes its floor out, and has lost a cell.
fn has_blank_floor(rows: &[Vec<&str>], filled: &Filled) -> bool {
    const MOST_KINDS: usize = 8;
    let mut tallies: Vec<(&str, usize)> = Vec::new();
    let (mut others, mut has_written_floor) = (0, false);
    let cells = || rows.iter().flatten().map(|cell| symbol_of(cell));
    for symbol in cells().filter(|&symbol| symbol != " " && symbol != "~") {
        let is_floor = symbol == "." || symbol == "false" || is_among(symbol, OTHER_FLOORS);
        has_written_floor |= is_floor;
        let is_end = symbol.len() == 1 && symbol.starts_with(is_marker);
        let is_typo = symbol.chars().nth(1).is_some() && symbol != "true";
        match tallies.iter().position(|tally| tally.0 == symbol) {
            Some(index) => tallies[index].1 += 1,
            None if is_end => {}
            None if is_floor || is_typo || tallies.len() == MOST_KINDS => others += 1,
            None => tallies.push((symbol, 1)),
        }
    }
    let counts = || tallies.iter().map(|tally| tally.1);
    others += counts().sum::<usize>() - counts().max().unwrap_or(0);
    if others == 0 {
        cells().any(|symbol| symbol == " ")
    } else {
        filled.blanks_among(rows) >= others + usize::from(has_written_floor)
    }
}

/// The one row that has more or fewer cells than the rest, in a sheet that keeps the blank cells at its rows' ends.
fn uneven_row<'a>(lines: &[&Record<'a>]) -> Option<Fault<'a>> {
    let plain = || lines.iter().filter(|line| !line.has_note);
    let lengths: Vec<usize> = plain().map(|line| line.cells.len()).take(3).collect();
    let [first, second, third] = lengths[..] else { return None };
    let usual = if first == second { first } else { third };
    let mut odd = plain().filter(|line| line.cells.len() != usual);
    let line = odd.next().filter(|_| odd.next().is_none())?;
    let keeps_blanks = plain().any(|line| line.cells.last() == Some(&""));
    let fault =
        Fault::new(ErrorCode::RaggedRow, "error.ragged-row", line.cells.get(usual).or(line.cells.last())?);
    keeps_blanks.then(|| fault.with("found", line.cells.len()).with("expected", usual))
}
