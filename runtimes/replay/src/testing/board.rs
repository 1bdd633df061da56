//! How a test's mazes lie on the board that the program's own run has shown.

use super::feed::Feed;
use super::shape::Shape;
use crate::maze::Grids;
use crate::maze::known::{KnownMaze, fit};
use crate::message::{Message, Word};
use crate::search::{Search, Told};
use crate::trace::{Cell, Step, Trace};

/// What a run on another maze shows of where the program takes its maze from.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// Its search reads a grid that holds the new maze.
    Reads,
    Unknown,
    KeepsOwn,
    /// It looks for its ends in the maze, and finds others.
    MovesEnds,
}

pub struct Board {
    told: Told,
    /// With any border that the program adds.
    maze: KnownMaze,
    /// The board's cell that is a test maze's first.
    pub offset: Cell,
    /// The step by which the program has its maze.
    pub ready: Step,
}

impl Search {
    /// Its maze, or else what the student must settle first.
    pub fn known_maze(&self) -> Result<KnownMaze, Message> {
        let [Some(start), Some(destination)] = self.ends else {
            return Err(Message::new("untested.no-ends"));
        };
        let about = |key, cell| Err(Message::new(key).with("cell", Word::Cell(cell)));
        match () {
            _ if self.walls.is_inverted.is_none() => Err(Message::new("untested.no-floor")),
            _ if start == destination => Err(Message::new("untested.no-ends")),
            _ if self.is_wall(start) => about("untested.start-on-wall", start),
            _ if self.is_wall(destination) => about("untested.destination-on-wall", destination),
            _ => {
                Ok(KnownMaze { cols: self.found.cols, walls: self.walls.is_wall.clone(), start, destination })
            }
        }
    }
}

impl Board {
    /// Where the run has shown no maze, or another than the table's, the board has just the table's.
    pub fn new(feed: &Feed, trace: &Trace, search: Option<&Search>, told: &Told) -> Self {
        let Feed { shape, own, .. } = feed;
        let shown = search.and_then(|search| {
            let on = |offset: i32| {
                let [start, destination] =
                    [shape.start, shape.destination].map(|end| shape.cell(end).map(|at| at + offset));
                KnownMaze { cols: search.found.cols, walls: search.walls.is_wall.clone(), start, destination }
            };
            let mut mazes = search.known_maze().into_iter().chain([on(0), on(1)]);
            let (maze, offset) = mazes.find_map(|maze| {
                let fit =
                    fit(own, shape.cols, &maze).filter(|fit| fit.ends == [shape.start, shape.destination])?;
                Some((maze, fit.offset))
            })?;
            let told = Told { grid: Some(search.found.layer.name(trace)), ..told.clone() };
            Some(Self { told, maze, offset, ready: search.found.ready })
        });
        shown.unwrap_or_else(|| Self {
            told: told.clone(),
            maze: shape.known(own),
            offset: [0, 0],
            ready: trace.last_step(),
        })
    }

    pub fn cell(&self, shape: &Shape, cell: usize) -> Cell {
        let [row, col] = shape.cell(cell);
        [row + self.offset[0], col + self.offset[1]]
    }

    pub fn maze(&self, shape: &Shape, walls: &[bool]) -> KnownMaze {
        let mut maze = self.maze.clone();
        let rows = maze.walls.len() / maze.cols;
        for (cell, &is_wall) in walls.iter().enumerate() {
            let [row, col] = self.cell(shape, cell).map(|index| index as usize);
            if row < rows && col < maze.cols {
                maze.walls[row * maze.cols + col] = is_wall;
            }
        }
        maze
    }

    /// A maze with few walls looks like none, so its replay is told what it is.
    pub fn told(&self, shape: &Shape, walls: &[bool]) -> Told {
        let maze = self.maze(shape, walls);
        Told {
            start: Some(maze.start),
            destination: Some(maze.destination),
            maze: Some(maze),
            ..self.told.clone()
        }
    }

    /// `trace` is of a run that was given `walls`.
    pub fn proof(&self, feed: &Feed, walls: &[bool], trace: &Trace) -> Proof {
        let shape = &feed.shape;
        let told = Told { maze: Some(self.maze(shape, walls)), ..self.told.clone() };
        let Some(search) =
            self.told.grid.as_ref().and_then(|_| Search::find(trace, &Grids::new(trace, &told), &told))
        else {
            return Proof::Unknown;
        };
        let found = &search.found;
        let holds = |walls: &[bool]| {
            let fit = fit(&found.cells, found.cols, &self.maze(shape, walls));
            fit.is_some_and(|fit| fit.offset == [0, 0])
        };
        let is_moved = |(found, own): (&Option<Cell>, Cell)| found.is_some_and(|found| found != own);
        match () {
            _ if holds(&feed.own) && !holds(walls) => Proof::KeepsOwn,
            _ if !holds(walls) || found.reads.is_empty() => Proof::Unknown,
            // A task says where the ends are, so a program that takes others is simply wrong.
            _ if told.assigned.is_none()
                && search.ends.iter().zip([self.maze.start, self.maze.destination]).any(is_moved) =>
            {
                Proof::MovesEnds
            }
            _ => Proof::Reads,
        }
    }
}
