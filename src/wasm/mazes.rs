//! Reading, writing and editing. Each edit returns a new maze, since JavaScript keeps the cells.

use super::convert::{MazeData, ToJs, cell_of, object};
use crate::heap::*;
use crate::numerals::count;
use crate::options::read_number;
use crate::{Endpoints, Format, Maze, MazeError, ReadOptions, Start, Tile};
use wasm_bindgen::prelude::*;

/// Lets the caller refuse a huge text before it is read or copied.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Result<(), JsValue> {
    Ok(crate::text::check_length(bytes as usize)?)
}

#[wasm_bindgen(js_name = readMaze)]
pub fn read_maze(text: &str, invert: bool, endpoints: &str) -> Result<JsValue, JsValue> {
    let endpoints = Endpoints::named("endpoints", endpoints)?;
    let reading = Maze::read(text, ReadOptions { invert, endpoints })?;
    Ok(object! {
        "maze": reading.maze,
        "form": reading.form.name(),
        "rule": reading.rule.map(Endpoints::name),
    })
}

#[wasm_bindgen(js_name = writeMaze)]
pub fn write_maze(maze: &MazeData, format: &str) -> Result<String, JsValue> {
    Ok(maze.to_maze()?.write(Format::named("format", format)?))
}

fn edited(maze: &MazeData, edit: &dyn Fn(&mut Maze) -> Result<(), MazeError>) -> Result<JsValue, JsValue> {
    let mut maze = maze.to_maze()?;
    edit(&mut maze)?;
    Ok(maze.to_js())
}

#[wasm_bindgen]
pub fn paint(maze: &MazeData, from: &[u32], to: &[u32], tile: usize) -> Result<JsValue, JsValue> {
    edited(maze, &|maze| {
        maze.paint(cell_of(from)?, cell_of(to)?, Tile::ALL[tile % Tile::ALL.len()]);
        Ok(())
    })
}

#[wasm_bindgen(js_name = placeEnd)]
pub fn place_end(maze: &MazeData, is_start: bool, cell: &[u32]) -> Result<JsValue, JsValue> {
    let place = if is_start { Maze::place_start } else { Maze::place_destination };
    edited(maze, &|maze| place(maze, cell_of(cell)?))
}

#[wasm_bindgen]
pub fn clear(maze: &MazeData) -> Result<JsValue, JsValue> {
    edited(maze, &|maze| {
        maze.clear();
        Ok(())
    })
}

#[wasm_bindgen(js_name = withGates)]
pub fn with_gates(maze: &MazeData) -> Result<JsValue, JsValue> {
    edited(maze, &Maze::use_gates)
}

/// Moves the ends where these settings say, as a run would: a wall is an error, not opened.
#[wasm_bindgen(js_name = withEnds)]
pub fn with_ends(maze: &MazeData, settings: &str) -> Result<JsValue, JsValue> {
    let options = super::convert::options_of(settings)?;
    edited(maze, &|maze| {
        (maze.start, maze.destination) = maze.ends_for(&options, options.seed.unwrap_or(0))?;
        Ok(())
    })
}

#[wasm_bindgen]
pub fn resize(maze: &MazeData, rows: &str, cols: &str) -> Result<JsValue, JsValue> {
    let (rows, cols) = size_of(rows, cols)?;
    Ok(maze.to_maze()?.resized(rows, cols)?.to_js())
}

#[wasm_bindgen]
pub fn generate(kind: &str, rows: &str, cols: &str, seed: &str) -> Result<JsValue, JsValue> {
    let ((rows, cols), seed) = (size_of(rows, cols)?, read_number("seed", seed, u32::MAX as usize)?);
    Ok(Maze::generate(crate::Generator::named("kind", kind)?, rows, cols, seed as u32)?.to_js())
}

fn size_of(rows: &str, cols: &str) -> Result<(usize, usize), MazeError> {
    // A whole number past the limit is left for the maze to refuse as too large.
    let side = |name, text: &str| count(text).map_or_else(|| read_number(name, text, crate::MAX_SIDE), Ok);
    Ok((side("rows", rows)?, side("cols", cols)?))
}

#[wasm_bindgen(js_name = mazeToLink)]
pub fn maze_to_link(maze: &MazeData) -> Result<String, JsValue> {
    Ok(maze.to_maze()?.to_link())
}

#[wasm_bindgen(js_name = mazeFromLink)]
pub fn maze_from_link(text: &str, ends: &str) -> Result<JsValue, JsValue> {
    let options = super::convert::options_of(ends)?;
    let start = match options.start {
        Start::At(cell) => Some(cell),
        // Any open cell will do until the random one is drawn.
        Start::Random => options.destination,
        Start::OfMaze => None,
    };
    Ok(Maze::from_link(text, start.zip(options.destination))?.to_js())
}
