//! All that was understood of a text, even if it was then refused, for a person to check.

use super::find;
use super::key::KeyEntry;
use super::line_numbers::without_line_numbers;
use super::reader::{ReadOptions, choose};
use super::source::{before, line_breaks, tidy, tidy_characters};
use super::table::Table;
use super::warnings::{self, Warning};
use super::{Reading, check_length};
use crate::error::MazeError;
use serde::Serialize;
use tsify::Tsify;

const LONGEST_NAME: usize = 40;

pub(crate) struct Preview {
    pub reading: Result<Reading, MazeError>,
    /// Every maze of the text, in the order that `pick` counts them.
    pub mazes: Vec<FoundMaze>,
    pub key: Vec<KeyEntry>,
    /// Where each part that gave cells, the size or an end begins and ends, in UTF-16 units.
    pub used: Vec<u32>,
    pub warnings: Vec<Warning>,
}

/// One of the mazes of a text.
#[derive(Serialize, Tsify)]
pub(crate) struct FoundMaze {
    /// The variable that holds it, or nothing.
    name: String,
    /// From 1.
    line: usize,
    rows: usize,
    cols: usize,
}

impl Preview {
    /// `swap_ends` turns round the ends, if a rule chose one of them.
    pub fn of(original: &str, options: &ReadOptions, swap_ends: bool) -> Self {
        if let Err(error) = check_length(original.len()) {
            return Self::refused(error);
        }
        let text = &without_line_numbers(tidy(original));
        let found = match find::mazes(text, &options.answers.blank_edges) {
            Ok(found) => found,
            Err(error) => return Self::refused(error),
        };
        let mazes = list(text, &found.mazes);
        // The maze that was picked may since have been deleted from the text.
        let chosen = match choose(text, &found, options.pick.filter(|&index| index < mazes.len())) {
            Ok(chosen) => chosen,
            Err(error) => {
                let spans: Vec<&str> = found.mazes.iter().map(|table| table.span).collect();
                return Self { mazes, used: edges(original, text, &spans), ..Self::refused(error) };
            }
        };
        let mut outcome = options.read_chosen(&chosen);
        if swap_ends && let Ok((Reading { maze, rule: Some(_), .. }, _)) = &mut outcome {
            std::mem::swap(&mut maze.start, &mut maze.destination);
        }
        let mut parts: Vec<&str> = chosen.table.row_texts(text).chain(chosen.table.size).collect();
        parts.extend(outcome.iter().flat_map(|(_, ends)| &ends.used).flat_map(|end| end.parts));
        Self {
            mazes,
            key: options.key_of(chosen.table),
            used: edges(original, text, &parts),
            warnings: warnings::about(&chosen, options, &outcome),
            reading: outcome.map(|(reading, _)| reading),
        }
    }

    fn refused(error: MazeError) -> Self {
        Self {
            reading: Err(error),
            mazes: Vec::new(),
            key: Vec::new(),
            used: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

fn list(text: &str, tables: &[Table]) -> Vec<FoundMaze> {
    let (mut line, mut counted) = (1, 0);
    let describe = |table: &Table| {
        let above = before(text, table.span);
        line += line_breaks(&above[counted..]);
        counted = above.len();
        let name = table.name.chars().take(LONGEST_NAME).collect();
        FoundMaze { name, line, rows: table.rows.len(), cols: table.width() }
    };
    tables.iter().map(describe).collect()
}

/// Where some slices of the tidied `text` begin and end in the `original`, merged and in order.
fn edges(original: &str, text: &str, parts: &[&str]) -> Vec<u32> {
    let mut is_used = vec![false; text.len()];
    for part in parts {
        is_used[before(text, part).len()..][..part.len()].fill(true);
    }
    let units = |text: &str| text.encode_utf16().count() as u32;
    let mut edges = Vec::new();
    let (mut offset, mut counted, mut position) = (0, 0, 0);
    for (at, character) in tidy_characters(original) {
        let is_inside = edges.len() % 2 == 1;
        if is_used[offset] != is_inside {
            position += units(&original[counted..at]);
            counted = at;
            edges.push(position);
        }
        offset += character.len_utf8();
    }
    if edges.len() % 2 == 1 {
        edges.push(position + units(&original[counted..]));
    }
    edges
}
