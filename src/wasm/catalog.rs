//! The names, defaults and limits that the page builds its menus, attributes and links from.
//! The build asks for them once, since the element must know its attributes before the wasm starts.

use super::data::{convert_all, to_js};
use crate::maze::MAX_SIDE;
use crate::maze::generators::Generator;
use crate::maze::grid::Mark;
use crate::practice::challenge::Challenge;
use crate::practice::quiz::ROUND;
use crate::solvers::Algorithm;
use crate::solvers::settings::{Settings, ToSettings};
use crate::solvers::spec::{OptionSpec, Values};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    algorithms: Vec<AlgorithmInfo>,
    /// In the order of their numbers.
    marks: Vec<Mark>,
    generators: Vec<Generator>,
    challenges: Vec<ChallengeInfo>,
    /// The most questions in a round of Predict.
    round: usize,
    max_side: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AlgorithmInfo {
    name: Algorithm,
    family: &'static str,
    is_core: bool,
    path_is_walk: bool,
    options: Vec<OptionInfo>,
    versions: Vec<(&'static str, Vec<(&'static str, &'static str)>)>,
    /// Set if its runs depend on the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<ChanceInfo>,
}

#[derive(Serialize, Tsify)]
pub struct ChanceInfo {
    /// The choices that take the chance out of a run.
    without: Vec<(&'static str, &'static str)>,
    /// The options that then make no difference.
    options: Vec<&'static str>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum OptionInfo {
    Choice { name: &'static str, default: String, choices: Vec<&'static str> },
    Number { name: &'static str, default: String, most: usize },
}

/// A challenge, and the run to break.
#[derive(Serialize, Tsify)]
pub struct ChallengeInfo {
    name: Challenge,
    algorithm: Algorithm,
    options: Vec<(&'static str, String)>,
}

/// A value as a link spells it.
fn spelt(option: &OptionSpec, value: usize) -> String {
    match option.values {
        Values::OneOf(choices) => choices[value].to_owned(),
        Values::UpTo(_) => value.to_string(),
    }
}

impl From<&OptionSpec> for OptionInfo {
    fn from(option: &OptionSpec) -> Self {
        let (name, default) = (option.name, spelt(option, option.default));
        match option.values {
            Values::OneOf(choices) => Self::Choice { name, default, choices: choices.to_vec() },
            Values::UpTo(most) => Self::Number { name, default, most },
        }
    }
}

impl From<&Algorithm> for AlgorithmInfo {
    fn from(&name: &Algorithm) -> Self {
        let spec = name.spec();
        Self {
            name,
            family: spec.family,
            is_core: spec.is_core,
            path_is_walk: spec.path_is_walk,
            options: convert_all(spec.options),
            versions: spec.versions.iter().map(|&(name, choices)| (name, choices.to_vec())).collect(),
            chance: spec.chance.as_ref().map(|chance| ChanceInfo {
                without: chance.without.to_vec(),
                options: chance.options.to_vec(),
            }),
        }
    }
}

impl From<&Challenge> for ChallengeInfo {
    fn from(&name: &Challenge) -> Self {
        let settings: Settings = name.options().to_settings();
        let options = settings.algorithm.spec().options.iter();
        let options = options.map(|option| (option.name, spelt(option, settings.get(option)))).collect();
        Self { name, algorithm: settings.algorithm, options }
    }
}

#[wasm_bindgen]
pub fn catalog() -> Ts<Catalog> {
    to_js(Catalog {
        algorithms: convert_all(Algorithm::ALL),
        marks: Mark::ALL.to_vec(),
        generators: Generator::ALL.to_vec(),
        challenges: convert_all(Challenge::ALL),
        round: ROUND,
        max_side: MAX_SIDE,
    })
}
