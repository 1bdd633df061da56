//! Reading what a student's program printed: a transcript, directions or coordinates.

use crate::error::{ErrorCode, MazeError};
use crate::geometry::{Cell, Direction};
use crate::message::Value;
use crate::text::values::whole_number;
use crate::text::{check_length, narrow};

#[derive(Default)]
pub(super) struct Printout {
    pub moves: Vec<Direction>,
    /// As printed, from 0 or from 1. In a wall follower's transcript, its start and destination.
    pub cells: Vec<Cell>,
    /// The words that give a transcript away.
    pub names_gates: bool,
    pub names_columns: bool,
    pub claims_no_path: bool,
}

/// The directions clockwise from north, by letter and by name.
#[rustfmt::skip]
const NAMES: [&str; 24] = [
    "n", "ne", "e", "se", "s", "sw", "w", "nw",
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
    "up", "", "right", "", "down", "", "left", "",
];

/// Adds the moves that a word spells: a name such as `left` or `ne`, or a run of letters such as `luur`.
fn read_word(word: &str, moves: &mut Vec<Direction>) -> bool {
    if let Some(index) = NAMES.iter().position(|&name| name == word) {
        moves.push(Direction::ALL[index % 8]);
        return true;
    }
    let Some(letters) =
        [b"urdl", b"nesw"].into_iter().find(|letters| word.bytes().all(|letter| letters.contains(&letter)))
    else {
        return false;
    };
    for letter in word.bytes() {
        moves.push(Direction::STRAIGHT[letters.iter().position(|&known| known == letter).unwrap_or(0)]);
    }
    true
}

impl Printout {
    pub fn read(text: &str) -> Result<Self, MazeError> {
        check_length(text.len())?;
        let mut printout = Self::default();
        for (index, line) in text.split('\n').enumerate() {
            printout.read_line(line).map_err(|(column, word)| {
                MazeError::new(ErrorCode::UnknownSymbol, "error.printout")
                    .with("symbol", Value::excerpt(&word))
                    .at(index + 1, column)
            })?;
        }
        if printout.moves.is_empty() && printout.cells.is_empty() && !printout.claims_no_path {
            return Err(MazeError::new(ErrorCode::Empty, "error.no-moves"));
        }
        Ok(printout)
    }

    /// Other words may lead up to the moves, but one among them is a typo: its column and text are the error.
    fn read_line(&mut self, line: &str) -> Result<(), (usize, String)> {
        let (mut numbers, mut token) = (Vec::new(), String::new());
        let moves_before = self.moves.len();
        for (column, character) in line.chars().chain([' ']).enumerate() {
            let character = narrow(character).to_ascii_lowercase();
            let is_like = |last: u8| {
                character.is_ascii_alphanumeric() && last.is_ascii_digit() == character.is_ascii_digit()
            };
            if token.bytes().last().is_some_and(|last| !is_like(last)) {
                if let Some(number) = whole_number(&token) {
                    numbers.push(number.min(u16::MAX.into()) as usize);
                } else if !read_word(&token, &mut self.moves) {
                    if self.moves.len() > moves_before {
                        return Err((column + 1 - token.len(), token));
                    }
                    // The maze that was printed above the gates is not a path.
                    if token == "gate" && !std::mem::replace(&mut self.names_gates, true) {
                        self.cells.clear();
                    }
                    self.names_columns |= token == "col" || token == "have";
                    self.claims_no_path |= ["fail", "not", "no"].contains(&&*token);
                }
                token.clear();
            }
            if character.is_ascii_alphanumeric() {
                token.push(character);
            }
        }
        // Of `Step 3: (2, 1)` or `12 moves`, the odd number is not a coordinate.
        for pair in numbers[numbers.len() % 2..].chunks(2) {
            self.cells.push(Cell::new(pair[0], pair[1]));
        }
        Ok(())
    }
}
