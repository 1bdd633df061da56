//! Experiments, a few steps at a time.

use super::data::{Cell, Thrown, convert_all, from_js, to_js};
use super::mazes::{MazeData, maze_from};
use super::settings::{RunSettings, settings_from};
use crate::experiment::{self, Trial};
use crate::timeline::machine::Outcome;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Copying this many cells at the start of a run takes about as long as one step.
const CELLS_PER_STEP: usize = 64;
/// As many as a sentence can list.
const TRAPPED_LISTED: usize = 6;
const NOT_TRIED: i32 = -1;

/// What changes from run to run.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Design {
    EveryStart,
    ManyRuns(usize),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    done: usize,
    total: usize,
    found: usize,
    no_path: usize,
    trapped: usize,
    gave_up: usize,
    /// The starts of the first few trapped runs.
    trapped_starts: Vec<Cell>,
    least: usize,
    most: usize,
    mean: f64,
    bars: Vec<Bar>,
}

/// The runs that arrived in `least` to `most` moves.
#[derive(Serialize, Tsify)]
pub struct Bar {
    least: usize,
    most: usize,
    count: usize,
    /// The start and the seed of the first of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<(Cell, u32)>,
}

impl From<experiment::Bar> for Bar {
    fn from(experiment::Bar { least, most, count, example }: experiment::Bar) -> Self {
        Self { least, most, count, example: example.map(|trial| (trial.start.into(), trial.seed)) }
    }
}

/// A run as one number: its moves if it arrived, else −2 for no path, −3 trapped and −4 gave up.
fn score(trial: &Trial) -> i32 {
    match trial.outcome {
        Outcome::Found => trial.moves as i32,
        failure => NOT_TRIED - failure as i32,
    }
}

#[wasm_bindgen]
pub struct Experiment(experiment::Experiment);

#[wasm_bindgen]
impl Experiment {
    /// It goes on after the runs whose `scores` are given.
    #[wasm_bindgen(constructor)]
    pub fn new(
        maze: &Ts<MazeData>,
        settings: &Ts<RunSettings>,
        design: &Ts<Design>,
        scores: &[i32],
    ) -> Thrown<Self> {
        let (maze, settings) = (maze_from(maze)?, settings_from(settings)?);
        let mut experiment = match from_js(design)? {
            Design::EveryStart => experiment::Experiment::every_start(&maze, &settings),
            Design::ManyRuns(runs) => experiment::Experiment::many_runs(&maze, &settings, runs),
        }?;
        for &score in scores.iter().take(experiment.total()) {
            match usize::try_from(score) {
                Ok(moves) => experiment.record(Outcome::Found, moves),
                Err(_) => {
                    let failure = Outcome::ALL.get(score.abs_diff(NOT_TRIED) as usize);
                    experiment.record(*failure.unwrap_or(&Outcome::GaveUp), 0);
                }
            }
        }
        Ok(Self(experiment))
    }

    /// Works for about this many steps, in one run or in many. False once there is nothing left.
    pub fn advance(&mut self, mut steps: usize) -> bool {
        let setting_up = self.0.task.grid.tiles.len() / CELLS_PER_STEP;
        while steps > 0 && !self.0.is_finished() {
            steps = steps.saturating_sub(self.0.advance(steps) + setting_up);
        }
        !self.0.is_finished()
    }

    pub fn report(&self) -> Ts<Report> {
        let experiment::Report { outcomes: [found, no_path, trapped, gave_up], least, most, mean, bars } =
            self.0.report();
        let trapped_runs = self.0.trials().iter().filter(|trial| trial.outcome == Outcome::Trapped);
        to_js(Report {
            done: self.0.trials().len(),
            total: self.0.total(),
            found,
            no_path,
            trapped,
            gave_up,
            trapped_starts: trapped_runs.take(TRAPPED_LISTED).map(|trial| trial.start.into()).collect(),
            least,
            most,
            mean,
            bars: convert_all(bars),
        })
    }

    /// The fewest moves possible from the maze's own start.
    #[wasm_bindgen(js_name = fewestMoves)]
    pub fn fewest_moves(&self) -> Option<usize> {
        self.0.task.fewest_moves()
    }

    /// Each run so far as one number: its moves, or −2 for no path, −3 trapped and −4 gave up.
    pub fn scores(&self) -> Vec<i32> {
        self.0.trials().iter().map(score).collect()
    }

    /// For each cell, the score of the run that starts there, or −1 if there is none yet.
    pub fn heat(&self) -> Vec<i32> {
        let grid = &self.0.task.grid;
        let mut heat = vec![NOT_TRIED; grid.rows * grid.cols];
        for trial in self.0.trials() {
            heat[trial.start.row * grid.cols + trial.start.col] = score(trial);
        }
        heat
    }

    pub fn csv(&self, base: usize) -> String {
        self.0.csv(base)
    }
}
