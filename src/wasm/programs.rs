//! An algorithm in C and in Python.

use super::data::{Thrown, to_js};
use super::mazes::{MazeData, maze_from};
use super::settings::{RunSettings, settings_from};
use crate::program::output;
use crate::program::variables::names_in;
use crate::program::{self, Language};
use crate::solvers::task::Task;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Program {
    file_name: &'static str,
    lines: Vec<CodeLine>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeLine {
    text: String,
    /// The lines of pseudocode that it carries out.
    steps: Vec<u8>,
    /// Set if it runs only when a test within its step comes out so.
    #[serde(skip_serializing_if = "Option::is_none")]
    runs_if: Option<bool>,
    /// Whether the page shows it beside the pseudocode.
    is_listed: bool,
    /// The variables that it uses, of those whose values a run can give.
    names: Vec<&'static str>,
}

/// Nothing if the algorithm has no example. Without a maze it keeps the example's own.
/// With `marks_maze`, a search writes its marks into the maze as −1.
#[wasm_bindgen(js_name = programOf)]
pub fn program_of(
    settings: &Ts<RunSettings>,
    language: &str,
    marks_maze: bool,
    maze: Option<Ts<MazeData>>,
) -> Thrown<Option<Ts<Program>>> {
    let (settings, language) = (settings_from(settings)?, Language::named("code", language)?);
    let maze = maze.as_ref().map(maze_from).transpose()?;
    Ok(program::example(&settings, language).map(|(file_name, source)| {
        let lines = program::program(source, language, &settings, marks_maze, maze.as_ref()).into_iter();
        let lines = lines.map(|program::Line { text, steps, runs_if, is_listed }| {
            let names = if steps.is_empty() { Vec::new() } else { names_in(&text) };
            CodeLine { text, steps, runs_if, is_listed, names }
        });
        to_js(Program { file_name, lines: lines.collect() })
    }))
}

/// What a search prints, a piece at a time. The two core algorithms have a `Transcript` instead.
#[wasm_bindgen]
pub struct Output(output::Output);

#[wasm_bindgen]
impl Output {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &Ts<MazeData>, settings: &Ts<RunSettings>) -> Thrown<Self> {
        Ok(Self(output::Output::new(&Task::new(&maze_from(maze)?, settings_from(settings)?)?)))
    }

    /// Nothing once all of it has been given.
    #[wasm_bindgen(js_name = nextPiece)]
    pub fn next_piece(&mut self) -> Option<String> {
        self.0.next()
    }
}

#[wasm_bindgen(js_name = languageOf, unchecked_return_type = "\"c\" | \"cpp\" | \"python\" | undefined")]
pub fn language_of(source: &str, file_name: &str) -> Option<String> {
    crate::program::language::language_of(source, file_name).map(str::to_owned)
}
