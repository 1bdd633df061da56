//! Rows that no brackets hold together: joined strings, printed lists, or a statement for each row.

use super::brackets::unclosed;
use super::group::Run;
use super::rows::{Row, table_of};
use super::tokens::Kind;
use super::{Scanner, is_printing};
use crate::text::source::{Fault, after, before, tail};
use crate::text::table::Table;

/// The most words that a statement has round its row.
const LONGEST_LEAD: usize = 8;

impl<'a> Scanner<'a> {
    pub(super) fn end_statement(&mut self, kind: Kind, sign: &'a str) {
        let group = &mut self.group;
        if !group.is_code && group.has_comma && !group.rows.is_empty() && group.bracket != "(" {
            return group.blame(if kind == Kind::Assign {
                Fault::computed_row(sign)
            } else {
                unclosed(group.bracket)
            });
        }
        if !group.is_code {
            group.become_code();
        }
        // In `maze: Grid = …` the name comes before its type.
        let head = tail(before(self.text, sign), 80).rsplit(['\n', ';', ',', '=']).next().unwrap_or("");
        if kind == Kind::Semicolon {
            group.name = "";
        } else if !head.replace("::", "").contains(':') {
            group.name = group.last_word.rsplit('.').next().unwrap_or("");
        }
        group.run.signs += 1;
    }

    pub(super) fn add_row(&mut self, mut row: Row<'a>) {
        if self.group.is_code {
            if !self.continues_run(&row) {
                self.end_run();
                self.group.run.name = self.group.name;
            } else if self.group.run.numbers >= row.width().max(3) {
                row.fault = Some(Fault::computed_row(row.text));
            }
            let Run { name, has_statements, words, signs, .. } = self.group.run;
            let has_statements = has_statements || !self.group.rows.is_empty() && words + signs > 0;
            self.group.run = Run { name, lead: self.group.last_word, has_statements, ..Run::default() };
        }
        self.group.add_row(row);
    }

    fn continues_run(&self, row: &Row) -> bool {
        let (rows, run) = (&self.group.rows, &self.group.run);
        let Some(last) = rows.last().filter(|last| last.cells.is_some() == row.cells.is_some()) else {
            return false;
        };
        let between = after(before(self.text, row.text), last.text);
        let are_alike = last.is_maze_like() && row.is_maze_like();
        if run.words + run.signs == 0 {
            let is_parted = rows.len() > 1 && between.contains("\n\n");
            let has_same_bracket = row.cells.is_some() && row.text.get(..1) == last.text.get(..1);
            return !is_parted && (are_alike || has_same_bracket || row.width() == last.width());
        }
        let stem = |word: &'a str| {
            word.split('.').next().unwrap_or(word).trim_end_matches(|c: char| c.is_ascii_digit())
        };
        let has_same_lead = stem(run.lead) == stem(self.group.last_word);
        let is_next_line = row.width() == last.width() && between.contains('\n');
        let is_row = are_alike || has_same_lead && is_next_line && row.width() >= 3;
        is_row && (1..=LONGEST_LEAD).contains(&run.words) && (has_same_lead || is_next_line)
    }

    pub(super) fn end_run(&mut self) {
        let rows = std::mem::take(&mut self.group.rows);
        let Run { name, has_statements, .. } = std::mem::take(&mut self.group.run);
        let Some(first) = rows.first() else { return };
        let is_loose_row = first.is_maze_like() || rows.len() > 1 && !has_statements;
        if is_loose_row && self.loose_widths.len() < super::MOST_MAZES && !has_statements {
            self.loose_widths.push(first.width());
        }
        let are_coordinates = first.text.starts_with('(') && first.width() == 2;
        if rows.len() < 2 + usize::from(has_statements) || are_coordinates {
            return;
        }
        let head = tail(before(self.text, first.text), 80).rsplit('\n').next().unwrap_or("");
        if !is_printing(head.trim_end_matches(['"', '\''])) {
            self.keep(Table { name, ..table_of(self.text, rows, None) });
        }
    }
}
