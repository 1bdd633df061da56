//! Routes that are printed as directions.

use super::items::{Item, labelled, passages};
use super::tokens::{Bond, Content, Printout, Token};
use super::vocabulary::{Hints, Role};
use super::{Entry, Medium, Part, Reading, Source};
use crate::geometry::Direction::{self, E, W};
use crate::maze::MAX_SIDE;
use crate::practice::check::slices::pause;
use crate::solvers::task::Task;
use crate::text::spelling::Spelling;
use std::ops::Range;

/// `has_cells` says which lines print cells. A direction beside a cell only describes it.
pub(super) async fn parts(
    printout: &Printout<'_>,
    is_taken: &[bool],
    has_cells: &[bool],
    task: &Task,
) -> Vec<Part> {
    let (tokens, mut parts) = (&printout.tokens, Vec::new());
    let mut places = Spelling::ALL.map(|_| Vec::new());
    for (index, line) in printout.lines.iter().enumerate().filter(|&(index, _)| !is_taken[index]) {
        let spelt = |spelling| {
            let is_move = move |at: usize| {
                line.tokens.contains(&at) && move_of(&tokens[at]).is_some_and(|found| found.1 == spelling)
            };
            let is_in_run =
                move |at: usize| (0..3).any(|back| (0..3).all(|on| is_move((at + on).wrapping_sub(back))));
            line.tokens.clone().filter(move |&at| is_move(at) && (!has_cells[index] || is_in_run(at)))
        };
        let commonest =
            (0..places.len()).rev().max_by_key(|&which| spelt(Spelling::ALL[which]).count()).unwrap_or(0);
        places[commonest].extend(spelt(Spelling::ALL[commonest]).map(|at| at..at + 1));
    }
    for (places, spelling) in places.iter().zip(Spelling::ALL) {
        let items = labelled(printout, places);
        for passage in passages(&items, |a, b| a == b) {
            pause().await;
            // A line just beside it may be a part of the same route, in other words.
            let is_beside = |other: usize, own: usize| {
                items.get(other).is_some_and(|other| {
                    other.line.abs_diff(items[own].line) <= 1 && other.is_labelled && items[own].is_labelled
                })
            };
            let is_alone = !is_beside(passage.start.wrapping_sub(1), passage.start)
                && !is_beside(passage.end, passage.end - 1);
            parts.extend(read(printout, &items[passage], spelling, is_alone, task));
        }
    }
    parts
}

fn move_of(token: &Token) -> Option<(Direction, Spelling, Bond)> {
    if let Content::Move(direction, spelling, bond) = token.content {
        Some((direction, spelling, bond))
    } else {
        None
    }
}

/// A direction, and the items that spell it.
#[derive(Clone, Copy)]
struct Move<'a> {
    direction: Direction,
    items: &'a [Item],
    is_joined: bool,
}

