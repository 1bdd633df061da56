//! Reads the trace of a student's program, and finds its maze, its marks, its stack or queue and its faults.
//! A [`Test`] tries that program on other mazes.
//!
//! A trace comes from a stranger's program, so nothing in it is trusted. A [`Replay`] never changes:
//! it is asked about any step, in any order.

mod cells;
mod findings;
mod marks;
mod maze;
mod message;
mod moment;
mod overview;
mod search;
mod testing;
#[cfg(test)]
mod tests;
mod trace;
mod variables;
mod waiting;
mod walker;

use findings::Interruption;
use moment::Moment;
use overview::Overview;
use search::{Search, Told};
use serde::Serialize;
use testing::terms::{Report, Request, Terms, Texts, Written};
use trace::{Cell, Step, Trace};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// One entry of the stack or the queue.
#[derive(Serialize, Tsify)]
pub struct Entry {
    #[tsify(optional, type = "[number, number]")]
    cell: Option<Cell>,
}

/// A line that read or marked a cell.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Touch {
    line: u32,
    is_mark: bool,
    count: usize,
    /// The next step at which it does, or else the first.
    step: u32,
}

#[wasm_bindgen]
pub struct Replay {
    trace: Trace,
    search: Option<Search>,
    overview: Overview,
    told: Told,
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("plain data can be serialised")
}

impl Replay {
    fn read(words: Vec<i32>, told: &Told, interruption: Option<Interruption>) -> Self {
        let trace = Trace::new(words);
        let grids = maze::Grids::new(&trace, told);
        let search = Search::find(&trace, &grids, told);
        let findings = findings::findings(&trace, search.as_ref(), interruption);
        let overview = Overview::new(&trace, &grids, search.as_ref(), findings);
        Self { trace, search, overview, told: told.clone() }
    }

    fn is_python(&self) -> bool {
        self.told.language == "python"
    }

    fn moment_at(&self, step: Step) -> Moment {
        Moment::new(&self.trace, self.search.as_ref(), step.min(self.trace.last_step()), self.is_python())
    }

    fn touches_of(&self, cell: Cell, after: Step) -> Vec<Touch> {
        let Some(Search { found, marks, .. }) = &self.search else { return Vec::new() };
        let reads = found.reads.iter().filter(|read| read.cell == cell).map(|read| (read.step, false));
        let mut touches: Vec<Touch> = Vec::new();
        for (step, is_mark) in reads.chain(marks.of(cell).map(|change| (change.step, true))) {
            let line = self.trace.line(step);
            match touches.iter_mut().find(|touch| (touch.line, touch.is_mark) == (line, is_mark)) {
                Some(touch) => {
                    touch.count += 1;
                    touch.step = if touch.step <= after && step > after { step } else { touch.step };
                }
                None => touches.push(Touch { line, is_mark, count: 1, step }),
            }
        }
        touches.sort_by_key(|touch| touch.line);
        touches
    }
}

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        words: Vec<i32>,
        told: &Ts<Told>,
        interruption: Option<Ts<Interruption>>,
    ) -> Result<Self, JsError> {
        Ok(Self::read(words, &told.to_rust()?, interruption.map(|one| one.to_rust()).transpose()?))
    }

    pub fn overview(&self) -> Ts<Overview> {
        to_js(&self.overview)
    }

    pub fn moment(&self, step: u32) -> Ts<Moment> {
        to_js(&self.moment_at(step))
    }

    /// Some of the entries that wait. The one that leaves next is the first.
    pub fn entries(&self, step: u32, first: usize, count: usize) -> Vec<Ts<Entry>> {
        let Some(waiting) = self.search.as_ref().and_then(|search| search.waiting.as_ref()) else {
            return Vec::new();
        };
        let entry = |value| Entry { cell: waiting.cell(&self.trace, value, step) };
        waiting
            .entries(&self.trace, step)
            .iter()
            .copied()
            .skip(first)
            .take(count)
            .map(|value| to_js(&entry(value)))
            .collect()
    }

    /// The step of the move that is `count` moves on or back, or else an end of the run.
    #[wasm_bindgen(js_name = stepAfterMoves)]
    pub fn step_after_moves(&self, step: u32, count: i32) -> u32 {
        let visits = self.search.as_ref().map_or(&[][..], |search| &search.visits);
        let (place, end) = match count {
            1.. => (
                visits.partition_point(|visit| visit.0 <= step).checked_add(count as usize - 1),
                self.trace.last_step(),
            ),
            _ => {
                (visits.partition_point(|visit| visit.0 < step).checked_sub(count.unsigned_abs() as usize), 0)
            }
        };
        place.and_then(|place| visits.get(place)).map_or(end, |visit| visit.0)
    }

    /// The next step that runs a line, going round to the first.
    #[wasm_bindgen(js_name = nextRun)]
    pub fn next_run(&self, line: u32, after: u32) -> Option<u32> {
        let last = self.trace.last_step();
        (after.saturating_add(1)..=last)
            .chain(1..=after.min(last))
            .find(|&step| self.trace.line(step) == line)
    }

    pub fn touches(&self, row: i32, col: i32, after: u32) -> Vec<Ts<Touch>> {
        self.touches_of([row, col], after).iter().map(to_js).collect()
    }

    /// Where the program has its maze.
    pub fn written(&self, texts: &Ts<Texts>) -> Result<Ts<Written>, JsError> {
        Ok(to_js(&testing::written(self, texts.to_rust()?)))
    }
}

#[wasm_bindgen]
pub struct Test(testing::Session);

#[wasm_bindgen]
impl Test {
    /// `own` is a run of the program on its own maze.
    #[wasm_bindgen(constructor)]
    pub fn new(own: &Replay, terms: &Ts<Terms>) -> Result<Self, JsError> {
        Ok(Self(testing::begin(own, terms.to_rust()?)))
    }

    /// The run to make next, or nothing once the test is over. It is given the trace of the run before.
    pub fn advance(&mut self, words: Option<Vec<i32>>, steps: u32) -> Option<Ts<Request>> {
        self.0.advance(words.map(|words| (words, steps))).as_ref().map(to_js)
    }

    pub fn report(&self) -> Ts<Report> {
        to_js(&self.0.report())
    }
}
