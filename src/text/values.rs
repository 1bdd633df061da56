//! Numbers and cells, as links, attributes and maze texts spell them.

use crate::error::{ErrorCode, MazeError};
use crate::geometry::Cell;
use crate::message::Value;
use std::ops::RangeInclusive;

/// The number that a run of digits spells, with no sign. One too large to hold is `u64::MAX`,
/// so that it is refused for its size and not for its form.
pub(crate) fn whole_number(text: &str) -> Option<u64> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u64::MAX))
}

/// The same, for a count that is only ever compared with a limit.
pub(crate) fn count(text: &str) -> Option<usize> {
    whole_number(text).map(|number| usize::try_from(number).unwrap_or(usize::MAX))
}

pub(crate) fn read_seed(text: &str) -> Result<u32, MazeError> {
    Ok(read_number("seed", text, u32::MAX as usize)? as u32)
}

pub(crate) fn read_number(option: &str, text: &str, most: usize) -> Result<usize, MazeError> {
    let number = whole_number(text.trim_ascii()).filter(|&number| number <= most as u64);
    number.map(|number| number as usize).ok_or_else(|| bad_number(option, text, 0..=most))
}

pub(crate) fn bad_number(option: &str, text: &str, range: RangeInclusive<usize>) -> MazeError {
    MazeError::bad_option("error.number", option, text)
        .with("least", *range.start())
        .with("most", *range.end())
}

/// Reads `row,col`. Whole numbers that no maze could hold are out of bounds, not malformed.
pub(crate) fn read_cell(option: &str, text: &str) -> Result<Cell, MazeError> {
    let number = |part: &str| match part.trim_ascii().strip_prefix('-') {
        Some(negative) => whole_number(negative).and(Some(u64::MAX)),
        None => whole_number(part.trim_ascii()),
    };
    let pair = text.split_once(',').and_then(|(row, col)| number(row).zip(number(col)));
    let (row, col) = pair.ok_or_else(|| MazeError::bad_option("error.cell", option, text))?;
    match (u16::try_from(row), u16::try_from(col)) {
        (Ok(row), Ok(col)) => Ok(Cell::new(row.into(), col.into())),
        _ => {
            Err(MazeError::new(ErrorCode::OutOfBounds, "error.off-grid").with("value", Value::excerpt(text)))
        }
    }
}
