//! The parts of an explanation.

use crate::app::{
    display::{Drawing, Table},
    nim::row_words::RowPiece,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExplanationPart {
    Words(String),
    /// The heaps written as fours, twos and ones, under a note if they count as other numbers.
    Columns(Option<String>, Table),
    /// Numbers in a row, and what the picture says.
    Strip(Vec<StripCell>, String),
    /// Parts that add up, the last of them marked if it is the move.
    Sum {
        parts: Vec<u32>,
        takes_last: bool,
        caption: String,
    },
    Grid(Drawing, String),
    Rows {
        piece: RowPiece,
        rows: Vec<Vec<RowCell>>,
        caption: String,
    },
}

/// One place in a small picture of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowCell {
    Standing,
    Marked,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StripCell {
    pub number: u32,
    /// Whoever leaves it wins.
    pub is_safe: bool,
    pub is_here: bool,
}
