//! Writing a maze so that reading it gives the same maze, ends and mud included.

use crate::geometry::Cell;
use crate::maze::ends::Endpoints;
use crate::maze::{Maze, Tile};
use crate::named::named_enum;
use std::fmt;

named_enum! {
    /// The forms of text that are written.
    #[non_exhaustive]
    pub enum Format {
        Digits = "digits",
        Drawing = "drawing",
        CArray = "c-array",
    }
}

impl Maze {
    /// This maze as text.
    ///
    /// ```
    /// use maze_lab::{Format, Maze};
    ///
    /// let maze = Maze::parse("S.#\n#.D")?;
    /// assert_eq!(maze.write(Format::Digits), "0 0 1\n1 0 0\n");
    /// # Ok::<(), maze_lab::MazeError>(())
    /// ```
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Drawing => self.drawing(),
            Format::Digits => digit_rows(self, " ", "\n") + &self.ends_unless_guessable(""),
            Format::CArray => {
                format!("int maze[{}][{}] = {{\n", self.rows(), self.cols)
                    + &rows_of(self, ["0", "1", "'~'"], ["    {", ", ", "},\n"])
                    + "};\n"
                    + &self.ends_unless_guessable("// ")
            }
        }
    }

    fn drawing(&self) -> String {
        // A marker would hide mud or the other marker; then the ends are stated below instead.
        let ends = [self.start, self.destination];
        let marked = ends[0] != ends[1] && ends.iter().all(|&end| self.tile(end) == Tile::Floor);
        let mut text = String::with_capacity(self.tiles.len() + self.rows());
        for (row, tiles) in self.tiles.chunks(self.cols).enumerate() {
            text.extend(tiles.iter().enumerate().map(|(col, &tile)| match Cell::new(row, col) {
                cell if marked && cell == self.start => 'S',
                cell if marked && cell == self.destination => 'D',
                _ => ['.', '#', '~'][tile as usize],
            }));
            text.push('\n');
        }
        if marked { text } else { text + &self.ends("") }
    }

    /// Digits stay bare where they can, since course programs read them with `scanf`.
    fn ends_unless_guessable(&self, prefix: &str) -> String {
        let mut guessed = self.clone();
        let same = guessed.choose_ends(None, None, Endpoints::Auto).is_ok() && guessed == *self;
        if same { String::new() } else { self.ends(prefix) }
    }

    fn ends(&self, prefix: &str) -> String {
        let line = |name, Cell { row, col }| format!("{prefix}{name}={row},{col}\n");
        line("start", self.start) + &line("destination", self.destination)
    }
}

pub(crate) fn digit_rows(maze: &Maze, between: &str, after: &str) -> String {
    rows_of(maze, ["0", "1", "~"], ["", between, after])
}

fn rows_of(maze: &Maze, symbols: [&str; 3], [before, between, after]: [&str; 3]) -> String {
    let mut text = String::new();
    for row in maze.tiles.chunks(maze.cols) {
        for (col, &tile) in row.iter().enumerate() {
            text += if col == 0 { before } else { between };
            text += symbols[tile as usize];
        }
        text += after;
    }
    text
}

/// The maze as a drawing.
impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.drawing())
    }
}
