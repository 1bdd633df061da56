//! An order of directions, as people type it: `E,S,W,N`, `URDL`, `north → north-east` or `东南西北`.

use super::narrow;
use super::spelling::{SUFFIXES, Spelling, arrow, moves_in};
use crate::error::MazeError;
use crate::geometry::Direction;

/// These part two entries as a comma does. So does the head of `->` and `=>`.
const SEPARATORS: [char; 8] = [',', ';', '/', '|', '>', '→', '⇒', '➡'];
/// What comes along with a list that is copied from a program or a sentence.
const PUNCTUATION: &str = "[](){}'\".。·=";
const FILLERS: [&str; 3] = ["", "and", "then"];
/// The only diagonals in Latin letters that cannot be meant as a list of two, as `ES` and `RD` can.
const COMPASS_POINTS: [&str; 8] =
    ["ne", "se", "sw", "nw", "northeast", "southeast", "southwest", "northwest"];

/// The directions that an entry stands for, or the key of the error that refuses it.
type Meaning = Result<Vec<Direction>, &'static str>;

/// An error names the entry that is bad.
pub(crate) fn read_order(option: &str, text: &str) -> Result<Vec<Direction>, MazeError> {
    let blank = |sign| if PUNCTUATION.contains(sign) { ' ' } else { sign };
    let plain: String = text.chars().map(narrow).map(blank).collect();
    // Among names an arrow only leads to the next one. Among arrows it is a direction.
    let is_all_arrows =
        plain.chars().all(|sign| arrow(sign).is_some() || sign == ',' || sign.is_whitespace());
    let parts = Vec::from_iter(plain.split(if is_all_arrows { &[','][..] } else { &SEPARATORS }));
    let mut order = Vec::new();
    for part in &parts {
        let entries = entries_in(part, parts.len() > 1);
        if entries.is_empty() {
            let missing = MazeError::bad_option("error.direction-missing", option, text);
            return Err(missing.with("place", order.len() + 1));
        }
        for entry in &entries {
            let refused = |key, place: usize| MazeError::bad_option(key, option, entry).with("place", place);
            let is_alone = parts.len() == 1 && entries.len() == 1;
            let place = order.len() + 1;
            for way in meaning_of(entry, is_alone, is_all_arrows).map_err(|key| refused(key, place))? {
                if order.contains(&way) {
                    return Err(refused("error.direction-twice", place).with("direction", way.compass_word()));
                }
                order.push(way);
            }
        }
    }
    Ok(order)
}

/// Spaces part the entries, except between the halves of a diagonal's name in a list that has separators.
fn entries_in(part: &str, has_separators: bool) -> Vec<&str> {
    // One hyphen joins a diagonal, and more are a chain such as `N-NE-E`.
    let split = |word| str::split(word, move |sign| sign == '-' && word.matches('-').count() > 1);
    let words = part.split_whitespace().map(|word| word.trim_matches('-')).flat_map(split);
    let is_filler = |word: &str| FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word));
    let entries = Vec::from_iter(words.filter(|word| !is_filler(word)));
    let is_diagonal_name = match spelt_in(part)[..] {
        [(first, Spelling::Name), (second, _)] => first.between(second).is_some(),
        _ => false,
    };
    if has_separators && is_diagonal_name { vec![part.trim()] } else { entries }
}

fn meaning_of(entry: &str, is_alone: bool, is_all_arrows: bool) -> Meaning {
    let spelt = spelt_in(entry);
    let ways = Vec::from_iter(spelt.iter().map(|&(way, _)| way));
    let is_all_four = ways.len() == 4 && Direction::bits_of(ways.iter().copied()).count_ones() == 4;
    let could_be_a_list =
        is_alone && entry.is_ascii() && !COMPASS_POINTS.contains(&letters_of(entry).as_str());
    match (&spelt[..], ways.windows(2).find_map(|pair| pair[0].between(pair[1]))) {
        ([_, ..], _) if is_all_arrows => Ok(ways),
        ([] | [(_, Spelling::Arrow), ..], _) => Err("error.direction"),
        (_, None) => Ok(ways),
        ([_, _], Some(diagonal)) if !could_be_a_list => Ok(vec![diagonal]),
        // Nobody means north-east and south-west by `NESW`. But `NES` may be two directions or three.
        _ if is_all_four => Ok(ways),
        _ => Err("error.direction-unclear"),
    }
}

/// Each letter, name or arrow of an entry. There are none if anything else is in it.
fn spelt_in(entry: &str) -> Vec<(Direction, Spelling)> {
    moves_in(&letters_of(entry)).into_iter().map(|(way, spelling, _)| (way, spelling)).collect()
}

fn letters_of(entry: &str) -> String {
    entry.replace(['-', ' '], "").replace(SUFFIXES, "").to_ascii_lowercase()
}
