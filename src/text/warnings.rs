//! What a person should look at before trusting a maze that was read.

use super::Reading;
use super::ends::GivenEnds;
use super::key::Meaning;
use super::placing::XAxis;
use super::reader::{Chosen, Outcome, ReadOptions};
use super::sheet::{BlankEdge, Side};
use super::source::{UNREADABLE, after, before, enclosing, place, start, tail};
use super::stated::{Order, Source};
use super::symbols::is_in;
use crate::error::{ErrorCode, ErrorDetail, MazeError};
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::maze::grid::{Diagonals, Grid, Movement};
use crate::message::{Message, Value};
use serde::Serialize;
use tsify::Tsify;

/// What may put right the cause of a [`Warning`].
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Remedy {
    SwapWalls,
    SwapEnds,
    /// Leave out the ends that the text states, by naming a rule in `endpoints`.
    GuessEnds,
    XIsRow,
    XIsColumn,
    /// Read a sheet's blank edge in this way.
    Edge(BlankEdge),
}

/// A doubt that does not stop the reading, or a way out of one that did.
pub(crate) struct Warning {
    pub message: Message,
    pub remedy: Option<Remedy>,
}

impl Warning {
    fn new(message: Message, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { message, remedy: remedy.into() }
    }
}

pub(super) fn about(chosen: &Chosen, options: &ReadOptions, outcome: &Outcome) -> Vec<Warning> {
    let mut warnings = about_walls(chosen, options, outcome);
    match outcome {
        Ok((reading, ends)) => {
            warnings.extend(about_rows(chosen));
            warnings.extend(about_ends(chosen, options, reading, ends));
        }
        Err(error) if error.detail == Some(ErrorDetail::XOrY) => warnings.extend([
            Warning::new(Message::new("warning.x-may-be-row"), Remedy::XIsRow),
            Warning::new(Message::new("warning.x-may-be-column"), Remedy::XIsColumn),
        ]),
        Err(error) if is_about_ends(error) => {
            warnings.push(Warning::new(Message::new("warning.unusable-ends"), Remedy::GuessEnds));
        }
        Err(_) => {}
    }
    warnings.extend(chosen.table.blank_edges.iter().copied().map(about_edge));
    warnings
}

fn is_about_ends(error: &MazeError) -> bool {
    matches!(error.code, ErrorCode::OnWall | ErrorCode::OutOfBounds)
        || error.detail == Some(ErrorDetail::EndsCounting)
}

fn at_line(key: &'static str, text: &str, part: &str) -> Message {
    Message::new(key).with("line", place(text, part).0)
}

/// Whether there is a route, and whether walls and floor may be the other way round.
fn about_walls(chosen: &Chosen, options: &ReadOptions, outcome: &Outcome) -> Vec<Warning> {
    let Chosen { text, table, .. } = *chosen;
    let swap_gives_route = || {
        let swapped = with_walls_swapped(options).read_chosen(chosen);
        swapped.is_ok_and(|(reading, _)| has_route(&reading.maze, Diagonals::Never))
    };
    let may_be_inverted = !options.invert && table.count("0") + table.count("false") > 0;
    let swap_key = if may_be_inverted { "warning.floor-may-be-one" } else { "warning.swap-gives-route" };
    let mut warnings = Vec::new();
    let reason_to_swap = match outcome {
        Err(error) if is_about_ends(error) || error.code == ErrorCode::NoExit => {
            swap_gives_route().then(|| Message::new(swap_key))
        }
        Err(_) => None,
        Ok((Reading { maze, .. }, _)) if !has_route(maze, Diagonals::Never) => {
            let only_diagonal = has_route(maze, Diagonals::Free);
            let key = if only_diagonal { "warning.only-diagonal" } else { "warning.no-route" };
            warnings.push(Warning::new(Message::new(key), None));
            swap_gives_route().then(|| Message::new(swap_key))
        }
        Ok(_) if !may_be_inverted => None,
        Ok((Reading { maze, rule, .. }, _)) => match zero_called_wall(text) {
            Some(legend) => Some(at_line("warning.zero-called-wall", text, legend)),
            None => (rule.is_some() && looks_inverted(maze) && swap_gives_route())
                .then(|| Message::new("warning.looks-inverted")),
        },
    };
    warnings.extend(reason_to_swap.map(|reason| Warning::new(reason, Remedy::SwapWalls)));
    warnings
}

fn about_rows(&Chosen { text, table, .. }: &Chosen) -> Vec<Warning> {
    const MOST_NAMED: usize = 10;
    let mut messages = Vec::new();
    let is_short = |row: &str| enclosing(&table.short_rows, row).is_some();
    let mut full_rows = table.row_texts(text).filter(|row| !is_short(row));
    if table.short_rows.len() > 1
        && let (Some(long), None) = (full_rows.next(), full_rows.next())
    {
        messages.push(at_line("warning.long-row", text, long));
    } else if let Some(first) = table.short_rows.first() {
        let lines = table.short_rows.iter().map(|row| place(text, row).0.into());
        messages.push(match table.short_rows.len() {
            1 => at_line("warning.short-row", text, first),
            ..=MOST_NAMED => Message::new("warning.short-rows").with("lines", Value::List(lines.collect())),
            count => at_line("warning.many-short-rows", text, first).with("count", count),
        });
    }
    messages.extend(table.gap.map(|gap| at_line("warning.gap", text, gap)));
    messages.into_iter().map(|message| Warning::new(message, None)).collect()
}

