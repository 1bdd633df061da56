//! The maze that a program seems to have solved, where that is not the board's. An end moves only if the
//! output shows it, since a route that stops short must not become right by moving the destination.

use super::expected::Expected;
use super::read::{Medium, Output, Source, first_maze};
use super::unread::Doubt;
use super::verdict::Conclusion;
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::maze::ends::Endpoints;
use crate::message::Message;
use crate::solvers::task::Task;
use std::ops::Range;

/// Fewer cells in a row may be a size and two ends.
const SHORTEST: usize = 3;
/// Nearly any grid has some part that fits a maze with fewer walls.
const FEWEST_WALLS: usize = 4;

pub(super) struct OtherMaze {
    /// What was seen, and what to do next.
    pub reasons: Vec<Message>,
    /// It is missing where the board's ends have no place in it, and the output shows no others.
    pub maze: Option<Maze>,
}

pub(super) async fn find(
    output: &Output<'_>,
    board: &Maze,
    task: &Task,
    expected: &Expected,
    conclusion: &Conclusion,
) -> Option<OtherMaze> {
    let has_walls = board.tiles().len() - board.open_cells().count() >= FEWEST_WALLS;
    let fits_board = match conclusion {
        Conclusion::Unread(_) | Conclusion::Open(Doubt::Part(Medium::Grid, _)) => false,
        // On a bare board, another maze's walls look like marks.
        Conclusion::Wrong(answer) if answer.main.reading.source == Source::Area => has_walls,
        _ => true,
    };
    let (start, destination) = task.ends();
    // A program may mark its start as it does a wall, and may not show mud.
    let is_board = |maze: &Maze| {
        (maze.rows(), maze.cols()) == (board.rows(), board.cols())
            && maze
                .open_cells()
                .chain(board.open_cells())
                .all(|cell| cell == start || maze.is_wall(cell) == board.is_wall(cell))
    };
    let (echo, echo_lines) = if fits_board { None } else { first_maze(output.lines()) }.unzip();
    let graded = echo
        .as_ref()
        .filter(|echo| echo.rule.is_none())
        .map(|echo| [echo.maze.start(), echo.maze.destination()]);
    let shows_board = has_walls && output.fits_walls();
    let echo = echo.map(|echo| echo.maze).filter(|echo| !is_board(echo) && !shows_board);
    let maze = echo.as_ref().unwrap_or(board);
    let route = route_on(maze, output, echo_lines.unwrap_or_default(), task, expected).await;
    let shown = match (graded, &route) {
        (Some(ends), _) => ends.map(Some),
        (None, Some(route)) => route.shown_ends(maze, task, fits_board),
        (None, None) => [None; 2],
    };
    let [start, destination] = [shown[0].unwrap_or(start), shown[1].unwrap_or(destination)];
    let seen = match route {
        _ if echo.is_some() => Message::new("unread.other-maze"),
        _ if (start, destination) == task.ends() => return None,
        _ => Message::new("unread.other-ends")
            .with("first", start)
            .with("last", route.map_or(destination, |route| route.ends[1])),
    };
    let maze =
        maze.check_ends(start, destination).is_ok().then(|| Maze { start, destination, ..maze.clone() });
    Some(OtherMaze { reasons: vec![seen, Message::new("next.same-maze")], maze })
}

/// The two ends of a legal route, and whether the output states each before it.
struct Route {
    ends: [Cell; 2],
    are_stated: [bool; 2],
}

impl Route {
    fn shown_ends(&self, maze: &Maze, task: &Task, fits_board: bool) -> [Option<Cell>; 2] {
        let [first, last] = self.ends;
        // Most mazes end in a corner or at a gate.
        let is_usual_end = [Endpoints::Corners, Endpoints::Gates].into_iter().any(|rule| {
            let mut usual = maze.clone();
            usual.choose_ends(None, None, rule).is_ok() && [usual.start, usual.destination].contains(&last)
        });
        let keeps_destination = first == task.ends().0 && !maze.is_wall(task.ends().1);
        [
            (self.are_stated[0] || !fits_board).then_some(first),
            (self.are_stated[1] || !fits_board && is_usual_end && !keeps_destination).then_some(last),
        ]
    }
}

/// The last printed cells, as far back as they are a walk over this maze's floor.
async fn route_on(
    maze: &Maze,
    output: &Output<'_>,
    echo_lines: Range<usize>,
    task: &Task,
    expected: &Expected,
) -> Option<Route> {
    let printed = output.cells_outside(echo_lines).await;
    let routes = expected.numberings().filter_map(|numbering| {
        let mut cells = output.numbered(&printed, numbering);
        let last = *cells.last()?;
        let length = 1 + cells.windows(2).rev().take_while(|pair| pair[0].touches(pair[1])).count();
        let walk = cells.split_off(cells.len() - length);
        let mut ends = [walk[0], last];
        if last == task.ends().0 || walk[0] == task.ends().1 {
            ends.reverse();
        }
        let is_route =
            length >= SHORTEST && ends[0] != ends[1] && !walk.iter().any(|&cell| maze.is_wall(cell));
        let is_heading = (1..=SHORTEST).contains(&cells.len());
        is_route.then(|| Route { ends, are_stated: ends.map(|end| is_heading && cells.contains(&end)) })
    });
    routes.min_by_key(|route| route.ends[0] != task.ends().0 && route.ends[1] != task.ends().1)
}
