//! Making and editing mazes. Each edit returns a new maze, since JavaScript keeps the cells.

use super::data::{Cell, Thrown, from_js, to_js};
use super::settings::{Ends, Given};
use crate::error::MazeError;
use crate::maze::ends::Start;
use crate::maze::generators::Generator;
use crate::maze::{MAX_SIDE, Maze, Tile};
use crate::solvers::Algorithm;
use crate::solvers::options::Options;
use crate::text::values::{bad_number, count, read_seed};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Never changed in place: an edit gives a new one.
#[derive(Serialize, Deserialize, Tsify)]
pub struct MazeData {
    rows: usize,
    cols: usize,
    /// In reading order: 0 floor, 1 wall, 2 mud.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    tiles: Uint8Array,
    start: Cell,
    destination: Cell,
}

impl From<Maze> for MazeData {
    fn from(maze: Maze) -> Self {
        let numbers: Vec<u8> = maze.tiles().iter().map(|&tile| tile as u8).collect();
        Self {
            rows: maze.rows(),
            cols: maze.cols(),
            tiles: numbers[..].into(),
            start: maze.start().into(),
            destination: maze.destination().into(),
        }
    }
}

pub fn maze_from(data: &Ts<MazeData>) -> Thrown<Maze> {
    let MazeData { rows, cols, tiles, start, destination } = from_js(data)?;
    let tiles = tiles.to_vec().into_iter().map(tile_from).collect();
    Ok(Maze::new(rows, cols, tiles, start.into(), destination.into())?)
}

fn tile_from(number: u8) -> Tile {
    Tile::ALL[usize::from(number).min(Tile::ALL.len() - 1)]
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Paint {
        from: Cell,
        to: Cell,
        tile: u8,
    },
    /// Like `Destination`, it opens the wall that it lands on.
    Start(Cell),
    Destination(Cell),
    /// Moves the ends as a run with this seed would: a wall is an error, and is not opened.
    Ends(Ends, u32),
    Gates,
    Clear,
    Resize {
        rows: Given,
        cols: Given,
    },
}

#[wasm_bindgen(js_name = editMaze)]
pub fn edit_maze(maze: &Ts<MazeData>, edit: &Ts<Edit>) -> Thrown<Ts<MazeData>> {
    let mut maze = maze_from(maze)?;
    match from_js(edit)? {
        Edit::Paint { from, to, tile } => maze.paint(from.into(), to.into(), tile_from(tile)),
        Edit::Start(cell) => maze.place_start(cell.into())?,
        Edit::Destination(cell) => maze.place_destination(cell.into())?,
        Edit::Ends(ends, seed) => {
            let Options { start, destination, .. } = read_ends(&ends)?;
            (maze.start, maze.destination) = maze.ends_for(start, destination, seed)?;
        }
        Edit::Gates => maze.use_gates()?,
        Edit::Clear => maze.clear(),
        Edit::Resize { rows, cols } => maze = maze.resized(side("rows", &rows)?, side("cols", &cols)?)?,
    }
    Ok(to_js(maze.into()))
}

#[derive(Deserialize, Tsify)]
pub struct Recipe {
    kind: String,
    rows: Given,
    cols: Given,
    seed: Given,
}

#[wasm_bindgen(js_name = generateMaze)]
pub fn generate_maze(recipe: &Ts<Recipe>) -> Thrown<Ts<MazeData>> {
    let Recipe { kind, rows, cols, seed } = from_js(recipe)?;
    let (rows, cols, seed) = (side("rows", &rows)?, side("cols", &cols)?, read_seed(&seed.spelt())?);
    Ok(to_js(Maze::generate(Generator::named("kind", &kind)?, rows, cols, seed)?.into()))
}

/// A whole number past the limit is left for the maze to refuse as too large.
fn side(name: &str, given: &Given) -> Result<usize, MazeError> {
    let text = given.spelt();
    count(&text).ok_or_else(|| bad_number(name, &text, 1..=MAX_SIDE))
}

fn read_ends(ends: &Ends) -> Result<Options, MazeError> {
    let mut settings = Options::new(Algorithm::ALL[0]);
    ends.apply(&mut settings)?;
    Ok(settings)
}

#[wasm_bindgen(js_name = mazeToLink)]
pub fn maze_to_link(maze: &Ts<MazeData>) -> Thrown<String> {
    Ok(maze_from(maze)?.to_link())
}

#[wasm_bindgen(js_name = mazeFromLink)]
pub fn maze_from_link(text: &str, ends: &Ts<Ends>) -> Thrown<Ts<MazeData>> {
    let Options { start, destination, .. } = read_ends(&from_js(ends)?)?;
    let start = match start {
        Start::At(cell) => Some(cell),
        // Any open cell will do until the random one is drawn.
        Start::Random => destination,
        Start::OfMaze => None,
    };
    Ok(to_js(Maze::from_link(text, start.zip(destination))?.into()))
}
