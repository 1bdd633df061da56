//! Solving and stepping.

use super::convert::{MazeData, ToJs, cell_of, object, options_of};
use crate::heap::*;
use crate::{Algorithm, Cell, Outcome, Solution, Stops};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn solve(maze: &MazeData, settings: &str) -> Result<JsValue, JsValue> {
    Ok(crate::solve(&maze.to_maze()?, &options_of(settings)?)?.to_js())
}

/// `cells` is the start, the destination and then the path, each as a row and a column.
#[wasm_bindgen]
pub fn transcript(maze: &MazeData, algorithm: &str, outcome: &str, cells: &[u32]) -> Result<String, JsValue> {
    let mut cells = cells.chunks(2).map(cell_of);
    let mut next_cell = || cells.next().unwrap_or(Ok(Cell::default()));
    let solution = Solution {
        algorithm: Algorithm::named("algorithm", algorithm)?,
        outcome: Outcome::named("outcome", outcome)?,
        start: next_cell()?,
        destination: next_cell()?,
        path: cells.collect::<Result<_, _>>()?,
        cost: 0.0,
        steps: 0,
        seed: 0,
        proved_loop: None,
    };
    Ok(crate::transcript(&maze.to_maze()?, &solution))
}

#[wasm_bindgen]
pub struct Run(pub(super) crate::Run);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &MazeData, settings: &str) -> Result<Self, JsValue> {
        Ok(Self(crate::Run::new(&maze.to_maze()?, &options_of(settings)?)?))
    }

    pub fn index(&self) -> usize {
        self.0.index()
    }

    pub fn length(&mut self) -> usize {
        self.0.length()
    }

    pub fn explore(&mut self, steps: usize) -> JsValue {
        let (known, complete) = self.0.explore(steps);
        object! { "known": known, "complete": complete }
    }

    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    pub fn back(&mut self) -> bool {
        self.0.back()
    }

    /// A JavaScript number past either end goes to that end.
    pub fn seek(&mut self, index: f64) {
        self.0.seek(index as usize);
    }

    /// Goes on by `count` steps, or by `count` moves. True if a breakpoint in `lines` came first.
    pub fn play(&mut self, count: usize, by_move: bool, lines: u32) -> bool {
        self.0.play(count, by_move, lines)
    }

    /// Goes to the next or the previous move, or milestone.
    pub fn jump(&mut self, forward: bool, moves: bool) {
        let stops = Stops { lines: 0, moves, milestones: !moves };
        if forward {
            self.0.advance(stops, usize::MAX);
        } else {
            self.0.retreat(stops);
        }
    }

    pub fn frame(&self) -> JsValue {
        self.0.frame().to_js()
    }

    pub fn rows(&self, first: usize, count: usize) -> JsValue {
        self.0.rows(first, count).to_js()
    }

    pub fn marks(&self) -> Vec<u8> {
        let mut numbers = Vec::with_capacity(self.0.task.grid.tiles.len());
        for row in self.0.marks() {
            numbers.extend(row.iter().map(|&mark| mark as u8));
        }
        numbers
    }

    /// What does not change from step to step.
    pub fn constants(&self) -> JsValue {
        let raw = crate::Mark::ALL.iter().map(|&mark| f64::from(self.0.raw_value(mark)));
        object! {
            "rawValues": raw.collect::<Vec<_>>(),
            "idleLines": self.0.idle_lines(),
            "movement": self.0.task.options.movement().name(),
        }
    }

    pub fn milestones(&self) -> JsValue {
        self.0.milestones().to_js()
    }

    pub fn result(&mut self) -> JsValue {
        self.0.solution().to_js()
    }

    pub fn summary(&mut self) -> JsValue {
        self.0.summary().to_js()
    }

    #[wasm_bindgen(js_name = historyBytes)]
    pub fn history_bytes(&self) -> usize {
        self.0.history_bytes()
    }
}
