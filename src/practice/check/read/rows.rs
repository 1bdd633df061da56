//! A line that could be a row of a maze, and the ways to cut it into cells.

use super::tokens::{Line, is_letter};
use crate::maze::MAX_SIDE;
use crate::text::spelling::arrow;

/// The widest cell, as in `'#', `, and the most that may stand before the first.
pub(super) const WIDEST: usize = 5;
pub(super) const MOST_INDENT: usize = 10;

/// What is printed for one cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    Sign(char),
    Number(i32),
}

/// How a line is cut into cells, and how many characters or words come before the first.
#[derive(Clone, Copy)]
pub(super) enum Cut {
    Words(usize),
    Columns { width: usize, indent: usize, has_wide: bool },
}

/// A line that could be a row of a maze.
pub(super) struct Row {
    pub characters: Vec<char>,
    /// The same, as a console lays them out: a wide character fills two columns.
    pub wide: Vec<char>,
    pub words: Option<Vec<Symbol>>,
}

/// The words that stand for one cell in a printed table.
const SPELT_OUT: [(&str, &str); 7] = [
    ("True", "1"),
    ("true", "1"),
    ("False", "0"),
    ("false", "0"),
    ("None", "-1"),
    ("inf", "-1"),
    ("INF", "-1"),
];

pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '\'' | '"' | '[' | ']' | '{' | '}')
}

fn symbol_of(characters: &[char]) -> Option<Symbol> {
    let is_filler = |character| is_separator(character) || character == '|' && characters.len() > 1;
    let mut rest = characters.iter().copied().filter(|&character| !is_filler(character));
    let Some(first) = rest.next() else { return Some(Symbol::Sign(' ')) };
    if first.is_ascii_digit() || first == '-' && rest.clone().any(|next| next.is_ascii_digit()) {
        let whole = rest.take_while(|&next| next != '.');
        let number =
            |so_far: i32, digit: char| so_far.checked_mul(10)?.checked_add(digit.to_digit(10)? as i32);
        let size = [first].into_iter().filter(|&sign| sign != '-').chain(whole).try_fold(0, number)?;
        return Some(Symbol::Number(if first == '-' { -size } else { size }));
    }
    let is_box = |character| matches!(character, '─'..='╬');
    rest.all(|next| next == first || is_box(next)).then_some(Symbol::Sign(if is_box(first) {
        '─'
    } else {
        first
    }))
}

impl Row {
    pub fn of(line: &Line) -> Option<Self> {
        let is_cell = |two: &[char]| two[0] == '(' && two[1].is_ascii_digit();
        // Most lines of a long output can be ruled out at once.
        if line.text.as_bytes().windows(2).any(|two| is_cell(&[two[0].into(), two[1].into()])) {
            return None;
        }
        let longest = 2 * (MOST_INDENT + WIDEST * (MAX_SIDE + 2));
        let mut text = String::from_iter(line.characters().take(longest).map(|(_, character)| character));
        for (word, number) in SPELT_OUT.iter().filter(|(word, _)| line.text.contains(word)) {
            text = text.replace(word, &(" ".repeat(word.len() - number.len()) + number));
        }
        let mut characters = Vec::from_iter(text.chars());
        // `2.0` is 2, and its point is not floor.
        for at in 0..characters.len() {
            if matches!(
                characters[at..],
                ['0'..='9', '.', '0'] | ['0'..='9', '.', '0', ' ' | '\t' | ',' | ']', ..]
            ) {
                characters[at + 1..at + 3].fill(' ');
            }
        }
        // Walls and marks may be letters too, but only a few of them are ever side by side.
        let is_word = |letters: &[char]| {
            let is_varied = |four: &[char]| (1..4).all(|at| !four[..at].contains(&four[at]));
            let is_unusual = |letter: &char| letter.is_ascii_lowercase() && !"bcepsovwx".contains(*letter);
            letters.windows(4).any(is_varied)
                || letters.iter().any(is_unusual) && letters.windows(2).any(|two| two[0] != two[1])
        };
        let has = |signs| line.text.contains(signs);
        let lists_cells =
            characters.windows(2).any(is_cell) || has("][") && has("] [") || has(",") && has("; ");
        if characters.len() == longest
            || lists_cells
            || characters.split(|&sign| !is_letter(sign)).any(is_word)
        {
            return None;
        }
        let columns =
            |&character: &char| std::iter::repeat_n(character, if character.is_ascii() { 1 } else { 2 });
        let words = characters.split(|&character| is_separator(character) || character == '|');
        let words = words.filter(|word| !word.is_empty()).map(symbol_of).collect();
        Some(Self { wide: characters.iter().flat_map(columns).collect(), characters, words })
    }

