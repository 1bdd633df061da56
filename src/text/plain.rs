//! Grids of digits and drawings: one line to a row.

use super::surround::{Header, cell_count, could_be_row, is_blank, is_separator, is_title};
use super::symbols::{are_digits, is_marker};
use super::{Form, Line, Symbol, empty, lines};
use crate::error::{ErrorCode, MazeError};
use crate::maze::{MAX_SIDE, too_large};

/// Room for the tallest grid, double-spaced, with plenty around it.
const MAX_LINES: usize = 4 * MAX_SIDE;

pub(super) fn rows(text: &str) -> Result<(Form, Vec<Vec<Symbol>>), MazeError> {
    let all: Vec<Line> = lines(text).filter(|line| !line.text.is_empty()).take(MAX_LINES + 1).collect();
    if all.len() > MAX_LINES {
        return Err(too_large());
    }
    let is_content = |&line: &Line| !is_blank(line) && (Header::of(line).is_some() || !is_title(line));
    let first = all.iter().position(is_content).ok_or_else(|| no_grid(&all))?;
    let last = all.iter().rposition(is_content).unwrap_or(first);

    if let Some(header) = Header::of(all[first]) {
        let after = (first + 1..=last).find(|&index| is_content(&all[index]));
        let grid = after.map(|after| grid(&all, after, last)).transpose()?;
        if header.heads(grid.as_ref().map_or(&[], |(_, rows)| rows))? {
            return grid.ok_or_else(empty);
        }
    }
    grid(&all, first, last)
}

/// With nothing but titles, the first of them was probably meant as a row.
fn no_grid(all: &[Line]) -> MazeError {
    let mut symbols = all.iter().flat_map(|line| line.symbols());
    let strange = symbols.find(|symbol| !is_separator(symbol.character) && !is_marker(symbol.character));
    strange.map_or_else(empty, |symbol| symbol.refuse("error.unknown-symbol"))
}

fn grid(all: &[Line], mut first: usize, mut last: usize) -> Result<(Form, Vec<Vec<Symbol>>), MazeError> {
    // A look-alike next to the grid joins it, to be refused there and not dropped in silence.
    let is_row =
        |line: Line, beside: Line| Header::of(line).is_none() && could_be_row(line, cell_count(beside));
    first -= usize::from(first > 0 && is_row(all[first - 1], all[first]));
    last += usize::from(last + 1 < all.len() && is_row(all[last + 1], all[last]));
    let lines = &all[first..=last];
    if are_digits(lines.iter().flat_map(|line| line.symbols()).map(|symbol| symbol.character)) {
        let rows = lines.iter().filter(|&&line| !is_blank(line)).map(|&line| digit_row(line));
        Ok((Form::Digits, rows.collect::<Result<_, _>>()?))
    } else {
        Ok((Form::Drawing, drawing(lines)?))
    }
}

fn digit_row(line: Line) -> Result<Vec<Symbol>, MazeError> {
    let mut cells: Vec<Symbol> = Vec::new();
    let mut delimiters = 0;
    for symbol in line.symbols() {
        if is_separator(symbol.character) {
            delimiters += usize::from(matches!(symbol.character, ',' | ';' | '\t'));
            continue;
        }
        if delimiters > 1 && !cells.is_empty() {
            return Err(symbol.error(ErrorCode::RaggedRow, "error.missing-cell"));
        }
        if cells.len() == MAX_SIDE {
            return Err(too_large().at(line.number as usize, symbol.column as usize));
        }
        delimiters = 0;
        cells.push(symbol);
    }
    // A row is packed or it is split; in a split one, `10` is a number and not two cells.
    let touch = |a: &Symbol, b: &Symbol| a.column + 1 == b.column;
    if cells.chunk_by(touch).count() > 1
        && let Some(word) = cells.chunk_by(touch).find(|word| word.len() > 1)
    {
        return Err(word[0].refuse_word(&word.iter().map(|symbol| symbol.character).collect::<String>()));
    }
    Ok(cells)
}

fn drawing(lines: &[Line]) -> Result<Vec<Vec<Symbol>>, MazeError> {
    let is_space = |symbol: &Symbol| matches!(symbol.character, ' ' | '\t');
    let indents = lines.iter().filter_map(|line| line.symbols().position(|symbol| !is_space(&symbol)));
    let indent = indents.min().unwrap_or(0);

    let mut rows: Vec<Vec<Symbol>> = Vec::new();
    let mut first_gap = None;
    let mut expected = lines[0].number;
    for line in lines {
        if line.symbols().nth(indent).is_none() {
            continue;
        }
        let length = line
            .symbols()
            .filter(|symbol| !is_separator(symbol.character))
            .last()
            .map_or(0, |last| last.column as usize);
        if length > indent + 2 * MAX_SIDE {
            return Err(too_large().at(line.number as usize, 1));
        }
        if line.number != expected {
            first_gap.get_or_insert(Line { number: expected, text: "" });
        }
        expected = line.number + 1;
        rows.push(line.symbols().take(length).skip(indent).collect());
    }

    let between_cells = || rows.iter().flat_map(|row| row.iter().skip(1).step_by(2));
    if between_cells().all(|symbol| is_separator(symbol.character)) {
        rows = rows.iter().map(|row| row.iter().copied().step_by(2).collect()).collect();
    }

    // Where floor is written out, a blank line cannot be a row. Where it is spaces, it may be one.
    let has = |wanted: &[char]| rows.iter().flatten().any(|symbol| wanted.contains(&symbol.character));
    if has(&['.', '-']) && !has(&[' ']) {
        rows.retain(|row| !row.is_empty());
    } else if let Some(gap) = first_gap {
        return Err(gap.error(ErrorCode::RaggedRow, "error.blank-line"));
    }
    Ok(rows)
}
