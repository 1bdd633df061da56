//! Two-level array literals of C, Java, Python and JSON.

use super::values::count;
use super::{Symbol, lines, size_mismatch};
use crate::error::{ErrorCode, MazeError};
use crate::maze::{MAX_SIDE, too_large};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Open,
    Close,
    Comma,
    Quoted,
    /// A number, a name, or any other character.
    Bare,
}

struct Token {
    kind: Kind,
    /// Where it begins.
    place: Symbol,
    /// Its characters, without the quotes, cut off just past the longest row.
    symbols: Vec<Symbol>,
}

impl Token {
    fn text(&self) -> String {
        self.symbols.iter().map(|symbol| symbol.character).collect()
    }
}

/// The tokens of a text, without its spaces and comments.
fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let end_of_line = Symbol { character: '\n', line: 0, column: 0 };
    let mut rest = lines(text).flat_map(move |line| line.symbols().chain([end_of_line])).peekable();
    std::iter::from_fn(move || {
        loop {
            let place = rest.next()?;
            let next = rest.peek().map(|symbol| symbol.character);
            let mut symbols = Vec::new();
            let mut take_while = |keep: &mut dyn FnMut(char) -> bool| {
                while let Some(symbol) = rest.next_if(|symbol| keep(symbol.character)) {
                    if symbols.len() <= MAX_SIDE {
                        symbols.push(symbol);
                    }
                }
            };
            let kind = match (place.character, next) {
                (' ' | '\t' | '\n', _) => continue,
                ('#', _) | ('/', Some('/')) => {
                    take_while(&mut |character| character != '\n');
                    continue;
                }
                ('/', Some('*')) => {
                    let mut last_two = [' '; 2];
                    take_while(&mut |character| {
                        let closed = last_two == ['*', '/'];
                        last_two = [last_two[1], character];
                        !closed
                    });
                    continue;
                }
                ('{' | '[' | '(', _) => Kind::Open,
                ('}' | ']' | ')', _) => Kind::Close,
                (',', _) => Kind::Comma,
                (quote @ ('"' | '\''), _) => {
                    take_while(&mut |character| character != quote && character != '\n');
                    rest.next();
                    Kind::Quoted
                }
                _ => {
                    take_while(&mut |character| character.is_ascii_alphanumeric() || character == '.');
                    symbols.insert(0, place);
                    Kind::Bare
                }
            };
            return Some(Token { kind, place, symbols });
        }
    })
}

/// The rows of the literal in `text`, or `None` if it holds none.
pub(super) fn rows(text: &str) -> Result<Option<Vec<Vec<Symbol>>>, MazeError> {
    if !text.contains(['{', '[', '(']) {
        return Ok(None);
    }
    let mut openings = openings(text);
    let Some(opening) = openings.next() else {
        return Ok(None);
    };
    let mut body = tokens(text).skip(opening.index + 1);
    let mut rows = Vec::new();
    loop {
        let token = body.next().ok_or_else(|| unclosed(opening.place))?;
        match token.kind {
            Kind::Close => break,
            Kind::Comma => {}
            Kind::Open => rows.push(row(token.place, &mut body)?),
            Kind::Quoted => rows.push(token.symbols),
            Kind::Bare => return Err(token.place.refuse_word(&token.text())),
        }
        if rows.len() > MAX_SIDE {
            return Err(too_large());
        }
    }
    if let Some(second) = openings.next() {
        return Err(second.place.refuse("error.two-arrays"));
    }
    // C would fill a larger declaration with floor, so the two sizes are two different mazes.
    let found = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
    match opening.declared {
        Some(stated) if stated != found => Err(size_mismatch(opening.place.line, stated, found)),
        _ => Ok(Some(rows)),
    }
}

/// The outer bracket of a literal.
struct Opening {
    index: usize,
    place: Symbol,
    /// The size in a C declaration, such as `[5][7] =`, just before it.
    declared: Option<(usize, usize)>,
}

/// Finds each `[[x`, and each list of strings that is not inside one.
fn openings(text: &str) -> impl Iterator<Item = Opening> {
    let mut recent: Vec<Token> = Vec::new();
    let mut depth_inside = 0;
    tokens(text).enumerate().filter_map(move |(index, token)| {
        let kind = token.kind;
        if depth_inside > 0 {
            depth_inside += i32::from(kind == Kind::Open) - i32::from(kind == Kind::Close);
            return None;
        }
        recent.truncate(8);
        recent.insert(0, token);
        let (second, first) = (recent.get(1)?, recent.get(2).filter(|token| token.kind == Kind::Open)?);
        depth_inside = match (second.kind, kind) {
            (Kind::Open, Kind::Bare | Kind::Quoted) => 2,
            (Kind::Quoted, Kind::Comma) if first.place.character != '(' => 1,
            _ => return None,
        };
        // Counting back: `x`, the two brackets, `=`, `]`, the columns, `[`, `]`, the rows.
        let number = |back: usize| count(&recent.get(back)?.text());
        // A string's declared length has room to spare, so only rows of items are held to it.
        let declared = number(8).zip(number(5)).filter(|_| second.kind == Kind::Open);
        let opening = Opening { index: index - 2, place: first.place, declared };
        recent.clear();
        Some(opening)
    })
}

fn row(open: Symbol, body: &mut impl Iterator<Item = Token>) -> Result<Vec<Symbol>, MazeError> {
    let mut cells = Vec::new();
    let mut after_cell = false;
    for token in body {
        match token.kind {
            Kind::Close => return Ok(cells),
            Kind::Comma if after_cell => {}
            Kind::Comma => return Err(token.place.error(ErrorCode::RaggedRow, "error.missing-cell")),
            Kind::Open => return Err(token.place.refuse("error.unknown-symbol")),
            _ if token.symbols.len() == 1 => cells.push(token.symbols[0]),
            _ => return Err(token.place.refuse_word(&token.text())),
        }
        after_cell = token.kind != Kind::Comma;
        if cells.len() > MAX_SIDE {
            return Err(too_large());
        }
    }
    Err(unclosed(open))
}

fn unclosed(bracket: Symbol) -> MazeError {
    bracket.error(ErrorCode::RaggedRow, "error.unclosed")
}
