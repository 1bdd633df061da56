//! The JavaScript bindings. They only convert and pass on: no rule lives here.

mod convert;
mod experiments;
mod mazes;
mod practice;
mod runs;

use crate::heap::*;
use crate::{Algorithm, Challenge, Diagonals, DiceKind, Hand, MAX_SIDE, MAX_SPAN, Mark, Options, Order};
use convert::object;
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A release build leaves out the message, and with it all the code that formats one.
#[panic_handler]
fn report_panic(panic: &core::panic::PanicInfo) -> ! {
    let message = if cfg!(debug_assertions) { panic.to_string() } else { "Maze Lab panicked".to_owned() };
    web_sys::console::error_1(&message.into());
    core::arch::wasm32::unreachable()
}

/// The names, defaults and limits that the page builds its menus from.
#[wasm_bindgen]
pub fn catalog() -> JsValue {
    let describe = |&algorithm: &Algorithm| {
        let defaults = Options::new(algorithm);
        object! {
            "name": algorithm.name(),
            "family": algorithm.family(),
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
    let challenge = |challenge: &Challenge| {
        let Options { algorithm, order, .. } = challenge.options();
        object! { "name": challenge.name(), "algorithm": algorithm.name(), "order": order.name() }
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
        "challenges": Challenge::ALL.iter().map(challenge).collect::<Vec<_>>(),
        "round": crate::ROUND,
        "generators": crate::Generator::NAMES,
        "maxSide": MAX_SIDE,
        "maxSpan": MAX_SPAN,
    }
}

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> u32 {
    crate::fresh_seed()
}

/// Throws if any of these settings is bad.
#[wasm_bindgen(js_name = checkOptions)]
pub fn check_options(settings: &str) -> Result<(), JsValue> {
    convert::options_of(settings)?;
    Ok(())
}

/// A whole number from 0 to `most`, or an error about `option`.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(option: &str, text: &str, most: usize) -> Result<usize, JsValue> {
    Ok(crate::options::read_number(option, text, most)?)
}