fn about_edge(BlankEdge { side, is_floor }: BlankEdge) -> Warning {
    let edge = Value::Word(match side {
        Side::Top => "edge.top",
        Side::Bottom => "edge.bottom",
        Side::Left => "edge.left",
        Side::Right => "edge.right",
    });
    let key = if is_floor { "warning.edge-is-floor" } else { "warning.edge-is-margin" };
    Warning::new(Message::new(key).with("edge", edge), Remedy::Edge(BlankEdge { side, is_floor: !is_floor }))
}

fn about_ends(chosen: &Chosen, options: &ReadOptions, reading: &Reading, ends: &GivenEnds) -> Vec<Warning> {
    let Chosen { text, table, .. } = *chosen;
    let mut warnings = Vec::new();
    let mut warn = |key, part, remedy| warnings.push(Warning { message: at_line(key, text, part), remedy });
    let is_guessed = reading.rule.is_some();
    let bare_numbers = table.numbers.first().copied().filter(|_| ends.used.is_empty());
    if let Some(numbers) = ends.unused.or(bare_numbers).filter(|_| is_guessed) {
        warn("warning.unused-numbers", numbers, None);
    }
    if let Some(end) = ends.used.iter().find(|end| end.source == Source::Call) {
        warn("warning.ends-in-call", end.parts[0], None);
    }
    if let Some(end) =
        ends.used.iter().min_by_key(|end| start(end.parts[0])).filter(|_| ends.counting.from_one)
    {
        warn("warning.counted-from-one", end.parts[0], None);
    }
    let is_answered = options.answers.x_axis.is_some();
    match (
        ends.used.iter().find(|end| end.order == Order::XFirst && end.numbers.row != end.numbers.col),
        ends.counting.column_first,
    ) {
        (Some(end), false) => {
            warn("warning.x-is-row", end.parts[0], is_answered.then_some(Remedy::XIsColumn))
        }
        (Some(end), true) => warn("warning.x-is-column", end.parts[0], is_answered.then_some(Remedy::XIsRow)),
        (None, true) => warn("warning.column-first", ends.used[0].parts[0], None),
        (None, false) => {}
    }
    if let Some(sign) = text.matches(UNREADABLE).next().filter(|_| is_guessed) {
        warn("warning.not-utf8", sign, None);
    }
    let goals = options.key_of(table).into_iter().filter(|entry| entry.meaning == Some(Meaning::Destination));
    if goals.map(|entry| entry.count).sum::<usize>() > 1 {
        warnings.push(Warning::new(Message::new("warning.several-goals"), None));
    }
    if is_guessed {
        let key = if ends.cells == [None; 2] { "warning.guessed-ends" } else { "warning.guessed-end" };
        warnings.push(Warning::new(Message::new(key), Remedy::SwapEnds));
    }
    warnings
}

fn with_walls_swapped(options: &ReadOptions) -> ReadOptions {
    let mut swapped = options.clone();
    swapped.invert ^= true;
    // The swap may raise the question of `x` and `y`, which must not hide that it helps.
    swapped.answers.x_axis.get_or_insert(XAxis::Row);
    for (_, meaning) in &mut swapped.symbols {
        *meaning = meaning.swapped_if(true);
    }
    swapped
}

fn has_route(maze: &Maze, diagonals: Diagonals) -> bool {
    let grid = Grid::new(maze, Movement::new(diagonals, u8::MAX));
    grid.fewest_moves(grid.spot(maze.start), grid.spot(maze.destination)).is_some()
}

/// Mazes have walls round them, or run from corner to corner. One that does neither, but would
/// with walls and floor swapped, was probably meant that way.
fn looks_inverted(maze: &Maze) -> bool {
    let (last_row, last_col) = (maze.rows() - 1, maze.cols - 1);
    let is_on_border = |cell: &Cell| [0, last_row].contains(&cell.row) || [0, last_col].contains(&cell.col);
    let (gates, border) = (maze.open_cells().filter(is_on_border).count(), 2 * (last_row + last_col));
    let has_walled_corners = maze.is_wall(Cell::new(0, 0)) && maze.is_wall(Cell::new(last_row, last_col));
    let is_dense = maze.open_cells().count() * 4 <= maze.tiles.len() * 3;
    let has_open_ring = last_row.min(last_col) >= 3 && gates + 2 >= border && is_dense;
    has_open_ring || has_walled_corners && gates > 2
}

/// The first place where a text pairs a digit with its word for a wall, if that digit is 0:
/// `0 means blocked`, `0表示墙` or `#define WALL 0`.
fn zero_called_wall(text: &str) -> Option<&str> {
    const WORDS: [&str; 10] =
        ["wall", "Wall", "WALL", "block", "obstacle", "墙", "障碍", "不通", "벽", "장애물"];
    const REACH: usize = 32;
    let is_break = |sign: char| sign.is_ascii_digit() || is_in(sign, "\n,;()");
    let digit_of = |word: &str| {
        let lead = tail(before(text, word), REACH).trim_end_matches(|sign| !is_break(sign));
        let value = after(text, word).trim_start_matches([' ', '\t', '=', ':', 's']);
        let is_alone = |digits: &mut dyn Iterator<Item = char>| {
            digits.next().filter(|&digit| {
                digit.is_ascii_digit() && !digits.next().is_some_and(|next| next.is_ascii_digit())
            })
        };
        is_alone(&mut lead.chars().rev()).or_else(|| is_alone(&mut value.chars()))
    };
    let mut mentions = WORDS.iter().flat_map(|word| text.matches(word));
    let (word, digit) = mentions.find_map(|word| Some((word, digit_of(word)?)))?;
    (digit == '0').then_some(word)
}
