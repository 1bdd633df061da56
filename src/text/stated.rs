//! Ends that a text states in words, such as `goal = (2, 0)`.

use super::line_numbers::HIDDEN;
use super::source::{after, before, enclosing, end, span, start, tail};
use super::symbols::{is_in, is_letter, leading_letters};
use super::values::count;
use crate::geometry::Cell;

pub(super) const NAMES: [&[&str]; 2] = [
    &["start", "entrance", "entry", "source", "src", "begin", "起点", "入口", "출발", "시작", "입구"],
    &[
        "destination",
        "dest",
        "dst",
        "goal",
        "end",
        "exit",
        "target",
        "finish",
        "终点",
        "出口",
        "도착",
        "출구",
    ],
];
/// What may follow a name, as in `start_pos` and `Starting point`.
const ENDINGS: [&str; 12] =
    ["ing", "position", "pos", "point", "cell", "node", "state", "location", "坐标", "점", "is", "at"];

/// How a text orders the two numbers of an end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// It does not say, and the row usually comes first.
    Usual,
    RowFirst,
    XFirst,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Words,
    Variables,
    Call,
}

/// An end as a text gives it, before it is placed on the maze.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct StatedEnd<'a> {
    pub numbers: Cell,
    pub order: Order,
    pub source: Source,
    /// The text that gives each number.
    pub parts: [&'a str; 2],
}

#[derive(Default)]
pub(super) struct StatedEnds<'a> {
    /// The start and the destination.
    pub ends: [Option<StatedEnd<'a>>; 2],
    /// Whether a program shows that it counts from 1.
    pub counts_from_one: bool,
    pub has_pairs_of_x_and_y: bool,
}

impl<'a> StatedEnds<'a> {
    /// A statement beats what a program gives in any other way, unless it is only a comment.
    pub fn with(mut self, statements: &[Statement<'a>], comments: &[&str]) -> Self {
        for (which, end) in self.ends.iter_mut().enumerate() {
            let found =
                statements.iter().find_map(|statement| Some((statement.cells[which]?, statement.text)));
            if let Some((numbers, text)) =
                found.filter(|found| end.is_none() || enclosing(comments, found.1).is_none())
            {
                *end =
                    Some(StatedEnd { numbers, order: Order::Usual, source: Source::Words, parts: [text; 2] });
            }
            // Without brackets, as in `start=2,0`, it is our own form, which always has the row first.
            let is_pair =
                |end: &&mut StatedEnd| end.order == Order::Usual && end.parts[0].contains(['(', '[', '{']);
            if let Some(end) = end.as_mut().filter(is_pair).filter(|_| self.has_pairs_of_x_and_y) {
                end.order = Order::XFirst;
            }
        }
        self
    }
}

/// One end, or both in the order start, destination.
#[derive(Clone, Copy)]
pub(super) struct Statement<'a> {
    pub text: &'a str,
    pub cells: [Option<Cell>; 2],
}

fn strip_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let starts_with = |word: &str| text.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(word));
    words.iter().find(|word| starts_with(word)).map(|word| &text[word.len()..])
}

/// Skips a few of `signs`. More than a few are no part of a statement.
fn skip<'a>(text: &'a str, signs: &str) -> &'a str {
    &text[text.bytes().take(24).take_while(|byte| signs.as_bytes().contains(byte)).count()..]
}

/// Which end `text` begins by naming, and what follows the name.
fn name(text: &str) -> Option<(usize, &str)> {
    let (which, mut rest) = (0..2).find_map(|which| Some((which, strip_word(text, NAMES[which])?)))?;
    for _ in 0..3 {
        rest = strip_word(skip(rest, " _"), &ENDINGS).unwrap_or(rest);
    }
    (!rest.starts_with(|character: char| is_letter(character) || character.is_ascii_digit()))
        .then_some((which, rest))
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = skip(text, "0123456789");
    Some((count(before(text, rest))?, rest))
}

/// Whether a name before two numbers in brackets makes a cell of them, as `Point` does and `random` does not.
pub(super) fn makes_cell(name: &str) -> bool {
    const MAKERS: [&str; 8] = ["pair", "tuple", "point", "pos", "cell", "node", "coord", "vec"];
    !name.starts_with(|first: char| first.is_ascii_lowercase())
        || MAKERS.iter().any(|maker| name.contains(maker))
}

