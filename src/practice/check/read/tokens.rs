//! A program's output as lines, and the numbers, words and moves on them.

use super::vocabulary::Hints;
use crate::error::{ErrorCode, MazeError};
use crate::geometry::Direction;
use crate::practice::check::slices::pause_at_times;
use crate::text::narrow;
use crate::text::spelling::{Spelling, is_arrow, moves_in};
use std::collections::HashMap;
use std::ops::Range;

/// Room for a route through every cell of the largest maze.
const MOST_TOKENS: usize = 3_000_000;
/// Any larger number is as far outside a maze as this one.
const LARGEST: i32 = 999_999;

/// A part of the text, in UTF-16 units, as the page counts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Span {
    pub from: u32,
    pub to: u32,
}

/// A number that stands for some text. Equal texts have equal digests.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Digest(pub u32);

impl Digest {
    fn of(text: &str) -> Self {
        text.chars().fold(Self::default(), Self::and)
    }

    pub fn and(self, part: impl Into<u32>) -> Self {
        Self((self.0.rotate_left(5) ^ part.into()).wrapping_mul(0x9e37_79b9))
    }
}

#[derive(Clone)]
pub(in crate::practice::check) struct Line<'a> {
    pub text: &'a str,
    pub span: Span,
    /// As an editor counts, from 1.
    pub number: usize,
    pub(super) tokens: Range<usize>,
    /// Of all its words.
    pub(super) hints: Hints,
}

impl Line<'_> {
    /// Its characters with their places, narrowed, and without a terminal's colour codes.
    pub fn characters(&self) -> impl Iterator<Item = (u32, char)> {
        let (mut next, mut in_code) = (self.span.from, false);
        self.text.chars().filter_map(move |character| {
            let place = next;
            next += character.len_utf16() as u32;
            let is_hidden = in_code || matches!(character, '\u{1b}' | '\u{feff}' | '\u{200b}' | '\u{fe0f}');
            in_code = character == '\u{1b}' || in_code && !character.is_ascii_alphabetic();
            (!is_hidden).then(|| (place, if character == '−' { '-' } else { narrow(character) }))
        })
    }

    pub fn plain(&self) -> String {
        self.characters().map(|(_, character)| character).collect()
    }
}

/// How closely a move follows the one before it. Two close ones may be one diagonal.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Bond {
    Apart,
    Space,
    Joined,
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    Number(i32),
    Word(Digest, Hints),
    Move(Direction, Spelling, Bond),
}

/// The punctuation before a token.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Signs {
    pub spaces: bool,
    pub tab: bool,
    pub comma: bool,
    /// One of the rarer signs that can stand inside a cell, as in `1-2` or `(1;2)`.
    pub dash: bool,
    pub colon: bool,
    pub brace: bool,
    pub other: bool,
    pub dots: u8,
    pub opened: u8,
    pub closed: u8,
}

impl Signs {
    fn add(&mut self, sign: char) {
        match sign {
            ' ' => self.spaces = true,
            '\t' => self.tab = true,
            ',' => self.comma = true,
            '-' | '|' | ';' => self.dash = true,
            ':' => self.colon = true,
            '(' | '[' | '{' | '<' => self.opened = self.opened.saturating_add(1),
            ')' | ']' | '}' | '>' => self.closed = self.closed.saturating_add(1),
            '\'' | '"' => {}
            _ => self.other = true,
        }
        self.brace |= sign == '{';
        self.dots = self.dots.saturating_add(if sign == '…' { 3 } else { u8::from(sign == '.') });
    }
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub content: Content,
    pub signs: Signs,
    pub line: u32,
    pub span: Span,
}

impl Token {
    pub fn number(&self) -> Option<i32> {
        if let Content::Number(number) = self.content { Some(number) } else { None }
    }

    pub fn hints(&self) -> Option<Hints> {
        if let Content::Word(_, hints) = self.content { Some(hints) } else { None }
    }
}

#[derive(Default)]
pub(super) struct Printout<'a> {
    /// Those that are not blank.
    pub lines: Vec<Line<'a>>,
    pub tokens: Vec<Token>,
}

pub(super) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

impl<'a> Printout<'a> {
    pub async fn scan(text: &'a str) -> Result<Self, MazeError> {
        let (mut printout, mut known) = (Self::default(), HashMap::new());
        let (mut from, mut rounds) = (0, 0);
        for (whole, number) in text.split('\n').zip(1..) {
            for piece in whole.split_inclusive('\r').flat_map(rows_of) {
                let text = piece.trim_end_matches('\r');
                let span = Span { from, to: from + text.encode_utf16().count() as u32 };
                from = span.to + (piece.len() - text.len()) as u32;
                if text.trim_ascii().is_empty() {
                    continue;
                }
                let line = Line { text, span, number, tokens: 0..0, hints: Hints::default() };
                let (characters, first) = (Vec::from_iter(line.characters()), printout.tokens.len());
                let mut scanner =
                    Scanner { characters: &characters, at: 0, line: printout.lines.len() as u32 };
                while scanner.at < characters.len() {
                    scanner.next(&mut printout.tokens, &mut known);
                    if printout.tokens.len() > MOST_TOKENS {
                        let error = MazeError::new(ErrorCode::TooLarge, "error.too-many");
                        return Err(error.with("limit", MOST_TOKENS));
                    }
                    rounds += 1;
                    pause_at_times(rounds).await;
                }
                let hints =
                    printout.tokens[first..].iter().filter_map(Token::hints).fold(line.hints, Hints::then);
                printout.lines.push(Line { tokens: first..printout.tokens.len(), hints, ..line });
            }
            from += 1;
        }
        Ok(printout)
    }