/// A part for each route of one passage.
fn read(printout: &Printout, items: &[Item], spelling: Spelling, is_alone: bool, task: &Task) -> Vec<Part> {
    let tokens = &printout.tokens;
    let mut ways: Vec<Vec<Move>> = Vec::new();
    for diagonal in [None, Some(Bond::Joined), Some(Bond::Space)] {
        let moves = moves_of(tokens, items, diagonal);
        if !splits_diagonals(&moves) && ways.iter().all(|known| known.len() != moves.len()) {
            ways.extend(
                [with_counts(tokens, &moves), without_retreats(&moves), Some(moves)]
                    .into_iter()
                    .rev()
                    .flatten(),
            );
        }
    }
    let mut readings = Vec::from_iter(ways.iter().map(|moves| follow(moves, task)));
    let arrives = |routes: &Vec<Reading>| routes.iter().all(|route| reach(route, task) == usize::MAX);
    // A few in a sentence are moves if they arrive, but the `s` of `0.25 s` does that by chance.
    let could_be_moves = (items.len() > 1 || !spelling.is_lower_case()) && readings.iter().any(arrives);
    if !could_be_moves && !are_plainly_moves(printout, items, spelling) {
        return Vec::new();
    }
    // A stack gives its moves back last first, and parents lead back to the start. Either may be meant, or be the bug.
    let is_backward = |moves: &Vec<Move>, eighths| {
        let turned = moves.iter().rev().map(|&one| Move { direction: one.direction.turned(eighths), ..one });
        moves.iter().any(|one| one.direction != moves[0].direction)
            && arrives(&follow(&Vec::from_iter(turned), task))
    };
    let is_last_first = !task.spec().path_is_walk
        && !readings.iter().any(arrives)
        && ways.iter().any(|moves| is_backward(moves, 0) || is_backward(moves, 4));
    let is_one_list =
        items.windows(2).all(|pair| pair[0].label == pair[1].label && pair[1].line <= pair[0].line + 1);
    let is_sure = (is_alone || items[0].line == items[items.len() - 1].line)
        && (is_one_list || items[0].role == Role::Route)
        && items[0].role != Role::Tried
        && !items.iter().any(|item| has_strange_letter(tokens, item));
    readings.iter_mut().flatten().for_each(|reading| reading.is_sure = is_sure && !is_last_first);
    let lines = items[0].line as usize..items[items.len() - 1].line as usize + 1;
    let part = |readings| Part { medium: Medium::Moves, lines: lines.clone(), readings };
    let furthest = |routes: &Vec<Reading>| routes.iter().map(|route| reach(route, task)).min();
    match (0..readings.len()).rev().max_by_key(|&at| furthest(&readings[at])) {
        Some(best) if readings[best].len() > 1 => {
            readings.swap_remove(best).into_iter().map(|route| part(vec![route])).collect()
        }
        _ => vec![part(readings.into_iter().filter(|routes| routes.len() == 1).flatten().collect())],
    }
}

/// The `O` of Spanish for west and the `x` of `right x3` are parts of the route that are not read.
fn has_strange_letter(tokens: &[Token], item: &Item) -> bool {
    let is_letter = |token: &Token| token.line == item.line && token.span.to - token.span.from == 1;
    let before = item.tokens.start.checked_sub(1).filter(|_| is_letter(&tokens[item.tokens.start]));
    let mut beside = before.into_iter().chain([item.tokens.end]).filter_map(|at| tokens.get(at));
    beside.any(|token| is_letter(token) && token.hints().is_some())
}

/// How many of its cells are open, or all that there can be if it arrives.
fn reach(Reading { entries, .. }: &Reading, task: &Task) -> usize {
    let open = entries.iter().take_while(|entry| task.grid.open_spot(entry.cell).is_some()).count();
    if open == entries.len() && entries[open - 1].cell == task.ends().1 { usize::MAX } else { open }
}

/// Prose has such words too, as in “that is right”, “a new path” and “0.25 s”.
fn are_plainly_moves(printout: &Printout, items: &[Item], spelling: Spelling) -> bool {
    let (tokens, first, last) = (&printout.tokens, &items[0], &items[items.len() - 1]);
    let ways = || items.iter().filter_map(|item| Some(move_of(&tokens[item.tokens.start])?.0));
    let distinct = Direction::bits_of(ways()).count_ones() as usize;
    let words = || tokens[first.tokens.start..last.tokens.end].iter().filter_map(Token::hints);
    let has_words = words().next().is_some();
    let ends_line = |item: &Item| item.tokens.end == printout.lines[item.line as usize].tokens.end;
    let is_set_off = first.tokens.start == printout.lines[first.line as usize].tokens.start
        || tokens[first.tokens.start].signs.colon
        || tokens[first.tokens.start].signs.other;
    let is_whole = is_set_off && ends_line(last) && !has_words;
    let is_column =
        spelling == Spelling::Name && items.iter().all(|item| item.label == first.label && ends_line(item));
    match items.len() {
        count if count == tokens.len() => true,
        _ if words().any(|word| word.has(Hints::TURN)) && ways().all(|way| way == E || way == W) => false,
        // Level arrows among other things only point, and `>>>` is a prompt or a rule.
        count if spelling == Spelling::Arrow && ways().all(|way| way == E || way == W) => {
            is_whole && count > 1 && !printout.lines[first.line as usize].text.contains(['<', '>'])
        }
        // A list of the four directions is a legend.
        4 if distinct == 4 && first.role != Role::Route && (first.is_labelled || has_words) => false,
        1 => is_whole && spelling == Spelling::Name && !first.is_labelled,
        count => is_whole || is_column || count >= if spelling.is_lower_case() { 6 } else { 3 },
    }
}

