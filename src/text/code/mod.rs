//! The array literals of a source file, in any of the usual languages.
//!
//! Nothing here knows a grammar. A string or a list of cells is a row, and brackets that hold rows
//! are a table. Whatever else stands among the rows becomes that table's fault.

mod brackets;
mod group;
mod rows;
mod sizes;
mod statements;
pub(super) mod tokens;

use super::MOST_MAZES;
use super::rank::Rank;
use super::source::{Fault, after, before, enclosing, end, span, start};
use super::symbols::{is_letter, is_spelt_out, is_word, leading_letters};
use super::table::{MOST_KEPT, Table};
use crate::error::ErrorDetail;
use brackets::{broken_arrays, unclosed, unopened};
use group::Group;
use rows::{Row, flat_table, table_of};
use sizes::{Constants, Declared};
use tokens::{Kind, Token, Tokens, is_in_word};

/// Brackets that are nested deeper are only counted.
const DEEPEST: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comments {
    Skipped,
    /// Read as code, for a maze that has been commented out.
    Read,
}

pub(super) struct Scan<'a> {
    /// Those of the best rank, in the order of the text.
    pub literals: Vec<Table<'a>>,
    pub comments: Vec<&'a str>,
    /// How many words there are outside the comments.
    pub words: usize,
}

struct Scanner<'a> {
    text: &'a str,
    scan: Scan<'a>,
    best: Rank,
    group: Group<'a>,
    outer: Vec<Group<'a>>,
    too_deep: usize,
    constants: Constants<'a>,
    /// The first bracket that has no partner.
    unbalanced: Option<Fault<'a>>,
    /// The widths of the lists that stand in no table's brackets.
    loose_widths: Vec<usize>,
}

pub(super) fn scan(text: &str, comments: Comments) -> Scan<'_> {
    let mut scanner = Scanner {
        text,
        scan: Scan { literals: Vec::new(), comments: Vec::new(), words: 0 },
        best: Rank::Junk,
        group: Group::default(),
        outer: Vec::new(),
        too_deep: 0,
        constants: Constants::default(),
        unbalanced: None,
        loose_widths: Vec::new(),
    };
    scanner.group.become_code();
    let mut previous = Kind::Semicolon;
    for token in Tokens::new(text, comments) {
        scanner.take(token, previous);
        previous = token.kind;
    }
    scanner.finish()
}

impl<'a> Scanner<'a> {
    fn take(&mut self, Token { kind, text }: Token<'a>, previous: Kind) {
        match kind {
            Kind::Comment => {
                self.constants.define_macro(text);
                self.scan.comments.push(text);
            }
            Kind::Open if self.outer.len() == DEEPEST => self.too_deep += 1,
            Kind::Open => {
                let mut inner = Group::default();
                (inner.bracket, inner.name) = (text, self.group.name);
                self.outer.push(std::mem::replace(&mut self.group, inner));
            }
            Kind::Close if self.too_deep > 0 => self.too_deep -= 1,
            Kind::Close => self.close(text),
            Kind::Comma if self.group.is_code => {}
            Kind::Comma => self.group.add_comma(text),
            // MATLAB parts its rows so.
            Kind::Semicolon if self.group.bracket == "[" && self.group.rows.is_empty() => {}
            Kind::Assign | Kind::Semicolon => self.end_statement(kind, text),
            Kind::Quoted if !is_one_cell(text) => {
                for line in
                    text.strip_suffix("\\n").unwrap_or(text).split("\\n").filter(|line| !line.is_empty())
                {
                    self.add_row(Row { text: line, cells: None, fault: None });
                }
            }
            Kind::Quoted | Kind::Block => self.group.add_cell(text),
            Kind::Bare => {
                if text.trim_start_matches(['.', '_']).starts_with(is_letter) {
                    self.scan.words += usize::from(is_word(leading_letters(text)));
                    self.group.last_word = text;
                    self.group.run.words += 1;
                } else if previous == Kind::Assign {
                    self.constants.define(self.group.name, text);
                }
                self.group.add_cell(text);
            }
        }
    }

