//! The question about one size, and the answer to an entry.

use std::collections::BTreeSet;

use super::{setup::Entry, table::ValueTable};
use crate::{
    app::{
        base::{choices::Ask, typed::joined},
        display::{Status, Tone, two_sentences},
        nim::review::theory::{RowCell, row_cells},
        text as t,
    },
    engine::takeaway::Position,
};

/// The keys for values come in lines of this many, so that their number gives no value away.
const KEYS_IN_A_LINE: u32 = 7;

/// A position that is one move away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// How many the move takes.
    pub count: u32,
    /// The heap that is left, or the runs. It is empty if nothing is left.
    pub left: Vec<u32>,
    /// The row with the move marked. It is empty for a heap.
    pub row: Vec<RowCell>,
    /// `None` while the table lacks one of its sizes.
    pub entry: Option<Entry>,
    /// How the value of two runs follows from theirs.
    pub working: Option<String>,
}

impl Reach {
    /// How the move leads there, where no row shows it: "7 − 3 =".
    pub fn subtraction(&self) -> Option<String> {
        let before = self.left.iter().sum::<u32>() + self.count;
        (self.row.is_empty() && self.count > 0).then(|| format!("{before} − {} =", self.count))
    }

    pub fn written(&self) -> String {
        if self.left.is_empty() { "0".to_owned() } else { joined(&self.left, "·") }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableQuestion {
    /// The question and how to answer it, or the answer once the table has it.
    pub status: Status,
    pub reaches: Vec<Reach>,
    /// What to know if there is no move, or if a move leaves two runs.
    pub note: Option<String>,
    /// Whether the player can answer it now.
    pub is_open: bool,
}

impl TableQuestion {
    /// Each value that is one move away, once, in the order of the moves.
    pub fn values_in_reach(&self) -> Vec<u32> {
        let mut seen = BTreeSet::new();
        let values = self.reaches.iter().filter_map(|reach| reach.entry?.value());
        values.filter(|&value| seen.insert(value)).collect()
    }
}

impl ValueTable {
    /// Every position that is one move away from this size, without mirror images.
    pub fn reaches(&self, size: u32) -> Vec<Reach> {
        let Ok(start) = Position::new(vec![size], self.setup.rule().clone()) else {
            return Vec::new();
        };
        let reach = |step| {
            let mut left = start.after(step).ok()?.parts();
            left.retain(|&part| part > 0);
            let is_known = left.iter().all(|&part| self.knows(part));
            let working = match left[..] {
                [one, other] if is_known && self.ask() == Ask::Values => {
                    Some(t::values_make(in_columns(self.value(one)), in_columns(self.value(other))))
                }
                _ => None,
            };
            let entry = is_known.then(|| self.truth(if left.is_empty() { &[0] } else { &left }));
            let row = start.rows().first().map(|&row| row_cells(row, Some(step)));
            Some(Reach { count: step.count, left, row: row.unwrap_or_default(), entry, working })
        };
        let is_first_of_two = |&step: &_| start.split(step).is_none_or(|it| it.parts.is_sorted());
        let mut reaches: Vec<_> = start.moves().filter(is_first_of_two).filter_map(reach).collect();
        reaches.sort_by_key(|reach| reach.count);
        reaches
    }

    pub fn question(&self, size: u32) -> TableQuestion {
        let (reaches, has_rows) = (self.reaches(size), self.setup.rule().has_rows());
        let mut needed = reaches.iter().flat_map(|reach| &reach.left).copied();
        let missing = needed.any(|part| !self.knows(part)).then(|| self.next_open()).flatten();
        // Misère play differs only where no move is possible.
        let marking = if reaches.is_empty() { self.setup.how_to_mark() } else { t::how_to_mark() };
        let (asked, how, note) = match self.ask() {
            Ask::Safe if has_rows => (t::ask_safe_row(size), marking, t::two_groups_are_told()),
            Ask::Safe => (t::ask_safe_heap(size), marking, String::new()),
            Ask::Values if has_rows => {
                (t::ask_value_row(size), t::how_to_value(), t::how_values_combine())
            }
            Ask::Values => (t::ask_value_heap(size), t::how_to_value(), String::new()),
        };
        let how = if self.ask() == Ask::Safe { two_sentences(t::safe_means(), how) } else { how };
        let status = match missing {
            _ if self.knows(size) => Status::new(self.finding(size), None),
            Some(smaller) => Status::new(asked, Some(t::fill_in_first(smaller))),
            None => Status::new(asked, Some(how)),
        };
        let splits = reaches.iter().any(|reach| reach.left.len() > 1);
        let note =
            if reaches.is_empty() { Some(t::no_move_here()) } else { splits.then_some(note) };
        TableQuestion { status, reaches, note, is_open: !self.knows(size) && missing.is_none() }
    }

    /// What the right entry says of this size.
    pub fn finding(&self, size: u32) -> String {
        match self.truth(&[size]) {
            Entry::Safe => t::size_is_safe(size),
            Entry::Unsafe => t::size_is_unsafe(size),
            Entry::Value(value) => t::size_has_value(size, value),
        }
    }

    /// The entries to choose from.
    pub fn keys(&self) -> Vec<Entry> {
        if self.ask() == Ask::Safe {
            return vec![Entry::Safe, Entry::Unsafe];
        }
        let largest = (0..=self.setup.largest()).map(|size| self.value(size)).max().unwrap_or(0);
        (0..(largest + 1).next_multiple_of(KEYS_IN_A_LINE)).map(Entry::Value).collect()
    }

    /// Fills a right entry in, and says why a wrong one is wrong. `None` unless the size's question
    /// is open.
    pub fn enter(&mut self, size: u32, entry: Entry) -> Option<Status> {
        if size > self.setup.largest() || !self.question(size).is_open {
            return None;
        }
        if entry == self.truth(&[size]) {
            self.learn(size);
            return Some(Status {
                title: t::right(),
                detail: self.finding(size),
                tone: Tone::Good,
            });
        }
        let title = match entry {
            Entry::Value(value) => t::not_that_value(value),
            Entry::Safe | Entry::Unsafe => t::not_quite(),
        };
        Some(Status { title, detail: self.objection(size, entry), tone: Tone::Bad })
    }

    /// The move that shows an entry to be wrong. No move leads from a safe position to a safe one, or
    /// from any position to one with the same value.
    pub fn refutation(&self, size: u32, entry: Entry) -> Option<Reach> {
        let mut reaches = self.reaches(size).into_iter();
        reaches.find(|reach| reach.entry == Some(entry) && entry != Entry::Unsafe)
    }

    /// Why this wrong entry is wrong.
    pub fn objection(&self, size: u32, entry: Entry) -> String {
        let reaches = self.reaches(size);
        match (entry, self.refutation(size, entry), reaches.is_empty()) {
            (Entry::Value(_), Some(reach), _) => {
                t::wrong_value_reached(reach.count, reach.written())
            }
            (_, Some(reach), _) => t::wrong_reaches_safe(reach.count, reach.written()),
            (Entry::Value(_), None, true) => t::wrong_value_without_move(),
            (Entry::Value(_), None, false) => {
                let values = reaches.iter().filter_map(|reach| reach.entry?.value());
                t::wrong_value_too_large(joined(BTreeSet::from_iter(values), ", "))
            }
            (Entry::Safe, None, _) => t::no_move_has_lost(),
            (Entry::Unsafe, None, true) => t::no_move_has_won(),
            (Entry::Unsafe, None, false) => t::wrong_reaches_no_safe(),
        }
    }

    /// Once it is time for numbers: why marks are not enough, with two pairs that show it.
    pub fn case_for_numbers(&self) -> Option<TableQuestion> {
        let [one, other] = self.unlike_sizes()?;
        let has_rows = self.setup.rule().has_rows();
        let now = if has_rows { t::now_two_groups() } else { t::now_two_heaps() };
        let why = two_sentences(now, t::unsafe_but_unlike(one, other));
        let pair = |left: [u32; 2]| {
            let runs = left.map(|run| vec![RowCell::Standing; run as usize]);
            let row = if has_rows { runs.join(&RowCell::Gone) } else { Vec::new() };
            Reach {
                count: 0,
                left: left.into(),
                row,
                entry: Some(self.truth(&left)),
                working: None,
            }
        };
        Some(TableQuestion {
            status: Status::new(t::marks_not_enough(), Some(why)),
            reaches: vec![pair([one, one]), pair([one, other])],
            note: None,
            is_open: false,
        })
    }

    /// What to do with a finished table.
    pub fn moral(&self) -> Status {
        let detail = if self.ask() == Ask::Safe { t::use_the_marks() } else { t::use_the_values() };
        Status { title: t::table_is_full(), detail, tone: Tone::Good }
    }
}

/// A value with its fours, twos and ones, if it has several: "6 (4+2)".
fn in_columns(value: u32) -> String {
    let parts = (0..u32::BITS).rev().map(|column| value & (1 << column)).filter(|&part| part > 0);
    match value.count_ones() {
        0 | 1 => value.to_string(),
        _ => format!("{value}\u{a0}({})", joined(parts, "+")),
    }
}
