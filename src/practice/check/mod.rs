//! Check my program: is this what a correct program prints? A false accusation is the worst fault, and a
//! false pass the next.
//!
//! `read` cuts the text into parts and finds the ways to read each. `marking` holds a part against the
//! `rules` of each program that would do, and `verdict` puts the parts together. `report` says why it is
//! right or wrong, with `matches` and `causes`, and `unread` says why it is neither.

mod causes;
pub(crate) mod details;
pub(crate) mod expected;
mod marking;
mod matches;
mod other_maze;
pub(crate) mod read;
mod replay;
mod report;
mod rules;
pub(crate) mod slices;
mod unread;
mod verdict;

use super::Verdict;
use crate::error::{ErrorCode, MazeError};
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::maze::ends::Start;
use crate::message::Message;
use crate::named::named_enum;
use crate::solvers::Algorithm;
use crate::solvers::settings::{Settings, ToSettings};
use crate::solvers::task::Task;
use crate::text::check_length;
use crate::transcript::stated_ends;
pub use causes::Cause;
use details::Details;
pub use expected::{Expected, OutputForm};
use marking::Marker;
use read::Output;
use slices::Sliced;
use unread::Doubt;
use verdict::Conclusion;

named_enum! {
    /// The verdict on a program's output.
    #[non_exhaustive]
    pub enum Grade {
        Right = "right",
        Wrong = "wrong",
        /// Some of the text could not be judged. It may still come from a correct program.
        Unread = "unread",
    }
}

/// What [`judge`] makes of a program's output.
#[derive(Clone)]
#[non_exhaustive]
pub struct Judgement {
    pub grade: Grade,
    pub form: Option<OutputForm>,
    /// As read: from 0, row first, start first. Of a log, they are the cells in the order visited. Of
    /// several routes, they are the wrong one, or else one that is right.
    pub cells: Vec<Cell>,
    /// Each route, if it printed several.
    pub routes: Vec<Vec<Cell>>,
    /// The place in `cells` of the first one that no correct program could print.
    pub at: Option<usize>,
    /// Some settings under which our solvers print exactly this.
    pub matches: Vec<Settings>,
    /// The verdict in one sentence.
    pub headline: Message,
    /// Why, in a sentence each. The main reason is first.
    pub reasons: Vec<Message>,
    /// The bug, if just one would explain the whole output.
    pub cause: Option<Cause>,
    /// That bug in a sentence.
    pub causes: Vec<Message>,
    /// The maze's, unless the options or the wall follower's transcript state others.
    pub ends: (Cell, Cell),
    /// How many of `cells` come before the first illegal one.
    sound: usize,
    pub(crate) details: Details,
}

impl Judgement {
    fn unread(reasons: Vec<Message>) -> Self {
        Self {
            grade: Grade::Unread,
            form: None,
            cells: Vec::new(),
            routes: Vec::new(),
            at: None,
            matches: Vec::new(),
            headline: Message::new("check.unread"),
            reasons,
            cause: None,
            causes: Vec::new(),
            ends: Default::default(),
            sound: 0,
            details: Details::default(),
        }
    }

    /// In homework, nothing may say what a correct program does until the student's does it too.
    fn withhold_answer(&mut self) {
        self.details.better = None;
        if self.grade != Grade::Right {
            (self.matches, self.details.likes, self.details.correct_cell) = (Vec::new(), Vec::new(), None);
        }
        if self.grade == Grade::Unread {
            self.headline = Message::new("score.unread");
        }
    }
}

/// Reads all that a program printed for this maze, and judges it.
///
/// ```
/// use maze_lab::{Expected, Grade, Maze, judge};
///
/// let (maze, mut expected) = (Maze::parse("S..\n...\n..D")?, Expected::default());
/// let output = "Solving...\nPath: (1,1) (2,1) (2,2) (1,2) (1,3) (2,3) (3,3)";
/// assert_eq!(judge(&maze, output, &expected)?.grade, Grade::Right);
///
/// expected.set("algorithm", "bfs")?;
/// assert_eq!(judge(&maze, output, &expected)?.at, Some(3));
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
pub fn judge(maze: &Maze, text: &str, expected: &Expected) -> Result<Judgement, MazeError> {
    judge_in_slices(maze.clone(), text, expected.clone())?.finish()
}

