//! What only the page shows of a judgement: the lines that were read, and the runs for the timeline.

// Only the page reads them.
#![cfg_attr(not(feature = "bindings"), allow(dead_code))]

use super::grading::Graded;
use super::read::{Numbering, Output, Span};
use super::replay::{self, container_of_log, visits_of};
use super::verdict::Answer;
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::solvers::options::Options;
use crate::solvers::spec::Judging;
use crate::timeline::recording::Script;

#[derive(Clone, Default)]
pub(crate) struct Details {
    pub numbering: Option<Numbering>,
    /// The lines that were read. The rest were skipped.
    pub lines: Vec<Span>,
    /// The program's own run.
    pub run: Option<Script>,
    /// The text of each of its steps, from step 1.
    pub steps: Vec<Span>,
    /// The step at which it goes wrong, or stops.
    pub wrong_step: Option<usize>,
    /// A correct run to play beside it, or a shorter one.
    pub better: Option<Script>,
    /// The cell to which the correct run goes instead.
    pub correct_cell: Option<Cell>,
    /// Solvers that visit new cells in the same order, though they do not print just this.
    pub likes: Vec<Options>,
    /// The maze that the program seems to have solved, where that is not the board's.
    pub other_maze: Option<Maze>,
    /// Whether the way on from an unread output is to print its route plainly.
    pub asks_for_route: bool,
}

impl Details {
    pub(super) fn of_text(output: &Output, answer: &Answer) -> Self {
        let mut is_read = vec![false; output.lines().len()];
        // Many routes may have been cut from the same lines.
        answer.lines.chunk_by(PartialEq::eq).for_each(|same| is_read[same[0].clone()].fill(true));
        let lines =
            output.lines().iter().zip(is_read).filter_map(|(line, is_read)| is_read.then_some(line.span));
        Self { numbering: answer.numbering, lines: lines.collect(), ..Self::default() }
    }

    /// `matched` is a solver that prints the same, and `better` is what a correct or a shorter run prints.
    pub(super) fn add_runs(&mut self, graded: &Graded, matched: Option<&Options>, better: Option<Vec<Cell>>) {
        let Graded { reading, cells, kind, is_route, finding, .. } = graded;
        let (entries, task) = (&reading.entries, &kind.task);
        let log = container_of_log(entries);
        // Only a search that explains all the visits says what waited meanwhile.
        let (explaining, judging) = match matched.or(self.likes.first()) {
            _ if finding.is_ok() && kind.judging.is_some() => (task.clone(), kind.judging),
            Some(like) => (task.with(*like), Some((like.spec().judging)(like))),
            None => (task.clone(), None),
        };
        self.run = Some(match log {
            Some(container) => replay::of_log(entries, container),
            None if *is_route => replay::of_route(cells),
            None => replay::of_visits(cells, &explaining, judging),
        });
        self.steps = entries.iter().map(|entry| entry.span).collect();
        if log.is_none() {
            // A drawing's route may have been put in another order, and a route's start is no step.
            self.steps.resize(cells.len(), self.steps[0]);
            self.steps.drain(..usize::from(*is_route));
        }
        if let Err(fault) = finding {
            self.wrong_step = Some(match (fault.at, log) {
                (None, _) => self.steps.len(),
                (Some(at), Some(_)) => visits_of(entries, task)[at] + 1,
                (Some(at), None) => at + usize::from(!is_route),
            });
            let at = fault.at.unwrap_or(cells.len());
            self.correct_cell = fault.correct.get(at).copied().filter(|_| fault.correct[..at] == cells[..at]);
        }
        self.better = better.map(|better| {
            let visits =
                || replay::of_visits(&better, task, kind.judging.or(judging).or(Some(Judging::Deepest)));
            match log {
                Some(_) => replay::as_log(visits()),
                None if *is_route => replay::of_route(&better),
                None => visits(),
            }
        });
    }
}
