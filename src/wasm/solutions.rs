//! Solving a maze in one call.

use super::data::{Cell, Cells, Thrown, convert_all, to_js};
use super::mazes::{MazeData, maze_from};
use super::settings::{RunSettings, settings_from};
use crate::solvers::{Algorithm, solution};
use crate::timeline::machine::Outcome;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    outcome: Outcome,
    path: Cells,
    moves: usize,
    cost: f64,
    steps: usize,
    algorithm: Algorithm,
    start: Cell,
    destination: Cell,
    seed: u32,
    #[serde(rename = "loop", skip_serializing_if = "Option::is_none")]
    proved_loop: Option<Loop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<Vec<Cells>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route_count: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Loop {
    from: usize,
    length: usize,
}

impl From<solution::Solution> for Solution {
    fn from(solution: solution::Solution) -> Self {
        Self {
            outcome: solution.outcome,
            moves: solution.moves(),
            path: solution.path.into(),
            cost: solution.cost,
            steps: solution.steps,
            algorithm: solution.algorithm,
            start: solution.start.into(),
            destination: solution.destination.into(),
            seed: solution.seed,
            proved_loop: solution.proved_loop.map(|proved| Loop { from: proved.from, length: proved.length }),
            route_count: solution.routes.as_ref().map(|routes| routes.count),
            routes: solution.routes.map(|routes| convert_all(routes.listed)),
        }
    }
}

#[wasm_bindgen]
pub fn solve(maze: &Ts<MazeData>, settings: &Ts<RunSettings>) -> Thrown<Ts<Solution>> {
    Ok(to_js(solution::solve(&maze_from(maze)?, &settings_from(settings)?)?.into()))
}

#[wasm_bindgen(js_name = visitOrder)]
pub fn visit_order(maze: &Ts<MazeData>, settings: &Ts<RunSettings>) -> Thrown<Ts<Cells>> {
    Ok(to_js(solution::visit_order(&maze_from(maze)?, &settings_from(settings)?)?.into()))
}
