//! The maze as solvers see it: one flat array inside a border of walls, which spares bounds tests.

use crate::heap::*;
use crate::{Cell, Diagonals, Direction, Mark, Maze, Tile};

/// An index into a [`Grid`]. Spots compare in reading order.
pub(crate) type Spot = usize;

pub(crate) struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub diagonals: Diagonals,
    pub tiles: Vec<Tile>,
    offsets: [isize; 8],
}

impl Grid {
    pub fn new(maze: &Maze, diagonals: Diagonals) -> Self {
        let (rows, cols) = (maze.rows(), maze.cols());
        let stride = cols + 2;
        let mut tiles = vec![Tile::Wall; (rows + 2) * stride];
        for (framed, row) in tiles.chunks_mut(stride).skip(1).zip(maze.tiles.chunks(cols)) {
            framed[1..=cols].copy_from_slice(row);
        }
        let offsets = Direction::ALL.map(|direction| {
            let (down, right) = direction.delta();
            down * stride as isize + right
        });
        Self { rows, cols, diagonals, tiles, offsets }
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (cell.row + 1) * (self.cols + 2) + cell.col + 1
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot / (self.cols + 2) - 1, spot % (self.cols + 2) - 1)
    }

    #[inline(always)]
    pub fn next(&self, spot: Spot, direction: Direction) -> Spot {
        spot.wrapping_add_signed(self.offsets[direction as usize])
    }

    #[inline(always)]
    pub fn is_open(&self, spot: Spot) -> bool {
        self.tiles[spot] != Tile::Wall
    }

    /// Whether the rule of movement allows this move.
    #[inline(always)]
    pub fn allows(&self, spot: Spot, direction: Direction) -> bool {
        let open = |direction| self.is_open(self.next(spot, direction));
        match self.diagonals {
            _ if !direction.is_diagonal() => open(direction),
            Diagonals::Never => false,
            Diagonals::Strict => open(direction) && open(direction.turned(1)) && open(direction.turned(7)),
            Diagonals::Free => open(direction),
        }
    }

    /// A run's own copy of the maze, to make its marks in.
    pub fn copy(&self) -> Vec<Mark> {
        let mark = |&tile| if tile == Tile::Wall { Mark::Wall } else { Mark::Open };
        self.tiles.iter().map(mark).collect()
    }

    /// The maze's own rows of an array that has the border.
    pub fn inside<'a, T>(&self, framed: &'a [T]) -> impl Iterator<Item = &'a [T]> + use<'a, T> {
        let cols = self.cols;
        let rows = framed.chunks(cols + 2).skip(1).take(self.rows);
        rows.map(move |row| &row[1..=cols])
    }

    /// The fewest moves between two spots, by flood fill; `None` if there is no route.
    pub fn fewest_moves(&self, from: Spot, to: Spot) -> Option<usize> {
        let mut wet = vec![false; self.tiles.len()];
        let (mut wave, mut next_wave) = (vec![from], Vec::new());
        wet[from] = true;
        let mut moves = 0;
        while !wet[to] {
            for &spot in &wave {
                for direction in Direction::ALL {
                    let next = self.next(spot, direction);
                    if !wet[next] && self.allows(spot, direction) {
                        wet[next] = true;
                        next_wave.push(next);
                    }
                }
            }
            if next_wave.is_empty() {
                return None;
            }
            core::mem::swap(&mut wave, &mut next_wave);
            next_wave.clear();
            moves += 1;
        }
        Some(moves)
    }

    /// The cells of a walk that ends on `end` after `moves`, first cell first.
    pub fn walk_to(&self, end: Spot, moves: &[Direction]) -> Vec<Cell> {
        let mut cells = vec![self.cell(end); moves.len() + 1];
        for (index, direction) in moves.iter().enumerate().rev() {
            cells[index] = cells[index + 1].neighbour(direction.reversed());
        }
        cells
    }
}
