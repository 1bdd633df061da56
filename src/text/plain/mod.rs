//! Grids of digits and drawings, with one line to a row, wherever they stand in a text.

mod fit;
mod lines;
mod notes;
mod numbers;

use super::Form;
use super::cells::{cut, digit_vote, fields, written_cells};
use super::rulers::is_ruler;
use super::sheet::{BlankEdge, sheets};
use super::source::{Fault, before, enclosing, end, span, start};
use super::symbols::{WALLS, is_in, is_letter, is_separator};
use super::table::{MOST_KEPT, Table};
use crate::error::{ErrorCode, MazeError};
use lines::{Line, Role};
use notes::without_comment;
use numbers::{account_for, are_two_cells, numbers_of};
use std::ops::Range;

/// A count of tests, two sides and two ends may each have a line.
const MOST_NUMBER_LINES: usize = 5;

/// Every block of rows outside the `taken` spans.
pub(super) fn blocks<'a>(
    text: &'a str,
    taken: &[&'a str],
    edges: &[BlankEdge],
) -> Result<Vec<Table<'a>>, MazeError> {
    let wholes = lines::split(text)?;
    let mut tables = sheets_among(text, &wholes, taken, edges);
    let mut taken: Vec<&str> = tables.iter().map(|sheet| sheet.span).chain(taken.iter().copied()).collect();
    taken.sort_by_key(|span| start(span));
    let lines = lines::with_roles(&wholes, &taken);
    let mut blocks: Vec<Range<usize>> = Vec::new();
    let (mut at, mut previous) = (0, 0..0);
    for run in lines.chunk_by(|above, below| above.is_row() == below.is_row()) {
        let range = at..at + run.len();
        at = range.end;
        if !run[0].is_row() {
            continue;
        }
        match blocks.last_mut() {
            Some(block) if is_one_maze(&lines, previous, range.clone()) => block.end = range.end,
            _ => blocks.push(range.clone()),
        }
        previous = range;
    }
    blocks.retain(|block| !is_code(&lines[block.clone()]));
    tables.extend(blocks.into_iter().map(|block| table_with_numbers(text, &lines, block)));
    Ok(tables)
}

