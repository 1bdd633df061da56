//! The JavaScript bindings. They only convert and pass on: no rule lives here.

mod convert;
mod mazes;
mod runs;

use crate::{Algorithm, Diagonals, DiceKind, Hand, MAX_SIDE, MAX_SPAN, MAX_TEXT, Mark, Options, Order};
use convert::{ToJs, object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// The names, defaults and limits that the page builds its menus from.
#[wasm_bindgen]
pub fn catalog() -> JsValue {
    let describe = |&algorithm: &Algorithm| {
        let defaults = Options::new(algorithm);
        object! {
            "name": algorithm.name(),
            "options": algorithm.spec().options,
            "defaults": object! {
                "diagonals": defaults.movement().name(),
                "reach": defaults.reach,
                "memory": defaults.memory,
                "hand": defaults.hand.name(),
                "order": defaults.order.name(),
                "dice": defaults.dice.name(),
            },
        }
    };
    object! {
        "algorithms": Algorithm::ALL.iter().map(describe).collect::<Vec<_>>(),
        "choices": object! {
            "diagonals": Diagonals::NAMES,
            "hand": Hand::NAMES,
            "order": Order::NAMES,
            "dice": DiceKind::NAMES,
        },
        "marks": Mark::NAMES,
        "maxSide": MAX_SIDE,
        "maxSpan": MAX_SPAN,
        "maxText": MAX_TEXT,
    }
}

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> u32 {
    crate::fresh_seed()
}

/// Throws if any of these settings is bad.
#[wasm_bindgen(js_name = checkOptions)]
pub fn check_options(settings: Vec<String>) -> Result<(), JsValue> {
    convert::options_of(&settings)?;
    Ok(())
}

/// A whole number from 0 to `most`, or an error about `option`.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(option: &str, text: &str, most: usize) -> Result<usize, JsValue> {
    Ok(crate::options::read_number(option, text, most)?)
}

#[wasm_bindgen(js_name = readCell)]
pub fn read_cell(option: &str, text: &str) -> Result<JsValue, JsValue> {
    Ok(crate::options::read_cell(option, text)?.to_js())
}
