//! A run that some other program made, as data that JavaScript keeps and hands back to be played.

use super::data::{Cell, Thrown, from_js};
use super::mazes::{MazeData, maze_from};
use super::runs::Run;
use crate::run;
use crate::solvers::options::Options;
use crate::solvers::task::Task;
use crate::timeline::Timeline;
use crate::timeline::recording::{self, Action, Container, Event, Script};
use js_sys::Int32Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Recording {
    start: Cell,
    destination: Cell,
    #[tsify(type = "Container")]
    container: String,
    /// Four numbers for each: its action, 1 if it begins a step, its row and its column.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    events: Int32Array,
}

impl Recording {
    pub(super) fn new(Script { events, container }: Script, start: Cell, destination: Cell) -> Self {
        let numbers = |event: &Event| {
            [event.action as i32, event.begins_step.into(), event.cell.row as i32, event.cell.col as i32]
        };
        let events: Vec<[i32; 4]> = events.iter().map(numbers).collect();
        Self {
            start,
            destination,
            container: container.name().to_owned(),
            events: events.as_flattened().into(),
        }
    }
}

#[wasm_bindgen]
impl Run {
    pub fn recorded(maze: &Ts<MazeData>, given: &Ts<Recording>) -> Thrown<Self> {
        let Recording { start, destination, container, events } = from_js(given)?;
        let event = |numbers: &[i32]| Event {
            action: Action::ALL[numbers[0] as usize],
            begins_step: numbers[1] == 1,
            cell: Cell(numbers[2] as isize, numbers[3] as isize).into(),
        };
        let script = Script {
            events: events.to_vec().chunks_exact(4).map(event).collect(),
            container: Container::named("container", &container)?,
        };
        // A run has a task, but no solver is made from this one.
        let task = Task::new(&maze_from(maze)?, Options::any_search())?;
        let machine =
            recording::Recording::new(task.grid.clone(), (start.into(), destination.into()), script);
        Ok(Self(run::Run { task, timeline: Timeline::new(Box::new(machine)) }))
    }
}
