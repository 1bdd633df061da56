//! Printing a result, a piece at a time.

use super::data::{Cell, Thrown, from_js};
use super::mazes::{MazeData, maze_from};
use crate::maze::Maze;
use crate::solvers::{Algorithm, solution};
use crate::timeline::machine::Outcome;
use crate::{geometry, transcript};
use js_sys::Uint32Array;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The part of a result that a transcript prints.
#[derive(Deserialize, Tsify)]
pub struct Printed {
    algorithm: String,
    outcome: String,
    start: Cell,
    destination: Cell,
    /// Row, column, row, column…
    #[serde(with = "serde_wasm_bindgen::preserve")]
    path: Uint32Array,
}

#[wasm_bindgen]
pub struct Transcript {
    maze: Maze,
    solution: solution::Solution,
    pieces_given: usize,
}

#[wasm_bindgen]
impl Transcript {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &Ts<MazeData>, printed: &Ts<Printed>) -> Thrown<Self> {
        let Printed { algorithm, outcome, start, destination, path } = from_js(printed)?;
        let cell = |pair: &[u32]| geometry::Cell::new(pair[0] as usize, pair[1] as usize);
        let solution = solution::Solution {
            algorithm: Algorithm::named("algorithm", &algorithm)?,
            outcome: Outcome::named("outcome", &outcome)?,
            start: start.into(),
            destination: destination.into(),
            path: path.to_vec().chunks_exact(2).map(cell).collect(),
            cost: 0.0,
            steps: 0,
            seed: 0,
            proved_loop: None,
            routes: None,
        };
        Ok(Self { maze: maze_from(maze)?, solution, pieces_given: 0 })
    }

    /// Nothing once the whole transcript has been given.
    #[wasm_bindgen(js_name = nextPiece)]
    pub fn next_piece(&mut self) -> Option<String> {
        self.pieces_given += 1;
        transcript::piece(&self.maze, &self.solution, self.pieces_given - 1)
    }
}
