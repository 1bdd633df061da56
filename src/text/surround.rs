//! Telling a grid from the titles, blank lines and size header around it.

use super::symbols::{is_bit, is_drawn, is_marker};
use super::values::count;
use super::{Line, Symbol, size_mismatch};
use crate::error::MazeError;
use crate::maze::{MAX_SIDE, too_large};

/// What may stand between two cells. Spreadsheets may put each cell in quotes.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '"')
}

fn characters(line: Line) -> impl Iterator<Item = char> + Clone {
    line.symbols().map(|symbol| symbol.character)
}

pub(super) fn is_blank(line: Line) -> bool {
    characters(line).all(is_separator)
}

pub(super) fn cell_count(line: Line) -> usize {
    characters(line).filter(|&character| !is_separator(character)).count()
}

/// A title is mostly not maze symbols. Marker letters count for neither side, except in a word.
pub(super) fn is_title(line: Line) -> bool {
    let text: String = characters(line).collect();
    let (mut maze_like, mut other) = (0, 0);
    for piece in text.split(is_separator) {
        let rest = piece.trim_start_matches(is_letter);
        let word = &piece[..piece.len() - rest.len()];
        let is_word = word.len() >= 3 && !word.chars().all(is_marker);
        other += word.chars().filter(|&letter| is_word || !is_marker(letter)).count();
        for character in rest.chars().filter(|&character| !is_marker(character)) {
            if is_bit(character) || is_drawn(character) || character == '~' {
                maze_like += 1;
            } else {
                other += 1;
            }
        }
    }
    other > maze_like
}

/// A title may be in any script, and may hold that script's own punctuation.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || !character.is_ascii() && character != '█'
}

/// A line such as `2 2 2` or `XXX` is a row with strange symbols if it is as long as the others.
pub(super) fn could_be_row(line: Line, cols: usize) -> bool {
    let mut pairs = characters(line).zip(characters(line).skip(1));
    cell_count(line) == cols && !pairs.any(|(a, b)| is_letter(a) && is_letter(b) && a != b)
}

/// A line of one or two numbers, which may state the grid's size.
pub(super) struct Header<'a> {
    pub line: Line<'a>,
    numbers: Vec<usize>,
}

impl<'a> Header<'a> {
    pub fn of(line: Line<'a>) -> Option<Self> {
        let text: String = characters(line).collect();
        let pieces =
            text.split(|c| is_separator(c) || matches!(c, 'x' | '×')).filter(|piece| !piece.is_empty());
        let number = |piece: &str| count(piece).filter(|_| !piece.starts_with('0'));
        let numbers: Vec<usize> = pieces.take(3).map(number).collect::<Option<_>>()?;
        matches!(numbers.len(), 1 | 2).then_some(Self { line, numbers })
    }

    /// Whether this line is a header for these rows, and not the first of them.
    pub fn heads(&self, rows: &[Vec<Symbol>]) -> Result<bool, MazeError> {
        let (height, width) = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        let (first, last) = (self.numbers[0], self.numbers[self.numbers.len() - 1]);
        let only_bits = characters(self.line).all(|character| is_separator(character) || is_bit(character));
        let as_long_as_a_row = cell_count(self.line) == width;
        if only_bits && (as_long_as_a_row || rows.is_empty() && self.numbers.len() == 1) {
            return Ok(false);
        }
        if [(height, width), (width, height)].contains(&(first, last)) {
            return Ok(true);
        }
        // `110` or `1 1` is more likely a short row than a wrong size, and `1171` a row with a typo.
        let row_like = match self.numbers.len() {
            1 => as_long_as_a_row && width > 2 || only_bits && first != 10,
            _ => first.max(last) == 1,
        };
        if row_like {
            return Ok(false);
        }
        if first.max(last) > MAX_SIDE {
            return Err(too_large().at(self.line.number as usize, 1));
        }
        Err(size_mismatch(self.line.number, (first, last), (height, width)))
    }
}
