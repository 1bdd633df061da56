//! Choosing a start and a destination that nobody has marked.

use super::Maze;
use crate::error::{ErrorCode, MazeError};
use crate::geometry::Cell;
use crate::named::named_enum;
use crate::rng::Rng;

named_enum! {
    /// The rule for ends that no marker gives.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Endpoints {
        /// Corners if the top-left cell is open or there is no gate, else gates.
        #[default]
        Auto = "auto",
        /// From the last open cell on the border to the first.
        Gates = "gates",
        /// From the first open cell to the last.
        Corners = "corners",
    }
}

/// Where a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    OfMaze,
    At(Cell),
    /// Drawn from the seed, among the open cells other than the destination.
    Random,
}

impl Maze {
    /// Moves both ends by the gate rule. Without a gate the error is `no-exit`.
    pub fn use_gates(&mut self) -> Result<(), MazeError> {
        self.choose_ends(None, None, Endpoints::Gates).map(drop)
    }

    /// An open cell other than `destination`, drawn uniformly; `destination` if there is none.
    pub fn random_start(&self, destination: Cell, seed: u32) -> Cell {
        let candidates = || self.open_cells().filter(|&cell| cell != destination);
        let pick = Rng::for_start(seed).below(candidates().count());
        candidates().nth(pick).unwrap_or(destination)
    }

    /// The start and the destination of a run that may ask for others than the maze's own.
    pub(crate) fn ends_for(
        &self,
        start: Start,
        destination: Option<Cell>,
        seed: u32,
    ) -> Result<(Cell, Cell), MazeError> {
        let destination = destination.unwrap_or(self.destination);
        let start = match start {
            Start::OfMaze => self.start,
            Start::At(cell) => cell,
            Start::Random => self.random_start(destination, seed),
        };
        self.check_ends(start, destination)?;
        Ok((start, destination))
    }

    /// Sets the ends, guessing those that are `None`. Returns the rule that `rule` came to.
    pub(crate) fn choose_ends(
        &mut self,
        start: Option<Cell>,
        destination: Option<Cell>,
        rule: Endpoints,
    ) -> Result<Endpoints, MazeError> {
        let open: Vec<Cell> = self.open_cells().collect();
        let (last_row, last_col) = (self.rows() - 1, self.cols - 1);
        let on_border = |cell: &Cell| [0, last_row].contains(&cell.row) || [0, last_col].contains(&cell.col);
        let gates: Vec<Cell> = open.iter().copied().filter(on_border).collect();
        let rule = match rule {
            Endpoints::Auto if gates.is_empty() || gates[0] == Cell::new(0, 0) => Endpoints::Corners,
            Endpoints::Auto => Endpoints::Gates,
            chosen => chosen,
        };
        let Some(&only_cell) = open.first() else {
            return Err(MazeError::new(ErrorCode::NoExit, "error.no-floor"));
        };
        let first = |cells: &[Cell], taken| cells.iter().copied().find(|&cell| Some(cell) != taken);
        let last = |cells: &[Cell], taken| cells.iter().copied().rfind(|&cell| Some(cell) != taken);

        let (start, destination) = if rule == Endpoints::Corners {
            let start = start.or(first(&open, destination));
            (start, destination.or(last(&open, start)))
        } else if gates.is_empty() && destination.is_none() {
            return Err(MazeError::new(ErrorCode::NoExit, "error.no-exit"));
        } else {
            let exit = destination.or(first(&gates, start)).or(last(&open, start));
            let entrances = if gates.len() > 1 { &gates } else { &open };
            (start.or(last(entrances, exit)), exit)
        };
        let (start, destination) = (start.unwrap_or(only_cell), destination.unwrap_or(only_cell));
        self.check_ends(start, destination)?;
        (self.start, self.destination) = (start, destination);
        Ok(rule)
    }
}