/// Reads `2,0`, `2 0`, `(2, 0)` or `new Point(2, 0)`, but not the beginning of a longer list or of a sum.
fn pair(text: &str) -> Option<(Cell, &str)> {
    let text = text.strip_prefix("new ").unwrap_or(text);
    let call = after(text, leading_letters(text));
    let is_call = call.starts_with(['(', '{']) && makes_cell(before(text, call));
    let inside = skip(if is_call { call } else { text }, "([{ \"");
    let (row, rest) = number(inside)?;
    let (col, rest) = number(skip(rest, " \t,;\""))?;
    let goes_on = skip(rest, " \t,;").starts_with(|sign: char| sign.is_ascii_digit() || is_in(sign, "+*"));
    let is_cut = rest.strip_prefix(['.', '-']).is_some_and(|rest| number(rest).is_some());
    let closed = skip(rest, " ").strip_prefix([')', ']', '}']);
    (!goes_on && !is_cut).then_some((Cell::new(row, col), closed.unwrap_or(rest)))
}

/// The statement that `text` begins with. Only one that opens a line may be split into a sheet's cells.
pub(super) fn statement(text: &str, opens_line: bool) -> Option<Statement<'_>> {
    let (which, rest) = name(text)?;
    let second = rest.strip_prefix(',').and_then(|rest| name(skip(rest, " ")));
    let rest = second.map_or(rest, |(_, rest)| rest);
    let rest = strip_word(rest, &["[2]", "[]"]).unwrap_or(rest);
    let value = skip(rest, if opens_line { " \t\"'=:,;" } else { " \t\"'=:" });
    if before(rest, value).contains("==") {
        return None;
    }
    let (cell, mut rest) = pair(value)?;
    let mut cells = [None; 2];
    cells[which] = Some(cell);
    if let Some((other, _)) = second {
        let (cell, after_both) = pair(skip(rest, " ,"))?;
        (cells[other], rest) = (Some(cell), after_both);
    }
    Some(Statement { text: before(text, rest), cells })
}

/// The first statement of each end in `region`. One in a comment counts only if the code makes none.
pub(super) fn statements<'a>(region: &'a str, comments: &[&str]) -> Vec<Statement<'a>> {
    let mut found: [Vec<Statement>; 2] = Default::default();
    let mut rest = region;
    while let Some(at) = rest.find(is_letter) {
        rest = &rest[at..];
        let above = tail(before(region, rest), 24);
        let opens_line =
            above.trim_end_matches([' ', '"', HIDDEN]).chars().next_back().is_none_or(|last| last == '\n');
        // In `line_start` and `is_end` the name is only a part.
        let Some(statement) = statement(rest, opens_line).filter(|_| !above.ends_with('_')) else {
            rest = after(rest, leading_letters(rest));
            continue;
        };
        let list = &mut found[usize::from(enclosing(comments, rest).is_some())];
        let is_new = |which: usize| {
            statement.cells[which].is_some() && list.iter().all(|old| old.cells[which].is_none())
        };
        if is_new(0) || is_new(1) {
            list.push(statement);
        }
        rest = after(rest, statement.text);
    }
    let [in_code, in_comments] = found;
    if in_code.is_empty() { in_comments } else { in_code }
}

/// The part of a text that speaks of one of its mazes: what follows it, or what precedes it if
/// the text states ends before its first maze.
pub(super) fn region_of<'a>(text: &'a str, mazes: &[&'a str], index: usize) -> &'a str {
    let (top, bottom) = (&text[..0], &text[text.len()..]);
    if mazes.len() == 1 {
        text
    } else if statements(before(text, mazes[0]), &[]).is_empty() {
        span(text, mazes[index], mazes.get(index + 1).map_or(bottom, |next| &next[..0]))
    } else {
        let previous = index.checked_sub(1).map_or(top, |previous| mazes[previous]);
        &text[end(previous).min(start(mazes[index])) - start(text)..before(text, mazes[index]).len()]
    }
}