    pub fn has_syllable(&self) -> bool {
        let is_syllable = |pair: &[char]| {
            pair[0] != pair[1] && pair[0].is_ascii_alphabetic() && pair[1].is_ascii_lowercase()
        };
        self.characters.windows(2).any(is_syllable)
    }

    /// As in `+-----+`.
    pub fn is_frame(&self) -> bool {
        let mut signs = self.characters.iter().filter(|&&sign| sign != ' ');
        signs.next().is_some_and(|first| "+┌└╔╚┏┗".contains(*first))
            && signs.clone().any(|sign| "-─═━".contains(*sign))
            && signs.all(|sign| matches!(sign, '+' | '-' | '─'..='╬'))
    }

    /// Its signs that a list of cells or moves would not have.
    fn drawn_signs(&self) -> impl Iterator<Item = char> {
        let is_punctuation = |sign| is_separator(sign) || "-=:()".contains(sign) || arrow(sign).is_some();
        let is_drawn = move |&sign: &char| {
            "XxOo".contains(sign) || !is_letter(sign) && !sign.is_ascii_digit() && !is_punctuation(sign)
        };
        self.characters.iter().copied().filter(is_drawn)
    }

    /// Whether it is mostly such signs, or digits that run together, or several 0s and 1s.
    pub fn is_drawn(&self) -> bool {
        let digits = self.characters.iter().filter(|sign| sign.is_ascii_digit()).count();
        let is_packed =
            self.characters.windows(4).any(|four| four.iter().all(|sign| matches!(sign, '0'..='9' | '-')));
        let is_bit = |word: &Symbol| matches!(word, Symbol::Number(0 | 1));
        self.words.as_ref().is_some_and(|words| words.len() > 3 && words.iter().all(is_bit))
            || !self.has_syllable() && self.drawn_signs().count() * 2 > digits
            || is_packed && digits > 2 && !self.characters.iter().any(|&sign| is_letter(sign))
    }

    /// Whether it could as well be a cell, or some moves.
    pub fn could_be_cell(&self) -> bool {
        let numbers =
            self.characters.split(|sign| !sign.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let are_moves = self.characters.iter().all(|&sign| is_separator(sign) || "UDLRNESW".contains(sign));
        (2..=3).contains(&numbers.count())
            && self.drawn_signs().all(|sign| sign == '.' || is_letter(sign))
            && !self.is_drawn()
            || are_moves
    }

    /// How many cells it has room for. Floor at the end of a line may have been trimmed.
    pub fn length(&self, cut: Cut) -> usize {
        match cut {
            Cut::Words(skipped) => self.words.as_ref().map_or(0, |words| words.len().saturating_sub(skipped)),
            Cut::Columns { width, indent, has_wide } => {
                let characters = if has_wide { &self.wide } else { &self.characters };
                let used = characters.iter().rposition(|&character| !is_separator(character));
                used.map_or(0, |last| (last + 1).saturating_sub(indent).div_ceil(width))
            }
        }
    }

    pub fn symbol(&self, cut: Cut, col: usize) -> Option<Symbol> {
        match cut {
            Cut::Words(skipped) => self.words.as_ref()?.get(skipped + col).copied(),
            Cut::Columns { width, indent, has_wide } => {
                let characters = if has_wide { &self.wide } else { &self.characters };
                let [from, to] = [col, col + 1].map(|col| characters.len().min(indent + width * col));
                symbol_of(&characters[from..to])
            }
        }
    }
}
