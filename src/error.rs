//! The one error type.

use crate::message::{Message, Value};
use crate::named::named_enum;
use std::fmt;

named_enum! {
    /// The kind of a [`MazeError`]. Its name is stable.
    #[non_exhaustive]
    pub enum ErrorCode {
        BadOption = "bad-option",
        OutOfBounds = "out-of-bounds",
        OnWall = "on-wall",
        SameCell = "same-cell",
        NoExit = "no-exit",
        Empty = "empty",
        TooLarge = "too-large",
        RaggedRow = "ragged-row",
        UnknownSymbol = "unknown-symbol",
        DuplicateMarker = "duplicate-marker",
        SizeMismatch = "size-mismatch",
        BadLink = "bad-link",
        /// Only the page reads lessons and hand-ins.
        BadLesson = "bad-lesson",
        BadHandIn = "bad-hand-in",
    }
}

/// The errors that some caller treats apart from the others of their code.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub(crate) enum ErrorDetail {
    /// The text is refused only until one of its mazes is picked.
    SeveralMazes,
    /// A program's `x` could be the row or the column.
    XOrY,
    /// The ends could be counted from 0 or from 1.
    EndsCounting,
    /// A row of an array is worked out, and not spelt out.
    ComputedRow,
    /// The file is no hand-in at all, and not a faulty one.
    #[cfg(feature = "bindings")]
    NoHandIn,
}

/// Why some input was refused.
///
/// ```
/// use maze_lab::{ErrorCode, Maze};
///
/// let error = Maze::parse("1 1 1\n0 7 0").unwrap_err();
/// assert_eq!(error.code, ErrorCode::UnknownSymbol);
/// assert_eq!(error.to_string(), r#"unknown-symbol at line 2, column 3; symbol: "7""#);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MazeError(Box<ErrorInfo>);

/// The fields of a [`MazeError`]. They are boxed, so that every `Result` stays small.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ErrorInfo {
    pub code: ErrorCode,
    /// The exact cause and its values.
    pub message: Message,
    /// The line and column in a text, both from 1.
    pub place: Option<(usize, usize)>,
    pub(crate) detail: Option<ErrorDetail>,
}

impl std::ops::Deref for MazeError {
    type Target = ErrorInfo;

    fn deref(&self) -> &ErrorInfo {
        &self.0
    }
}

impl MazeError {
    pub(crate) fn new(code: ErrorCode, key: &'static str) -> Self {
        Self(Box::new(ErrorInfo { code, message: Message::new(key), place: None, detail: None }))
    }

    pub(crate) fn bad_option(key: &'static str, option: &str, value: &str) -> Self {
        Self::new(ErrorCode::BadOption, key)
            .with("option", Value::excerpt(option))
            .with("value", Value::excerpt(value))
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.message.values.push((name, value.into()));
        self
    }

    pub(crate) fn detailed(mut self, detail: ErrorDetail) -> Self {
        self.0.detail = Some(detail);
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.place = Some((line, column));
        self
    }
}

impl fmt::Display for MazeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.code.name())?;
        if let Some((line, column)) = self.place {
            write!(out, " at line {line}, column {column}")?;
        }
        let mut values = self.message.values.iter();
        values.try_for_each(|(name, value)| write!(out, "; {name}: {value}"))
    }
}

impl std::error::Error for MazeError {}

/// The place of `text` among `choices`, or a `bad-option` error about `option`.
pub(crate) fn position_among(choices: &[&str], option: &str, text: &str) -> Result<usize, MazeError> {
    let found = choices.iter().position(|choice| *choice == text);
    found.ok_or_else(|| {
        MazeError::bad_option("error.choice", option, text).with("choices", choices.join(", "))
    })
}
