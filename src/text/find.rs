//! Choosing, among all the tables of a text, those that may be its maze.

use super::code::{self, Comments};
use super::rank::Rank;
use super::sheet::BlankEdge;
use super::source::{Fault, UNREADABLE, enclosing, start};
use super::symbols::is_separator;
use super::table::Table;
use super::{Form, MOST_MAZES, moving_ai, plain};
use crate::error::{ErrorCode, MazeError};

/// A text with more words is a program or an essay, in which a scrap that could be a maze is not one.
const FEW_WORDS: usize = 40;
/// With no more words than a title has, any table is meant to be the maze.
const TITLE_WORDS: usize = 5;

pub(super) struct Found<'a> {
    /// In the order of the text, and never empty.
    pub mazes: Vec<Table<'a>>,
    pub comments: Vec<&'a str>,
}

pub(super) fn mazes<'a>(text: &'a str, edges: &[BlankEdge]) -> Result<Found<'a>, MazeError> {
    if let Some(zero) = text.matches('\0').next() {
        return Err(Fault::new(ErrorCode::UnknownSymbol, "error.not-text", zero).located(text));
    }
    if let Some(map) = moving_ai::find(text).map_err(|fault| fault.located(text))? {
        return Ok(Found { mazes: vec![map], comments: Vec::new() });
    }
    let code::Scan { literals, comments, words } = code::scan(text, Comments::Skipped);
    let best_literal = best_rank(&literals);
    let taken: Vec<&str> =
        literals.iter().filter(|_| best_literal > Rank::Junk).map(|table| table.span).collect();
    let mut blocks = match plain::blocks(text, &taken, edges) {
        Err(error) if best_literal < Rank::Likely => return Err(error),
        blocks => blocks.unwrap_or_default(),
    };
    // What looked like a poor literal may be a stray bracket among the rows of a better maze.
    if best_rank(&blocks) > best_literal && !taken.is_empty() {
        blocks = plain::blocks(text, &[], edges)?;
    }

    let (mut live, mut commented) = (literals, Vec::new());
    for block in blocks {
        let first = block.span.trim_ascii_start();
        match enclosing(&comments, first) {
            // To a program every drawing in `#` is a comment, and a box of stars is only a banner.
            Some(comment) if comment.starts_with('#') && best_literal == Rank::Sure => {}
            Some(comment) if comment.starts_with("/*") && first.starts_with('*') => {}
            Some(comment) if !comment.starts_with(['#', '-']) => commented.push(block),
            _ => live.push(block),
        }
    }
    let lowest = if words <= FEW_WORDS { Rank::Slight } else { Rank::Likely };
    if live.is_empty() || best_rank(&live) < lowest {
        let literals = code::scan(text, Comments::Read).literals;
        let tables = if best_rank(&literals) >= best_rank(&commented) { literals } else { commented };
        if best_rank(&tables) >= Rank::Likely {
            live = tables;
        }
    }
    let best = best_rank(&live);
    if best < lowest && words > TITLE_WORDS || live.iter().all(|table| is_no_attempt(table, words)) {
        let mut unreadable = text.matches(UNREADABLE).filter(|sign| enclosing(&comments, sign).is_none());
        return Err(unreadable.next().map_or_else(|| no_maze(text), |sign| not_utf8(sign).located(text)));
    }
    // Beside even the smallest literal, a line that could be a row is its title.
    if best == Rank::Slight && best_literal == best {
        live.retain(|table| table.form == Form::Array);
    }
    let mut mazes = contenders(live, best);
    if best == Rank::Junk {
        mazes.truncate(1);
    }
    let mut symbols = mazes.iter().flat_map(|table| &table.symbols);
    match symbols.find(|tally| tally.symbol.contains(UNREADABLE)) {
        Some(tally) => Err(not_utf8(tally.symbol).located(text)),
        None => Ok(Found { mazes, comments }),
    }
}

/// Whether a table is not even a maze gone wrong, so that pointing to its fault would mislead.
fn is_no_attempt(table: &Table, words: usize) -> bool {
    // As the `...` that stands for some code.
    let is_filler = table.form == Form::Drawing && table.symbols.len() == 1 && table.rows.len() < 3;
    words > 0 && table.is_scrap() || words > FEW_WORDS && is_filler
}

fn not_utf8(cause: &str) -> Fault<'_> {
    Fault::new(ErrorCode::UnknownSymbol, "error.not-utf8", cause)
}

fn best_rank(tables: &[Table]) -> Rank {
    tables.iter().map(Table::rank).max().unwrap_or(Rank::Junk)
}

/// The tables of the best rank, and any plain rows that may be a stray part of one of them.
fn contenders(tables: Vec<Table>, best: Rank) -> Vec<Table> {
    let is_plain = |table: &Table| table.form != Form::Array;
    let winner = tables.iter().find(|table| is_plain(table) && table.rank() == best);
    let width = winner.map_or(0, Table::width);
    let symbols: Vec<&str> =
        winner.iter().flat_map(|table| &table.symbols).map(|tally| tally.symbol).collect();
    let is_part = |table: &Table| {
        let is_wide = table.width() == width || table.width() >= (width / 2).max(3);
        is_plain(table) && is_wide && symbols.iter().any(|&symbol| symbol != " " && table.count(symbol) > 0)
    };
    let mut kept: Vec<Table> = Vec::new();
    for table in tables.into_iter().filter(|table| table.rank() == best || is_part(table)) {
        kept.insert(kept.partition_point(|other| start(other.span) < start(table.span)), table);
        kept.truncate(MOST_MAZES);
    }
    kept
}

fn no_maze(text: &str) -> MazeError {
    if text.chars().all(|character| character == '\n' || is_separator(character)) {
        MazeError::new(ErrorCode::Empty, "error.empty")
    } else {
        MazeError::new(ErrorCode::UnknownSymbol, "error.no-maze")
    }
}
