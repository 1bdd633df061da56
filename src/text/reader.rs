//! Reading one maze out of a text, with the choices that settle what the text leaves open.

use super::ends::{GivenEnds, given_ends};
use super::find::{self, Found};
use super::key::{self, KeyEntry, Meaning};
use super::line_numbers::without_line_numbers;
use super::placing::XAxis;
use super::program;
use super::sheet::BlankEdge;
use super::skipped::lost_row;
use super::source::{Fault, enclosing, tidy};
use super::stated::{StatedEnds, region_of, statements};
use super::symbols::symbol_of;
use super::table::Table;
use super::values::bad_number;
use super::{Reading, check_length};
use crate::error::{ErrorCode, ErrorDetail, MazeError};
use crate::maze::check_size;
use crate::maze::ends::Endpoints;

/// How to read a text. More fields may come, so end a literal with `..ReadOptions::default()`.
///
/// ```
/// use maze_lab::{Cell, Maze, Meaning, ReadOptions};
///
/// let text = "maze1 = [[2, 1, 3], [0, 0, 0]]\nmaze2 = [[2, 0, 0], [1, 1, 3]]";
/// let symbols = vec![("2".into(), Meaning::Start), ("3".into(), Meaning::Destination)];
/// let second = ReadOptions { symbols, pick: Some(1), ..ReadOptions::default() };
/// assert_eq!(Maze::read(text, second)?.maze.destination(), Cell::new(1, 2));
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Swaps walls and floor.
    pub invert: bool,
    pub endpoints: Endpoints,
    /// What some symbols mean. `invert` leaves these alone.
    pub symbols: Vec<(String, Meaning)>,
    /// Which of a text's mazes to read, from 0. Without this, a text with several is refused.
    pub pick: Option<usize>,
    /// It is public only because `..` cannot copy a private field.
    #[doc(hidden)]
    pub answers: PreviewAnswers,
}

/// The user's answers to what the page's preview asks.
#[derive(Clone, Debug, Default)]
pub struct PreviewAnswers {
    pub(crate) x_axis: Option<XAxis>,
    pub(crate) blank_edges: Vec<BlankEdge>,
}

/// The table that is to be read, and what the text says about its ends.
pub(super) struct Chosen<'a> {
    pub text: &'a str,
    pub table: &'a Table<'a>,
    stated: StatedEnds<'a>,
    lost_row: Option<Fault<'a>>,
}

pub(super) type Outcome<'a> = Result<(Reading, GivenEnds<'a>), MazeError>;

impl ReadOptions {
    pub(super) fn read(&self, text: &str) -> Result<Reading, MazeError> {
        check_length(text.len())?;
        let text = without_line_numbers(tidy(text));
        let found = find::mazes(&text, &self.answers.blank_edges)?;
        Ok(self.read_chosen(&choose(&text, &found, self.pick)?)?.0)
    }

    pub(super) fn key_of(&self, table: &Table) -> Vec<KeyEntry> {
        let plain = |(symbol, meaning): &(String, Meaning)| (symbol_of(&tidy(symbol)).to_string(), *meaning);
        key::key_of(table, &Vec::from_iter(self.symbols.iter().map(plain)), self.invert)
    }

    pub(super) fn read_chosen<'a>(&self, chosen: &Chosen<'a>) -> Outcome<'a> {
        let (Chosen { text, table, .. }, &Self { invert, endpoints, .. }) = (chosen, self);
        if table.width() == 0 {
            return Err(MazeError::new(ErrorCode::Empty, "error.empty"));
        }
        check_size(table.rows.len(), table.width())?;
        let mut draft = match table.fault.as_ref().or(chosen.lost_row.as_ref()) {
            Some(fault) => Err(fault.clone()),
            None => key::apply(table, &self.key_of(table), invert),
        }
        .map_err(|fault| with_both_causes(fault, table).located(text))?;
        let ends = match given_ends(&draft, &chosen.stated, table, self.answers.x_axis) {
            Ok(ends) => ends,
            // Asking for a rule is the way past stated ends that cannot be used.
            Err(_) if endpoints != Endpoints::Auto => GivenEnds::marked(&draft),
            Err(fault) => return Err(fault.located(text)),
        };
        let [start, destination] = ends.cells;
        let rule = draft.maze.choose_ends(start, destination, endpoints)?;
        let rule = start.and(destination).is_none().then_some(rule);
        Ok((Reading { maze: draft.maze, form: table.form, rule }, ends))
    }
}

/// A fault in a row that may be no row at all must not be named as if it were sure.
fn with_both_causes<'a>(fault: Fault<'a>, table: &Table) -> Fault<'a> {
    match table.row_or_ends.and_then(|lines| enclosing(&[lines], fault.cause)) {
        Some(_) => Fault::new(fault.error.code, "error.row-or-ends", fault.cause),
        None => fault,
    }
}

pub(super) fn choose<'a>(
    text: &'a str,
    found: &'a Found<'a>,
    pick: Option<usize>,
) -> Result<Chosen<'a>, MazeError> {
    let spans: Vec<&str> = found.mazes.iter().map(|table| table.span).collect();
    let index = match (pick, spans.get(1)) {
        (Some(index), _) if index < spans.len() => index,
        (Some(index), _) => return Err(bad_number("pick", &index.to_string(), 0..=spans.len() - 1)),
        (None, None) => 0,
        (None, Some(second)) => {
            let fault = Fault::new(ErrorCode::UnknownSymbol, "error.several-mazes", second);
            return Err(fault.with("count", spans.len()).detailed(ErrorDetail::SeveralMazes).located(text));
        }
    };
    let statements = statements(region_of(text, &spans, index), &found.comments);
    let table = &found.mazes[index];
    let stated = program::ends(text, table, &found.mazes).with(&statements, &found.comments);
    Ok(Chosen { text, table, stated, lost_row: lost_row(text, table, &spans, &found.comments) })
}
