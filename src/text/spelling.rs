//! How programs and people spell a direction: as a letter, a name or an arrow.

use crate::geometry::Direction::{self, E, N, NE, NW, S, SE, SW, W};

/// A line spells all its moves one way. An arrow between two names is then no move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    Name,
    Arrow,
    /// The place of its alphabet in `ALPHABETS`.
    Letter(u8),
}

impl Spelling {
    /// Where a line has as many moves in two spellings, the earlier one counts.
    pub const ALL: [Self; 6] =
        [Self::Name, Self::Letter(0), Self::Letter(1), Self::Letter(2), Self::Letter(3), Self::Arrow];

    /// Whether ordinary words, such as “new” and “dull”, spell moves in it.
    pub fn is_lower_case(self) -> bool {
        matches!(self, Self::Letter(2..))
    }
}

const ALPHABETS: [&str; 4] = ["URDL", "NESW", "urdl", "nesw"];
#[rustfmt::skip]
const NAMES: [(Direction, &[&str]); 4] = [
    (N, &["up", "north", "上", "北", "위", "상", "북"]),
    (E, &["right", "east", "右", "东", "오른", "우", "동"]),
    (S, &["down", "south", "下", "南", "아래", "하", "남"]),
    (W, &["left", "west", "左", "西", "왼", "좌", "서"]),
];
/// What Chinese and Korean write before and after a direction, in the same word.
const PREFIXES: [char; 3] = ['向', '往', '朝'];
pub(super) const SUFFIXES: [char; 6] = ['走', '移', '边', '쪽', '으', '로'];
#[rustfmt::skip]
const ARROWS: [(Direction, &str); 8] = [
    (N, "^↑⬆"), (NE, "↗"), (E, ">→➡"), (SE, "↘"), (S, "vV↓⬇"), (SW, "↙"), (W, "<←⬅"), (NW, "↖"),
];

pub(crate) fn arrow(character: char) -> Option<Direction> {
    ARROWS.iter().find(|(_, arrows)| arrows.contains(character)).map(|&(direction, _)| direction)
}

/// There is none in `->`, in `<1,2>` or in a console's prompt.
pub(crate) fn is_arrow([before, character, after]: [char; 3]) -> bool {
    let is_text = |other: char| other.is_ascii_alphanumeric() && arrow(other).is_none();
    match character {
        '^' | '<' | '>' => {
            !matches!(before, '-' | '=') && after != '-' && !is_text(before) && !is_text(after)
        }
        _ => !character.is_ascii() && arrow(character).is_some(),
    }
}

/// The moves that a word spells, each with the length of its text. There are none in any other word.
pub(crate) fn moves_in(word: &str) -> Vec<(Direction, Spelling, u32)> {
    let arrows = word.chars().map(|character| Some((arrow(character)?, Spelling::Arrow, 1)));
    let letters = |(place, alphabet): (usize, &&str)| {
        let read =
            |letter| Some((Direction::STRAIGHT[alphabet.find(letter)?], Spelling::Letter(place as u8), 1));
        word.chars().map(read).collect::<Option<Vec<_>>>()
    };
    let moves = arrows.collect::<Option<_>>().or_else(|| ALPHABETS.iter().enumerate().find_map(letters));
    moves.or_else(|| names_in(&word.to_ascii_lowercase())).unwrap_or_default()
}

fn names_in(word: &str) -> Option<Vec<(Direction, Spelling, u32)>> {
    let (mut rest, mut moves) = (word, Vec::new());
    while !rest.is_empty() && !rest.starts_with(SUFFIXES) {
        let name_here = |&(direction, names): &(Direction, &[&str])| {
            Some((
                direction,
                names.iter().find_map(|name| rest.trim_start_matches(PREFIXES).strip_prefix(name))?,
            ))
        };
        let (direction, after) = NAMES.iter().find_map(name_here)?;
        moves.push((direction, Spelling::Name, rest[..rest.len() - after.len()].chars().count() as u32));
        rest = after;
    }
    Some(moves)
}
