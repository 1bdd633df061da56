//! Putting another maze where a program's own is: in its input, in one of its files, or in a literal.

use super::literal::{self, Literal};
use super::shape::{Shape, Walls};
use super::terms::{Overwrite, Texts};
use crate::maze::known::{KnownMaze, fit};
use crate::maze::{Grids, tally};
use crate::trace::Trace;
use maze_lab::Diagonals;
use maze_lab::conventions::{Places, tables_in};

/// A table that holds the program's maze.
struct Home {
    /// Its place among the program's texts.
    text: usize,
    places: Places,
    /// A cell with the commonest symbol for floor, and one with that for wall.
    samples: [usize; 2],
    /// Set if it is compiled.
    literal: Option<Literal>,
}

pub struct Feed {
    texts: Texts,
    homes: Vec<Home>,
    pub shape: Shape,
    /// The maze as the table has it, which may lack a border that the program adds.
    pub own: Walls,
    /// Whether a text has another table with the same two symbols.
    pub has_other_maze: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unfed {
    /// None of its texts has the maze.
    NoTable,
    /// Its literal does not become a grid of its own.
    NoGrid,
    /// No code that runs has any use for its literal.
    Unused,
    /// It has a symbol that may mean something to the program, such as a key.
    OtherSymbol(String),
}

impl Feed {
    /// `trace` is of a run on the program's own maze.
    pub fn find(
        texts: Texts,
        is_compiled: bool,
        maze: &KnownMaze,
        trace: &Trace,
        grids: &Grids,
    ) -> Result<Self, Unfed> {
        let (mut homes, mut first, mut unfed) = (Vec::new(), None::<(Shape, Walls)>, Unfed::NoTable);
        let (mut own_symbols, mut others) = (Vec::new(), Vec::new());
        // The source comes last, since a maze that is read from elsewhere may be repeated in a comment.
        for (at, text) in texts.all().enumerate() {
            let is_literal = is_compiled && at == texts.source_place();
            for places in tables_in(text) {
                let symbols = Vec::from_iter(places.cells.iter().map(|cell| &text[cell.clone()]));
                let held = match places.cols {
                    Some(cols) => fit(&symbols, cols, maze)
                        .map(|fit| (Shape::of(&fit.walls, cols, fit.ends), fit.walls)),
                    // C fills short rows up with zeros, so only the grid shows what such a literal holds.
                    None => (is_literal && 3 * symbols.len() > maze.walls.len())
                        .then(|| (Shape::of_known(maze), maze.walls.clone())),
                };
                let Some((shape, walls)) =
                    held.filter(|held| first.as_ref().is_none_or(|first| first.1 == held.1))
                else {
                    others.extend(
                        places
                            .cols
                            .filter(|&cols| cols > 2 && symbols.len() > 2 * cols)
                            .map(|_| tally(symbols)),
                    );
                    continue;
                };
                let is_sure = homes.is_empty() && places.cols.is_some();
                let literal = is_literal
                    .then(|| literal::find(lines_of(&places, text), &shape.known(&walls), trace, grids));
                let literal = literal.flatten().filter(|literal| is_sure || literal.is_declared);
                if is_literal && literal.is_none() {
                    if is_sure {
                        unfed = if literal::is_used(lines_of(&places, text), trace) {
                            Unfed::NoGrid
                        } else {
                            Unfed::Unused
                        };
                    }
                    continue;
                }
                let symbol = |cell| places.cols.map_or("", |_| symbols[cell]);
                let samples = samples(symbol, &shape, &walls)?;
                own_symbols.extend(samples.map(symbol));
                first.get_or_insert((shape, walls));
                homes.push(Home { text: at, places, samples, literal });
            }
        }
        let (shape, own) = first.ok_or(unfed)?;
        let has_other_maze = others.iter().any(|counts| {
            own_symbols
                .iter()
                .all(|symbol| counts.iter().take(3).any(|count| count.0 == *symbol && count.1 > 2))
        });
        Ok(Self { shape, own, homes, has_other_maze, texts })
    }

    /// A wall that stays a wall keeps its symbol, and so do the ends.
    pub fn give(&self, walls: &[bool]) -> (Texts, Vec<Overwrite>) {
        let (mut texts, mut overwrites) = (self.texts.clone(), Vec::new());
        // From the last table to the first, so that the places of the earlier ones stay true.
        for home in self.homes.iter().rev() {
            let sample = |cell: usize| match walls[cell] && self.own[cell] || self.shape.is_end(cell) {
                true => cell,
                false => home.samples[usize::from(walls[cell])],
            };
            if let Some(Literal { step, grid, .. }) = home.literal {
                let pairs = (0..walls.len()).flat_map(|cell| [cell, sample(cell)]);
                overwrites.push(Overwrite {
                    step,
                    grid,
                    copies: pairs.flat_map(|cell| self.shape.cell(cell)).collect(),
                });
                continue;
            }
            let (text, cells) = (texts.nth_mut(home.text), &home.places.cells);
            let (mut written, mut done) = (String::new(), 0);
            for (cell, place) in cells.iter().enumerate() {
                written.extend([&text[done..place.start], &text[cells[sample(cell)].clone()]]);
                done = place.end;
            }
            *text = written + &text[done..];
        }
        (texts, overwrites)
    }

    /// The first and the last line of the source's literal, if the maze is in one.
    pub fn literal_lines(&self) -> Option<[u32; 2]> {
        let home = self.homes.iter().find(|home| home.text == self.texts.source_place())?;
        Some(lines_of(&home.places, &self.texts.source))
    }
}

fn samples<'a>(
    symbol: impl Fn(usize) -> &'a str,
    shape: &Shape,
    walls: &[bool],
) -> Result<[usize; 2], Unfed> {
    let of_kind =
        |is_wall| (0..walls.len()).filter(move |&cell| walls[cell] == is_wall && !shape.is_end(cell));
    let counts = [false, true].map(|is_wall| tally(of_kind(is_wall).map(&symbol)));
    let reached = shape.distances(walls, Diagonals::Never, None);
    let is_lone = |&cell: &usize| reached[cell].is_some() && counts[0][1..].contains(&(symbol(cell), 1));
    if let Some(cell) = of_kind(false).find(is_lone) {
        return Err(Unfed::OtherSymbol(symbol(cell).trim_matches(['"', '\'']).into()));
    }
    let sample =
        |is_wall: bool| of_kind(is_wall).find(|&cell| symbol(cell) == counts[usize::from(is_wall)][0].0);
    sample(false).zip(sample(true)).map(Into::into).ok_or(Unfed::NoTable)
}

fn lines_of(Places { cells, .. }: &Places, source: &str) -> [u32; 2] {
    [&cells[0], &cells[cells.len() - 1]].map(|cell| 1 + source[..cell.start].matches('\n').count() as u32)
}
