//! Telling the printed cells or moves from each other by the words around them.

use super::tokens::{Content, Digest, Printout, Span, Token};
use super::vocabulary::{Hints, Role};
use std::collections::HashMap;
use std::ops::Range;

/// A printed cell or move.
#[derive(Clone)]
pub(super) struct Item {
    pub tokens: Range<usize>,
    pub line: u32,
    pub span: Span,
    /// Items with the same words have the same number, whatever the words mean.
    pub label: Digest,
    pub role: Role,
    /// Whether its label is printed for it, and not only for an earlier item of its list.
    pub is_labelled: bool,
    /// Whether its list began with `{`.
    pub is_in_braces: bool,
    /// Whether three dots stand just before it.
    pub follows_dots: bool,
}

fn words(tokens: &[Token]) -> Option<(Digest, Hints)> {
    tokens.iter().fold(None, |all, token| match token.content {
        Content::Word(word, hints) => {
            let (digest, so_far): (Digest, Hints) = all.unwrap_or_default();
            Some((digest.and(word.0), so_far.then(hints)))
        }
        _ => all,
    })
}

/// An item for each of these ranges of tokens, which are in order and each within a line.
pub(super) fn labelled(printout: &Printout, places: &[Range<usize>]) -> Vec<Item> {
    let (tokens, mut items) = (&printout.tokens, Vec::<Item>::with_capacity(places.len()));
    // Of the last line that had items: its heading, the words that began it, and whether its list goes on.
    let (mut heading, mut opening, mut goes_on) = (Role::Unnamed, None, false);
    let is_in_brackets = |place: &Range<usize>| tokens[place.start].signs.opened > 0;
    for on_line in places.chunk_by(|a, b| tokens[a.start].line == tokens[b.start].line) {
        let line = tokens[on_line[0].start].line;
        let Range { start: mut from, end } = printout.lines[line as usize].tokens;
        let last = &on_line[on_line.len() - 1];
        let after = words(&tokens[last.end..end]);
        let is_bare = after.is_none() && words(&tokens[from..last.start]).is_none();
        let above = items.last().filter(|above| above.line + 1 == line);
        let mut previous = above
            .filter(|above| {
                goes_on && is_bare && is_in_brackets(&above.tokens) == is_in_brackets(&on_line[0])
            })
            .cloned();
        // A heading names the lines under it for as long as they are alike.
        let lead = words(&tokens[from..on_line[0].start]).map(|(digest, _)| digest);
        if std::mem::replace(&mut opening, lead) != lead || above.is_none() {
            heading = heading_above(printout, line, items.last().map(|item| item.line));
        }
        for (index, place) in on_line.iter().enumerate() {
            let (lead, signs) = (words(&tokens[from..place.start]), tokens[place.start].signs);
            // Chinese and Korean put the verb after the cell.
            let own = match (
                lead,
                after.filter(|_| on_line.len() == 1 && tokens[place.start].number().is_some()),
            ) {
                (Some((lead, hints)), Some((after, more))) => Some((lead.and(after.0), hints | more)),
                (lead, after) => lead.or(after),
            };
            // As in `(1, 1) [(1, 2), (2, 1)]`.
            let opens_list = index > 0 && signs.opened > 1 && signs.closed < signs.opened;
            let (label, role, is_in_braces) = match previous.filter(|_| own.is_none() && !opens_list) {
                Some(Item { label, role, is_in_braces, .. }) => (label, role, is_in_braces),
                None => {
                    let (words, hints) = own.unwrap_or_default();
                    let role = match (hints.role(), items.last().filter(|_| index > 0)) {
                        (Role::Unnamed, Some(_)) if own.is_none() => Role::Held,
                        (Role::Unnamed, before) => before.map_or(heading, |before| before.role),
                        (Role::Visits, None) if heading == Role::Route => Role::Unnamed,
                        (role, _) => role,
                    };
                    (words.and(role as u32), role, signs.brace && signs.opened > 1)
                }
            };
            let span = Span { from: tokens[place.start].span.from, to: tokens[place.end - 1].span.to };
            items.push(Item {
                follows_dots: signs.dots >= 3,
                tokens: place.clone(),
                line,
                span,
                label,
                role,
                is_labelled: own.is_some(),
                is_in_braces,
            });
            (from, previous) = (place.end, items.last().cloned());
        }
        // A long list goes on over the next lines, unless its bracket has been closed.
        let is_closed = tokens[on_line[0].start].signs.opened > 1
            && printout.lines[line as usize].text.trim_end().ends_with([']', '}']);
        goes_on = after.is_none()
            && !is_closed
            && (is_bare || on_line.len() > 1 && !items[items.len() - 1].is_labelled);
    }
    items
}

/// What the words above a line call it. It looks past a rule or the heads of columns, as far as the line
/// of the last item. That line counts only if it ends as `Path from (0, 0) to (4, 4):` does.
fn heading_above(printout: &Printout, line: u32, last: Option<u32>) -> Role {
    let introduces = |line: u32| printout.lines[line as usize].text.trim_end().ends_with([':', '：']);
    let top = last.map_or(0, |last| last + u32::from(!introduces(last)));
    let lines = (top..line).rev().take(3).filter_map(|line| Some((line, words(printout.on_line(line))?.1)));
    let mut headings = lines.filter(|(_, hints)| !hints.has(Hints::AXIS) || hints.role() != Role::Unnamed);
    match headings.next() {
        // It only says what the program is busy with.
        Some((line, _)) if printout.lines[line as usize].text.trim_end().ends_with("...") => Role::Unnamed,
        Some((_, hints)) if hints.role() != Role::Tried && hints.role() != Role::Added => hints.role(),
        _ => Role::Unnamed,
    }
}

/// Cuts items wherever no label goes on from before to after. What is left together is one list, or
/// lines that take turns. A label that only repeats one thing holds nothing together.
pub(super) fn passages(items: &[Item], is_same: impl Fn(usize, usize) -> bool) -> Vec<Range<usize>> {
    // For each label: its first item, its last, and whether they ever differ.
    let mut extents: HashMap<Digest, (usize, usize, bool)> = HashMap::new();
    for (at, item) in items.iter().enumerate() {
        let (first, last, varies) = extents.entry(item.label).or_insert((at, at, false));
        (*last, *varies) = (at, *varies || !is_same(*first, at));
    }
    let (mut passages, mut first, mut reach) = (Vec::new(), 0, 0);
    for (at, item) in items.iter().enumerate() {
        let (_, last, varies) = extents[&item.label];
        reach = reach.max(if varies { last } else { at });
        if reach == at {
            passages.push(first..at + 1);
            first = at + 1;
        }
    }
    passages
}
