//! The words for rows, and for moves in them.

use std::ops::Range;

use crate::{
    app::{base::typed::joined, text as t},
    engine::takeaway::Row,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowPiece {
    /// It is crossed out, and the stroke stays.
    Stick,
    /// It falls.
    Pin,
}

impl RowPiece {
    /// For style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stick => "sticks",
            Self::Pin => "pins",
        }
    }

    pub fn last_one(self) -> String {
        match self {
            Self::Stick => t::last_stick(),
            Self::Pin => t::last_pin(),
        }
    }

    pub fn label(self, row: usize, place: u32) -> String {
        match self {
            Self::Stick => t::stick_label(row + 1, place + 1),
            Self::Pin => t::pin_label(row + 1, place + 1),
        }
    }

    /// As in "sticks 2–3".
    pub fn at(self, places: Range<u32>) -> String {
        let (first, last) = (places.start + 1, places.end);
        match (self, first == last) {
            (Self::Stick, true) => t::one_stick(first),
            (Self::Stick, false) => t::several_sticks(first, last),
            (Self::Pin, true) => t::one_pin(first),
            (Self::Pin, false) => t::several_pins(first, last),
        }
    }

    /// The label of the button that plays a move, whose pieces the board shows.
    pub fn button(self, count: u32) -> String {
        match self {
            Self::Stick => t::cross_out_count(count),
            Self::Pin => t::knock_down_count(count),
        }
    }

    pub fn command(self, amount: String) -> String {
        match self {
            Self::Stick => t::cross_out(amount),
            Self::Pin => t::knock_down(amount),
        }
    }

    /// `subject` is `None` for the reader.
    pub fn report(self, subject: Option<String>, amount: String) -> String {
        match (self, subject) {
            (Self::Stick, None) => t::you_crossed_out(amount),
            (Self::Stick, Some(name)) => t::they_crossed_out(name, amount),
            (Self::Pin, None) => t::you_knocked_down(amount),
            (Self::Pin, Some(name)) => t::they_knocked_down(name, amount),
        }
    }
}

/// The lengths of a row's runs, as in "1+2".
pub fn runs(row: Row) -> String {
    match joined(row.runs().map(|run| run.length), "+") {
        none if none.is_empty() => "0".to_owned(),
        lengths => lengths,
    }
}
