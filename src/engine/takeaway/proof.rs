//! Why a position is won or lost, in its rule's own terms.

use crate::engine::nim;

/// The evidence that a review shows for a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Remainders and columns, which this position of classic Nim knows. It has a heap for each
    /// run of a row.
    Classic(nim::Position),
    /// One heap, worked out backwards. `lost` says for each number of stones, from 0 to the limit,
    /// whether it is lost.
    Strip { lost: Vec<bool>, repeat: Option<Repeat> },
    /// The Grundy value of each heap or run. It plays like a classic Nim heap of that size.
    Values(Vec<u32>),
    /// The heap as a sum of Fibonacci numbers, the largest first. It is won if the smallest may be
    /// taken.
    Sum(Vec<u32>),
    /// The lost pairs of heaps, in both orders, up to the larger heap.
    Grid(Vec<[u32; 2]>),
    /// Only a search can tell who wins. These are the largest lost positions that may still come
    /// up.
    Searched(Vec<Vec<u32>>),
    /// Only a search can tell who wins, and its lost positions are too varied to list.
    SearchedRows,
}

/// From this number on, a strip repeats for ever with this period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub from: u32,
    pub period: u32,
}