/// The sheets whose floor is blank, with the numbers above and below each.
fn sheets_among<'a>(text: &'a str, lines: &[&'a str], taken: &[&str], edges: &[BlankEdge]) -> Vec<Table<'a>> {
    let mut tables = Vec::new();
    for free in lines.split(|line| enclosing(taken, line.trim_ascii_start()).is_some()) {
        let free: Vec<&str> = free.iter().map(|line| without_comment(line)).collect();
        for mut sheet in sheets(text, &free, edges) {
            let above = &free[..free.partition_point(|line| start(line) < start(sheet.span))];
            let below = &free[free.partition_point(|line| start(line) <= end(sheet.span))..];
            let is_filled = |line: &&str| !line.chars().all(is_separator);
            let mut above = number_lines(&mut above.iter().rev().copied().filter(is_filled));
            above.reverse();
            account_for(
                &mut sheet,
                text,
                &above,
                &number_lines(&mut below.iter().copied().filter(is_filled)),
            );
            tables.push(sheet);
        }
    }
    tables
}

/// Whether a block is only statements that have some digits or signs in them, as `move[0].row = -1;` has.
fn is_code(block: &[Line]) -> bool {
    let signs = |text: &str| text.chars().filter(|&sign| !is_separator(sign)).count();
    let is_statement = |line: &&Line| {
        let is_call =
            before(line.text, line.cells).strip_suffix('(').is_some_and(|name| name.ends_with(is_letter));
        is_call
            || line.text.contains(|sign| is_in(sign, "=(){}[]_")) && 2 * signs(line.cells) < signs(line.text)
    };
    let rows = || block.iter().filter(|line| line.is_row());
    2 * rows().filter(is_statement).count() > rows().count()
}

/// Whether what parts two runs of rows is a gap in one maze, and not the end of one and the start of another.
fn is_one_maze(lines: &[Line], above: Range<usize>, below: Range<usize>) -> bool {
    let gap = &lines[above.end..below.start];
    let has_header = above.start > 0 && lines[above.start - 1].role == Role::Numbers;
    let (above, below) = (&lines[above], &lines[below]);
    if gap.iter().any(|line| line.role != Role::Blank) {
        return false;
    }
    let (last, first) = (above[above.len() - 1].cells, below[0].cells);
    let is_row_of_spaces =
        gap[0].cells.len() >= last.len() && gap[0].cells.starts_with(' ') && digit_vote(last) <= 0;
    if above.len() == 1 || below.len() == 1 || is_row_of_spaces {
        return true;
    }
    let width = |rows: &[Line]| {
        let columns = |row: &str| row.trim_ascii().chars().count();
        let width = |row: &Line| {
            if digit_vote(row.cells) > 0 { written_cells(row.cells).len() } else { columns(row.cells) }
        };
        rows.iter().map(width).max().unwrap_or(0)
    };
    let is_wall = |row: &str| {
        let signs = row.chars().filter(|&sign| !is_separator(sign));
        signs.clone().count() >= 3 && signs.filter(|&sign| !is_in(sign, WALLS) && sign != '-').count() <= 1
    };
    let is_walled =
        |rows: &[Line]| rows.len() >= 3 && is_wall(rows[0].cells) && is_wall(rows[rows.len() - 1].cells);
    let is_square = |rows: &[Line]| rows.len() >= 3 && rows.len() == width(rows);
    let are_twins =
        above.len() == below.len() && above.len() >= 3 && 2 * above.len() != width(above) && !has_header;
    let are_whole = is_walled(above) && is_walled(below) || is_square(above) && is_square(below);
    width(above) == width(below)
        && (digit_vote(last) > 0) == (digit_vote(first) > 0)
        && !are_twins
        && !are_whole
}

/// A line such as `10` or `0 0` at the edge of a block is a row, unless a stated size fits without it.
fn table_with_numbers<'a>(text: &'a str, lines: &[Line<'a>], block: Range<usize>) -> Table<'a> {
    let middle = lines[block.start + block.len() / 2..block.end].iter().find(|line| line.is_row());
    let middle = middle.map_or("", |line| line.cells);
    let (width, is_drawing) = (written_cells(middle).len(), digit_vote(middle) < 0);
    let is_aside = |line: &&Line| {
        let is_unlike = |numbers: Vec<&str>| {
            let is_other_width = written_cells(line.cells).len() != width;
            let has_odd_cell = numbers.iter().any(|number| !matches!(*number, "0" | "1"));
            (is_drawing || is_other_width || numbers.len() == 4 && has_odd_cell) && !is_ruler(&numbers)
        };
        line.role == Role::Blank || numbers_of(line.text).is_some_and(is_unlike)
    };
    let first = block.start + lines[block.clone()].iter().take_while(is_aside).count();
    let inner = first..block.end - lines[first..block.end].iter().rev().take_while(is_aside).count();
    let read = |rows: Range<usize>| {
        let beside = |lines: &mut dyn Iterator<Item = &Line<'a>>| {
            let filled = lines.take(3 * MOST_NUMBER_LINES).filter(|line| line.role != Role::Blank);
            number_lines(&mut filled.map(|line| line.text))
        };
        let mut table = table_of(text, &lines[rows.clone()]);
        let mut above = beside(&mut lines[..rows.start].iter().rev());
        above.reverse();
        account_for(&mut table, text, &above, &beside(&mut lines[rows.end..].iter()));
        table
    };
    if inner == block || inner.is_empty() || !is_drawing && 2 * inner.len() < block.len() {
        return read(block);
    }
    let peeled = read(inner.clone());
    let aside = if inner.start > block.start {
        &lines[block.start..inner.start]
    } else {
        &lines[inner.end..block.end]
    };
    let are_ends = are_two_cells(&peeled);
    // A row of another length that also has a strange cell, or another spacing, would be two mistakes.
    let is_no_row = peeled.width() != 4
        && (peeled.numbers.iter().any(|number| !matches!(*number, "0" | "1")) || fields(middle).count() == 1);
    if peeled.size.is_some() || peeled.form == Form::Drawing || are_ends && is_no_row {
        return peeled;
    }
    Table {
        row_or_ends: are_ends.then(|| span(text, aside[0].text, aside[aside.len() - 1].text)),
        ..read(block)
    }
}

fn number_lines<'a>(lines: &mut dyn Iterator<Item = &'a str>) -> Vec<Vec<&'a str>> {
    lines.map_while(numbers_of).take(MOST_NUMBER_LINES).collect()
}

fn table_of<'a>(text: &'a str, lines: &[Line<'a>]) -> Table<'a> {
    // Room for the tallest grid with gaps between its rows.
    let lines = &lines[..lines.len().min(4 * MOST_KEPT)];
    let indent_of = |row: &str| row.len() - row.trim_start_matches([' ', '\t', ',', ';']).len();
    let indents =
        lines.iter().filter(|line| line.is_row() && !line.has_head).map(|line| indent_of(line.cells));
    let indent = indents.min().unwrap_or(0);
    let is_rule = |line: &&Line| line.role == Role::Blank && line.text.contains('|');
    let rows = lines
        .iter()
        .filter(|line| !is_rule(line))
        .map(|line| &line.cells[indent.min(indent_of(line.cells))..]);
    let mut table = cut(text, &rows.collect::<Vec<_>>(), false);

    let doubt = lines.iter().find(|line| line.role == Role::Doubt);
    let doubt = doubt.map(|line| Fault::new(ErrorCode::UnknownSymbol, "error.row-in-doubt", line.text));
    table.fault = doubt.or(table.fault);
    let is_double_spaced = !lines.windows(2).any(|pair| pair[0].is_row() && pair[1].is_row());
    table.gap = lines.iter().map(|line| line.text).find(|line| line.is_empty() && !is_double_spaced);
    table
}