    fn close(&mut self, bracket: &'a str) {
        let Some(outer) = self.outer.pop() else {
            // In `1) Solve it` the bracket only numbers a task.
            let label = before(self.text, bracket).strip_suffix(is_in_word);
            if bracket != ")" || !label.is_some_and(|head| head.is_empty() || head.ends_with('\n')) {
                self.unbalanced.get_or_insert_with(|| unopened(bracket));
            }
            return;
        };
        if self.group.is_code {
            self.end_run();
        }
        let mut inner = std::mem::replace(&mut self.group, outer);
        let whole = span(self.text, inner.bracket, bracket);
        inner.end_item();
        if self.is_index_or_arguments(&inner, whole) {
            return;
        }
        let is_call = inner.bracket == "(";
        let is_outermost = self.group.is_code || self.group.bracket == "(" && !is_call;
        let declared = || Declared::before(self.text, inner.bracket);
        if let Some(&stray) = inner.cells.first().filter(|_| inner.rows.len() > usize::from(is_call)) {
            inner.fault.get_or_insert_with(|| Fault::computed_row(stray));
        }
        let table = match &inner.rows[..] {
            _ if inner.is_code => None,
            [] if inner.cells.is_empty() => return,
            [] => {
                let flat =
                    is_outermost.then(|| flat_table(self.text, &inner.cells, declared(), &self.constants));
                let Some(table) = flat.flatten() else {
                    inner.cells.truncate(MOST_KEPT);
                    return self.add_row(Row { text: whole, cells: Some(inner.cells), fault: inner.fault });
                };
                Some(table)
            }
            // Brackets round one row, as in `list("#.#")`, only wrap it.
            [row] if is_call || !is_outermost || row.cells.is_none() && !inner.has_comma => {
                let row = inner.rows.remove(0);
                return self.add_row(Row { fault: row.fault.or(inner.fault), ..row });
            }
            // Some programs draw each cell two characters wide, as in `{"##", "[]", "##"}`.
            rows if !is_outermost && rows.iter().all(|row| row.cells.is_none() && row.width() == 2) => {
                let cells = Some(rows.iter().map(|row| row.text).collect());
                return self.add_row(Row { text: whole, cells, fault: inner.fault });
            }
            _ => {
                let declared = declared();
                Some(table_of(self.text, inner.rows, declared))
            }
        };
        if let Some(table) = table {
            self.keep(Table {
                name: inner.name,
                span: whole,
                is_enclosed: true,
                fault: inner.fault.or(table.fault),
                ..table
            });
        }
        self.group.add_cell(inner.bracket);
        self.group.run.signs += 1;
    }

    /// As in `maze[4]`, `[5]int` and `"#.#".split("")`.
    fn is_index_or_arguments(&self, inner: &Group, whole: &str) -> bool {
        let head = before(self.text, whole);
        match inner.bracket {
            "[" if inner.rows.is_empty() => {
                let follows_index = head.ends_with([']', ')']) && inner.cells.len() <= 3 && !inner.has_comma;
                head.ends_with(is_in_word) || follows_index || after(self.text, whole).starts_with(is_in_word)
            }
            "(" => {
                let is_method = self.group.last_word.starts_with('.') && head.ends_with(self.group.last_word);
                is_method && self.group.has_row_in_item() && inner.rows.len() <= 1
            }
            _ => false,
        }
    }

    /// Keeps the tables of the best rank so far. One that repeats another is no second maze.
    fn keep(&mut self, table: Table<'a>) {
        let (rank, literals) = (table.rank(), &mut self.scan.literals);
        if rank > self.best {
            self.best = rank;
            literals.clear();
        }
        let is_same =
            |other: &Table| other.fault.is_none() && table.fault.is_none() && other.rows == table.rows;
        if rank == self.best && literals.len() < MOST_MAZES && !literals.iter().any(is_same) {
            literals.insert(literals.partition_point(|other| start(other.span) < start(table.span)), table);
        }
    }

    fn finish(mut self) -> Scan<'a> {
        let end = &self.text[self.text.len()..];
        while !self.outer.is_empty() {
            // A round bracket that holds no list is only a slip in a title.
            if self.group.bracket == "(" && self.group.rows.is_empty() {
                self.group.become_code();
            } else {
                self.group.fault = Some(unclosed(self.group.bracket));
                self.unbalanced.get_or_insert(unclosed(self.group.bracket));
            }
            self.close(end);
        }
        self.end_run();
        if let Some(fault) = self.unbalanced.take() {
            self.blame_brackets(fault);
        }
        self.scan
    }

    /// A bracket too many or too few cuts a table in two, and leaves some of its rows outside it.
    fn blame_brackets(&mut self, unbalanced: Fault<'a>) {
        let mut broken = broken_arrays(self.text);
        broken.retain(|array| array.rank() > Rank::Junk);
        let is_cut = |table: &Table| {
            let has_stray_cell = table
                .fault
                .as_ref()
                .is_some_and(|fault| fault.error.detail == Some(ErrorDetail::ComputedRow));
            has_stray_cell || self.loose_widths.contains(&table.width())
        };
        // Strings have no brackets of their own, so only the bracket without a partner can be named.
        if broken.is_empty()
            && let Some(index) = self.scan.literals.iter().position(is_cut)
        {
            let cut = self.scan.literals.swap_remove(index);
            let is_below = start(unbalanced.cause) >= end(cut.span);
            let span = if is_below { span(self.text, cut.span, unbalanced.cause) } else { cut.span };
            self.scan.literals = vec![Table { fault: Some(unbalanced), span, ..cut }];
        }
        for array in broken {
            let overlaps = |table: &Table| {
                enclosing(&[array.span], table.span).or(enclosing(&[table.span], array.span)).is_some()
            };
            let name = self.scan.literals.iter().find(|table| overlaps(table)).map_or("", |table| table.name);
            self.scan.literals.retain(|table| !overlaps(table));
            self.best = self.scan.literals.first().map_or(Rank::Junk, Table::rank);
            self.keep(Table { name, ..array });
        }
    }
}

/// Whether a statement that begins so prints. Those draw menus and banners far more often than mazes.
pub(super) fn is_printing(head: &str) -> bool {
    let prints = ["print", "cout", "puts", "Write", ".log"].iter().any(|word| head.contains(word));
    prints && head.trim_ascii_end().ends_with(['(', '<'])
}

fn is_one_cell(string: &str) -> bool {
    string.chars().nth(1).is_none() || is_spelt_out(string) || matches!(string, "\\0" | "\\\\")
}
