//! Stepping through a run.

use super::data::{Cell, Cells, Message, Thrown, to_js};
use super::frames::{Picture, Row};
use super::mazes::{MazeData, maze_from};
use super::settings::{RunSettings, settings_from};
use super::solutions::Solution;
use crate::maze::grid::Mark;
use crate::program::variables::variables;
use crate::program::{Language, array};
use crate::solvers::advice::advice;
use crate::solvers::call_tree::{self, call_tree};
use crate::solvers::routes::RouteLog;
use crate::timeline::Stops;
use crate::timeline::frame::Milestone;
use crate::{geometry, run};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How many steps have been explored, the moves among them, and whether that is all of them.
#[derive(Serialize, Tsify)]
pub struct Explored {
    known: usize,
    moves: usize,
    complete: bool,
}

#[derive(Serialize, Tsify)]
pub struct MilestoneAt {
    index: usize,
    kind: Milestone,
}

#[derive(Serialize, Tsify)]
pub struct RouteBeginning {
    moves: usize,
    /// The directions of its first moves.
    first: Vec<u8>,
}

#[derive(Serialize, Tsify)]
pub struct Summary {
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest: Option<usize>,
    visited: usize,
    peak: usize,
    /// Set if it is trapped or has no path.
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Message>,
}

/// The run's program after a step.
#[derive(Serialize, Tsify)]
pub struct ProgramState {
    /// Each has its name and its value.
    variables: Vec<(&'static str, String)>,
    /// How the test within the step came out, if it has one.
    test: bool,
}

/// `solvers::call_tree` says what each field means.
#[derive(Serialize, Tsify)]
pub struct TreeCall {
    cell: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    caller: Option<usize>,
    began: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<(usize, bool)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CallTree {
    calls: Vec<TreeCall>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_at: Option<usize>,
}

#[wasm_bindgen]
pub struct Run(pub(super) run::Run);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &Ts<MazeData>, settings: &Ts<RunSettings>) -> Thrown<Self> {
        Ok(Self(run::Run::new(&maze_from(maze)?, &settings_from(settings)?)?))
    }

    pub fn index(&self) -> usize {
        self.0.index()
    }

    pub fn length(&mut self) -> usize {
        self.0.length()
    }

    pub fn explore(&mut self, steps: usize) -> Ts<Explored> {
        let (known, complete) = self.0.explore(steps);
        to_js(Explored { known, moves: self.0.timeline.tally().moves, complete })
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

    /// Goes to the next or the previous move.
    #[wasm_bindgen(js_name = stepByMove)]
    pub fn step_by_move(&mut self, forward: bool) {
        let stops = Stops { moves: true, ..Stops::default() };
        if forward {
            self.0.advance(stops, usize::MAX);
        } else {
            self.0.retreat(stops);
        }
    }

    /// The step that makes this move, or else an end of the run.
    #[wasm_bindgen(js_name = stepOfMove)]
    pub fn step_of_move(&self, number: usize) -> usize {
        self.0.timeline.step_of_move(number)
    }

    #[wasm_bindgen(js_name = programState)]
    pub fn program_state(&self, language: &str) -> Thrown<Ts<ProgramState>> {
        let variables = variables(&self.0, Language::named("code", language)?);
        Ok(to_js(ProgramState { variables, test: self.0.timeline.now.machine.locals().test }))
    }

    #[wasm_bindgen(js_name = callTree)]
    pub fn call_tree(&self) -> Ts<CallTree> {
        let (calls, cut_at) = call_tree(&self.0.task);
        let convert = |call_tree::Call { cell, caller, began, ended }| TreeCall {
            cell: cell.into(),
            caller,
            began,
            ended,
        };
        to_js(CallTree { calls: calls.into_iter().map(convert).collect(), cut_at })
    }

    pub fn picture(&self) -> Ts<Picture> {
        let mut marks = Vec::with_capacity(self.0.task.grid.tiles.len());
        for row in self.0.marks() {
            marks.extend(row.iter().map(|&mark| mark as u8));
        }
        to_js(Picture {
            frame: self.0.frame().into(),
            marks: marks[..].into(),
            route_count: self.route_log().map(|log| log.count),
            moves: self.0.timeline.now.tally.moves,
            commentary: self.0.timeline.now.machine.commentary().into(),
            array: array::array(&self.0),
            ring: array::ring(&self.0),
        })
    }

    pub fn rows(&self, first: usize, count: usize) -> Vec<Ts<Row>> {
        self.0.rows(first, count).into_iter().map(|row| to_js(row.into())).collect()
    }

    /// What the C program's array holds in a cell, by the number of its mark.
    #[wasm_bindgen(js_name = rawValues)]
    pub fn raw_values(&self) -> Vec<i8> {
        Mark::ALL.iter().map(|&mark| self.0.raw_value(mark)).collect()
    }

    pub fn milestones(&self) -> Vec<Ts<MilestoneAt>> {
        self.0.milestones().iter().map(|&(index, kind)| to_js(MilestoneAt { index, kind })).collect()
    }

    /// Each route that has been found by this step and kept, with at most `most` of its moves.
    #[wasm_bindgen(js_name = routeBeginnings)]
    pub fn route_beginnings(&self, most: usize) -> Vec<Ts<RouteBeginning>> {
        let beginnings = self.route_log().map(|log| log.beginnings(most)).unwrap_or_default();
        let convert = |(moves, first): (usize, Vec<geometry::Direction>)| {
            to_js(RouteBeginning { moves, first: first.into_iter().map(|way| way as u8).collect() })
        };
        beginnings.into_iter().map(convert).collect()
    }

    /// One of those routes.
    pub fn route(&self, place: usize) -> Option<Ts<Cells>> {
        Some(to_js(self.route_log()?.route(place)?.into()))
    }

    fn route_log(&self) -> Option<&RouteLog> {
        self.0.timeline.now.machine.routes()
    }

    pub fn result(&mut self) -> Ts<Solution> {
        to_js(self.0.solution().into())
    }

    pub fn summary(&mut self) -> Ts<Summary> {
        let run::Summary { fewest_moves, cells_visited, peak_entries } = self.0.summary();
        let outcome = self.0.timeline.explore(usize::MAX).outcome();
        let advice = outcome.and_then(|outcome| advice(&self.0.task, outcome)).map(Into::into);
        to_js(Summary { fewest: fewest_moves, visited: cells_visited, peak: peak_entries, advice })
    }

    #[wasm_bindgen(js_name = historyBytes)]
    pub fn history_bytes(&self) -> usize {
        self.0.history_bytes()
    }
}
