//! Giving every line of a text its role: a row, numbers, a gap, or prose.

use super::fit::{Fit, fit, is_markdown_heading, own_row};
use super::notes::{main_stretch, note_in_sheet, stretches, without_comment};
use super::numbers::{are_cells, numbers_of};
use crate::error::MazeError;
use crate::maze::too_large;
use crate::text::cells::{digit_vote, fields, written_cells};
use crate::text::code::is_printing;
use crate::text::line_numbers::HIDDEN;
use crate::text::rulers::is_ruler;
use crate::text::source::{UNREADABLE, before, enclosing, start};
use crate::text::symbols::{is_bit, is_drawn, is_familiar, is_in, is_marker, is_separator};
use crate::text::values::count;

/// Room for dozens of the tallest grids, or a long program round one.
const MOST_LINES: usize = 50_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Blank,
    Row,
    /// Has a row's worth of cells among other text, and so stops the reading.
    Doubt,
    /// A size, a count of tests, or ends.
    Numbers,
    /// Has words, and no row has been found in it.
    Noted,
    Prose,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub role: Role,
    /// Without its comment.
    pub text: &'a str,
    /// The part that is, or may be, cells.
    pub cells: &'a str,
    /// Whether something stands before the cells, so that their indentation means nothing.
    pub has_head: bool,
}

impl Line<'_> {
    pub fn is_row(&self) -> bool {
        matches!(self.role, Role::Row | Role::Doubt)
    }
}

/// The lines of a text, without the hidden numbers before them or the later lines of a sheet's long note.
pub(super) fn split(text: &str) -> Result<Vec<&str>, MazeError> {
    let mut lines: Vec<&str> = Vec::new();
    let mut is_in_note = false;
    for line in text.split('\n').map(|line| line.trim_start_matches(HIDDEN)) {
        // A spreadsheet puts a note of several lines in quotes.
        let has_odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
        if is_in_note {
            is_in_note = !has_odd_quotes(line);
            continue;
        }
        is_in_note = has_odd_quotes(line) && note_in_sheet(line).is_some_and(|note| note.starts_with('"'));
        if !line.is_empty() || lines.last().is_some_and(|last| !last.is_empty()) {
            lines.push(line);
        }
        if lines.len() > MOST_LINES {
            return Err(too_large());
        }
    }
    Ok(lines)
}

/// Gives each line its role. Those that begin inside `taken` are prose.
pub(super) fn with_roles<'a>(wholes: &[&'a str], taken: &[&str]) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for &whole in wholes {
        if enclosing(taken, whole.trim_ascii_start()).is_some() {
            if lines.last().is_none_or(|last| last.role != Role::Prose) {
                lines.push(Line { role: Role::Prose, text: whole, cells: whole, has_head: false });
            }
        } else {
            lines.push(line_alone(whole));
        }
    }
    for index in 1..lines.len() {
        if is_markdown_rule(&lines[..=index]) {
            lines[index].role = Role::Blank;
        }
    }
    let filled: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].role != Role::Blank).collect();
    // From the bottom up, since `0 0` is a start only if a destination follows it.
    for at in (0..filled.len()).rev() {
        let neighbour = |at: Option<usize>| Some(lines[*filled.get(at?)?]);
        lines[filled[at]].role =
            role_between(lines[filled[at]], neighbour(at.checked_sub(1)), neighbour(Some(at + 1)));
    }
    // Numbers with no grid beside them can only be its rows.
    if filled.iter().all(|&index| lines[index].role == Role::Numbers) {
        filled.iter().for_each(|&index| lines[index].role = Role::Row);
    }
    find_noted_rows(&mut lines, &filled);
    for line in &mut lines {
        if line.role == Role::Noted && line.text.trim_ascii_start().starts_with("//") {
            (line.role, line.cells) = (Role::Blank, &line.text[..0]);
        }
    }
    lines
}

fn line_alone(whole: &str) -> Line<'_> {
    let is_blank = |text: &str| text.chars().all(|sign| is_separator(sign) && sign != '|');
    let is_comment = whole.trim_ascii_start().starts_with("//");
    let text = if is_comment {
        whole
    } else {
        without_comment(note_in_sheet(whole).map_or(whole, |note| before(whole, note)))
    };
    let (role, cells) = if is_blank(text) {
        (if text.len() == whole.len() { Role::Blank } else { Role::Prose }, text)
    } else if text.split_once('"').is_some_and(|(head, _)| is_printing(head)) {
        (Role::Prose, text)
    } else if stretches(text).nth(1).is_none() {
        (Role::Row, text)
    } else {
        (Role::Noted, main_stretch(text))
    };
    Line { role, text, cells, has_head: start(cells) != start(whole) }
}

/// Whether the last line is the `|---|---|` under the first row of a table. Lower down, it is a wall.
fn is_markdown_rule(lines: &[Line]) -> bool {
    let [above @ .., first, rule] = lines else { return false };
    let bars = |line: &Line| line.text.matches('|').count();
    rule.text.contains('-')
        && rule.text.chars().all(|sign| is_in(sign, "|-: "))
        && bars(rule) >= 2
        && bars(first) == bars(rule)
        && above.last().is_none_or(|line| !line.is_row())
}

