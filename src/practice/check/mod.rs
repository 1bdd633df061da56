//! The checker: is this what a correct program prints? A false accusation is the worst fault, and a
//! false pass the next.
//!
//! `read` cuts the text into parts and finds the ways to read each. `grading` holds a part against the
//! `rules` of each program that would do, and `verdict` puts the parts together. `report` says why it is
//! right or wrong, with `matches` and `causes`, and `unread` says why it is neither.

pub(crate) mod answer;
mod causes;
pub(crate) mod details;
pub(crate) mod expected;
mod grading;
mod matches;
mod other_maze;
pub(crate) mod read;
pub(crate) mod replay;
mod report;
mod rules;
pub(crate) mod slices;
mod unread;
mod verdict;

use crate::error::MazeError;
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::maze::ends::Start;
use crate::message::Message;
use crate::named::named_enum;
use crate::solvers::options::Options;
use crate::solvers::task::Task;
use crate::text::check_length;
use crate::transcript::stated_ends;
pub use causes::Cause;
use details::Details;
pub use expected::{Expected, OutputForm};
use grading::Grader;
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
    /// Some options under which our solvers print exactly this.
    pub matches: Vec<Options>,
    /// The verdict in one sentence.
    pub headline: Message,
    /// Why, in a sentence each. The main reason is first.
    pub reasons: Vec<Message>,
    /// The bug, if just one would explain the whole output.
    pub cause: Option<Cause>,
    /// The maze's, unless the options or the wall follower's transcript state others.
    pub ends: (Cell, Cell),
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
            ends: Default::default(),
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
    let options = &mut expected.options;
    // The classic wall follower chooses its own ends, and prints them.
    if let Some((start, destination)) =
        stated_ends(text).filter(|&(start, end)| maze.check_ends(start, end).is_ok())
    {
        if !matches!(options.start, Start::At(_)) {
            options.start = Start::At(start);
        }
        options.destination.get_or_insert(destination);
    }
    let (task, text) = (Task::new(&maze, *options)?, text.to_owned());
    let (task, ends) = (task.moving_by(expected.own_movement()), task.ends());
    let options = &mut expected.options;
    if ends != (maze.start(), maze.destination()) {
        (options.start, options.destination) = (Start::At(ends.0), Some(ends.1));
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
    let (output, grader) = (Output::read(text, maze, task).await?, Grader::new(task, expected));
    let conclusion = verdict::conclude(&grader, &output).await;
    let crash = unread::of_crash(&output, !matches!(conclusion, Conclusion::Unread(Doubt::NoAnswer)));
    let mut judgement = match &conclusion {
        Conclusion::Right(answer) | Conclusion::Wrong(answer) => {
            report::report(&grader, &output, answer).await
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
