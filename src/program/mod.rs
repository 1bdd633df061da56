//! The programs in `examples/`, with the maze and the options of a run written into them.
//!
//! Each is a whole program that runs as it stands. docs/development.md describes the few comments
//! and names that this module looks for.

pub(crate) mod array;
pub(crate) mod language;
pub(crate) mod output;
mod switches;
pub(crate) mod variables;

use crate::geometry::Cell;
use crate::maze::{Maze, Tile};
use crate::named::named_enum;
use crate::solvers::Algorithm;
use crate::solvers::options::Options;
use crate::solvers::spec::{DIAGONALS, Values};

named_enum! {
    pub enum Language {
        C = "c",
        Python = "python",
    }
}

pub(crate) struct Line {
    pub text: String,
    /// The lines of pseudocode that it carries out.
    pub steps: Vec<u8>,
    /// Set if it runs only when a test within its step comes out so.
    pub runs_if: Option<bool>,
    /// Whether the page shows it beside the pseudocode.
    pub is_listed: bool,
}

/// The name of each file in `examples/`, and its text, in the order of [`Language::ALL`].
macro_rules! examples {
    ($name:literal) => {
        [
            (concat!($name, ".c"), include_str!(concat!("../../examples/", $name, ".c"))),
            (concat!($name, ".py"), include_str!(concat!("../../examples/", $name, ".py"))),
        ]
    };
}

/// The name and the text of the example for this run, if there is one.
pub(crate) fn example(options: &Options, language: Language) -> Option<(&'static str, &'static str)> {
    let files = match options.algorithm {
        // C has no empty array to hold the directions in.
        _ if options.rule().ways == 0 => return None,
        Algorithm::WallFollower => examples!("wall_follower"),
        Algorithm::Backtracker => examples!("backtracker"),
        Algorithm::DepthFirst => examples!("dfs"),
        Algorithm::Recursive => examples!("recursive"),
        Algorithm::Stack => examples!("stack"),
        Algorithm::BreadthFirst => examples!("bfs"),
        _ => return None,
    };
    Some(files[language as usize])
}

/// The number of the maze's first row and column in a program. The backtracker's has a border of walls before them.
pub(crate) fn first_row(algorithm: Algorithm) -> isize {
    (algorithm == Algorithm::Backtracker).into()
}

/// The program for these options. Without a maze it keeps the example's own.
pub(crate) fn program(
    source: &str,
    language: Language,
    options: &Options,
    marks_maze: bool,
    maze: Option<&Maze>,
) -> Vec<Line> {
    let (comment, most_blank_lines) = match language {
        Language::C => ("// ", 1),
        Language::Python => ("# ", 2),
    };
    let is_on = |name: &str| if name == "MARKS_MAZE" { marks_maze } else { is_switched_on(options, name) };
    let kept = switches::resolve(source, language, is_on);
    let mut kept = kept.into_iter();
    let (mut lines, mut is_listed, mut blank_lines) = (Vec::new(), false, 0);
    while let Some(text) = kept.next() {
        match text.strip_prefix(comment) {
            Some("begin options") => _ = kept.find(|text| text.ends_with("end options")),
            Some("begin listing") => is_listed = true,
            Some("end listing") => is_listed = false,
            _ if text.is_empty() && blank_lines == most_blank_lines => {}
            _ => {
                blank_lines = if text.is_empty() { blank_lines + 1 } else { 0 };
                let (code, steps) = text.split_once(&format!("{comment}step ")).unwrap_or((text, ""));
                let runs_if =
                    steps.ends_with("then").then_some(true).or(steps.ends_with("else").then_some(false));
                let steps: Vec<u8> =
                    steps.split([',', ' ']).filter_map(|number| number.parse().ok()).collect();
                let redefined = redefine(code, language, options, maze);
                if redefined.is_some() && code.ends_with(['{', '[']) {
                    kept.find(|text| text.starts_with(['}', ']']));
                }
                let code = redefined.as_deref().unwrap_or(code.trim_end());
                let line =
                    |text: &str| Line { text: text.to_owned(), steps: steps.clone(), runs_if, is_listed };
                lines.extend(code.split('\n').map(line));
            }
        }
    }
    lines
}

/// `MARK_TAKE` is on when the option `mark` is `take`, and `MEMORY` when `memory` is not 0.
fn is_switched_on(options: &Options, switch: &str) -> bool {
    let switch = switch.to_ascii_lowercase();
    let (name, choice) = switch.split_once('_').unwrap_or((&switch, ""));
    options.spec().option(name).is_some_and(|option| match option.values {
        _ if name == DIAGONALS.name => options.movement().name() == choice,
        Values::OneOf(_) => options.is(option, choice),
        _ => options.get(option) != 0,
    })
}

/// If this line defines a constant that the run has a value for, its definition with that value.
fn redefine(code: &str, language: Language, options: &Options, maze: Option<&Maze>) -> Option<String> {
    let (head, name) = match code.strip_prefix("#define ") {
        Some(rest) => rest.split_once(' ').map(|(name, _)| (format!("#define {name}"), name))?,
        None => {
            let (left, _) = code.split_once(" = ")?;
            let name = if language == Language::C { left.split([' ', '[']).nth(2)? } else { left };
            (format!("{left} ="), name)
        }
    };
    let ([open, close], pair, end) = match language {
        Language::C => (["{", "}"], ["{", "}"], ";"),
        Language::Python => (["[", "]"], ["(", ")"], ""),
    };
    let cell = |Cell { row, col }| format!("{}{row}, {col}{}{end}", pair[0], pair[1]);
    let value = match name {
        "ROWS" => maze?.rows().to_string(),
        "COLS" => maze?.cols().to_string(),
        "START" => cell(maze?.start()),
        "GOAL" => cell(maze?.destination()),
        "MAZE" => {
            // None of these algorithms looks at the cost of a cell, so mud is floor.
            let digit = |tile: &Tile| if *tile == Tile::Wall { "1" } else { "0" };
            let row = |tiles: &[Tile]| Vec::from_iter(tiles.iter().map(digit)).join(", ");
            let rows =
                maze?.tiles().chunks(maze?.cols()).map(|tiles| format!("    {open}{}{close},\n", row(tiles)));
            format!("{open}\n{}{close}{end}", String::from_iter(rows))
        }
        "SEED" => options.seed?.to_string(),
        "DIRECTIONS" => format!("{open}{}{close}{end}", options.order().to_string().replace(',', ", ")),
        _ if name != name.to_ascii_uppercase() => return None,
        _ => options.get(options.spec().option(&name.to_ascii_lowercase())?).to_string(),
    };
    Some(format!("{head} {value}"))
}
