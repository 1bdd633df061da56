//! Many runs of one algorithm on one maze, done a slice at a time.

use crate::error::MazeError;
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::solvers::Solver;
use crate::solvers::options::Options;
use crate::solvers::task::Task;
use crate::timeline::machine::{Outcome, Position};

/// The most seeds that an experiment tries.
pub const MAX_RUNS: usize = 100_000;
/// Beyond this, each bar of a histogram holds several lengths.
const MAX_BARS: usize = 48;

/// One run of an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    pub start: Cell,
    pub seed: u32,
    pub outcome: Outcome,
    pub moves: usize,
}

/// The runs that arrived in `least` to `most` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub least: usize,
    pub most: usize,
    pub count: usize,
    /// The first of them.
    pub example: Option<Trial>,
}

/// Figures about the runs so far. The lengths are of those that arrived.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// How many had each of [`Outcome::ALL`].
    pub outcomes: [usize; 4],
    pub least: usize,
    pub most: usize,
    pub mean: f64,
    pub bars: Vec<Bar>,
}

/// An experiment that is under way, or finished.
///
/// ```
/// use maze_lab::{Algorithm, Experiment, Maze, Options};
///
/// let maze = Maze::parse("S.D")?;
/// let mut experiment = Experiment::every_start(&maze, &Options::new(Algorithm::BreadthFirst))?;
/// while experiment.run_one() {}
/// assert_eq!((experiment.report().most, experiment.report().mean), (2, 1.5));
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
pub struct Experiment {
    pub(crate) task: Task,
    /// The start of each run, if that is what varies; otherwise the seed does.
    starts: Vec<Cell>,
    total: usize,
    trials: Vec<Trial>,
    /// The run that a slice ended in.
    under_way: Option<Position<dyn Solver>>,
}

impl Experiment {
    /// A run from every open cell but the destination.
    pub fn every_start(maze: &Maze, options: &Options) -> Result<Self, MazeError> {
        let task = Task::new(maze, *options)?;
        let starts: Vec<Cell> = maze.open_cells().filter(|&cell| cell != task.ends().1).collect();
        Ok(Self { task, total: starts.len(), starts, trials: Vec::new(), under_way: None })
    }

    /// A run with each seed from 1 to `runs`, which is capped at [`MAX_RUNS`].
    pub fn many_runs(maze: &Maze, options: &Options, runs: usize) -> Result<Self, MazeError> {
        Ok(Self {
            task: Task::new(maze, *options)?,
            starts: Vec::new(),
            total: runs.min(MAX_RUNS),
            trials: Vec::new(),
            under_way: None,
        })
    }

    /// How many runs there will be.
    pub fn total(&self) -> usize {
        self.total
    }

    /// The runs so far.
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// Makes the next run. False if there was none left.
    pub fn run_one(&mut self) -> bool {
        let has_more = !self.is_finished();
        if has_more {
            self.advance(usize::MAX);
        }
        has_more
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.trials.len() == self.total
    }

    /// Takes the next run up to `steps` further, and returns how many steps that was.
    pub(crate) fn advance(&mut self, steps: usize) -> usize {
        // Without dice every seed gives the same run, and that run may be a long one.
        if let (Some(&first), [], false) =
            (self.trials.first(), &self.starts[..], self.task.options.has_chance())
        {
            self.record(first.outcome, first.moves);
            return 1;
        }
        let mut position = self.under_way.take().unwrap_or_else(|| {
            let (start, seed) = self.next_trial();
            Position::new(Task { start: self.task.grid.spot(start), seed, ..self.task.clone() }.solver())
        });
        let taken = position.run(steps);
        match position.outcome() {
            Some(outcome) => self.record(outcome, position.machine.moves()),
            None => self.under_way = Some(position),
        }
        taken
    }

    /// Notes how the next run ends.
    pub(crate) fn record(&mut self, outcome: Outcome, moves: usize) {
        let (start, seed) = self.next_trial();
        self.trials.push(Trial { start, seed, outcome, moves });
    }

    /// The start and the seed of the next run.
    fn next_trial(&self) -> (Cell, u32) {
        let done = self.trials.len();
        match self.starts.get(done) {
            Some(&start) => (start, self.task.seed),
            None => (self.task.grid.cell(self.task.start), done as u32 + 1),
        }
    }

    pub fn report(&self) -> Report {
        let mut report = Report { least: usize::MAX, ..Report::default() };
        let mut sum = 0.0;
        for &Trial { outcome, moves, .. } in &self.trials {
            report.outcomes[outcome as usize] += 1;
            if outcome == Outcome::Found {
                (report.least, report.most) = (report.least.min(moves), report.most.max(moves));
                sum += moves as f64;
            }
        }
        let Report { outcomes: [found, ..], least, most, .. } = report;
        if found == 0 {
            return Report { least: 0, ..report };
        }
        report.mean = sum / found as f64;
        let width = (most - least) / MAX_BARS + 1;
        for index in 0..=(most - least) / width {
            let least = least + index * width;
            report.bars.push(Bar { least, most: least + width - 1, count: 0, example: None });
        }
        for &trial in self.trials.iter().filter(|trial| trial.outcome == Outcome::Found) {
            let bar = &mut report.bars[(trial.moves - least) / width];
            bar.count += 1;
            bar.example.get_or_insert(trial);
        }
        report
    }

    /// A line per run, with its start counted from `base`. A run that did not arrive has no moves.
    pub fn csv(&self, base: usize) -> String {
        let mut text = String::from("row,col,seed,outcome,moves\n");
        for &Trial { start, seed, outcome, moves } in &self.trials {
            let moves = if outcome == Outcome::Found { moves.to_string() } else { String::new() };
            text += &format!("{},{},{seed},{},{moves}\n", start.row + base, start.col + base, outcome.name());
        }
        text
    }
}
