//! Reading what a program printed. The text is cut into the parts that look like an answer, and each part
//! gets the readings that account for all of it. Nothing here asks whether a reading is right.

mod claim;
mod crash;
mod drawings;
mod grids;
mod items;
mod lists;
mod log;
mod marks;
mod moves;
mod numbers;
mod passages;
mod rows;
mod seen;
mod tokens;
mod trace;
mod tuples;
mod vocabulary;

use super::slices::{pause, pause_at_times};
use crate::error::MazeError;
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::solvers::task::Task;
use crate::timeline::recording::Action;
use crate::transcript::START_GATE;
pub(super) use claim::Claim;
use crash::Crash;
pub(super) use crash::Kind as CrashKind;
use grids::Drawing;
pub(super) use grids::first_maze;
use items::Item;
pub(super) use log::keeps_waiting_cells;
pub(super) use seen::Seen;
use std::ops::Range;
pub(crate) use tokens::Span;
use tokens::{Line, Printout};
use tuples::Layout;
pub(crate) use tuples::Numbering;

/// One thing that the program did, and where the text says so.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub cell: Cell,
    pub action: Action,
    pub span: Span,
}

impl Entry {
    pub fn at(cell: Cell, span: Span) -> Self {
        Self { cell, action: Action::Visit, span }
    }

    /// An end of the maze that goes without saying.
    fn unprinted(cell: Cell) -> Self {
        Self::at(cell, Span::default())
    }

    pub fn is_printed(&self) -> bool {
        self.span != Span::default()
    }
}

/// What a part is printed in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Medium {
    Cells,
    Moves,
    Grid,
    Words,
}

/// What a reading takes a part for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// Cells that the program calls a route.
    Route,
    /// Cells that it calls its visits.
    Visits,
    /// Cells in order, which could be either.
    Cells,
    Moves,
    Log,
    /// A route through the marks on a maze. Where it touches itself, there may be other orders.
    Drawing,
    /// The route that a table of distances gives.
    Distances,
    /// Marks that are joined to the start, but are not one route to the destination.
    Area,
    /// The visited cells, in no order.
    Set,
    /// An echo of the maze, or cells that were only tried or kept waiting.
    Aside,
    Claim,
}

#[derive(Clone)]
pub(super) struct Reading {
    pub source: Source,
    /// Start first, and never empty.
    pub entries: Vec<Entry>,
    /// Whether the text plainly means this, so that a fault in it is the program's.
    pub is_sure: bool,
    pub is_backward: bool,
    /// Whether the walls that the program only tried were left out.
    pub skips_walls: bool,
    /// Whether a drawing has more marks, which these do not lead to.
    pub has_gap: bool,
}

impl Reading {
    pub fn new(source: Source, entries: Vec<Entry>) -> Self {
        Self { source, entries, is_sure: true, is_backward: false, skips_walls: false, has_gap: false }
    }
}

/// Some lines that look like an answer.
#[derive(Clone)]
pub(super) struct Part {
    pub medium: Medium,
    pub lines: Range<usize>,
    /// The plainest first. With none, the part is unread.
    pub readings: Vec<Reading>,
}

impl Part {
    pub fn is_aside(&self) -> bool {
        matches!(&self.readings[..], [only] if only.source == Source::Aside)
    }
}

/// What is known of a text before any choice is made in reading it.
pub(super) struct Output<'a> {
    printout: Printout<'a>,
    pub crash: Option<Crash>,
    /// Each with the place of its line.
    pub claims: Vec<(usize, Claim)>,
    drawings: Vec<Drawing>,
    /// The lines that are drawn, but do not fit the maze.
    misfits: Vec<Range<usize>>,
    /// The lines that hold no cells and no moves, whatever is chosen.
    is_taken: Vec<bool>,
}

/// The parts of a text, once it is settled which of its lines are drawings.
pub(super) struct Division {
    /// Those that do not depend on how cells are numbered.
    pub parts: Vec<Part>,
    /// The printed cells, for each place that a cell may have among the numbers beside it.
    pub layouts: Vec<Cells>,
}

pub(super) struct Cells(Vec<Item>);

