//! Solving a maze in one call.

use super::data::{Cell, Cells, Thrown, convert_all, to_js};
use super::mazes::{MazeData, maze_from};
use super::settings::{RunSettings, settings_from};
use crate::solvers::routes::RouteLog;
use crate::solvers::task::Task;
use crate::solvers::{Method, Solver, solution};
use crate::timeline::machine::{Outcome, Position};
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
    algorithm: Method,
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

impl Solution {
    pub(super) fn new(task: &Task, finished: &Position<dyn Solver>) -> Self {
        let solution = solution::Solution::new(task, finished);
        let routes = finished.machine.routes().map(RouteLog::routes);
        Self {
            outcome: solution.outcome,
            moves: solution.moves(),
            path: solution.path.into(),
            cost: solution.cost,
            steps: solution.steps,
            algorithm: task.settings.method,
            start: solution.start.into(),
            destination: solution.destination.into(),
            seed: solution.seed,
            proved_loop: solution.proved_loop.map(|proved| Loop { from: proved.from, length: proved.length }),
            route_count: routes.as_ref().map(|routes| routes.count),
            routes: routes.map(|routes| convert_all(routes.listed)),
        }
    }
}

#[wasm_bindgen]
pub fn solve(maze: &Ts<MazeData>, settings: &Ts<RunSettings>) -> Thrown<Ts<Solution>> {
    let task = Task::new(&maze_from(maze)?, settings_from(settings)?)?;
    Ok(to_js(Solution::new(&task, &task.finished())))
}

#[wasm_bindgen(js_name = visitOrder)]
pub fn visit_order(maze: &Ts<MazeData>, settings: &Ts<RunSettings>) -> Thrown<Ts<Cells>> {
    Ok(to_js(solution::visit_order(&maze_from(maze)?, &settings_from(settings)?)?.into()))
}
