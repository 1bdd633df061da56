//! A maze that is known beforehand, and whether a table of symbols holds it.

use crate::trace::Cell;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct KnownMaze {
    pub cols: usize,
    /// In reading order.
    pub walls: Vec<bool>,
    #[tsify(type = "[number, number]")]
    pub start: Cell,
    #[tsify(type = "[number, number]")]
    pub destination: Cell,
}

/// How a table lies on a maze.
pub struct Fit {
    /// The maze's cell that is the table's first.
    pub offset: Cell,
    pub walls: Vec<bool>,
    pub ends: [usize; 2],
}

/// Nothing unless each symbol is always wall or always floor, and the table has all the maze's floor. One of
/// the two may have a border that the other lacks.
pub fn fit<Symbol: Ord + Copy>(symbols: &[Symbol], cols: usize, maze: &KnownMaze) -> Option<Fit> {
    let (rows, maze_rows) = (symbols.len() / cols, maze.walls.len() / maze.cols);
    (rows.abs_diff(maze_rows) <= 2 && cols.abs_diff(maze.cols) <= 2).then_some(())?;
    [[0, 0], [1, 1], [-1, -1], [0, 1], [1, 0]].into_iter().find_map(|offset: Cell| {
        let in_table = |[row, col]: Cell| {
            let [row, col] = [row - offset[0], col - offset[1]].map(|index| index as usize);
            (row < rows && col < cols).then(|| row * cols + col)
        };
        let ends = [in_table(maze.start)?, in_table(maze.destination)?];
        let mut meanings = BTreeMap::new();
        for (index, &is_wall) in maze.walls.iter().enumerate() {
            match in_table([(index / maze.cols) as i32, (index % maze.cols) as i32]) {
                Some(cell) if ends.contains(&cell) => {}
                Some(cell) => (*meanings.entry(symbols[cell]).or_insert(is_wall) == is_wall).then_some(())?,
                None => is_wall.then_some(())?,
            }
        }
        let is_wall =
            |cell| if ends.contains(&cell) { Some(false) } else { meanings.get(&symbols[cell]).copied() };
        let walls: Vec<bool> = (0..symbols.len()).map(is_wall).collect::<Option<_>>()?;
        // A table of numbers that all differ would fit any maze.
        let has_few_symbols = 2 * meanings.len() <= symbols.len();
        let has_both = [true, false].iter().all(|wanted| meanings.values().any(|is_wall| is_wall == wanted));
        (has_few_symbols && has_both).then_some(Fit { offset, walls, ends })
    })
}
