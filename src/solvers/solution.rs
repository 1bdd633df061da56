//! Running an algorithm to its end.

use super::options::Options;
use super::routes::{RouteLog, Routes};
use super::task::Task;
use super::{Algorithm, Solver};
use crate::error::MazeError;
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::timeline::machine::{Outcome, Position};

/// An endless walk: after `from` moves it repeats every `length` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    pub from: usize,
    pub length: usize,
}

/// The result of a run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    pub outcome: Outcome,
    /// Start first. The wall follower's whole walk; for the others, empty unless it found a route.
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
    /// What a search for every route has found.
    ///
    /// ```
    /// use maze_lab::{Algorithm, Maze, Options, Paths, solve};
    ///
    /// let options = Options { paths: Paths::All, ..Options::new(Algorithm::Recursive) };
    /// assert_eq!(solve(&Maze::empty(3, 3)?, &options)?.routes.unwrap().count, 12);
    /// # Ok::<(), maze_lab::MazeError>(())
    /// ```
    pub routes: Option<Routes>,
}

impl Solution {
    /// The length of the path.
    pub fn moves(&self) -> usize {
        self.path.len().saturating_sub(1)
    }

    pub(crate) fn new(task: &Task, finished: &Position<dyn Solver>) -> Self {
        let path = finished.machine.path();
        Self {
            outcome: finished.outcome().unwrap_or(Outcome::GaveUp),
            cost: task.cost_of(&path),
            path,
            steps: finished.index,
            algorithm: task.options.algorithm,
            start: task.grid.cell(task.start),
            destination: task.grid.cell(task.destination),
            seed: task.seed,
            proved_loop: finished.machine.proved_loop(),
            routes: finished.machine.routes().map(RouteLog::routes),
        }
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
    let task = Task::new(maze, *options)?;
    Ok(Solution::new(&task, &task.finished()))
}

/// The cells as an algorithm enters or takes them, start first. Cells that it skips, calls that return
/// at once and returns to a cell are left out. A walker's is its whole walk.
///
/// ```
/// use maze_lab::{Algorithm, Cell, Maze, Options, visit_order};
///
/// let visits = visit_order(&Maze::parse("DS.")?, &Options::new(Algorithm::Recursive))?;
/// assert_eq!(visits, [1, 2, 0].map(|col| Cell::new(0, col)));
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
pub fn visit_order(maze: &Maze, options: &Options) -> Result<Vec<Cell>, MazeError> {
    let task = Task::new(maze, *options)?;
    let (mut position, mut visits) = (Position::new(task.solver()), vec![task.grid.cell(task.start)]);
    while position.step() {
        // Some algorithms enter the start, and others begin on it.
        visits.extend(position.machine.entered().filter(|&cell| visits != [cell]));
    }
    Ok(visits)
}
