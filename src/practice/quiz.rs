//! Predict: a run stops before a decision, and the student makes it.

use super::Verdict;
use crate::geometry::Cell;
use crate::maze::grid::BadMove;
use crate::message::Message;
use crate::run::Run;
use crate::solvers::question::{Expects, Question};
use crate::timeline::frame::Milestone;

/// The number of questions in a round.
pub const ROUND: usize = 10;
/// A backtracking round that has asked this many questions without a dead end skips to the next one.
const BEFORE_A_DEAD_END: usize = 7;

/// A student's answer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Answer {
    Cell(Cell),
    Number(usize),
}

/// A round of questions about a [`Run`], which it moves along. A question stays until it is
/// answered rightly, and scores only if it never was answered wrongly.
///
/// ```
/// use maze_lab::{Algorithm, Answer, Cell, Maze, Options, Quiz, Run};
///
/// let mut run = Run::new(&Maze::parse("S....D\n.#####")?, &Options::new(Algorithm::WallFollower))?;
/// let mut quiz = Quiz::new(&mut run);
/// let verdict = quiz.answer(&mut run, Answer::Cell(Cell::new(0, 1))).unwrap();
/// assert_eq!((verdict.correct, verdict.message.key), (false, "quiz.order"));
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Quiz {
    /// How many questions are behind it.
    pub asked: usize,
    pub score: usize,
    /// The right cells so far, of a question that has several.
    pub picked: Vec<Cell>,
    /// Whether the waiting question has had a wrong answer.
    pub(crate) has_slipped: bool,
    /// Whether a question that is behind it was about a dead end.
    pub(crate) has_met_dead_end: bool,
    /// Whether the run has skipped ahead to the waiting question.
    pub(crate) has_skipped: bool,
}

impl Quiz {
    /// Takes the run on to its next question.
    pub fn new(run: &mut Run) -> Self {
        go_to_question(run);
        Self::default()
    }

    /// The waiting question, and whether its answer is a number. `None` once the round is over.
    pub fn question(&self, run: &Run) -> Option<(Message, bool)> {
        let Question { prompt, expects, .. } = self.ask(run, Cell::default())?;
        Some((prompt.with("picked", self.picked.len()), matches!(expects, Expects::Number(_))))
    }

    /// The numbers that the waiting question needs on the board, if they are not the frame's. For a
    /// stack or a queue they give the order in which the waiting cells were added.
    pub fn labels(&self, run: &Run) -> Option<Vec<(Cell, f64)>> {
        self.ask(run, Cell::default())?.labels
    }

    /// Judges an answer, and goes on if it settles the question.
    pub fn answer(&mut self, run: &mut Run, answer: Answer) -> Option<Verdict> {
        let guess = if let Answer::Cell(cell) = answer { cell } else { Cell::default() };
        let question = self.ask(run, guess)?;
        let (correct, key) = match (&question.expects, answer) {
            (&Expects::Number(right), Answer::Number(number)) => (number == right, question.objection),
            (Expects::Number(_), _) | (_, Answer::Number(_)) => (false, "quiz.other-kind"),
            (&Expects::Neighbour(next), _) => (guess == next, question.objection_to(run, guess)),
            (Expects::Neighbours(all), _) => (all.contains(&guess), question.objection_to(run, guess)),
            (&Expects::Cell { best, guess_ties }, _) => {
                (guess == best || guess_ties, question.objection_to(run, guess))
            }
        };
        let key = match question.expects {
            _ if !correct => key,
            Expects::Cell { best, .. } if guess != best => "quiz.tie",
            _ => "quiz.right",
        };
        let is_of_its_kind =
            matches!(question.expects, Expects::Number(_)) == matches!(answer, Answer::Number(_));
        self.has_slipped |= !correct && is_of_its_kind;
        if correct && !self.picked.contains(&guess) {
            self.picked.push(guess);
        }
        let wanted = if let Expects::Neighbours(all) = &question.expects { all.len() } else { 1 };
        if self.picked.len() == wanted {
            self.go_on(run);
        }
        Some(Verdict { correct, message: Message { key, ..question.prompt }.with("guess", guess) })
    }

    /// Goes past the waiting question as if it had been answered, and returns it.
    #[cfg(feature = "bindings")]
    pub(crate) fn pass(&mut self, run: &mut Run) -> Option<Question> {
        self.ask(run, Cell::default()).inspect(|_| self.go_on(run))
    }

    /// Takes the run from a settled question to the next.
    fn go_on(&mut self, run: &mut Run) {
        run.step();
        *self = Self {
            asked: self.asked + 1,
            score: self.score + usize::from(!self.has_slipped),
            has_met_dead_end: self.has_met_dead_end
                || run.timeline.now.machine.last_step().milestone == Some(Milestone::Pop),
            ..Self::default()
        };
        while go_to_question(run).is_some_and(|next| next.is_obvious) {
            self.has_skipped = true;
            run.step();
        }
        if self.asked == BEFORE_A_DEAD_END
            && !self.has_met_dead_end
            && let Some(index) = before_next_dead_end(run)
        {
            self.has_skipped |= index > run.index();
            run.seek(index);
        }
    }

    fn ask(&self, run: &Run, guess: Cell) -> Option<Question> {
        if self.asked == ROUND || run.timeline.now.outcome().is_some() {
            None
        } else {
            run.timeline.now.machine.question(guess)
        }
    }
}

/// Steps on until the solver has a question, and returns it. `None` once the run is over.
fn go_to_question(run: &mut Run) -> Option<Question> {
    loop {
        let question = run.timeline.now.machine.question(Cell::default());
        if question.is_some() || !run.step() {
            return question;
        }
    }
}

/// The last step before the run next goes back from a dead end. Each backtracking solver asks there.
fn before_next_dead_end(run: &Run) -> Option<usize> {
    let mut ahead = run.timeline.now.clone();
    while run.task.spec().backtracks && ahead.step() {
        if ahead.machine.last_step().milestone == Some(Milestone::Pop) {
            return Some(ahead.index - 1);
        }
    }
    None
}

impl Question {
    /// The objections that hold for every algorithm come before its own.
    fn objection_to(&self, run: &Run, guess: Cell) -> &'static str {
        let grid = &run.task.grid;
        match grid.fault_of_move(run.frame().cell, guess) {
            Some(fault)
                if matches!(fault, BadMove::Wall | BadMove::Outside)
                    || !matches!(self.expects, Expects::Cell { .. }) =>
            {
                fault.key()
            }
            _ => self.objection,
        }
    }
}
