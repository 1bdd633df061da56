//! Running an algorithm to its end.

use crate::heap::*;
use crate::named::named_enum;
use crate::solvers::{Solver, Task};
use crate::{Algorithm, Cell, Maze, MazeError, Options};

/// A run gives up after this many steps. Two laps of a 1024×1024 maze take about a seventh of it.
pub const STEP_LIMIT: usize = 100_000_000;

named_enum! {
    /// How a run ended.
    pub enum Outcome {
        Found = "found",
        /// No route exists under the algorithm's own rule of movement.
        NoPath = "no-path",
        /// A route exists, but the algorithm provably repeats itself for ever.
        Trapped = "trapped",
        /// [`STEP_LIMIT`] came first.
        GaveUp = "gave-up",
    }
}

/// An endless walk: after `from` moves it repeats every `length` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    pub from: usize,
    pub length: usize,
}

/// The result of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub outcome: Outcome,
    /// Start first. The wall follower's whole walk; for the others, empty unless found.
    pub path: Vec<Cell>,
    /// Of the path: 1 a move, √2 diagonally, and five times that into mud.
    pub cost: f64,
    /// Lines of pseudocode run.
    pub steps: usize,
    pub algorithm: Algorithm,
    pub start: Cell,
    pub destination: Cell,
    pub seed: u32,
    pub proved_loop: Option<Loop>,
}

impl Solution {
    /// The length of the path.
    pub fn moves(&self) -> usize {
        self.path.len().saturating_sub(1)
    }

    pub(crate) fn new(task: &Task, finished: &dyn Solver, steps: usize) -> Self {
        let path = finished.path();
        Self {
            outcome: finished.outcome().unwrap_or(Outcome::GaveUp),
            cost: task.cost_of(&path),
            path,
            steps,
            algorithm: task.options.algorithm,
            start: task.grid.cell(task.start),
            destination: task.grid.cell(task.destination),
            seed: task.seed,
            proved_loop: finished.proved_loop(),
        }
    }
}

impl Task {
    pub(crate) fn solve(&self) -> Solution {
        let mut solver = self.solver();
        let steps = solver.finish();
        Solution::new(self, &*solver, steps)
    }

    /// Sums whole numbers first, so that equally costly paths get the very same figure.
    pub(crate) fn cost_of(&self, path: &[Cell]) -> f64 {
        let (mut straight, mut diagonal) = (0, 0);
        for pair in path.windows(2) {
            let weight = self.grid.tiles[self.grid.spot(pair[1])].weight();
            match pair[0].gap(pair[1]) {
                (1, 1) => diagonal += weight,
                _ => straight += weight,
            }
        }
        f64::from(straight) + f64::from(diagonal) * core::f64::consts::SQRT_2
    }
}

/// Runs an algorithm to its end. The maze is not changed.
///
/// ```
/// use maze_lab::{Algorithm, Maze, Options, Outcome, solve};
///
/// let maze = Maze::parse("S.#\n#.#\n#.D")?;
/// let solution = solve(&maze, &Options::new(Algorithm::WallFollower))?;
/// assert_eq!((solution.outcome, solution.moves()), (Outcome::Found, 4));
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
pub fn solve(maze: &Maze, options: &Options) -> Result<Solution, MazeError> {
    Ok(Task::new(maze, options)?.solve())
}
