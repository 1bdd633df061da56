//! The classic programs' printouts, exact to the byte.

use crate::heap::*;
use crate::numerals::fill;
use crate::{Algorithm, Cell, Maze, Outcome, Solution};

/// How the wall follower's transcript spells the straight directions.
pub(crate) const MOVE_NAMES: [&str; 4] = ["Up", "Right", "Down", "Left"];
pub(crate) const NO_PATH: &str = "The maze does not have a path";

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
    let found = solution.outcome == Outcome::Found;
    match solution.algorithm {
        Algorithm::WallFollower => {
            let moves = if found { list_moves(&solution.path) } else { "\nfail".to_owned() };
            let Solution { start, destination: end, .. } = solution;
            crate::text::digit_rows(maze, "", "  ", "\n")
                + &fill(
                    "\nStart gate is[#][#]\nEnd gate is[#][#]\n",
                    &[start.row, start.col, end.row, end.col],
                )
                + &moves
                + "\n"
        }
        _ if found => list_cells(&solution.path),
        _ => NO_PATH.to_owned() + "\n",
    }
}

fn list_moves(path: &[Cell]) -> String {
    let mut text = String::new();
    let moves = path.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
    for (index, direction) in moves.enumerate() {
        text += MOVE_NAMES[direction as usize / 2];
        text.push(if index % 6 == 5 { '\n' } else { '\t' });
    }
    text
}

fn list_cells(path: &[Cell]) -> String {
    let mut text = String::from("The path is:\nrow col\n");
    for cell in path {
        // C's `%2d%5d`, but always with a space between.
        for (at, width, after) in [(cell.row, 2usize, ' '), (cell.col, 4, '\n')] {
            let number = fill("#", &[at.saturating_add(1)]);
            text += &"   "[..width.saturating_sub(number.len())];
            text += &number;
            text.push(after);
        }
    }
    text
}
