//! Why a position is won or lost, in its rule's own terms.

use crate::engine::nim;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Remainders and columns, which this position of classic Nim knows.
    Classic(nim::Position),
    /// One heap, worked backwards: which numbers of stones are lost, from 0 to the limit.
    Strip { lost: Vec<bool>, repeat: Option<Repeat> },
    /// Each heap plays like a Nim heap of its value.
    Values(Vec<u32>),
    /// The heap as a sum, largest part first. It is won if the smallest may be taken.
    Sum(Vec<u32>),
    /// The lost pairs of heaps, in both orders, up to the larger heap.
    Grid(Vec<[u32; 2]>),
    /// Only a search tells. These are the largest lost positions that may still come up.
    Searched(Vec<Vec<u32>>),
}

/// From this number on, a strip repeats for ever with this period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub from: u32,
    pub period: u32,
}