impl<'a> Output<'a> {
    pub async fn read(text: &'a str, maze: &Maze, task: &Task) -> Result<Self, MazeError> {
        let printout = Printout::scan(text).await?;
        let lines = &printout.lines;
        let mut is_taken = vec![false; lines.len()];
        let crash = crash::find(lines, &mut is_taken).await;
        let (mut drawings, misfits) = grids::find(lines, &is_taken, maze, &task.grid).await;
        // The classic wall follower prints its maze and then its gates, however like cells those may look.
        let gate = lines.iter().position(|line| line.text.starts_with(START_GATE));
        drawings.iter_mut().for_each(|drawing| drawing.is_like_list &= Some(drawing.lines.end) != gate);
        let sure = drawings.iter().filter(|drawing| !drawing.is_like_list).map(|drawing| &drawing.lines);
        sure.chain(&misfits).for_each(|lines| is_taken[lines.clone()].fill(true));
        let mut claims = Vec::new();
        for (index, line) in lines.iter().enumerate().filter(|&(index, _)| !is_taken[index]) {
            claims.extend(claim::claim_of(line).map(|claim| (index, claim)));
            pause_at_times(16 * index + 15).await;
        }
        Ok(Self { printout, crash, claims, drawings, misfits, is_taken })
    }

    pub fn lines(&self) -> &[Line<'a>] {
        &self.printout.lines
    }

    /// A line that announces a route, but is not among the lines that were read, and is no heading of theirs.
    pub fn missing_route(&self, read: &[Range<usize>]) -> Option<usize> {
        let first = read.iter().map(|lines| lines.start).min()?;
        let end = read.iter().map(|lines| lines.end).max()?;
        let is_whole = |&at: &usize| self.lines()[at].text.trim_end().ends_with(']');
        (0..first)
            .filter(is_whole)
            .chain(end..self.lines().len())
            .find(|&at| claim::announces_route(&self.lines()[at]))
    }

    pub fn has_drawing(&self) -> bool {
        !self.drawings.is_empty()
    }

    /// Whether some drawing has a wall wherever the board has one.
    pub fn fits_walls(&self) -> bool {
        self.drawings.iter().any(|drawing| drawing.misfit == 0)
    }

    /// Lines of two or three numbers can look like the rows of a narrow maze. Each choice is how far such
    /// a drawing may be from the board's maze, and `None` takes none of them.
    pub fn ways_to_divide(&self) -> Vec<Option<usize>> {
        let doubtful = Vec::from_iter(self.drawings.iter().filter(|drawing| drawing.is_like_list));
        let has = |is_exact: bool| doubtful.iter().any(|drawing| (drawing.misfit == 0) == is_exact);
        [None]
            .into_iter()
            .chain(has(true).then_some(Some(0)))
            .chain(has(false).then_some(Some(usize::MAX)))
            .collect()
    }

    pub async fn divide(&self, most_misfit: Option<usize>, task: &Task) -> Division {
        let Self { printout, .. } = self;
        let is_drawing = |drawing: &&Drawing| !drawing.is_like_list || Some(drawing.misfit) <= most_misfit;
        let (drawings, mut is_taken) =
            (Vec::from_iter(self.drawings.iter().filter(is_drawing)), self.is_taken.clone());
        drawings.iter().for_each(|drawing| is_taken[drawing.lines.clone()].fill(true));
        let mut parts = drawings::parts(&drawings, self.lines(), task).await;
        let unread =
            |lines: &Range<usize>| Part { medium: Medium::Grid, lines: lines.clone(), readings: Vec::new() };
        parts.extend(self.misfits.iter().map(unread));

        let (tuples, mut has_cells) = (tuples::find(printout, &is_taken).await, vec![false; is_taken.len()]);
        tuples.iter().for_each(|tuple| has_cells[printout.tokens[tuple[0] as usize].line as usize] = true);
        parts.extend(moves::parts(printout, &is_taken, &has_cells, task).await);
        let mut layouts = Vec::new();
        for layout in Layout::all_for(&tuples, &printout.tokens) {
            pause().await;
            layouts.push(Cells(items::labelled(printout, &layout.places(&tuples))));
        }
        Division { parts, layouts }
    }

    /// The cells in the plainest layout, but for those on some lines. No drawing is read for them.
    pub async fn cells_outside(&self, skipped: Range<usize>) -> Cells {
        let tuples = tuples::find(&self.printout, &self.is_taken).await;
        let places = Layout::all_for(&tuples, &self.printout.tokens)[0].places(&tuples);
        let mut items = items::labelled(&self.printout, &places);
        items.retain(|item| !skipped.contains(&(item.line as usize)));
        Cells(items)
    }

    pub fn numbered(&self, Cells(items): &Cells, numbering: Numbering) -> Vec<Cell> {
        items
            .iter()
            .map(|item| tuples::cell_of(&self.printout.tokens[item.tokens.clone()], numbering))
            .collect()
    }

    /// The parts that those cells make.
    pub async fn lists(&self, layout: &Cells, numbering: Numbering, task: &Task) -> Vec<Part> {
        lists::parts(&layout.0, &self.numbered(layout, numbering), numbering.1, task).await
    }
}
