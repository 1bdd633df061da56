//! What went wrong in a run, as facts with their lines and steps. None of them names a cause.

use crate::maze::tally;
use crate::message::{Message, Word};
use crate::search::Search;
use crate::trace::{Noted, Step, Trace};
use maze_lab_trace::{Fact, MOST_OUTPUT};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Finished,
    NotCompiled,
    Crashed,
    Stopped,
}

/// Why the page ended a run from outside.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Interruption {
    Stop,
    Clock,
    /// The runtime itself gave up.
    Failure,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Finding {
    pub kind: &'static str,
    pub line: u32,
    pub step: u32,
    pub sentences: Vec<Message>,
    /// Set on one that ended the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

/// The one that ended the run comes first, and the rest are in the order of their steps.
pub fn findings(trace: &Trace, search: Option<&Search>, interruption: Option<Interruption>) -> Vec<Finding> {
    let mut all: Vec<Finding> =
        trace.facts.iter().filter_map(|noted| finding(trace, search, noted)).collect();
    let (last, interruption) =
        (trace.last_step(), trace.is_broken.then_some(Interruption::Failure).or(interruption));
    if let Some(interruption) = interruption.filter(|_| all.iter().all(|finding| finding.ending.is_none())) {
        let (kind, key) = match interruption {
            Interruption::Stop => ("stop", "finding.stop"),
            Interruption::Clock => ("clock", "finding.clock"),
            Interruption::Failure => ("runtime", "finding.runtime"),
        };
        let sentences =
            [Message::new(key).number("steps", last)].into_iter().chain(circling(trace, search)).collect();
        all.push(Finding {
            kind,
            line: trace.line(last),
            step: last,
            sentences,
            ending: Some(Ending::Stopped),
        });
    }
    all.extend(search.and_then(|search| marked_wall(trace, search)));
    all.sort_by_key(|finding| (finding.ending.is_none(), finding.step));
    all.dedup_by(|next, last| next.sentences == last.sentences);
    all
}

fn finding(trace: &Trace, search: Option<&Search>, noted: &Noted) -> Option<Finding> {
    use Ending::{Crashed, NotCompiled, Stopped};
    let &Noted { fact, step, line, numbers: [number, length], about, ref text } = noted;
    // Once `main` has returned, no line is running.
    let line = if fact == Fact::Exit { trace.line(step) } else { line };
    let is_board = |grid| search.is_some_and(|search| search.is_on_board(grid));
    let (kind, key, ending) = match fact {
        Fact::Error if line == 0 => ("error", "finding.error-somewhere", Some(NotCompiled)),
        Fact::Error => ("error", "finding.error", Some(NotCompiled)),
        Fact::Warning => ("warning", "finding.warning", None),
        Fact::Idle => ("warning", "finding.idle", None),
        Fact::Index if text.is_empty() => ("index", "finding.index-unnamed", Some(Crashed)),
        Fact::Index => ("index", "finding.index", Some(Crashed)),
        Fact::Overread if text.is_empty() => ("index", "finding.index-unnamed", None),
        Fact::Overread => ("index", "finding.index", None),
        Fact::Wrap if !about.as_object().is_some_and(is_board) => return None,
        Fact::Wrap => ("wrap", "finding.wrap", None),
        Fact::Empty => ("empty", "finding.empty", Some(Crashed)),
        Fact::Null => ("null", "finding.null", Some(Crashed)),
        // So few calls can fill the stack only with their arrays.
        Fact::Recursion if number < 20 => ("memory", "finding.stack", Some(Crashed)),
        Fact::Recursion => ("recursion", "finding.recursion", Some(Crashed)),
        Fact::Crash => ("crash", "finding.crash", Some(Crashed)),
        Fact::Abort => ("crash", "finding.abort", Some(Crashed)),
        Fact::Exit => ("exit", "finding.exit", None),
        Fact::Throw => ("crash", "finding.throw", Some(Crashed)),
        Fact::Module => ("module", "finding.module", Some(Crashed)),
        Fact::File => ("file", "finding.file", None),
        Fact::Input => ("input", "finding.input", None),
        Fact::Steps => ("loop", "finding.steps", Some(Stopped)),
        Fact::Output => ("output", "finding.output", Some(Stopped)),
        Fact::Memory => ("memory", "finding.memory", Some(Stopped)),
        Fact::Recording => ("memory", "finding.recording", Some(Stopped)),
    };
    let message = Message::new(key).number("line", line).text("text", text).number("number", number);
    let mut sentences = vec![match fact {
        Fact::Wrap => message.number("meant", length.saturating_add(number)),
        Fact::Steps => message.number("steps", step),
        Fact::Output => message.number("megabytes", MOST_OUTPUT / 1_000_000),
        _ => message,
    }];
    match fact {
        Fact::Index if length == 0 => sentences.push(Message::new("finding.no-places")),
        Fact::Index | Fact::Overread if length > 0 => {
            sentences.push(Message::new("finding.places").number("last", length - 1))
        }
        Fact::Recursion => sentences.extend(search.and_then(|search| revisited(trace, search))),
        Fact::Steps | Fact::Output | Fact::Recording | Fact::Memory => {
            sentences.extend(circling(trace, search))
        }
        _ => {}
    }
    // A compiler's warning is about a line, and so belongs to that line's first run.
    let is_about_source = matches!(fact, Fact::Warning | Fact::Idle);
    let first_run = || (1..=trace.last_step()).find(|&step| trace.line(step) == line).unwrap_or(0);
    Some(Finding { kind, line, step: if is_about_source { first_run() } else { step }, sentences, ending })
}

/// The last fifth of a run shows what it was caught in.
fn last_part(trace: &Trace) -> Step {
    trace.last_step() - trace.last_step() / 5
}

/// The lines and the cells that a long run was still going round.
pub fn circling(trace: &Trace, search: Option<&Search>) -> Vec<Message> {
    const SHORTEST: Step = 1000;
    if trace.last_step() < SHORTEST {
        return Vec::new();
    }
    // The loop is in the outermost call that ran at all.
    let steps = || last_part(trace)..=trace.last_step();
    let outermost = steps().map(|step| trace.frame(step)).min();
    let lines = || steps().filter(|&step| Some(trace.frame(step)) == outermost).map(|step| trace.line(step));
    let [first, last] = [lines().min(), lines().max()].map(Option::unwrap_or_default);
    let key = if first == last { "finding.round-line" } else { "finding.round-lines" };
    let round = (lines().count() > 4 * (last - first + 1) as usize)
        .then(|| Message::new(key).number("first", first).number("last", last));
    round.into_iter().chain(search.and_then(|search| revisited(trace, search))).collect()
}

fn revisited(trace: &Trace, search: &Search) -> Option<Message> {
    const MOST_LISTED: usize = 6;
    let since = last_part(trace);
    let mut cells = tally(search.visits[search.visits_by(since).len()..].iter().map(|visit| visit.1));
    if cells.is_empty() {
        let is_reading = search.found.reads.last()?.step > since;
        return search
            .visits
            .last()
            .filter(|_| is_reading)
            .map(|last| Message::new("finding.stays").with("cell", Word::Cell(last.1)));
    }
    cells.retain(|cell| cell.1 > 2);
    let key = if cells.len() > MOST_LISTED { "finding.revisits-many" } else { "finding.revisits" };
    let mut listed: Vec<_> = cells.iter().take(MOST_LISTED).map(|cell| cell.0).collect();
    listed.sort_unstable();
    let list = listed.into_iter().map(Word::Cell).collect();
    (!cells.is_empty())
        .then(|| Message::new(key).number("count", cells.len()).with("cells", Word::List { list }))
}

fn marked_wall(trace: &Trace, search: &Search) -> Option<Finding> {
    search.walls.is_inverted?;
    let mark = search
        .marks
        .changes
        .iter()
        .find(|mark| mark.is_marked && !mark.is_filling && search.is_wall(mark.cell))?;
    let line = trace.line(mark.step);
    let sentence = Message::new("finding.wall")
        .number("line", line)
        .with("cell", Word::Cell(mark.cell))
        .text("name", trace.name(mark.holder));
    Some(Finding { kind: "wall", line, step: mark.step, sentences: vec![sentence], ending: None })
}
