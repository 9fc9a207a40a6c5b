//! The teacher's table for a spreadsheet. It has words and whole numbers only, which every locale
//! reads alike.

use super::{mark::Outcome, table::ClassTable};
use crate::app::{base::typed::joined, text as t};

/// Without it, Excel does not read UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// English and German, since a spreadsheet makes a date of "Jan 5".
const MONTHS: &str = "january februar february märz march april mai may juni june juli july \
    august september oktober october november dezember december";
const TRUTH_VALUES: [&str; 4] = ["true", "false", "wahr", "falsch"];

/// A spreadsheet expects the one that is not its language's decimal sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
}

impl Separator {
    /// That of the language being spoken, and then the other.
    pub fn both() -> [Self; 2] {
        if t::decimal_sign() == "," {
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
    let mut lines = vec![joined(head.iter().map(|title| text(title)), separator)];
    for (name, marks) in &table.rows {
        let solved = marks.iter().filter(|mark| mark.outcome == Outcome::Solved).count();
        let mut cells = vec![text(name), solved.to_string()];
        for mark in marks {
            cells.extend([
                text(&mark.outcome.words()),
                mark.tries.to_string(),
                mark.hints.to_string(),
            ]);
        }
        lines.push(cells.join(separator));
    }
    [BYTE_ORDER_MARK, &lines.join("\r\n"), "\r\n"].concat()
}

/// An apostrophe keeps a spreadsheet from reading a formula, a number or a date into it.
fn text(words: &str) -> String {
    let lower = words.to_lowercase();
    let first_word = lower.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    let is_month = first_word.chars().count() >= 3
        && MONTHS.split(' ').any(|month| month.starts_with(first_word));
    let is_date = is_month && lower.contains(|letter: char| letter.is_ascii_digit());
    let is_value = first_word.is_empty() || is_date || TRUTH_VALUES.contains(&lower.as_str());
    // A spreadsheet that splits at the other separator would start a cell there.
    let mut guarded = String::from(if is_value { "'" } else { "" });
    for (at, letter) in words.char_indices() {
        let starts_cell = words[..at].trim_end_matches([' ', '"']).ends_with([',', ';']);
        if starts_cell && matches!(letter, '=' | '+' | '-' | '@') {
            guarded.push('\'');
        }
        guarded.push(letter);
    }
    format!("\"{}\"", guarded.replace('"', "\"\""))
}
