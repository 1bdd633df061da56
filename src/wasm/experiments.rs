//! Experiments, in slices of time.

use super::convert::{MazeData, ToJs, object, options_of};
use crate::heap::*;
use crate::{Bar, Outcome};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Experiment(crate::Experiment);

impl ToJs for Bar {
    fn to_js(&self) -> JsValue {
        object! {
            "least": self.least,
            "most": self.most,
            "count": self.count,
            "start": self.example.map(|trial| trial.start),
            "seed": self.example.map(|trial| trial.seed),
        }
    }
}

#[wasm_bindgen]
impl Experiment {
    /// With no `runs`, it is one from every start.
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &MazeData, settings: &str, runs: usize) -> Result<Self, JsValue> {
        let (maze, options) = (maze.to_maze()?, options_of(settings)?);
        Ok(Self(match runs {
            0 => crate::Experiment::every_start(&maze, &options),
            _ => crate::Experiment::many_runs(&maze, &options, runs),
        }?))
    }

    /// Runs until the clock reads `deadline`, and reports on all the runs so far.
    pub fn advance(&mut self, clock: &web_sys::Performance, deadline: f64) -> JsValue {
        // Reading the clock costs as much as a small run, so small runs go in batches.
        let batch = (4000 / self.0.task.grid.tiles.len()).max(1);
        while (0..batch).all(|_| self.0.run_one()) && clock.now() < deadline {}
        let report = self.0.report();
        object! {
            "done": self.0.trials().len(),
            "total": self.0.total(),
            "outcomes": &report.outcomes[..],
            "least": report.least,
            "most": report.most,
            "mean": report.mean,
            "bars": report.bars,
        }
    }

    /// For each cell: its moves, −1 if it was not tried, −2 for no path, −3 trapped, −4 gave up.
    pub fn heat(&self) -> Vec<i32> {
        let grid = &self.0.task.grid;
        let mut heat = vec![-1; grid.rows * grid.cols];
        for trial in self.0.trials() {
            heat[trial.start.row * grid.cols + trial.start.col] = match trial.outcome {
                Outcome::Found => trial.moves as i32,
                failure => -1 - failure as i32,
            };
        }
        heat
    }

    pub fn csv(&self, base: usize) -> String {
        self.0.csv(base)
    }
}
