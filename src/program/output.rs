//! What a run's program prints. A search that has no program prints its path as the textbooks' do.

use crate::geometry::Cell;
use crate::solvers::Solver;
use crate::solvers::task::Task;
use crate::timeline::frame::Milestone;
use crate::timeline::machine::{Outcome, Position};

/// A piece takes at most this many steps of the search, or has this many cells.
const PIECE: usize = 6000;
/// The routes of a large maze could fill the memory, so no route is begun after this many cells.
const MOST_CELLS: usize = 2_000_000;

/// It runs the search anew, since a run keeps only its first routes. Each item is a short piece of the text.
pub(crate) struct Output {
    search: Position<dyn Solver>,
    /// What is left of the path that is being printed, the next cell last.
    unprinted: Vec<Cell>,
    cells: usize,
    is_over: bool,
}

impl Output {
    pub fn new(task: &Task) -> Self {
        Self { search: Position::new(task.solver()), unprinted: Vec::new(), cells: 0, is_over: false }
    }

    fn begin_path(&mut self, backwards: Vec<Cell>) -> String {
        self.cells += backwards.len();
        self.unprinted = backwards;
        "The path is:\n".to_owned()
    }

    fn search_on(&mut self) -> String {
        let Some(outcome) = self.search.outcome() else {
            self.search.run_to_mark(PIECE);
            let (machine, step) = (&self.search.machine, self.search.machine.last_step());
            if machine.routes().is_none() || step.milestone != Some(Milestone::Route) {
                return String::new();
            }
            self.is_over = self.cells > MOST_CELLS;
            if self.is_over {
                return "The other routes are too long to list\n".to_owned();
            }
            let calls = machine.rows(0..step.entries);
            return self.begin_path(calls.iter().map(|call| call.cell).collect());
        };
        self.is_over = true;
        match (outcome, self.search.machine.routes()) {
            (Outcome::GaveUp, _) => "The search gave up\n".to_owned(),
            (_, Some(routes)) => format!("Routes: {}\n", routes.count),
            (Outcome::Found, None) => self.begin_path(self.search.machine.path().into_iter().rev().collect()),
            _ => "The maze does not have a path\n".to_owned(),
        }
    }
}

impl Iterator for Output {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.unprinted.is_empty() {
            return (!self.is_over).then(|| self.search_on());
        }
        let cells = self.unprinted.drain(self.unprinted.len().saturating_sub(PIECE)..).rev();
        Some(cells.map(|Cell { row, col }| format!("({row}, {col})\n")).collect())
    }
}
