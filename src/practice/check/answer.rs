//! Only the answer in an output, for a test that runs one program on many mazes. That test knows which
//! maze the program had, and holds it to one way of writing cells on them all.

use super::expected::{Axes, Expected, OutputForm};
use super::grading::Grader;
use super::read::{Claim, Medium, Output};
use super::slices::Sliced;
use super::unread::Doubt;
use super::verdict::{Answer, Conclusion, conclude};
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::maze::grid::Diagonals;
use crate::message::Message;
use crate::named::named_enum;
use crate::solvers::task::Task;

named_enum! {
    /// What a program is said to print.
    pub enum Prints {
        /// Any route.
        Route = "route",
        Shortest = "shortest",
        /// The length of a shortest route.
        Length = "length",
        /// Whether there is a route.
        YesNo = "yes-no",
    }
}

/// How a program writes a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellStyle {
    pub is_x_first: bool,
    pub base: usize,
}

/// What is known of a program's routes. Whatever is not known is free.
#[derive(Clone, Copy, Default)]
pub struct RouteTerms {
    pub diagonals: Option<Diagonals>,
    pub style: Option<CellStyle>,
    /// Whether, of several routes, one must stand out as the shortest.
    pub is_shortest: bool,
}

#[derive(Clone, Debug)]
pub enum PrintedRoute {
    /// It leads from the start to the destination. A drawing has no style.
    Legal(Vec<Cell>, Option<CellStyle>),
    Illegal {
        arrives: bool,
        /// Whether it is given as directions.
        is_moves: bool,
        reason: Message,
    },
    /// Its marks on the maze hold a route. They may be one that winds past itself, or all that it searched.
    Area,
    /// It says that there is none.
    Denied,
    /// Nothing in the output looks like an answer.
    Absent,
    Unread,
}

pub fn route_in(maze: &Maze, text: &str, terms: RouteTerms) -> PrintedRoute {
    let (maze, text) = (maze.clone(), text.to_owned());
    let reading = async move { read_route(&maze, &text, terms).await.unwrap_or(PrintedRoute::Unread) };
    Sliced(Box::pin(reading)).finish()
}

/// Whether the last line says that there is a route, if it is in words that we know.
pub fn outcome_in(text: &str) -> Option<bool> {
    let line = text.lines().rfind(|line| !line.trim().is_empty())?.trim().to_owned();
    let reading = async move {
        let maze = Maze::default();
        let task = Task::new(&maze, Expected::default().options).ok()?;
        match Output::read(&line, &maze, &task).await.ok()?.claims.last()?.1 {
            Claim::Arrival => Some(true),
            Claim::NoRoute | Claim::Negative | Claim::Nothing => Some(false),
            Claim::Value => line.starts_with(char::is_alphabetic).then_some(true),
        }
    };
    Sliced(Box::pin(reading)).finish()
}

async fn read_route(maze: &Maze, text: &str, terms: RouteTerms) -> Option<PrintedRoute> {
    let mut expected = Expected::default();
    if let Some(diagonals) = terms.diagonals {
        expected.set("diagonals", diagonals.name()).ok()?;
    }
    expected.axes = terms.style.map(|style| if style.is_x_first { Axes::XFirst } else { Axes::RowFirst });
    expected.base = terms.style.map(|style| style.base);
    let task = Task::new(maze, expected.options).ok()?.moving_by(expected.own_movement());
    let output = Output::read(text, maze, &task).await.ok()?;
    let concluded = async |expected: &Expected| conclude(&Grader::new(&task, expected), &output).await;

    let as_route = concluded(&Expected { form: Some(OutputForm::Route), ..expected.clone() }).await;
    if let Conclusion::Right(answer) = &as_route {
        if terms.is_shortest && answer.routes.0.len() > 1 {
            expected.set("algorithm", "bfs").ok()?;
        } else if !answer.main.gives_up {
            return legal(answer, maze);
        }
    }
    // The route may stand beside a list of visits that has no name.
    let as_any = concluded(&expected).await;
    if let Conclusion::Right(answer) = &as_any
        && let Some(route) = legal(answer, maze)
    {
        return Some(route);
    }
    Some(match (as_route, as_any) {
        (Conclusion::Right(answer) | Conclusion::Wrong(answer), _)
        | (_, Conclusion::Right(answer) | Conclusion::Wrong(answer))
            if answer.main.gives_up =>
        {
            PrintedRoute::Denied
        }
        (Conclusion::Wrong(Answer { main, .. }), Conclusion::Right(_) | Conclusion::Wrong(_))
            if main.is_route =>
        {
            let reason = main.finding.as_ref().err()?.reason.message.clone();
            PrintedRoute::Illegal { arrives: main.arrives(), is_moves: main.medium == Medium::Moves, reason }
        }
        (Conclusion::Open(Doubt::OnlyArea), _) => PrintedRoute::Area,
        (Conclusion::Unread(Doubt::NoAnswer), _) => PrintedRoute::Absent,
        _ => PrintedRoute::Unread,
    })
}

/// A walk that goes into dead ends and out again is a route too, and so is one that stops beside the destination.
fn legal(Answer { main, numbering, .. }: &Answer, maze: &Maze) -> Option<PrintedRoute> {
    let mut cells = main.cells.clone();
    cells.extend(Some(maze.destination()).filter(|_| !main.arrives()));
    cells.dedup();
    let grid = &main.kind.task.grid;
    let is_walk = cells.windows(2).all(|pair| grid.fault_of_move(pair[0], pair[1]).is_none());
    let style = numbering.map(|(axes, base)| CellStyle { is_x_first: axes == Axes::XFirst, base });
    (is_walk && !main.gives_up && cells[0] == maze.start()).then_some(PrintedRoute::Legal(cells, style))
}
