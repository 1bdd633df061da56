//! A run that can be stepped, taken back and sought.

use crate::heap::*;
use crate::history::{History, Machine};
use crate::solvers::{Step, Task};
use crate::{Frame, Mark, Maze, MazeError, Milestone, Options, Outcome, Row, Solution};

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
    pub(crate) now: Machine,
    history: History,
}

/// The kinds of step to stop at. Both ends of a run always are stops.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stops {
    /// Bit `n` stops at line `n` of the pseudocode.
    pub lines: u32,
    pub moves: bool,
    pub milestones: bool,
}

impl Stops {
    fn include(self, step: Step) -> bool {
        self.lines >> step.line & 1 == 1
            || self.moves && step.moved
            || self.milestones && step.milestone.is_some()
    }
}

/// Figures about a whole run, to set beside another's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// The fewest moves possible under the algorithm's own rule of movement.
    pub fewest_moves: Option<usize>,
    pub cells_visited: usize,
    /// The most entries that its stack, queue or memory held.
    pub peak_entries: usize,
}

impl Run {
    /// A run before its first step.
    pub fn new(maze: &Maze, options: &Options) -> Result<Self, MazeError> {
        let task = Task::new(maze, options)?;
        let now = Machine { solver: task.solver(), index: 0 };
        let history = History::new(now.clone());
        Ok(Self { task, now, history })
    }

    /// How many steps have run.
    pub fn index(&self) -> usize {
        self.now.index
    }

    /// How many steps the whole run has. The first call explores it to the end.
    pub fn length(&mut self) -> usize {
        self.history.extend_to(usize::MAX);
        self.history.front.index
    }

    /// Explores up to `steps` further without moving, so that a caller can work in slices.
    /// Returns how many steps are known, and whether that is all of them.
    pub fn explore(&mut self, steps: usize) -> (usize, bool) {
        self.history.extend_to(self.history.front.index.saturating_add(steps));
        (self.history.front.index, self.history.front.is_over())
    }

    /// Runs one line of pseudocode. False at the end.
    pub fn step(&mut self) -> bool {
        self.now.step()
    }

    /// Takes one step back. False at the beginning.
    pub fn back(&mut self) -> bool {
        self.index().checked_sub(1).map(|index| self.seek(index)).is_some()
    }

    /// Goes to step `index`, or to the end if there are not so many.
    pub fn seek(&mut self, index: usize) {
        self.history.extend_to(index);
        let saved = self.history.before(index);
        if !(saved.index..=index).contains(&self.now.index) {
            self.now = saved.clone();
        }
        while self.now.index < index && self.now.step() {}
    }

    /// Steps on to the next stop, but at most `limit` steps. True if it met one of `stops`.
    pub fn advance(&mut self, stops: Stops, limit: usize) -> bool {
        for _ in 0..limit {
            if !self.now.step() {
                break;
            }
            if stops.include(self.now.solver.last_step()) {
                return true;
            }
        }
        false
    }

    /// Goes on by `count` steps, or by `count` moves. True if one of the `breakpoints`, a bit
    /// for each line as in [`Stops`], stopped it.
    pub fn play(&mut self, count: usize, by_move: bool, breakpoints: u32) -> bool {
        let stops = Stops { lines: breakpoints, moves: by_move, milestones: false };
        if !by_move {
            return self.advance(stops, count);
        }
        let at_breakpoint = Stops { moves: false, ..stops };
        (0..count)
            .any(|_| self.advance(stops, usize::MAX) && at_breakpoint.include(self.now.solver.last_step()))
    }

    /// Goes back to the previous stop.
    pub fn retreat(&mut self, stops: Stops) {
        let mut end = self.index();
        self.history.extend_to(end);
        // Replay one stretch between checkpoints at a time, the latest first.
        while end > 0 {
            let mut machine = self.history.before(end - 1).clone();
            let (begin, mut found) = (machine.index, None);
            while machine.index < end {
                if stops.include(machine.solver.last_step()) {
                    found = Some(machine.index);
                }
                machine.step();
            }
            if let Some(index) = found {
                return self.seek(index);
            }
            end = begin;
        }
        self.seek(0);
    }

    /// The picture of this step.
    pub fn frame(&self) -> Frame {
        let solver = &self.now.solver;
        let Step { line, entries, .. } = solver.last_step();
        let outcome = self.now.is_over().then(|| solver.outcome().unwrap_or(Outcome::GaveUp));
        Frame { index: self.index(), line, outcome, entries, ..solver.frame() }
    }

    /// Up to `count` rows of the stack, queue or memory, from row `first`.
    pub fn rows(&self, first: usize, count: usize) -> Vec<Row> {
        let entries = self.now.solver.last_step().entries;
        self.now.solver.rows(first.min(entries)..first.saturating_add(count).min(entries))
    }

    /// The state of every cell, a row of the maze at a time.
    pub fn marks(&self) -> impl Iterator<Item = &[Mark]> {
        self.task.grid.inside(self.now.solver.marks())
    }

    /// What a C program's array holds in a cell with this mark: 1, 0, or −1 for visited.
    pub fn raw_value(&self, mark: Mark) -> i8 {
        match mark {
            Mark::Wall => 1,
            Mark::Open => 0,
            _ => -i8::from(self.task.options.algorithm.spec().marks_cells),
        }
    }

    /// The lines of pseudocode that the options switch off.
    pub fn idle_lines(&self) -> Vec<u8> {
        (self.task.options.algorithm.spec().idle_lines)(&self.task.options)
    }

    /// The steps worth a mark, as far as the run is explored. A long run's are thinned out.
    pub fn milestones(&self) -> &[(usize, Milestone)] {
        &self.history.milestones
    }

    /// What [`solve`](crate::solve) returns for the same maze, options and seed.
    pub fn solution(&mut self) -> Solution {
        let steps = self.length();
        Solution::new(&self.task, &*self.history.front.solver, steps)
    }

    /// Figures about the whole run.
    pub fn summary(&mut self) -> Summary {
        self.length();
        let marks = self.history.front.solver.marks().iter();
        Summary {
            fewest_moves: self.task.fewest_moves(),
            cells_visited: marks
                .filter(|mark| matches!(mark, Mark::Visited | Mark::DeadEnd | Mark::Path))
                .count(),
            peak_entries: self.history.peak_entries,
        }
    }

    /// The memory that its checkpoints and live machines take.
    pub fn history_bytes(&self) -> usize {
        self.history.bytes() + self.now.bytes()
    }
}