/// Two at right angles are one diagonal if they have at least this bond, and no third has.
fn moves_of<'a>(tokens: &[Token], items: &'a [Item], diagonal: Option<Bond>) -> Vec<Move<'a>> {
    let spelt = |item: &Item| move_of(&tokens[item.tokens.start]).expect("each item is a move");
    let one = |items: &'a [Item], direction| Move {
        direction,
        items,
        is_joined: spelt(&items[0]).2 == Bond::Joined,
    };
    let is_bound = |a: &Item, b: &Item| {
        a.tokens.end == b.tokens.start && diagonal.is_some_and(|least| spelt(b).2 >= least)
    };
    let mut moves = Vec::new();
    for group in items.chunk_by(is_bound) {
        match between(Vec::from_iter(group.iter().take(3).map(|item| spelt(item).0))) {
            Some(diagonal) => moves.push(one(group, diagonal)),
            None => moves.extend(group.chunks(1).map(|item| one(item, spelt(&item[0]).0))),
        }
    }
    moves
}

/// The diagonal that two directions at right angles make.
fn between(directions: Vec<Direction>) -> Option<Direction> {
    let [first, second] = directions[..] else { return None };
    first.between(second)
}

/// Whether these would take `SE E NW` for five moves.
fn splits_diagonals(moves: &[Move]) -> bool {
    let words = || moves.chunk_by(|_, next| next.is_joined);
    let is_one_move = |word: &[Move]| {
        word.len() == 1 || between(word.iter().take(3).map(|one| one.direction).collect()).is_some()
    };
    [1, 2].into_iter().all(|length| words().any(|word| word.len() == length)) && words().all(is_one_move)
}

/// The moves that `R2 D3` or `2 right, 3 down` stand for.
fn with_counts<'a>(tokens: &[Token], moves: &[Move<'a>]) -> Option<Vec<Move<'a>>> {
    let count = |Move { items, .. }: &Move, is_after: bool| {
        let Range { start, .. } = items[0].tokens;
        let place = if is_after { start + items.len() } else { start.checked_sub(1)? };
        let count = tokens.get(place).filter(|token| token.line == items[0].line)?.number()? as usize;
        (1..MAX_SIDE).contains(&count).then_some(count)
    };
    let counts = |is_after| moves.iter().map(|one| count(one, is_after)).collect::<Option<Vec<_>>>();
    let counts = counts(true).or_else(|| counts(false))?;
    let all = moves.iter().zip(&counts).flat_map(|(&one, &count)| std::iter::repeat_n(one, count));
    (counts.iter().sum::<usize>() <= MAX_SIDE * MAX_SIDE).then(|| all.collect())
}

/// The moves that are left if each other line among them, such as “dead end, going back”, takes one back.
fn without_retreats<'a>(moves: &[Move<'a>]) -> Option<Vec<Move<'a>>> {
    let mut route = vec![moves[0]];
    for pair in moves.windows(2) {
        let retreats = (pair[1].items[0].line - pair[0].items[0].line).saturating_sub(1) as usize;
        route.truncate(route.len().checked_sub(retreats)?);
        route.push(pair[1]);
    }
    (route.len() < moves.len()).then_some(route)
}

/// The routes that the moves make. One that has arrived ends with its word or its line.
fn follow(moves: &[Move], task: &Task) -> Vec<Reading> {
    let (start, destination) = task.ends();
    let (mut routes, mut route) = (Vec::new(), vec![Entry::unprinted(start)]);
    let has_runs = moves.iter().filter(|one| one.is_joined).count() * 2 >= moves.len();
    for (index, one) in moves.iter().enumerate() {
        let is_apart = || moves[index - 1].items[0].line != one.items[0].line || has_runs && !one.is_joined;
        // One more move is a step past the destination, and not a second route.
        if index > 0 && index + 1 < moves.len() && route[route.len() - 1].cell == destination && is_apart() {
            routes.push(std::mem::replace(&mut route, vec![Entry::unprinted(start)]));
        }
        route.push(Entry::at(route[route.len() - 1].cell.neighbour(one.direction), one.items[0].span));
    }
    routes.into_iter().chain([route]).map(|entries| Reading::new(Source::Moves, entries)).collect()
}
