//! Check my program: could the algorithm have printed this?

use super::Verdict;
use super::printout::Printout;
use crate::heap::*;
use crate::{
    Algorithm, Cell, DiceKind, Maze, MazeError, Message, Options, Order, Outcome, Run, Solution, Stops,
};

/// The judgement of a printed path.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub verdict: Verdict,
    /// The one that was asked for, unless the text is another's transcript.
    pub algorithm: Algorithm,
    /// The maze's, unless the text states others.
    pub ends: (Cell, Cell),
    /// As far as its moves are legal, from 0 and start first.
    pub path: Vec<Cell>,
    /// The first move that is illegal or departs from the algorithm, from 1, and where it goes.
    pub fault: Option<(usize, Cell)>,
}

/// Judges either transcript, direction letters or names, or coordinates from 0 or from 1.
///
/// ```
/// use maze_lab::{Algorithm, Cell, Maze, Options, check};
///
/// let (maze, options) = (Maze::parse("S.#\n#.D")?, Options::new(Algorithm::WallFollower));
/// assert!(check(&maze, &options, "RDR")?.verdict.correct);
/// assert_eq!(check(&maze, &options, "(1,1) (1,2) (1,3)")?.fault, Some((2, Cell::new(0, 2))));
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
pub fn check(maze: &Maze, options: &Options, text: &str) -> Result<Check, MazeError> {
    let printout = Printout::read(text)?;
    let algorithm = match options.algorithm {
        _ if printout.names_gates => Algorithm::WallFollower,
        Algorithm::WallFollower if printout.names_columns => Algorithm::Backtracker,
        asked => asked,
    };
    let mut options = Options { algorithm, ..*options };
    // The classic wall follower chooses its own ends, and prints them.
    if let (true, &[start, destination, ..]) = (printout.names_gates, &printout.cells[..]) {
        (options.start, options.destination) = (crate::Start::At(start), Some(destination));
    }
    let mut run = Run::new(maze, &options)?;
    let truth = run.solution();
    let mut path = path_of(&printout, &truth);
    let (correct, message, fault) = if printout.claims_no_path && path.len() < 2 {
        let correct = truth.outcome != Outcome::Found;
        (correct, Message::new(if correct { "check.no-path" } else { "check.has-path" }), None)
    } else {
        judge(&mut run, &truth, &path)
    };
    let fault = fault.map(|number| (number, path[number]));
    let is_legal = |index: usize| run.task.grid.fault_of_move(path[index - 1], path[index]).is_none();
    let legal = if path[0] == truth.start {
        (1..path.len()).find(|&index| !is_legal(index)).unwrap_or(path.len())
    } else {
        0
    };
    let message =
        message.with("moves", path.len() - 1).with("last", path[path.len() - 1]).with("start", truth.start);
    path.truncate(legal);
    Ok(Check {
        verdict: Verdict { correct, message },
        algorithm,
        ends: (truth.start, truth.destination),
        path,
        fault,
    })
}

/// Never empty. Coordinates count from 0 or 1, and run forward or back, as their ends show.
fn path_of(printout: &Printout, truth: &Solution) -> Vec<Cell> {
    let Printout { moves, cells, names_gates, .. } = printout;
    let mut path = cells.clone();
    if !moves.is_empty() || *names_gates || cells.is_empty() {
        path = vec![truth.start];
        for &direction in moves {
            path.push(path[path.len() - 1].neighbour(direction));
        }
        return path;
    }
    let base_at =
        |cell: Cell, end: Cell| (0..2).find(|base| cell == Cell::new(end.row + base, end.col + base));
    let (first, last) = (path[0], path[path.len() - 1]);
    let backward = base_at(last, truth.start).filter(|&base| base_at(first, truth.destination) == Some(base));
    let forward = base_at(first, truth.start)
        .filter(|&base| backward.is_none() || base_at(last, truth.destination) == Some(base));
    if forward.is_none() && backward.is_some() {
        path.reverse();
    }
    let base = forward.or(backward).unwrap_or(0);
    for cell in &mut path {
        *cell = Cell::new(cell.row.wrapping_sub(base), cell.col.wrapping_sub(base));
    }
    path
}

/// Whether the path is right, why, and the number of its first wrong move.
fn judge(run: &mut Run, truth: &Solution, path: &[Cell]) -> (bool, Message, Option<usize>) {
    let Options { algorithm, order, dice, .. } = run.task.options;
    let grid = run.task.grid.clone();
    if path[0] != truth.start {
        return (false, Message::new("check.start").with("guess", path[0]), None);
    }
    let has_dice = algorithm == Algorithm::Backtracker && order == Order::Random && dice == DiceKind::Default;
    let is_optimal = matches!(algorithm, Algorithm::BreadthFirst | Algorithm::Dijkstra | Algorithm::AStar);
    let mut seen = grid.copy();
    let mut departure = None;
    for number in 1..path.len() {
        let (cell, guess) = (path[number - 1], path[number]);
        seen[grid.spot(cell)] = crate::Mark::Path;
        let next = expected(truth, number);
        let key = match grid.fault_of_move(cell, guess) {
            _ if cell == truth.destination => "check.past-the-end",
            Some(illegal) => illegal,
            // Any other path is one that the dice could choose, move by move.
            None if has_dice && seen[grid.spot(guess)] == crate::Mark::Path => "quiz.visited",
            None if has_dice
                && guess != truth.destination
                && grid.fault_of_move(cell, truth.destination).is_none() =>
            {
                "quiz.beside"
            }
            None if has_dice || next.is_none_or(|next| next == guess) || departure.is_some() => continue,
            None => "check.departs",
        };
        let mut message = Message::new(key).with("cell", cell).with("next", next.unwrap_or(cell));
        if key == "check.departs" && algorithm == Algorithm::WallFollower {
            message = reason_at(run, number, guess).unwrap_or(message);
        }
        let fault = (false, message.with("guess", guess), Some(number));
        if key != "check.departs" || !is_optimal {
            return fault;
        }
        // It may only have broken a tie another way.
        departure = Some(fault);
    }
    if path[path.len() - 1] != truth.destination {
        return (
            false,
            Message::new(if truth.proved_loop.is_some() { "check.loops" } else { "check.short" }),
            None,
        );
    }
    let is_best = if algorithm == Algorithm::BreadthFirst {
        path.len() == truth.path.len()
    } else {
        run.task.cost_of(path) < truth.cost + 1e-6
    };
    match departure {
        Some((_, message, number)) if !is_best => (false, Message { key: "check.longer", ..message }, number),
        Some(_) => (true, Message::new("check.as-short"), None),
        None => (true, Message::new(if has_dice { "check.possible" } else { "check.exact" }), None),
    }
}

/// Where move `number` of the true path ends. A proved loop goes on for ever.
fn expected(truth: &Solution, number: usize) -> Option<Cell> {
    let index = match truth.proved_loop {
        Some(lap) if number > lap.from => lap.from + (number - lap.from) % lap.length,
        _ => number,
    };
    truth.path.get(index).copied()
}

/// What the quiz would say to this guess at move `number`.
fn reason_at(run: &mut Run, number: usize, guess: Cell) -> Option<Message> {
    for _ in 1..number {
        run.advance(Stops { moves: true, ..Stops::default() }, usize::MAX);
    }
    super::Quiz::new(run);
    let question = run.now.solver.question(guess)?;
    Some(Message { key: question.objection, ..question.prompt })
}
