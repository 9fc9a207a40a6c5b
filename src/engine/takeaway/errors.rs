//! Why a game cannot be set up, or a move not be made.

use std::{error::Error, fmt};

use crate::engine::nim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The start breaks the limits of classic Nim.
    Classic(nim::SetupError),
    /// A set is empty, too long, or has a count that is 0 or too large.
    Counts,
    /// The rule says itself how many may be taken.
    HasNoLimit,
    HasNoMisere,
    HeapTooLarge,
    /// The rule is for exactly this many heaps.
    NeedsHeaps(usize),
    /// Only a search tells who wins, and this one would be too long.
    TooLargeToSearch,
    /// There are too many rows, or one is too long.
    RowsTooLarge,
    RowsTooLargeToSearch,
    NoMove,
}

impl fmt::Display for SetupError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(error) => error.fmt(formatter),
            Self::Counts => write!(formatter, "the counts are not within the limits of a set"),
            Self::HasNoLimit => write!(formatter, "this rule takes no limit"),
            Self::HasNoMisere => write!(formatter, "this rule has no misère play"),
            Self::HeapTooLarge => write!(formatter, "a heap is too large for this rule"),
            Self::NeedsHeaps(heaps) => write!(formatter, "this rule needs {heaps} heap(s)"),
            Self::TooLargeToSearch => write!(formatter, "the heaps are too large to search"),
            Self::RowsTooLarge => write!(formatter, "the rows are too many or too long"),
            Self::RowsTooLargeToSearch => write!(formatter, "the rows are too large to search"),
            Self::NoMove => write!(formatter, "the rule allows no first move"),
        }
    }
}

impl Error for SetupError {}

/// A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    Over,
    NoSuchHeap,
    TakesNothing,
    /// The heap and the rule allow only this many.
    AtMost(u32),
    /// The rule's set of counts does not include this one.
    NotInSet,
    NoSuchRow,
    /// The rule has rows, and the move does not say where in its row it begins.
    NeedsPlace,
    /// The move names a place, and the rule has no rows.
    HasNoPlaces,
    /// Nothing stands where the move begins.
    EmptyPlace,
    JumpsGap,
    TooManyMoves,
}

impl fmt::Display for MoveError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Over => nim::MoveError::Over.fmt(formatter),
            Self::NoSuchHeap => nim::MoveError::NoSuchHeap.fmt(formatter),
            Self::TakesNothing => nim::MoveError::TakesNothing.fmt(formatter),
            Self::AtMost(most) => nim::MoveError::AtMost(most).fmt(formatter),
            Self::NotInSet => write!(formatter, "the rule does not allow this count"),
            Self::NoSuchRow => write!(formatter, "there is no such row"),
            Self::NeedsPlace => write!(formatter, "the move does not say where it begins"),
            Self::HasNoPlaces => write!(formatter, "this rule's heaps have no places"),
            Self::EmptyPlace => write!(formatter, "nothing stands where the move begins"),
            Self::JumpsGap => write!(formatter, "the move jumps a gap"),
            Self::TooManyMoves => nim::MoveError::TooManyMoves.fmt(formatter),
        }
    }
}

impl Error for MoveError {}
