//! The teacher's table for a spreadsheet. It has words and whole numbers only, which every locale
//! reads alike.

use super::{mark::Outcome, table::ClassTable};
use crate::app::{base::typed::joined, text as t};

/// Without it, Excel does not read UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet expects semicolons where the decimal sign is a comma, and commas elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
}

impl Separator {
    /// Both separators, with the one for the player's language and region first.
    pub fn both() -> [Self; 2] {
        if t::numbers::uses_decimal_comma() {
            [Self::Semicolon, Self::Comma]
        } else {
            [Self::Comma, Self::Semicolon]
        }
    }

    pub fn label(self) -> String {
        if self == Self::Comma { t::csv_commas() } else { t::csv_semicolons() }
    }
}

pub fn csv(table: &ClassTable, separator: Separator) -> String {
    let separator = if separator == Separator::Comma { "," } else { ";" };
    let mut head = vec![t::nickname(), t::tasks_solved()];
    for task in 0..table.tasks {
        head.extend([table.task_name(task), t::csv_tries(task + 1), t::csv_hints(task + 1)]);
    }
    let mut lines = vec![joined(head.iter().map(|title| quoted(title)), separator)];
    for (name, marks) in &table.rows {
        let solved = marks.iter().filter(|mark| mark.outcome == Outcome::Solved).count();
        let mut cells = vec![nickname(name), solved.to_string()];
        for mark in marks {
            cells.extend([
                quoted(&mark.outcome.words()),
                mark.tries.to_string(),
                mark.hints.to_string(),
            ]);
        }
        lines.push(cells.join(separator));
    }
    format!("{BYTE_ORDER_MARK}{}\r\n", lines.join("\r\n"))
}

/// A leading apostrophe keeps a spreadsheet from reading a nickname as a formula, a number, a date
/// or a truth value. Every nickname gets one, since any word may be such a value in some
/// spreadsheet's language.
fn nickname(name: &str) -> String {
    let mut guarded = String::from("'");
    let mut starts_cell = false;
    for letter in name.chars() {
        // A spreadsheet that splits at the other separator would start a cell there.
        if starts_cell && matches!(letter, '=' | '+' | '-' | '@') {
            guarded.push('\'');
        }
        starts_cell = matches!(letter, ',' | ';') || starts_cell && matches!(letter, ' ' | '"');
        guarded.push(letter);
    }
    quoted(&guarded)
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
