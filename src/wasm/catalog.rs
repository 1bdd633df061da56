//! The names, defaults and limits that the page builds its menus, attributes and links from.
//! The build asks for them once, since the element must know its attributes before the wasm starts.

use super::data::{convert_all, to_js};
use super::lessons::{FORMAT_VERSION, LIMITS, Limits};
use crate::comparison::SharedMovement;
use crate::maze::MAX_SIDE;
use crate::maze::generators::Generator;
use crate::maze::grid::Mark;
use crate::practice::challenge::Challenge;
use crate::practice::check::answer::Prints;
use crate::practice::check::expected::{Axes, OutputForm};
use crate::practice::homework::TaskKind;
use crate::practice::homework::route::RouteGoal;
use crate::practice::quiz::ROUND;
use crate::program::Language;
use crate::solvers::Algorithm;
use crate::solvers::routes::MOST_ROUTES;
use crate::solvers::spec::{Choices, DIAGONALS, OptionSpec, Structure, Values};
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
    /// Of lessons, hand-ins and suspend data.
    format_version: u32,
    limits: Limits,
    task_kinds: Vec<TaskKind>,
    kinds_with_step: Vec<TaskKind>,
    /// What a program may be said to print.
    claims: Vec<Prints>,
    route_goals: Vec<RouteGoal>,
    languages: Vec<Language>,
    movements: Vec<SharedMovement>,
    /// The options that a program of any search at all can be held to.
    any_search_options: Vec<&'static str>,
    output_forms: Vec<OutputForm>,
    axes: Vec<Axes>,
    /// The most questions in a round of Predict.
    round: usize,
    max_side: usize,
    most_routes: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AlgorithmInfo {
    name: Algorithm,
    family: &'static str,
    group: &'static str,
    structure: Structure,
    backtracks: bool,
    counts_cost: bool,
    is_core: bool,
    path_is_walk: bool,
    options: Vec<OptionInfo>,
    /// The names of those that its menu keeps behind Advanced.
    rare_options: Vec<&'static str>,
    versions: Vec<(&'static str, Vec<(&'static str, &'static str)>)>,
    presets: Vec<(&'static str, Vec<(&'static str, &'static str)>)>,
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
    Choice {
        name: &'static str,
        choices: Vec<&'static str>,
    },
    Number {
        name: &'static str,
        most: usize,
    },
    /// Directions, in order.
    List {
        name: &'static str,
    },
}

/// A challenge, and the run to break.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeInfo {
    name: Challenge,
    algorithm: Algorithm,
    options: Vec<(&'static str, String)>,
    counts_cost: bool,
}

impl From<&OptionSpec> for OptionInfo {
    fn from(option: &OptionSpec) -> Self {
        let name = option.name;
        match option.values {
            Values::OneOf(choices) => Self::Choice { name, choices: choices.to_vec() },
            Values::UpTo(most) => Self::Number { name, most },
            Values::Directions => Self::List { name },
        }
    }
}

impl From<&Algorithm> for AlgorithmInfo {
    fn from(&name: &Algorithm) -> Self {
        let spec = name.spec();
        let listed =
            |sets: &[(_, Choices)]| sets.iter().map(|&(name, choices)| (name, choices.to_vec())).collect();
        Self {
            name,
            family: spec.family,
            group: spec.group,
            structure: spec.structure,
            backtracks: spec.backtracks,
            is_core: spec.is_core,
            path_is_walk: spec.path_is_walk,
            counts_cost: spec.counts_cost,
            options: convert_all(spec.options),
            rare_options: spec
                .options
                .iter()
                .filter(|option| option.is_rare)
                .map(|option| option.name)
                .collect(),
            versions: listed(spec.versions),
            presets: listed(spec.presets),
            chance: spec.chance.as_ref().map(|chance| ChanceInfo {
                without: chance.without.to_vec(),
                options: chance.options.to_vec(),
            }),
        }
    }
}

impl From<&Challenge> for ChallengeInfo {
    fn from(&name: &Challenge) -> Self {
        let settings = name.options();
        Self {
            name,
            algorithm: settings.algorithm,
            options: settings.in_force(),
            counts_cost: name == Challenge::Mud,
        }
    }
}

#[wasm_bindgen]
pub fn catalog() -> Ts<Catalog> {
    to_js(Catalog {
        algorithms: convert_all(Algorithm::ALL),
        marks: Mark::ALL.to_vec(),
        generators: Generator::ALL.to_vec(),
        challenges: convert_all(Challenge::ALL),
        format_version: FORMAT_VERSION,
        limits: LIMITS,
        task_kinds: TaskKind::ALL.to_vec(),
        kinds_with_step: TaskKind::ALL.iter().copied().filter(|kind| kind.has_step()).collect(),
        claims: Prints::ALL.to_vec(),
        route_goals: RouteGoal::ALL.to_vec(),
        languages: Language::ALL.to_vec(),
        movements: SharedMovement::ALL.to_vec(),
        any_search_options: vec![DIAGONALS.name],
        output_forms: OutputForm::ALL.to_vec(),
        axes: Axes::ALL.to_vec(),
        round: ROUND,
        max_side: MAX_SIDE,
        most_routes: MOST_ROUTES,
    })
}
