//! What all the mazes of one test share: the size, the ends and the fence of the program's own.

use crate::maze::known::KnownMaze;
use crate::trace::Cell;
use maze_lab::{Diagonals, Direction, Maze, Tile};
use std::collections::VecDeque;

/// Whether each cell is a wall, in reading order. A cell is its place in this list.
pub type Walls = Vec<bool>;

#[derive(Clone)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
    pub start: usize,
    pub destination: usize,
    /// The cells that may be wall or floor. Any other is an end, or is wall.
    pub free: Vec<usize>,
    is_free: Vec<bool>,
}

impl Shape {
    /// A program may count on its maze's outer wall in the place of a test of its bounds. So a side that
    /// shuts the search in stays wall, and so does a whole border that has only a gate or two more.
    pub fn of(own: &[bool], cols: usize, [start, destination]: [usize; 2]) -> Self {
        let (rows, is_free) = (own.len() / cols, vec![true; own.len()]);
        let mut shape = Self { rows, cols, start, destination, free: Vec::new(), is_free };
        let sides: [Vec<usize>; 4] = [
            (0..cols).collect(),
            (own.len() - cols..own.len()).collect(),
            (0..own.len()).step_by(cols).collect(),
            (cols - 1..own.len()).step_by(cols).collect(),
        ];
        let corners = [0, cols - 1, own.len() - cols, own.len() - 1];
        let [straight, anyhow] =
            [Diagonals::Never, Diagonals::Free].map(|rule| shape.distances(own, rule, None));
        // A corner of the fence may hold a mere label, which touches the floor only on a diagonal.
        let is_reached =
            |cell: usize| if corners.contains(&cell) { straight[cell] } else { anyhow[cell] }.is_some();
        let is_shut = |side: &[usize], gates: usize| {
            let gaps = Vec::from_iter(side.iter().filter(|&&cell| !own[cell] && !shape.is_end(cell)));
            2 * gaps.len() < side.len() && gaps.iter().filter(|&&&cell| is_reached(cell)).count() <= gates
        };
        let has_end_in_corner = corners.into_iter().any(|cell| shape.is_end(cell));
        let is_fenced = !has_end_in_corner && is_shut(&sides.concat(), (rows + cols) / 8 + 1);
        let fence = Vec::from_iter(sides.iter().filter(|side| is_fenced || is_shut(side, 0)).flatten());
        for &cell in fence.into_iter().chain([&start, &destination]) {
            shape.is_free[cell] = false;
        }
        shape.free = (0..own.len()).filter(|&cell| shape.is_free[cell]).collect();
        shape
    }

    pub fn of_known(maze: &KnownMaze) -> Self {
        let ends = [maze.start, maze.destination].map(|[row, col]| row as usize * maze.cols + col as usize);
        Self::of(&maze.walls, maze.cols, ends)
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.is_free[cell]
    }

    pub fn is_end(&self, cell: usize) -> bool {
        cell == self.start || cell == self.destination
    }

    pub fn cell(&self, cell: usize) -> Cell {
        [(cell / self.cols) as i32, (cell % self.cols) as i32]
    }

    /// With as many walls as it can have.
    pub fn solid(&self) -> Walls {
        (0..self.is_free.len()).map(|cell| !self.is_end(cell)).collect()
    }

    /// With as few.
    pub fn open(&self) -> Walls {
        self.changed(self.solid(), self.free.iter().copied(), false)
    }

    /// Cells that are not free stay as they are.
    pub fn changed(&self, mut walls: Walls, cells: impl IntoIterator<Item = usize>, is_wall: bool) -> Walls {
        cells.into_iter().filter(|&cell| self.is_free(cell)).for_each(|cell| walls[cell] = is_wall);
        walls
    }

    pub fn next(&self, cell: usize, way: Direction) -> Option<usize> {
        let next = maze_lab::Cell::new(cell / self.cols, cell % self.cols).neighbour(way);
        (next.row < self.rows && next.col < self.cols).then(|| next.row * self.cols + next.col)
    }

    /// The cells that one move could lead to, if they were open.
    pub fn around(&self, cell: usize, diagonals: Diagonals) -> impl Iterator<Item = usize> {
        let ways =
            Direction::ALL.into_iter().filter(move |way| !way.is_diagonal() || diagonals == Diagonals::Free);
        ways.filter_map(move |way| self.next(cell, way))
    }

