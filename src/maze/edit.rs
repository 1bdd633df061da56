//! Changing a maze. Every edit leaves both ends on open cells.

use super::{Maze, Tile};
use crate::error::MazeError;
use crate::geometry::Cell;

impl Maze {
    /// Lays `tile` along the straight line between two cells, without gaps.
    /// It passes over the two ends, and takes a cell outside the grid as the nearest one inside.
    pub fn paint(&mut self, from: Cell, to: Cell, tile: Tile) {
        let (from, to) = (self.nearest(from), self.nearest(to));
        let (rows, cols) = from.gap(to);
        let toward = |here: usize, there| if here < there { here + 1 } else { here - 1 };
        let mut cell = from;
        loop {
            if cell != self.start && cell != self.destination {
                self.set(cell, tile);
            }
            if cell == to {
                return;
            }
            // One axis at a time, so that not even a diagonal move slips through a drawn wall.
            let (rows_done, cols_done) = from.gap(cell);
            if (2 * rows_done + 1) * cols < (2 * cols_done + 1) * rows {
                cell.row = toward(cell.row, to.row);
            } else {
                cell.col = toward(cell.col, to.col);
            }
        }
    }

    /// Moves the start. On a wall it opens the wall.
    pub fn place_start(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.start = self.open_up(cell)?;
        Ok(())
    }

    /// Moves the destination. On a wall it opens the wall.
    pub fn place_destination(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.destination = self.open_up(cell)?;
        Ok(())
    }

    /// This maze cut or extended with floor. An end that falls outside moves to the nearest cell.
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self, MazeError> {
        let mut resized = Self::empty(rows, cols)?;
        let shared = cols.min(self.cols);
        for (new, old) in resized.tiles.chunks_mut(cols).zip(self.tiles.chunks(self.cols)) {
            new[..shared].copy_from_slice(&old[..shared]);
        }
        let (start, mut destination) = (resized.nearest(self.start), resized.nearest(self.destination));
        if start == destination && self.start != self.destination {
            let corner = resized.destination;
            destination = if start == corner { resized.start } else { corner };
        }
        resized.place_start(start)?;
        resized.place_destination(destination)?;
        Ok(resized)
    }

    /// Removes every wall and all mud.
    pub fn clear(&mut self) {
        self.tiles.fill(Tile::Floor);
    }

    fn nearest(&self, cell: Cell) -> Cell {
        Cell::new(cell.row.min(self.rows() - 1), cell.col.min(self.cols - 1))
    }

    fn open_up(&mut self, cell: Cell) -> Result<Cell, MazeError> {
        self.check_inside(cell)?;
        if self.is_wall(cell) {
            self.set(cell, Tile::Floor);
        }
        Ok(cell)
    }
}
