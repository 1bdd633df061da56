//! The algorithms. Each is one cloneable machine whose step is one line of its pseudocode.

mod backtracker;
mod frontier;
mod loop_proof;
mod search;
mod tremaux;
mod walker;
mod wall_follower;

use crate::grid::{Grid, Spot};
use crate::heap::*;
use crate::named::named_enum;
use crate::practice::Question;
use crate::{Cell, Diagonals, ErrorCode, Frame, Loop, Mark, Maze, MazeError, Milestone};
use crate::{Options, Outcome, Row, STEP_LIMIT, fresh_seed};
use alloc::rc::Rc;
use core::ops::Range;

named_enum! {
    /// The algorithms, by the names that links use.
    pub enum Algorithm {
        WallFollower = "wall-follower",
        Backtracker = "backtracker",
        Tremaux = "tremaux",
        BreadthFirst = "bfs",
        Dijkstra = "dijkstra",
        Greedy = "greedy",
        AStar = "astar",
    }
}

impl Algorithm {
    /// A name that it shares with the algorithms that differ from it only in detail.
    pub fn family(self) -> &'static str {
        self.spec().family
    }

    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::WallFollower => &wall_follower::SPEC,
            Self::Backtracker => &backtracker::SPEC,
            Self::Tremaux => &tremaux::SPEC,
            Self::BreadthFirst => &search::BREADTH_FIRST,
            Self::Dijkstra => &search::DIJKSTRA,
            Self::Greedy => &search::GREEDY,
            Self::AStar => &search::A_STAR,
        }
    }
}

/// What the rest of the program needs to know about an algorithm.
pub(crate) struct Spec {
    pub family: &'static str,
    /// The options that it uses.
    pub options: &'static [&'static str],
    /// Its rule of movement, unless it takes the `diagonals` option and that is set.
    pub diagonals: Diagonals,
    /// Whether it writes −1 into the cells that it has seen.
    pub marks_cells: bool,
    /// Whether it refuses a start that is the destination.
    pub needs_two_cells: bool,
    /// The lines of its pseudocode that these options switch off.
    pub idle_lines: fn(&Options) -> Vec<u8>,
    pub build: fn(Task) -> Box<dyn Solver>,
}

/// A checked problem, with nothing left to default or to chance. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Task {
    pub grid: Rc<Grid>,
    pub start: Spot,
    pub destination: Spot,
    pub seed: u32,
    pub options: Options,
}

impl Task {
    pub fn new(maze: &Maze, options: &Options) -> Result<Self, MazeError> {
        options.check()?;
        let seed = options.seed.unwrap_or_else(fresh_seed);
        let (start, destination) = maze.ends_for(options, seed)?;
        if start == destination && options.algorithm.spec().needs_two_cells {
            return Err(MazeError::new(ErrorCode::SameCell, "error.same-cell"));
        }
        let grid = Rc::new(Grid::new(maze, options.movement()));
        Ok(Self {
            start: grid.spot(start),
            destination: grid.spot(destination),
            grid,
            seed,
            options: *options,
        })
    }

    pub fn solver(&self) -> Box<dyn Solver> {
        (self.options.algorithm.spec().build)(self.clone())
    }

    pub fn fewest_moves(&self) -> Option<usize> {
        self.grid.fewest_moves(self.start, self.destination)
    }
}

/// What the timeline needs to know of the step that has just run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Step {
    pub line: u8,
    /// Whether the algorithm is now on another cell.
    pub moved: bool,
    pub milestone: Option<Milestone>,
    /// How many entries its stack, queue or memory holds.
    pub entries: usize,
}

pub(crate) trait Solver {
    /// Runs one line. Never called once there is an outcome.
    fn step(&mut self);
    fn last_step(&self) -> Step;
    fn outcome(&self) -> Option<Outcome>;
    /// The result's path, once the run is over.
    fn path(&self) -> Vec<Cell>;
    fn proved_loop(&self) -> Option<Loop> {
        None
    }

    /// The run's copy of the grid.
    fn marks(&self) -> &[Mark];
    /// The picture of this step. The timeline fills in the index, line, outcome and entries.
    fn frame(&self) -> Frame;
    /// Some rows of its table. The range lies within the last step's entries.
    fn rows(&self, range: Range<usize>) -> Vec<Row>;

    /// What Predict asks at this step, if anything.
    fn question(&self, guess: Cell) -> Option<Question>;

    fn duplicate(&self) -> Box<dyn Solver>;
    /// The heap memory that a duplicate takes.
    fn bytes(&self) -> usize;

    /// Runs to the end and counts the steps. It is here so that each solver's step is inlined.
    fn finish(&mut self) -> usize {
        let mut steps = 0;
        while self.outcome().is_none() && steps < STEP_LIMIT {
            self.step();
            steps += 1;
        }
        steps
    }
}
