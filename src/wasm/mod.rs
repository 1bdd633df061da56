//! The JavaScript bindings. They only convert and pass on: no rule lives here.
//!
//! Whatever crosses is a type that derives `Tsify`, so its TypeScript is generated with the bindings.
//! A name that a user may have typed crosses as a string, so that a wrong one gets a `MazeError`.
//!
//! With `--cfg starter` they are only what the Watch tab needs. The page draws its first board with
//! that small build while the whole one is still on its way.

mod data;
mod frames;
mod mazes;
mod runs;
mod settings;
mod solutions;

#[cfg(not(starter))]
mod catalog;
#[cfg(not(starter))]
mod checking;
#[cfg(not(starter))]
mod experiments;
#[cfg(not(starter))]
mod homework;
#[cfg(not(starter))]
mod practice;
#[cfg(not(starter))]
mod programs;
#[cfg(not(starter))]
mod recordings;
#[cfg(not(starter))]
mod texts;
#[cfg(not(starter))]
mod transcripts;

use wasm_bindgen::prelude::*;

/// A panic is logged with its message and its place in the source.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
