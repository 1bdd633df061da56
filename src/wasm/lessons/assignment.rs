//! One page of a lesson: its scores, its flaws, and its maze for each student.

use super::answers::read_answer;
use super::identity::{question_key, question_of_choice, question_on_maze};
use super::json::Json;
use super::program::ProgramData;
use super::task::{ChoiceData, TaskData};
use crate::error::MazeError;
use crate::practice::challenge::Challenge;
use crate::practice::check::replay;
use crate::practice::homework::page::PageSettings;
use crate::practice::homework::route::RouteGoal;
use crate::practice::homework::score::{self, Basis, Progress, Standing};
use crate::practice::homework::{self, Goal, TaskKind};
use crate::wasm::checking::{Checking, Expectations};
use crate::wasm::data::{Cell, Message, Thrown, convert_all, from_js, to_js};
use crate::wasm::mazes::{MazeData, maze_from};
use crate::wasm::recordings::Recording;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Score {
    /// Of the task's points, from 0 to 1.
    share: f64,
    standing: Standing,
    basis: Basis,
    /// How many answers a round has had.
    guesses: usize,
    message: Message,
}

/// Whether one answer to a question counts in place of another, given their scores.
#[wasm_bindgen]
pub fn outranks(
    #[wasm_bindgen(unchecked_param_type = "Score")] score: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Score")] other: JsValue,
    is_later: bool,
) -> bool {
    let other = read_progress(&Json(other));
    read_progress(&Json(score)).is_some_and(|score| other.is_none_or(|other| score.outranks(other, is_later)))
}

/// A score that was kept by a course site may hold anything.
fn read_progress(score: &Json) -> Option<Progress> {
    Some(Progress {
        standing: Standing::named("standing", &score.get("standing").name()).ok()?,
        basis: Basis::named("basis", &score.get("basis").name()).ok()?,
        guesses: score.get("guesses").whole_number()?,
    })
}

#[derive(Serialize, Tsify)]
pub struct Binding(Vec<(String, String)>);

/// Of all these settings, those that a checked program is held to.
#[wasm_bindgen(js_name = bindingOf)]
pub fn binding_of(settings: &Ts<Expectations>) -> Thrown<Ts<Binding>> {
    let settings = PageSettings(from_js(settings)?.spelt());
    Ok(to_js(Binding(settings.binding_a_program()?.into_iter().cloned().collect())))
}

/// A route after a click, or why the click is refused.
#[derive(Serialize, Tsify)]
pub struct Extended {
    cells: Vec<Cell>,
    fault: Option<Message>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Route(Vec<Cell>);

#[wasm_bindgen]
pub struct Assignment {
    inner: homework::Assignment,
    settings: PageSettings,
    task: Option<TaskData>,
    program: Option<ProgramData>,
}

fn goal_of(task: &TaskData, settings: &PageSettings, step: usize, gaps: usize) -> Result<Goal, MazeError> {
    Ok(match task.kind {
        TaskKind::Choice => Goal::Choice(task.answer.unwrap_or(0)),
        TaskKind::Route => Goal::Route(task.goal.unwrap_or(RouteGoal::Any)),
        TaskKind::Predict => Goal::Predict(step),
        TaskKind::Break => {
            Goal::Break(Challenge::named("challenge", settings.get("challenge").unwrap_or_default())?)
        }
        TaskKind::Program => Goal::Program,
        TaskKind::Code => Goal::Code(gaps),
        TaskKind::Text => Goal::Text,
    })
}

#[wasm_bindgen]
impl Assignment {
    /// `settings` are all that the page has. `step` is the one that the page opens at, which may be infinite.
    #[wasm_bindgen(constructor)]
    pub fn new(
        maze: &Ts<MazeData>,
        settings: &Ts<Expectations>,
        #[wasm_bindgen(unchecked_param_type = "TaskData | undefined")] task: JsValue,
        step: f64,
        #[wasm_bindgen(unchecked_param_type = "ProgramData | undefined")] program: JsValue,
    ) -> Thrown<Self> {
        let (settings, task) = (PageSettings(from_js(settings)?.spelt()), TaskData::read(&Json(task))?);
        let program = ProgramData::read(&Json(program))?;
        let gaps = program.as_ref().map_or(0, ProgramData::gaps);
        let goal =
            task.as_ref().map_or(Ok(Goal::Nothing), |task| goal_of(task, &settings, step as usize, gaps))?;
        let expected = if matches!(goal, Goal::Program) { settings.program() } else { settings.run() }?;
        let inner = homework::Assignment { maze: maze_from(maze)?, expected, goal };
        Ok(Self { inner, settings, task, program })
    }