    pub fn moves(
        &self,
        walls: &[bool],
        cell: usize,
        diagonals: Diagonals,
    ) -> impl Iterator<Item = (Direction, usize)> {
        let open = move |way| self.next(cell, way).filter(|&next| !walls[next]);
        let is_open_beside =
            move |way: Direction, eighths| open(Direction::ALL[(way as usize + eighths) % 8]).is_some();
        let is_allowed = move |&way: &Direction| match diagonals {
            _ if !way.is_diagonal() => true,
            Diagonals::Never => false,
            Diagonals::Strict => is_open_beside(way, 1) && is_open_beside(way, 7),
            Diagonals::Free => true,
        };
        Direction::ALL.into_iter().filter(is_allowed).filter_map(move |way| Some((way, open(way)?)))
    }

    /// The fewest moves from the start to each cell, without ever going the `banned` way.
    pub fn distances(
        &self,
        walls: &[bool],
        diagonals: Diagonals,
        banned: Option<Direction>,
    ) -> Vec<Option<usize>> {
        let (mut distances, mut queue) = (vec![None; walls.len()], VecDeque::from([(self.start, 0)]));
        distances[self.start] = Some(0);
        while let Some((cell, distance)) = queue.pop_front() {
            for (way, next) in self.moves(walls, cell, diagonals) {
                if Some(way) != banned && distances[next].is_none() {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    pub fn fewest_moves(&self, walls: &[bool], diagonals: Diagonals) -> Option<usize> {
        self.distances(walls, diagonals, None)[self.destination]
    }

    /// How many cells a search can get to.
    pub fn reach(&self, walls: &[bool], diagonals: Diagonals) -> usize {
        self.distances(walls, diagonals, None).iter().flatten().count()
    }

    /// A shortest route, from the start. Where there is a choice, it takes a cell that is liked.
    pub fn route(
        &self,
        walls: &[bool],
        diagonals: Diagonals,
        is_liked: impl Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let distances = self.distances(walls, diagonals, None);
        let back = |&cell: &usize| {
            let nearer = distances[cell]?.checked_sub(1)?;
            let all = self.moves(walls, cell, diagonals).filter(|&(_, next)| distances[next] == Some(nearer));
            all.min_by_key(|&(way, next)| (!is_liked(next), way.is_diagonal())).map(|(_, next)| next)
        };
        distances[self.destination]?;
        let mut route: Vec<usize> = std::iter::successors(Some(self.destination), back).collect();
        route.reverse();
        Some(route)
    }

    /// Whether it has so few paths from its start that even a program which tries them all soon ends.
    pub fn is_narrow(&self, walls: &[bool], diagonals: Diagonals) -> bool {
        let (mut taken, mut left) = (walls.to_vec(), 4 * walls.len());
        let exits = |cell| Vec::from_iter(self.moves(walls, cell, diagonals).map(|(_, next)| next));
        let mut path = vec![(self.start, exits(self.start))];
        taken[self.start] = true;
        while let Some((cell, untried)) = path.last_mut().filter(|_| left > 0) {
            match untried.pop() {
                Some(next) if !taken[next] => {
                    (taken[next], left) = (true, left - 1);
                    path.push((next, exits(next)));
                }
                Some(_) => {}
                None => {
                    taken[*cell] = false;
                    path.pop();
                }
            }
        }
        left > 0
    }

    pub fn known(&self, walls: &[bool]) -> KnownMaze {
        let [start, destination] = [self.start, self.destination].map(|end| self.cell(end));
        KnownMaze { cols: self.cols, walls: walls.to_vec(), start, destination }
    }

    pub fn maze(&self, walls: &[bool]) -> Maze {
        let tiles = walls.iter().map(|&is_wall| if is_wall { Tile::Wall } else { Tile::Floor }).collect();
        let [start, destination] =
            [self.start, self.destination].map(|end| maze_lab::Cell::new(end / self.cols, end % self.cols));
        Maze::new(self.rows, self.cols, tiles, start, destination).expect("a shape keeps its ends open")
    }
}