    pub fn on_line(&self, line: u32) -> &[Token] {
        &self.tokens[self.lines[line as usize].tokens.clone()]
    }
}

/// Python and Java print a whole grid on one line, as a list of its rows. Each row is taken as a line.
fn rows_of(line: &str) -> Vec<&str> {
    let is_grid = |&at: &usize| {
        let first_row = line[at..].split(']').next().unwrap_or("");
        first_row.matches(',').count() >= 2 && !first_row.contains('(')
    };
    let (label, grid) = line.split_at(line.find("[[").filter(is_grid).unwrap_or(line.len()));
    [label].into_iter().chain(grid.split_inclusive("],")).collect()
}

struct Scanner<'a> {
    characters: &'a [(u32, char)],
    at: usize,
    line: u32,
}

impl Scanner<'_> {
    /// Past either end of the line there are spaces.
    fn peek(&self, ahead: isize) -> char {
        self.characters.get(self.at.wrapping_add_signed(ahead)).map_or(' ', |&(_, character)| character)
    }

    fn begins_number(&self) -> bool {
        // In `1,1-1,2` and `--1` the dash only separates.
        let is_minus = self.peek(0) == '-' && !matches!(self.peek(-1), '0'..='9' | '-' | ')' | ']');
        self.peek(isize::from(is_minus)).is_ascii_digit()
    }

    /// Adds the next number or word, or the moves that the word spells. `known` has the other words so far.
    fn next(&mut self, tokens: &mut Vec<Token>, known: &mut HashMap<Digest, Content>) {
        let (mut signs, after_last) = (Signs::default(), self.at);
        while !self.begins_number()
            && !is_letter(self.peek(0))
            && !is_arrow([-1, 0, 1].map(|ahead| self.peek(ahead)))
        {
            if self.at >= self.characters.len() {
                return;
            }
            signs.add(self.peek(0));
            self.at += 1;
        }
        let mut bond = match (self.at - after_last, self.peek(-1)) {
            _ if after_last == 0 => Bond::Apart,
            (0, _) | (1, '-' | '_') => Bond::Joined,
            (1, ' ') => Bond::Space,
            _ => Bond::Apart,
        };
        let is_wrapped = self.skip_numpy_type();
        let (mut from, line) = (self.characters[self.at].0, self.line);
        if self.begins_number() {
            let content = Content::Number(self.number());
            let span = Span { from, to: self.characters[self.at - 1].0 + 1 };
            self.at += usize::from(is_wrapped);
            return tokens.push(Token { content, signs, line, span });
        }
        let word = self.word();
        // The `r` of `r=3` is a variable.
        let is_variable = self.peek(0) == '=' || word == "r" && self.peek(0) == ':';
        let spelling = Digest::of(&word).and(is_variable);
        let content = known.get(&spelling).copied();
        let moves = if is_variable || content.is_some() { Vec::new() } else { moves_in(&word) };
        if moves.is_empty() {
            let content = content.unwrap_or_else(|| {
                let word = word.to_ascii_lowercase();
                *known.entry(spelling).or_insert(Content::Word(Digest::of(&word), Hints::of(&word)))
            });
            let span = Span { from, to: self.characters[self.at - 1].0 + 1 };
            tokens.push(Token { content, signs, line, span });
        }
        for (direction, spelling, length) in moves {
            let span = Span { from, to: from + length };
            tokens.push(Token { content: Content::Move(direction, spelling, bond), signs, line, span });
            (from, signs, bond) = (span.to, Signs::default(), Bond::Joined);
        }
    }

    /// NumPy prints a number as `np.int64(3)`.
    fn skip_numpy_type(&mut self) -> bool {
        let is_type = "np.int".chars().zip(0..).all(|(letter, ahead)| self.peek(ahead) == letter)
            && self.peek(8) == '('
            && self.peek(9).is_ascii_digit();
        self.at += if is_type { "np.int64(".len() } else { 0 };
        is_type
    }

    fn number(&mut self) -> i32 {
        let sign = if self.peek(0) == '-' { -1 } else { 1 };
        self.at += usize::from(sign < 0);
        let mut number = 0;
        while let Some(digit) = self.peek(0).to_digit(10) {
            number = LARGEST.min(number * 10 + digit as i32);
            self.at += 1;
        }
        if self.peek(0) == '.' && self.peek(1).is_ascii_digit() {
            self.at += 1;
            // A fraction is no cell's number, but `2.0` is.
            while self.peek(0).is_ascii_digit() {
                number = if self.peek(0) == '0' { number } else { LARGEST };
                self.at += 1;
            }
        }
        sign * number
    }

    /// A word, or one arrow.
    fn word(&mut self) -> String {
        let mut word = String::from(self.peek(0));
        self.at += 1;
        let is_ascii = word.is_ascii();
        let goes_on = |letter: char| is_letter(letter) && letter.is_ascii() == is_ascii;
        while is_letter(self.peek(-1)) || self.peek(-1) == '\'' {
            let is_apostrophe = self.peek(0) == '\'' && goes_on(self.peek(1));
            if !goes_on(self.peek(0)) && !is_apostrophe {
                break;
            }
            word.push(self.peek(0));
            self.at += 1;
        }
        word
    }
}
