//! A solver on a timeline: the run that the crate offers.

use crate::error::MazeError;
use crate::maze::Maze;
use crate::maze::grid::Mark;
use crate::solvers::Solver;
use crate::solvers::options::Options;
use crate::solvers::solution::Solution;
use crate::solvers::task::Task;
use crate::timeline::frame::{Frame, Milestone, Row};
use crate::timeline::{Stops, Timeline};

/// An algorithm at work on a maze. Going back restores a checkpoint and replays from it.
///
/// ```
/// use maze_lab::{Algorithm, Maze, Options, Run};
///
/// let maze = Maze::parse("S..\n##.\nD..")?;
/// let mut run = Run::new(&maze, &Options::new(Algorithm::Backtracker))?;
/// run.step();
/// let first = run.frame();
/// assert_eq!((first.line, first.sentence.key), (1, "backtracker.look-start"));
///
/// run.seek(12);
/// while run.index() > 1 {
///     run.back();
/// }
/// assert_eq!(run.frame(), first);
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
pub struct Run {
    pub(crate) task: Task,
    pub(crate) timeline: Timeline<dyn Solver>,
}

/// Figures about a whole run, to set beside another's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The fewest moves possible under the algorithm's own rule of movement.
    pub fewest_moves: Option<usize>,
    /// Where marks are cleared, a cell counts each time that it is entered.
    pub cells_visited: usize,
    /// The most entries that its stack, queue or memory held.
    pub peak_entries: usize,
}

impl Run {
    /// A run before its first step.
    pub fn new(maze: &Maze, options: &Options) -> Result<Self, MazeError> {
        let task = Task::new(maze, *options)?;
        Ok(Self { timeline: Timeline::new(task.solver()), task })
    }

    /// How many steps have run.
    pub fn index(&self) -> usize {
        self.timeline.now.index
    }

    /// How many steps the whole run has. The first call explores it to the end.
    pub fn length(&mut self) -> usize {
        self.timeline.explore(usize::MAX).index
    }

    /// Explores up to `steps` further without moving, so that a caller can work in slices.
    /// Returns how many steps are known, and whether that is all of them.
    pub fn explore(&mut self, steps: usize) -> (usize, bool) {
        let front = self.timeline.explore(steps);
        (front.index, front.outcome().is_some())
    }

    /// Runs one line of pseudocode. False at the end.
    pub fn step(&mut self) -> bool {
        self.timeline.now.step()
    }

    /// Takes one step back. False at the beginning.
    pub fn back(&mut self) -> bool {
        self.index().checked_sub(1).map(|index| self.seek(index)).is_some()
    }

    /// Goes to step `index`, or to the end if there are not so many.
    pub fn seek(&mut self, index: usize) {
        self.timeline.seek(index);
    }

    /// Steps on to the next stop, but at most `limit` steps. True if it met one of `stops`.
    pub fn advance(&mut self, stops: Stops, limit: usize) -> bool {
        self.timeline.advance(stops, limit)
    }

    /// Goes on by `count` steps, or by `count` moves. True if one of the `breakpoints`, a bit
    /// for each line as in [`Stops`], stopped it.
    pub fn play(&mut self, count: usize, by_move: bool, breakpoints: u32) -> bool {
        let stops = Stops { lines: breakpoints, moves: by_move, milestones: false };
        if !by_move {
            return self.advance(stops, count);
        }
        let at_breakpoint = Stops { moves: false, ..stops };
        (0..count).any(|_| self.advance(stops, usize::MAX) && self.timeline.is_at(at_breakpoint))
    }

    /// Goes back to the previous stop.
    pub fn retreat(&mut self, stops: Stops) {
        self.timeline.retreat(stops);
    }

    /// The picture of this step.
    pub fn frame(&self) -> Frame {
        self.timeline.frame()
    }

    /// Up to `count` rows of the stack, queue or memory, from row `first`.
    pub fn rows(&self, first: usize, count: usize) -> Vec<Row> {
        self.timeline.rows(first, count)
    }

    /// The state of every cell, a row of the maze at a time.
    pub fn marks(&self) -> impl Iterator<Item = &[Mark]> {
        self.task.grid.inside(self.timeline.now.machine.marks())
    }

    /// What a C program's array holds in a cell with this mark: 1, 0, or −1 for visited.
    pub fn raw_value(&self, mark: Mark) -> i8 {
        match mark {
            Mark::Wall => 1,
            Mark::Open => 0,
            _ => -i8::from((self.task.spec().counts_as_marked)(&self.task.options, mark)),
        }
    }

    /// The lines of pseudocode that the options switch off.
    pub fn idle_lines(&self) -> Vec<u8> {
        (self.task.spec().listing)(&self.task.options).idle_lines
    }

    /// The steps worth a mark, as far as the run is explored. A long run's are thinned out.
    pub fn milestones(&self) -> &[(usize, Milestone)] {
        self.timeline.milestones()
    }

    /// What [`solve`](crate::solve) returns for the same maze and options, with the same seed.
    pub fn solution(&mut self) -> Solution {
        Solution::new(&self.task, self.timeline.explore(usize::MAX))
    }

    /// Figures about the whole run.
    pub fn summary(&mut self) -> Summary {
        Summary {
            fewest_moves: self.task.fewest_moves(),
            cells_visited: self.timeline.explore(usize::MAX).machine.cells_visited(),
            peak_entries: self.timeline.tally().peak_entries,
        }
    }

    /// The memory that its checkpoints and live machines take.
    pub fn history_bytes(&self) -> usize {
        self.timeline.bytes()
    }
}