pub(crate) fn judge_in_slices(
    maze: Maze,
    text: &str,
    mut expected: Expected,
) -> Result<Sliced<Result<Judgement, MazeError>>, MazeError> {
    check_length(text.len())?;
    let settings = &mut expected.settings;
    // The classic wall follower chooses its own ends, and prints them.
    if let Some((start, destination)) =
        stated_ends(text).filter(|&(start, end)| maze.check_ends(start, end).is_ok())
    {
        if !matches!(settings.start, Start::At(_)) {
            settings.start = Start::At(start);
        }
        settings.destination.get_or_insert(destination);
    }
    let (task, text) = (Task::new(&maze, settings.clone())?, text.to_owned());
    let (task, ends) = (task.moving_by(expected.own_movement()), task.ends());
    let settings = &mut expected.settings;
    if ends != (maze.start(), maze.destination()) {
        (settings.start, settings.destination) = (Start::At(ends.0), Some(ends.1));
    }
    Ok(Sliced(Box::pin(async move {
        let mut judgement = judged(&maze, &task, &text, &expected).await?;
        judgement.ends = ends;
        if expected.is_homework() {
            judgement.withhold_answer();
        }
        Ok(judgement)
    })))
}

async fn judged(maze: &Maze, task: &Task, text: &str, expected: &Expected) -> Result<Judgement, MazeError> {
    // In homework, a transcript with ends of its own answers another question.
    if expected.is_homework() && task.ends() != (maze.start(), maze.destination()) {
        let headline = Message::new("score.other-ends");
        return Ok(Judgement { grade: Grade::Wrong, headline, ..Judgement::unread(Vec::new()) });
    }
    let (output, marker) = (Output::read(text, maze, task).await?, Marker::new(task, expected));
    let conclusion = verdict::conclude(&marker, &output).await;
    let crash = unread::of_crash(&output, !matches!(conclusion, Conclusion::Unread(Doubt::NoAnswer)));
    let mut judgement = match &conclusion {
        Conclusion::Right(answer) | Conclusion::Wrong(answer) => {
            report::report(&marker, &output, answer).await
        }
        Conclusion::Open(doubt) | Conclusion::Unread(doubt) => unread::explain(doubt, &output, expected),
    };
    if let Some(crash) = crash {
        // An output that is cut short by a crash is wrong only if it went wrong before that.
        let Conclusion::Wrong(answer) = &conclusion else { return Ok(Judgement::unread(crash)) };
        if judgement.at.is_none() && !causes::is_circling(&answer.main) {
            return Ok(Judgement::unread(crash));
        }
        judgement.reasons.splice(..0, crash.into_iter().take(1));
    } else if judgement.grade != Grade::Right
        && let Some(other) = other_maze::find(&output, maze, task, expected, &conclusion).await
    {
        // A program that has solved another maze has done nothing wrong.
        judgement = Judgement::unread(other.reasons);
        judgement.details.other_maze = other.maze;
    }
    Ok(judgement)
}

/// The judgement of a printed path.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub verdict: Verdict,
    /// The one that was asked for, or the nearest.
    pub algorithm: Algorithm,
    /// The maze's, unless the text states others.
    pub ends: (Cell, Cell),
    /// As far as its cells are legal, from 0 and start first.
    pub path: Vec<Cell>,
    /// The place of the first cell that no correct program could print, and that cell.
    pub fault: Option<(usize, Cell)>,
}

/// A short form of [`judge`] for one algorithm. A text that cannot be judged is an `empty` error.
///
/// ```
/// use maze_lab::{Algorithm, Cell, Maze, Options, check};
///
/// let (maze, options) = (Maze::parse("S.#\n#.D")?, Options::new(Algorithm::WallFollower));
/// assert!(check(&maze, &options, "RDR")?.verdict.correct);
/// assert_eq!(check(&maze, &options, "(1,1) (1,2) (1,3)")?.fault, Some((2, Cell::new(0, 2))));
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
pub fn check(maze: &Maze, settings: &impl ToSettings, text: &str) -> Result<Check, MazeError> {
    let settings = settings.to_settings();
    let mut judgement = judge(maze, text, &settings.clone().into())?;
    // `Options` has a value for every option, and a default among them may never have been meant.
    if judgement.grade == Grade::Wrong && settings.is_filled_in {
        let lenient = judge(maze, text, &settings.without_defaults().into())?;
        judgement = if lenient.grade == Grade::Right { lenient } else { judgement };
    }
    let Judgement { grade, mut cells, at, mut reasons, ends, sound, .. } = judgement;
    if grade == Grade::Unread {
        return Err(MazeError::new(ErrorCode::Empty, "error.no-moves"));
    }
    let fault = at.filter(|&at| at > 0).map(|at| (at, cells[at]));
    let message = reasons.swap_remove(0).with("moves", cells.len() - 1);
    cells.truncate(if at == Some(0) { 0 } else { sound });
    let verdict = Verdict { correct: grade == Grade::Right, message };
    Ok(Check { verdict, algorithm: settings.method.nearest_algorithm(), ends, path: cells, fault })
}
