//! Putting another maze where a program's own is: in its input, in one of its files, or in a literal.

use super::shape::{Shape, Walls};
use super::terms::{KnownMaze, Overwrite, Texts};
use crate::maze::layer::Layer;
use crate::maze::{Grids, tally};
use crate::trace::{Cell, Step, Trace};
use maze_lab::conventions::{Places, tables_in};
use std::collections::BTreeMap;

/// A table that holds the program's maze.
struct Home {
    /// Its place among the program's texts.
    text: usize,
    places: Places,
    /// A cell with the commonest symbol for floor, and one with that for wall.
    samples: [usize; 2],
    /// For a literal that is compiled: the step at which its grid is overwritten, and that grid.
    grid: Option<(Step, u32)>,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unfed {
    /// None of its texts has the maze.
    NoTable,
    /// Its literal does not become a grid of its own.
    NoGrid,
    /// It has a symbol that may mean something to the program, such as a key.
    OtherSymbol,
}

/// How a table lies on a maze.
pub struct Fit {
    /// The maze's cell that is the table's first.
    pub offset: Cell,
    pub walls: Walls,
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
        let walls: Walls = (0..symbols.len()).map(is_wall).collect::<Option<_>>()?;
        // A table of numbers that all differ would fit any maze.
        let has_few_symbols = 2 * meanings.len() <= symbols.len();
        let has_both = [true, false].iter().all(|wanted| meanings.values().any(|is_wall| is_wall == wanted));
        (has_few_symbols && has_both).then_some(Fit { offset, walls, ends })
    })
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
        let (mut homes, mut first, mut others) = (Vec::new(), None::<(Fit, usize)>, Vec::new());
        let mut unfed = Unfed::NoTable;
        // The source comes last, since a maze that is read from elsewhere may be repeated in a comment.
        for (at, text) in texts.all().enumerate() {
            for places in tables_in(text) {
                let symbols: Vec<&str> = places.cells.iter().map(|cell| &text[cell.clone()]).collect();
                let is_like_first =
                    |own: &Fit| first.as_ref().is_none_or(|(first, _)| first.walls == own.walls);
                let Some(fit) = fit(&symbols, places.cols, maze).filter(is_like_first) else {
                    others.extend(
                        (symbols.len() >= 3 * places.cols && places.cols >= 3).then(|| tally(symbols)),
                    );
                    continue;
                };
                let mut home = Home { text: at, samples: samples(&symbols, &fit)?, places, grid: None };
                if is_compiled && at == texts.source_place() {
                    home.grid = grid_of(&home, &fit, text, trace, grids, homes.is_empty());
                    if home.grid.is_none() {
                        unfed = Unfed::NoGrid;
                        continue;
                    }
                }
                first.get_or_insert((fit, home.places.cols));
                homes.push(home);
            }
        }
        let (Fit { walls, ends, .. }, cols) = first.ok_or(unfed)?;
        let text = texts.all().nth(homes[0].text).unwrap_or_default();
        let symbols = homes[0].samples.map(|cell| &text[homes[0].places.cells[cell].clone()]);
        let has_other_maze = others.iter().any(|counts| {
            symbols.iter().all(|symbol| counts.iter().take(3).any(|count| count.0 == *symbol && count.1 > 2))
        });
        Ok(Self { shape: Shape::of(&walls, cols, ends), own: walls, homes, has_other_maze, texts })
    }

    /// Only the cells that differ from the program's own are touched, so the rest keep their symbols.
    pub fn give(&self, walls: &[bool]) -> (Texts, Vec<Overwrite>) {
        let (mut texts, mut overwrites) = (self.texts.clone(), Vec::new());
        // From the last table to the first, so that the places of the earlier ones stay true.
        for home in self.homes.iter().rev() {
            let sample = |cell: usize| match walls[cell] {
                true if self.own[cell] => cell,
                _ if self.shape.is_end(cell) => cell,
                is_wall => home.samples[usize::from(is_wall)],
            };
            if let Some((step, grid)) = home.grid {
                let copies = (0..walls.len())
                    .flat_map(|cell| [cell, sample(cell)])
                    .flat_map(|cell| self.shape.cell(cell));
                overwrites.push(Overwrite { step, grid, copies: copies.collect() });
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

fn samples(symbols: &[&str], Fit { walls, ends, .. }: &Fit) -> Result<[usize; 2], Unfed> {
    let of_kind =
        |is_wall| (0..walls.len()).filter(move |cell| walls[*cell] == is_wall && !ends.contains(cell));
    let counts = [false, true].map(|is_wall| tally(of_kind(is_wall).map(|cell| symbols[cell])));
    if counts[0].iter().skip(1).any(|count| count.1 == 1) {
        return Err(Unfed::OtherSymbol);
    }
    let sample =
        |is_wall: bool| of_kind(is_wall).find(|&cell| symbols[cell] == counts[usize::from(is_wall)][0].0);
    Ok([false, true].map(|is_wall| sample(is_wall).expect("a table that fits has both")))
}

fn lines_of(Places { cells, .. }: &Places, source: &str) -> [u32; 2] {
    [&cells[0], &cells[cells.len() - 1]].map(|cell| 1 + source[..cell.start].matches('\n').count() as u32)
}

/// The grid that a literal becomes, and the first step that finds it whole.
fn grid_of(
    home: &Home,
    table: &Fit,
    source: &str,
    trace: &Trace,
    grids: &Grids,
    is_only_home: bool,
) -> Option<(Step, u32)> {
    /// A declaration may begin a few lines before its first cell.
    const SLACK: u32 = 3;
    let ([first, last], cols) = (lines_of(&home.places, source), home.places.cols);
    let is_near = |line: u32| (first.saturating_sub(SLACK)..=last + SLACK).contains(&line);
    let [start, destination] = table.ends.map(|end| [(end / cols) as i32, (end % cols) as i32]);
    let maze = KnownMaze { cols, walls: table.walls.clone(), start, destination };
    let holds = |layer: Layer, step| {
        let rows = layer.rows(trace, step);
        let cells: Option<Vec<_>> =
            (0..maze.walls.len()).map(|cell| rows.get(cell / cols)?.get(cell % cols).copied()).collect();
        cells.and_then(|cells| fit(&cells, cols, &maze)).is_some_and(|fit| fit.offset == [0, 0])
    };
    let after_literal = Vec::from_iter(
        (2..=trace.last_step()).filter(|&step| is_near(trace.line(step - 1))).take(4 * maze.walls.len()),
    );
    let layers = grids.named.iter().flat_map(|&grid| Layer::all_of(trace, grid, grids.first_use(grid)));
    let whole = layers.filter_map(|layer| {
        let object = trace.object(layer.grid);
        let steps = [object.born.max(1)]
            .into_iter()
            .chain(after_literal.iter().copied().filter(|&step| step > object.born));
        let is_past =
            |&step: &Step| !(first..=last).contains(&trace.line(step)) && trace.line(step) != object.line;
        let step = steps.filter(is_past).take(40).find(|&step| holds(layer, (step - 1).max(object.born)))?;
        (is_only_home || is_near(object.line)).then_some((!is_near(object.line), step, layer.grid))
    });
    whole.min().map(|(_, step, grid)| (step, grid))
}
