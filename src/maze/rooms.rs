//! A lattice of rooms with doors between them, which generators join and then carve into a maze.

use super::{Maze, Tile};
use crate::geometry::Cell;
use crate::rng::Rng;

pub(crate) struct Rooms {
    pub across: usize,
    /// For each room in reading order, a bit per open side: up, right, down, left.
    doors: Vec<u8>,
}

impl Rooms {
    /// As many as fit, a wall apart, in a maze of this size.
    pub fn new(rows: usize, cols: usize) -> Self {
        let across = cols.div_ceil(2);
        Self { across, doors: vec![0; rows.div_ceil(2) * across] }
    }

    pub fn count(&self) -> usize {
        self.doors.len()
    }

    pub fn doors(&self, room: usize) -> u32 {
        self.doors[room].count_ones()
    }

    pub fn beside(&self, room: usize, side: usize) -> Option<usize> {
        let col = room % self.across;
        match side {
            0 => room.checked_sub(self.across),
            1 => (col + 1 < self.across).then_some(room + 1),
            2 => Some(room + self.across).filter(|&below| below < self.count()),
            _ => (col > 0).then(|| room - 1),
        }
    }

    pub fn neighbours(&self, room: usize) -> Vec<usize> {
        let mut rooms = Vec::with_capacity(4);
        for side in 0..4 {
            if let Some(other) = self.beside(room, side) {
                rooms.push(other);
            }
        }
        rooms
    }

    pub fn join(&mut self, room: usize, other: usize) {
        for side in 0..4 {
            if self.beside(room, side) == Some(other) {
                self.doors[room] |= 1 << side;
                self.doors[other] |= 1 << (side ^ 2);
            }
        }
    }

    /// Rooms and walls alternate, which fills only odd sizes. In an even size one wall, drawn at
    /// random, is two cells thick, so that the rooms still reach every edge.
    pub fn carve(&self, maze: &mut Maze, rng: &mut Rng) {
        let mut thick_wall =
            |cells: usize| if cells.is_multiple_of(2) { rng.below(cells / 2 - 1) } else { cells };
        let (thick_row, thick_col) = (thick_wall(maze.rows()), thick_wall(maze.cols));
        let cell = |room: usize| {
            let (row, col) = (room / self.across, room % self.across);
            Cell::new(2 * row + usize::from(row > thick_row), 2 * col + usize::from(col > thick_col))
        };
        maze.tiles.fill(Tile::Wall);
        for end in [maze.start, maze.destination] {
            maze.set(end, Tile::Floor);
        }
        for (room, doors) in self.doors.iter().enumerate() {
            for side in [1, 2] {
                if let Some(other) = self.beside(room, side).filter(|_| doors >> side & 1 == 1) {
                    maze.paint(cell(room), cell(other), Tile::Floor);
                }
            }
        }
        // A side of two cells has one line of rooms, which stops short of the corner.
        maze.paint(cell(self.count() - 1), maze.destination, Tile::Floor);
    }
}
