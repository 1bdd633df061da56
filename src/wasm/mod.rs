//! The JavaScript bindings. They only convert and pass on, except that `lessons` reads a lesson's JSON.
//!
//! Whatever crosses is a type that derives `Tsify`, so its TypeScript is generated with the bindings.
//! A name that a user may have typed crosses as a string, so that a wrong one gets a `MazeError`.

mod catalog;
mod checking;
mod data;
mod experiments;
mod frames;
mod lessons;
mod mazes;
mod practice;
mod programs;
mod recordings;
mod runs;
mod settings;
mod solutions;
mod texts;
mod transcripts;

use wasm_bindgen::prelude::*;

/// A panic is logged with its message and its place in the source.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
