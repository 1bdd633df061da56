//! The classic programs' printouts, exact to the byte.

use crate::geometry::Cell;
use crate::maze::Maze;
use crate::solvers::solution::Solution;
use crate::text::values::count;
use crate::text::write::digit_rows;
use crate::timeline::machine::Outcome;
use std::ops::Range;

/// How the wall follower's transcript spells the straight directions.
const MOVE_NAMES: [&str; 4] = ["Up", "Right", "Down", "Left"];
/// How it begins the line that names its start.
pub(crate) const START_GATE: &str = "Start gate";
/// How many moves or cells are in one piece of a transcript.
const PIECE: usize = 6000;

/// What the classic program prints for this run. The wall follower lists its moves;
/// every other algorithm lists its path as the backtracker does, counting from 1.
///
/// ```
/// use maze_lab::{Algorithm, Maze, Options, solve, transcript};
///
/// let maze = Maze::parse("S#\n#D")?;
/// let solution = solve(&maze, &Options::new(Algorithm::Backtracker))?;
/// assert_eq!(transcript(&maze, &solution), "The path is:\nrow col\n 1    1\n 2    2\n");
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
pub fn transcript(maze: &Maze, solution: &Solution) -> String {
    (0..).map_while(|number| piece(maze, solution, number)).collect()
}

/// A transcript in pieces, so that a long one can be made a slice at a time. `None` is past its end.
pub(crate) fn piece(maze: &Maze, solution: &Solution, number: usize) -> Option<String> {
    let Solution { outcome, path, start, destination, algorithm, .. } = solution;
    let lists_moves = algorithm.spec().path_is_walk;
    // A search for every route may give up after it has found some.
    let found = *outcome == Outcome::Found || *outcome == Outcome::GaveUp && !lists_moves && !path.is_empty();
    let listed = match found {
        true if lists_moves => solution.moves(),
        true => path.len(),
        false => 0,
    };
    let range = number * PIECE..listed.min((number + 1) * PIECE);
    if number > 0 && range.is_empty() {
        return None;
    }
    let heading = match (lists_moves, found) {
        _ if number > 0 => String::new(),
        (true, _) => format!(
            "{}\nStart gate is[{}][{}]\nEnd gate is[{}][{}]\n{}",
            digit_rows(maze, "  ", "\n"),
            start.row,
            start.col,
            destination.row,
            destination.col,
            if found { "" } else { "\nfail" },
        ),
        (false, true) => "The path is:\nrow col\n".to_owned(),
        (false, false) if *outcome == Outcome::GaveUp => "The search gave up\n".to_owned(),
        (false, false) => "The maze does not have a path\n".to_owned(),
    };
    Some(if lists_moves {
        let ending = if range.end == listed { "\n" } else { "" };
        heading + &list_moves(path, range) + ending
    } else {
        heading + &list_cells(&path[range])
    })
}

/// The two ends that a wall follower's transcript names.
pub(crate) fn stated_ends(text: &str) -> Option<(Cell, Cell)> {
    let end = |heading: &str| {
        let after = text.split_once(heading)?.1.lines().next()?;
        let mut numbers = after.split(['[', ']', '(', ')', ',', ' ']).filter_map(count);
        Some(Cell::new(numbers.next()?, numbers.next()?))
    };
    end(START_GATE).zip(end("End gate"))
}

fn list_moves(path: &[Cell], moves: Range<usize>) -> String {
    let mut text = String::new();
    for index in moves {
        if let Some(direction) = path[index].direction_to(path[index + 1]) {
            text += MOVE_NAMES[direction as usize / 2];
            text.push(if index % 6 == 5 { '\n' } else { '\t' });
        }
    }
    text
}

/// As C's `%2d%5d` prints them, but always with a space between.
fn list_cells(cells: &[Cell]) -> String {
    cells
        .iter()
        .map(|cell| format!("{:2} {:4}\n", cell.row.saturating_add(1), cell.col.saturating_add(1)))
        .collect()
}
