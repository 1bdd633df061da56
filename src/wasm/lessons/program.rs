//! The shape of a page's program, which a student fills in, mends or writes.

use super::file::{LIMITS, no_object, read_flag};
use super::json::Json;
use crate::error::{ErrorCode::BadLesson, MazeError};
use crate::maze::grid::Diagonals;
use crate::named::named_enum;
use crate::practice::check::answer::Prints;
use js_sys::{Array, Object};
use serde::Serialize;
use std::ops::Not;
use tsify::Tsify;

named_enum! {
    pub enum ProgramLanguage {
        C = "c",
        Cpp = "cpp",
        Python = "python",
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramData {
    language: ProgramLanguage,
    /// Its source, in pieces that are locked and open by turns. The first and the last are locked, and may be empty.
    #[tsify(type = "string[]")]
    parts: Json,
    #[tsify(type = "string")]
    input: Json,
    #[tsify(type = "Record<string, string>")]
    files: Json,
    prints: Prints,
    /// If it is absent, the program may move in four directions or in eight.
    #[serde(skip_serializing_if = "Option::is_none")]
    diagonals: Option<Diagonals>,
    #[serde(skip_serializing_if = "Not::not")]
    #[tsify(optional)]
    has_route: bool,
}

impl ProgramData {
    pub(super) fn read(given: &Json) -> Result<Option<Self>, MazeError> {
        if given.is_absent_or_null() {
            return Ok(None);
        }
        let (parts, input, files) =
            (given.get("parts"), given.get("input").or(""), given.get("files").or(Object::new()));
        let data = files.values().ok_or_else(|| no_object("files"))?.into_iter().chain([input.clone()]);
        let texts = parts.items(2 * LIMITS.gaps + 1).filter(|parts| parts.len() > 1 && parts.len() % 2 == 1);
        if !texts.is_some_and(|texts| Json::are_texts_within(texts, LIMITS.source_bytes)) {
            let error = MazeError::new(BadLesson, "error.parts");
            return Err(error.with("gaps", LIMITS.gaps).with("most", LIMITS.source_bytes / 1000));
        }
        if !Json::are_texts_within(data, LIMITS.data_bytes) {
            return Err(
                MazeError::new(BadLesson, "error.long-data").with("most", LIMITS.data_bytes / 1_000_000)
            );
        }
        let diagonals = Some(given.get("diagonals")).filter(|name| !name.is_absent_or_null());
        Ok(Some(Self {
            language: ProgramLanguage::named("language", &given.get("language").name())?,
            parts,
            input,
            files,
            prints: Prints::named("prints", &given.get("prints").name())?,
            diagonals: diagonals.map(|name| Diagonals::named("diagonals", &name.name())).transpose()?,
            has_route: read_flag(given, "hasRoute")?,
        }))
    }

    /// All that an answer's score depends on.
    pub(super) fn substance(&self) -> Array {
        let locked = self.parts.items(usize::MAX).into_iter().flatten().step_by(2).map(|part| part.0);
        let claim = [self.language.name(), self.prints.name(), self.diagonals.map_or("", Diagonals::name)];
        let data = [self.input.0.clone(), self.files.0.clone(), self.has_route.into()];
        locked.chain(claim.map(Into::into)).chain(data).collect()
    }

    pub(super) fn gaps(&self) -> usize {
        self.parts.items(usize::MAX).map_or(0, |parts| parts.len() / 2)
    }
}