/// Some lines are rows only in the company of others like them.
fn role_between(line: Line, above: Option<Line>, below: Option<Line>) -> Role {
    if line.role != Role::Row {
        return line.role;
    }
    let mut rows =
        [above, below].into_iter().flatten().filter(|other| matches!(other.role, Role::Row | Role::Noted));
    let width = |line: Line| written_cells(line.cells).len();
    if let Some(numbers) = numbers_of(line.text) {
        let is_packed = |line: Line| fields(line.cells).nth(1).is_none();
        let is_like = |other: Line| {
            width(other) == width(line) && is_packed(other) == is_packed(line) && digit_vote(other.cells) > 0
        };
        let is_pair = |other: Line| other.role == Role::Numbers && fields(other.text).count() == 2;
        let is_first_end = numbers.len() == 2
            && below.is_some_and(is_pair)
            && !above.is_some_and(|above| above.is_row() && is_like(above));
        let is_row = are_cells(&numbers) && !is_first_end
            || width(line) >= 3 && rows.any(is_like)
            || is_ruler(&written_cells(line.text));
        return if is_row { Role::Row } else { Role::Numbers };
    }
    // Beside a row that can be read, a line that mostly cannot is a title in another encoding.
    let is_title_beside = |other: Line| {
        let cells = line.text.chars().filter(|&sign| is_familiar(sign)).count();
        !other.text.contains(UNREADABLE) && other.role == Role::Row && 2 * cells < width(other)
    };
    if line.text.contains(UNREADABLE) && rows.clone().any(is_title_beside) {
        return Role::Prose;
    }
    // A rule under a title, or a label such as `Q2`, has nothing in common with the rows.
    let is_akin = |other: Line| {
        let is_cell =
            |sign: char| is_bit(sign) || is_drawn(sign) && !is_in(sign, "-_") && digit_vote(other.cells) <= 0;
        let mut signs = line.text.chars().filter(|&sign| sign != ' ' && !is_label(line.text)).take(8);
        let has_bars_between_posts = line.text.contains('|') && other.cells.contains(['+', 'o', '-']);
        width(other) == width(line)
            || has_bars_between_posts
            || other.cells.chars().count() == line.text.chars().count()
            || signs.any(|sign| is_cell(sign) || is_marker(sign) || sign == '~' || is_in(sign, other.cells))
    };
    let mut rows = rows.filter(|other| other.role == Role::Row).peekable();
    if rows.peek().is_none() || rows.any(is_akin) { Role::Row } else { Role::Prose }
}

/// As in `Q1`, or a date.
fn is_label(line: &str) -> bool {
    let line = line.trim_matches(is_separator);
    let is_strange = |sign: char| sign.is_ascii_uppercase() && !is_marker(sign) && !is_familiar(sign);
    let is_date =
        line.starts_with("20") && line.len() <= 10 && line.split(['-', '.']).filter_map(count).count() == 3;
    is_date
        || line.strip_prefix(is_strange).is_some_and(|number| number.len() <= 2 && count(number).is_some())
}

/// Judges each noted line by the rows above it, then by those below it, and last by another like itself.
fn find_noted_rows(lines: &mut [Line], filled: &[usize]) {
    sweep(lines, &mut filled.iter().copied());
    sweep(lines, &mut filled.iter().copied().rev());
    for pair in filled.windows(2) {
        let [line, next] = [lines[pair[0]], lines[pair[1]]];
        if [line.role, next.role] == [Role::Noted; 2]
            && let Some(row) = own_row(line.cells)
            && let (Fit::Row(cells), Fit::Row(_)) =
                (fit(line.text, line.cells, row), fit(next.text, next.cells, row))
        {
            lines[pair[0]] = Line { role: Role::Row, cells, ..line };
        }
    }
    sweep(lines, &mut filled.iter().copied());
    sweep(lines, &mut filled.iter().copied().rev());
}

fn sweep(lines: &mut [Line], order: &mut dyn Iterator<Item = usize>) {
    let mut widest: Option<Line> = None;
    let mut previous = 0;
    for index in order {
        let line = &mut lines[index];
        if let Some(near) = widest.filter(|_| matches!(line.role, Role::Noted | Role::Doubt)) {
            // Under a maze, `Answer: 1 0 1` is no row, though `Row 3: 1 0 1` is one among its like.
            let is_labelled =
                before(line.text, line.cells).ends_with(':') && !near.has_head && index > previous;
            match fit(line.text, line.cells, near.cells) {
                _ if is_markdown_heading(line.cells) && index.abs_diff(previous) > 1 => {}
                Fit::Row(cells) if !is_labelled => (line.role, line.cells) = (Role::Row, cells),
                Fit::Row(_) | Fit::Doubt => line.role = Role::Doubt,
                Fit::Prose => {}
            }
        }
        let length = |line: &Line| line.cells.trim_ascii_end().len();
        widest = match line.role {
            Role::Row => widest
                .filter(|near| length(near) > length(line) && digit_vote(line.cells) <= 0)
                .or(Some(*line)),
            Role::Blank => widest,
            _ => None,
        };
        previous = index;
    }
}
