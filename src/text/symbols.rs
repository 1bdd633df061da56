//! What each character means.

use super::{Draft, Form, Symbol, empty};
use crate::error::{ErrorCode, MazeError};
use crate::geometry::Cell;
use crate::maze::{Tile, check_size};

const WALLS: [char; 6] = ['#', '%', '+', '@', '*', '█'];

pub(super) fn is_start(character: char) -> bool {
    matches!(character.to_ascii_uppercase(), 'S' | 'A' | 'P')
}

pub(super) fn is_destination(character: char) -> bool {
    matches!(character.to_ascii_uppercase(), 'D' | 'B' | 'E' | 'G')
}

pub(super) fn is_marker(character: char) -> bool {
    is_start(character) || is_destination(character)
}

pub(super) fn is_bit(character: char) -> bool {
    matches!(character, '0' | '1')
}

/// A character that only a drawing uses.
pub(super) fn is_drawn(character: char) -> bool {
    WALLS.contains(&character) || matches!(character, '.' | '-')
}

/// Whether these are the characters of a grid of digits, typos and all, and not of a drawing.
pub(super) fn are_digits(characters: impl Iterator<Item = char>) -> bool {
    let vote = |character| i64::from(is_bit(character)) - i64::from(is_drawn(character));
    characters.map(vote).sum::<i64>() > 0
}

pub(super) fn swap_if(invert: bool, tile: Tile) -> Tile {
    match tile {
        Tile::Floor if invert => Tile::Wall,
        Tile::Wall if invert => Tile::Floor,
        same => same,
    }
}

/// The meaning of the characters of one grid.
struct Key {
    wall: char,
    /// Among `%` walls a lone dot is the food to reach, as in Pac-Man layouts.
    dot_is_destination: bool,
}

impl Key {
    fn of(characters: impl Iterator<Item = char> + Clone) -> Self {
        let count = |wanted: char| characters.clone().filter(|&character| character == wanted).count();
        let wall = if are_digits(characters.clone()) {
            '1'
        } else {
            WALLS.into_iter().rev().max_by_key(|&wall| count(wall)).unwrap_or('#')
        };
        let dot_is_destination = wall == '%' && count('.') == 1 && !characters.clone().any(is_destination);
        Self { wall, dot_is_destination }
    }

    fn tile(&self, symbol: Symbol) -> Result<Tile, MazeError> {
        match (symbol.character, self.wall) {
            (character, wall) if character == wall => Ok(Tile::Wall),
            ('~', _) => Ok(Tile::Mud),
            ('0', '1') | ('-', '@') => Ok(Tile::Floor),
            (' ' | '.', wall) if wall != '1' => Ok(Tile::Floor),
            (character, wall) if WALLS.contains(&character) => {
                Err(symbol.refuse("error.second-wall").with("wall", wall.to_string()))
            }
            _ => Err(symbol.refuse("error.unknown-symbol")),
        }
    }
}

pub(super) fn interpret(rows: &[Vec<Symbol>], form: Form, invert: bool) -> Result<Draft, MazeError> {
    let cols = rows.iter().map(Vec::len).max().filter(|&cols| cols > 0).ok_or_else(empty)?;
    check_size(rows.len(), cols)?;
    let key = Key::of(rows.iter().flatten().map(|symbol| symbol.character));
    let tiles = vec![swap_if(invert, Tile::Floor); rows.len() * cols];
    let mut draft = Draft { cols, tiles, start: None, destination: None };
    for (row, symbols) in rows.iter().enumerate() {
        for (col, &symbol) in symbols.iter().enumerate() {
            let character = symbol.character;
            let end = if is_start(character) {
                &mut draft.start
            } else if is_destination(character) || character == '.' && key.dot_is_destination {
                &mut draft.destination
            } else {
                draft.tiles[row * cols + col] = swap_if(invert, key.tile(symbol)?);
                continue;
            };
            if end.replace(Cell::new(row, col)).is_some() {
                let error = symbol.error(ErrorCode::DuplicateMarker, "error.duplicate-marker");
                return Err(error.with("symbol", character.to_string()));
            }
            draft.tiles[row * cols + col] = Tile::Floor;
        }
    }
    if form != Form::Drawing {
        check_even(rows)?;
    }
    Ok(draft)
}

/// Blames the first row that differs from the commonest length, which may be the top row.
pub(super) fn check_even(rows: &[Vec<Symbol>]) -> Result<(), MazeError> {
    let count = |length| rows.iter().filter(|row| row.len() == length).count();
    let usual = rows.iter().map(Vec::len).rev().max_by_key(|&length| count(length)).unwrap_or(0);
    let Some(odd) = rows.iter().find(|row| row.len() != usual) else {
        return Ok(());
    };
    let error = match odd.get(usual).or(odd.last()) {
        Some(symbol) => symbol.error(ErrorCode::RaggedRow, "error.ragged-row"),
        None => MazeError::new(ErrorCode::RaggedRow, "error.ragged-row"),
    };
    Err(error.with("found", odd.len()).with("expected", usual))
}
