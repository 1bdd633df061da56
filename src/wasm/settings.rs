//! The settings of a run as JavaScript gives them.

use super::data::{Message, Thrown, Values, convert_all, from_js, to_js};
use super::mazes::{MazeData, maze_from};
use crate::comparison::SharedMovement;
use crate::error::MazeError;
use crate::maze::grid::Diagonals;
use crate::program::{self, Language};
use crate::solvers::Algorithm;
use crate::solvers::options::Options;
use crate::text::values;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A value that has not been checked yet. A number may be negative, or a fraction.
#[derive(Deserialize, Tsify)]
#[tsify(type = "number | Cell | string")]
pub struct Given(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

impl Given {
    /// As a link would spell it, so that a program and a link meet the same checks and errors.
    pub fn spelt(&self) -> String {
        to_text(&self.0)
    }
}

/// The ends of a run, where they are not the maze's own.
#[derive(Deserialize, Tsify)]
pub struct Ends {
    #[tsify(optional)]
    start: Option<Given>,
    #[tsify(optional)]
    destination: Option<Given>,
}

impl Ends {
    pub fn apply(&self, settings: &mut Options) -> Result<(), MazeError> {
        for (name, end) in [("start", &self.start), ("destination", &self.destination)] {
            if let Some(end) = end {
                settings.set(name, &end.spelt())?;
            }
        }
        Ok(())
    }
}

#[derive(Deserialize, Tsify)]
pub struct RunSettings {
    #[tsify(type = "Algorithm")]
    algorithm: String,
    #[tsify(optional)]
    ends: Option<Ends>,
    #[tsify(optional, type = "number")]
    seed: Option<Given>,
    /// Those that the algorithms declare, by name.
    options: Vec<(String, Given)>,
}

pub fn settings_from(given: &Ts<RunSettings>) -> Thrown<Options> {
    let RunSettings { algorithm, ends, seed, options } = from_js(given)?;
    let mut settings = Options::new(Algorithm::named("algorithm", &algorithm)?);
    if let Some(ends) = ends {
        ends.apply(&mut settings)?;
    }
    if let Some(seed) = seed {
        settings.set("seed", &seed.spelt())?;
    }
    for (name, value) in options {
        settings.set(&name, &value.spelt())?;
    }
    Ok(settings)
}

/// What follows from the settings alone, whatever the maze.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    diagonals: Diagonals,
    /// The whole rule of movement, in words.
    movement: Message,
    /// The options that make a difference, each with its value in force.
    options: Spellings,
    /// The key of the pseudocode, if it is not the algorithm's usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    /// The words that fill the gaps in the pseudocode.
    listing_values: Values,
    /// The lines of the pseudocode that are switched off.
    idle_lines: Vec<u8>,
    /// The symbols of the legend that are never drawn.
    idle_symbols: Vec<&'static str>,
    has_chance: bool,
    has_structure: bool,
    /// Whether it can be shown in C and in Python.
    has_program: bool,
    /// The number that its program and its output give the first row and column.
    first_row: isize,
}

/// Options by name, each with a value as a link spells it.
#[derive(Serialize, Tsify)]
pub struct Spellings(pub Vec<(&'static str, String)>);

#[wasm_bindgen(js_name = rulesOf)]
pub fn rules_of(settings: &Ts<RunSettings>) -> Thrown<Ts<Rules>> {
    let settings = settings_from(settings)?;
    let mut listing = (settings.spec().listing)(&settings);
    listing.values.push(("order", settings.order().into()));
    Ok(to_js(Rules {
        diagonals: settings.movement(),
        movement: settings.rule_in_words().into(),
        options: Spellings(settings.in_force()),
        variant: listing.variant,
        listing_values: Values(listing.values),
        idle_lines: listing.idle_lines,
        idle_symbols: listing.idle_symbols,
        has_chance: settings.has_chance(),
        has_structure: (settings.spec().has_structure)(&settings),
        has_program: program::example(&settings, Language::C).is_some(),
        first_row: program::first_row(settings.algorithm),
    }))
}

#[derive(Serialize, Tsify)]
pub struct Definitions(Vec<Message>);

/// What someone who follows the run by hand must know besides its pseudocode.
#[wasm_bindgen(js_name = definitionsOf)]
pub fn definitions_of(settings: &Ts<RunSettings>, has_mud: bool) -> Thrown<Ts<Definitions>> {
    Ok(to_js(Definitions(convert_all(settings_from(settings)?.definitions(has_mud)))))
}

/// The rule of movement that a comparison of these two runs should begin with.
#[wasm_bindgen(js_name = movementFor)]
pub fn movement_for(
    maze: &Ts<MazeData>,
    a: &Ts<RunSettings>,
    b: &Ts<RunSettings>,
) -> Thrown<Ts<SharedMovement>> {
    Ok(to_js(SharedMovement::for_maze(&maze_from(maze)?, &[settings_from(a)?, settings_from(b)?])))
}

/// The options to change so that a run moves by a shared rule.
#[wasm_bindgen(js_name = changesForMovement)]
pub fn changes_for_movement(settings: &Ts<RunSettings>, movement: &str) -> Thrown<Ts<Spellings>> {
    Ok(to_js(Spellings(SharedMovement::named("movement", movement)?.changes_to(&settings_from(settings)?))))
}

/// Throws unless this text, from a link, an attribute or a field, is a value of that setting.
#[wasm_bindgen(js_name = checkSetting)]
pub fn check_setting(name: &str, text: &str) -> Thrown<()> {
    Ok(Options::new(Algorithm::ALL[0]).set(name, text)?)
}

/// A whole number from 0 to `most`, or an error about `option`.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(option: &str, text: &str, most: usize) -> Thrown<usize> {
    Ok(values::read_number(option, text, most)?)
}

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> u32 {
    crate::rng::fresh_seed()
}