    /// What the task asks, apart from its page's words, as a text. Nothing if there is no task.
    pub fn substance(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
        vary: bool,
    ) -> Thrown<Option<String>> {
        Ok(match self.choices() {
            [] => question_on_maze(id, vary, &self.inner, &self.settings, self.program.as_ref())?,
            choices => Some(question_of_choice(id, choices)),
        })
    }

    /// A short text that is the same for as long as an answer keeps its meaning. Nothing if there is no task.
    #[wasm_bindgen(js_name = questionKey)]
    pub fn question_key(&self, vary: bool) -> Thrown<Option<String>> {
        let substance =
            question_on_maze(JsValue::NULL, vary, &self.inner, &self.settings, self.program.as_ref())?;
        Ok(self.task.as_ref().map(|task| question_key(&task.question_id, substance)))
    }

    /// A hand-in may hold anything at all, so an answer of the wrong shape gets a score too.
    pub fn score(&self, #[wasm_bindgen(unchecked_param_type = "unknown")] answer: JsValue) -> Ts<Score> {
        let score::Score { share, progress: Progress { standing, basis, guesses }, message } =
            match read_answer(self.inner.goal, self.choices(), &Json(answer)) {
                Some(response) => self.inner.score(&response),
                None => score::Score::damaged(),
            };
        to_js(Score { share, standing, basis, guesses, message: message.into() })
    }

    /// The whole verdict on an output, by the same rules as its score. It gives no answer away.
    pub fn checking(&self, text: &str) -> Thrown<Checking> {
        Checking::of(self.inner.maze.clone(), text, self.inner.expected.clone())
    }

    pub fn flaw(&self) -> Thrown<Option<Ts<Message>>> {
        Ok(self.inner.flaw()?.map(|message| to_js(message.into())))
    }

    pub fn varied(&self, key: &str) -> Thrown<Ts<MazeData>> {
        Ok(to_js(self.inner.varied(key)?.into()))
    }

    /// Whether a right answer on this maze earns all the points on another student's.
    #[wasm_bindgen(js_name = passesOn)]
    pub fn passes_on(&self, other: &Ts<MazeData>) -> Thrown<bool> {
        Ok(self.inner.passes_on(maze_from(other)?)?)
    }

    #[wasm_bindgen(js_name = extendRoute)]
    pub fn extend_route(&self, route: &Ts<Route>, cell: &Ts<Cell>) -> Thrown<Ts<Extended>> {
        let Route(cells) = from_js(route)?;
        let extended =
            self.route_goal().extend(&self.inner.task()?, convert_all(cells.clone()), from_js(cell)?.into());
        Ok(to_js(match extended {
            Ok(cells) => Extended { cells: convert_all(cells), fault: None },
            Err(fault) => Extended { cells, fault: Some(fault.into()) },
        }))
    }

    /// A route that meets the goal, if any does.
    #[wasm_bindgen(js_name = modelRoute)]
    pub fn model_route(&self) -> Thrown<Ts<Route>> {
        Ok(to_js(Route(convert_all(self.route_goal().model(&self.inner.task()?)))))
    }

    /// A route as a run to be played.
    #[wasm_bindgen(js_name = recordingOf)]
    pub fn recording_of(&self, route: &Ts<Route>) -> Thrown<Ts<Recording>> {
        let script = replay::of_route(&convert_all(from_js(route)?.0));
        Ok(to_js(Recording::new(
            script,
            self.inner.maze.start().into(),
            self.inner.maze.destination().into(),
        )))
    }

    fn choices(&self) -> &[ChoiceData] {
        self.task.as_ref().and_then(|task| task.choices.as_deref()).unwrap_or_default()
    }

    fn route_goal(&self) -> RouteGoal {
        if let Goal::Route(goal) = self.inner.goal { goal } else { RouteGoal::Any }
    }
}
