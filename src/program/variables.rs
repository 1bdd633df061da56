//! What the variables of a program in `examples/` hold after a step.

use super::{Language, first_row};
use crate::geometry::{Cell, Direction};
use crate::run::Run;
use crate::solvers::Algorithm;
use crate::timeline::frame::Locals;

/// Every variable that a listing may show, as the programs write it.
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "START", "GOAL", "COUNT", "at", "at.row", "at.col", "at.dv", "cell", "stack[top].cell", "stack[top].next",
    "stack[-1][0]", "to", "r", "c", "maze[r][c]", "heading", "i", "d", "dr", "dc", "dv", "top", "front", "rear",
    "length", "routes",
];

/// Those that a line of code uses. Where it uses a known field, that stands for the whole.
pub(crate) fn names_in(code: &str) -> Vec<&'static str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let is_used = |name: &&str| {
        code.match_indices(*name).any(|(at, _)| {
            let (before, rest) = code.split_at(at);
            let is_field = |field: &&str| field.len() > name.len() && rest.starts_with(field);
            !before.ends_with(|letter| is_word(letter) || letter == '.')
                && !rest[name.len()..].starts_with(is_word)
                && !NAMES.iter().any(is_field)
        })
    };
    NAMES.iter().copied().filter(is_used).collect()
}

/// The variables that have one known value after the run's last step.
pub(crate) fn variables(run: &Run, language: Language) -> Vec<(&'static str, String)> {
    NAMES.iter().filter_map(|&name| Some((name, value(run, language, name)?))).collect()
}

fn value(run: &Run, language: Language, name: &str) -> Option<String> {
    let (task, machine) = (&run.task, &run.timeline.now.machine);
    let Locals { at, to, has_moved, direction, tried, vector, taken, .. } = machine.locals();
    let (algorithm, is_c, step) = (task.options.algorithm, language == Language::C, machine.last_step());
    // These two keep their place in one variable, which a move changes.
    let moves_at = algorithm == Algorithm::Backtracker || algorithm == Algorithm::WallFollower && !is_c;
    let at = if has_moved && moves_at { to } else { at };
    // A call may be made for row or column −1.
    let numbers = |Cell { row, col }| [row, col].map(|number| number.cast_signed() + first_row(algorithm));
    let pair = |[row, col]: [isize; 2]| format!("({row}, {col})");
    let cell = |cell| pair(numbers(cell));
    let change = |way: Direction| numbers(Cell::new(0, 0).neighbour(way));
    let bits = |vector: u8| format!("{vector} ({vector:08b})");
    let r_and_c = if algorithm == Algorithm::Recursive { at } else { to };
    Some(match name {
        "START" => cell(task.grid.cell(task.start)),
        "GOAL" => cell(task.grid.cell(task.destination)),
        "COUNT" => task.options.order().iter().count().to_string(),
        "at" if is_c && algorithm == Algorithm::Backtracker => {
            let ([row, col], vector) = (numbers(at?), if has_moved { 0 } else { vector? });
            format!("{{{row}, {col}, {vector}}}")
        }
        // There it only goes through the stack.
        "cell" if algorithm == Algorithm::Backtracker => return None,
        "at" | "cell" | "stack[top].cell" | "stack[-1][0]" => cell(at?),
        "at.row" => numbers(at?)[0].to_string(),
        "at.col" => numbers(at?)[1].to_string(),
        "to" => cell(to?),
        "r" => numbers(r_and_c?)[0].to_string(),
        "c" => numbers(r_and_c?)[1].to_string(),
        "maze[r][c]" => run.raw_value(*machine.marks().get(task.grid.open_spot(to?)?)?).to_string(),
        "heading" => ["UP", "RIGHT", "DOWN", "LEFT"][direction? as usize / 2].to_owned(),
        "stack[top].next" => tried?.to_string(),
        "i" => (tried? - usize::from(direction.is_some())).to_string(),
        "d" if algorithm == Algorithm::Backtracker => format!("{0} ({1:?})", direction? as u8, direction?),
        "d" => format!("{:?}", direction?),
        "dr" => change(direction?)[0].to_string(),
        "dc" => change(direction?)[1].to_string(),
        "at.dv" => bits(vector?),
        "dv" => vector.map_or_else(|| "None".to_owned(), bits),
        "top" => (step.entries.cast_signed() - 1).to_string(),
        "front" => taken.to_string(),
        "rear" => (taken + step.entries).to_string(),
        "length" => step.entries.to_string(),
        "routes" => machine.routes()?.count.to_string(),
        _ => return None,
    })
}
