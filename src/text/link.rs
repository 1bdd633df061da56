//! A maze as the `maze=` value of a link. It states its size first, so that a cut link is noticed.

use super::values::count;
use super::write::digit_rows;
use crate::error::{ErrorCode, MazeError};
use crate::geometry::Cell;
use crate::maze::{Maze, Tile, check_size};

/// Up to this many cells a link can be read and changed by hand.
const READABLE_CELLS: usize = 1024;
const SYMBOLS: &[u8] = b"01~";
/// Each stands for three tiles, the first in its lowest base-3 digit.
const TRIPLES: &[u8] = b"abcdefghijklmnopqrstuvwxyz_";

impl Maze {
    /// Its size and tiles. The ends travel beside them, as `start=` and `destination=`.
    ///
    /// ```
    /// use maze_lab::Maze;
    ///
    /// let maze = Maze::parse("S.#\n#~D")?;
    /// assert_eq!(maze.to_link(), "2x3:001/1~0");
    /// assert_eq!(Maze::from_link("2x3:001/1~0", Some((maze.start(), maze.destination())))?, maze);
    /// # Ok::<(), maze_lab::MazeError>(())
    /// ```
    pub fn to_link(&self) -> String {
        let mut text = format!("{}x{}:", self.rows(), self.cols);
        if self.tiles.len() <= READABLE_CELLS {
            text += &digit_rows(self, "", "/");
            text.pop();
        } else {
            for triple in self.tiles.chunks(3) {
                text.push(TRIPLES[triple.iter().rfold(0, |sum, &tile| sum * 3 + tile as usize)].into());
            }
        }
        text
    }

    /// Reads what [`Maze::to_link`] wrote. A value with no size is any maze text, with `/` between rows.
    pub fn from_link(text: &str, ends: Option<(Cell, Cell)>) -> Result<Self, MazeError> {
        // So short a piece of ours, such as `10`, would pass for a maze of one row.
        let is_piece = ends.is_none() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'x');
        if is_piece || text.contains(':') {
            Self::from_sized_link(text, ends)
        } else {
            Self::parse(&text.replace('/', "\n"))
        }
    }

    fn from_sized_link(text: &str, ends: Option<(Cell, Cell)>) -> Result<Self, MazeError> {
        let damaged = || MazeError::new(ErrorCode::BadLink, "error.cut-link");
        let (size, body) = text.split_once(':').ok_or_else(damaged)?;
        let size = size.split_once('x').and_then(|(rows, cols)| count(rows).zip(count(cols)));
        let (rows, cols) = size.ok_or_else(damaged)?;
        check_size(rows, cols)?;
        let (mut tiles, mut padding) = (Vec::new(), 0);
        for byte in body.bytes().take(2 * rows * cols) {
            let find = |alphabet: &[u8]| alphabet.iter().position(|&known| known == byte);
            if let Some(number) = find(SYMBOLS) {
                tiles.push(Tile::ALL[number]);
            } else if let Some(number) = find(TRIPLES) {
                for place in [1, 3, 9] {
                    tiles.push(Tile::ALL[number / place % 3]);
                }
                padding = 2;
            } else if byte != b'/' || !tiles.len().is_multiple_of(cols) {
                return Err(damaged());
            }
        }
        if !(rows * cols..=rows * cols + padding).contains(&tiles.len()) {
            return Err(damaged());
        }
        tiles.truncate(rows * cols);
        let (start, destination) = ends.ok_or_else(damaged)?;
        Self::new(rows, cols, tiles, start, destination)
    }
}
