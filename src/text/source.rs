//! The tidied text that is read, and the way back from a slice of it to a place in the original.

use super::narrow;
use crate::error::{ErrorCode, ErrorDetail, MazeError};
use crate::message::Value;

/// What a decoder leaves in place of bytes that are not UTF-8.
pub(super) const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// The characters that count, each with its offset: narrowed, visible, and with `\n` ending every line.
pub(super) fn tidy_characters(original: &str) -> impl Iterator<Item = (usize, char)> {
    original.char_indices().filter_map(|(at, character)| match character {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' => None,
        '\n' if original[..at].ends_with('\r') => None,
        '\r' => Some((at, '\n')),
        _ => Some((at, narrow(character))),
    })
}

pub(super) fn tidy(original: &str) -> String {
    let mut text = String::with_capacity(original.len());
    text.extend(tidy_characters(original).map(|(_, character)| character));
    text
}

/// Where a slice begins in memory. Slices of one text compare by it as their places do.
pub(super) fn start(part: &str) -> usize {
    part.as_ptr().addr()
}

pub(super) fn end(part: &str) -> usize {
    start(part) + part.len()
}

/// Whether `part` begins inside one of `spans`, which are in order and do not overlap; and in which.
pub(super) fn enclosing<'a>(spans: &[&'a str], part: &str) -> Option<&'a str> {
    let index = spans.partition_point(|span| end(span) <= start(part));
    spans.get(index).copied().filter(|span| start(span) <= start(part))
}

/// All of `text` before its slice `part`.
pub(super) fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..start(part) - start(text)]
}

pub(super) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[end(part) - start(text)..]
}

/// The slice of `text` from the start of `first` to the end of `last`.
pub(super) fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[start(first) - start(text)..end(last) - start(text)]
}

/// The end of a text, so that looking back from many places stays cheap.
pub(super) fn tail(text: &str, most: usize) -> &str {
    let from = (text.len().saturating_sub(most)..text.len()).find(|&at| text.is_char_boundary(at));
    &text[from.unwrap_or(text.len())..]
}

/// The line and the column of a slice, both from 1.
pub(super) fn place(text: &str, part: &str) -> (usize, usize) {
    let above = before(text, part);
    let line = above.rsplit('\n').next().unwrap_or(above);
    (line_breaks(above) + 1, line.chars().count() + 1)
}

pub(super) fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// An error and the slice that caused it. Counting lines is slow, so it waits until one is reported.
#[derive(Clone)]
pub(super) struct Fault<'a> {
    pub error: MazeError,
    pub cause: &'a str,
}

impl<'a> Fault<'a> {
    pub fn new(code: ErrorCode, key: &'static str, cause: &'a str) -> Self {
        Self { error: MazeError::new(code, key), cause }
    }

    /// An `unknown-symbol` error that quotes its cause.
    pub fn symbol(key: &'static str, cause: &'a str) -> Self {
        Self::new(ErrorCode::UnknownSymbol, key, cause).with("symbol", Value::excerpt(cause))
    }

    pub fn computed_row(cause: &'a str) -> Self {
        Self::symbol("error.computed-row", cause).detailed(ErrorDetail::ComputedRow)
    }

    pub fn size(cause: &'a str, stated: (usize, usize), found: (usize, usize)) -> Self {
        Self::new(ErrorCode::SizeMismatch, "error.size-mismatch", cause)
            .with("first", stated.0)
            .with("second", stated.1)
            .with("rows", found.0)
            .with("cols", found.1)
    }

    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        Self { error: self.error.with(name, value), ..self }
    }

    pub fn detailed(self, detail: ErrorDetail) -> Self {
        Self { error: self.error.detailed(detail), ..self }
    }

    pub fn located(self, text: &str) -> MazeError {
        let (line, column) = place(text, self.cause);
        self.error.at(line, column)
    }
}
