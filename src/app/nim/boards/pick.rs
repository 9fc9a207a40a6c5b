//! What the player has picked, and how keys and steppers change it.

use crate::engine::takeaway::{Move, Position, Source};

/// What the player has picked, which may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Move(Move),
    /// Different counts in two heaps, on the way to a move on both.
    Uneven([u32; 2]),
}

impl Pick {
    pub fn step(self) -> Option<Move> {
        match self {
            Self::Move(step) => Some(step),
            Self::Uneven(_) => None,
        }
    }

    pub fn count_in(self, heap: usize) -> u32 {
        match self {
            Self::Move(step) => step.count_in(heap),
            Self::Uneven(counts) => counts.get(heap).copied().unwrap_or(0),
        }
    }
}

/// A change to the picked move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickChange {
    More,
    Fewer,
    /// In rows, this and the next shift the move's beginning by one piece.
    NextHeap,
    PreviousHeap,
    NextRow,
    PreviousRow,
    Count(u32),
}

impl PickChange {
    /// The pick afterwards. It is legal, unless a typed count is not.
    pub fn apply(self, pick: Option<Move>, position: &Position) -> Option<Move> {
        let open: Vec<_> =
            position.sources().filter(|&from| position.moves_from(from).next().is_some()).collect();
        let Move { from, count } = pick.unwrap_or(Move { from: *open.first()?, count: 0 });
        let place = open.iter().position(|&other| other == from).unwrap_or(0);
        let (from, most) = match self {
            Self::Count(count) => return Some(Move { from, count }),
            Self::More => {
                let more = position.moves_from(from).find(|step| step.count > count);
                (from, more.map_or(count, |step| step.count))
            }
            Self::Fewer => (from, count.saturating_sub(1)),
            Self::NextHeap | Self::NextRow if pick.is_none() => (from, count),
            Self::NextHeap => (*open.get(place + 1).or(open.first())?, count),
            Self::PreviousHeap => (*open.get(place.wrapping_sub(1)).or(open.last())?, count),
            Self::NextRow | Self::PreviousRow => {
                let mut rows: Vec<_> = open.iter().filter_map(|from| from.heap()).collect();
                rows.dedup();
                let index = rows.iter().position(|&row| from.includes(row))?;
                let shift = if self == Self::NextRow { 1 } else { rows.len() - 1 };
                let row = rows[(index + shift) % rows.len()];
                let in_row = open.iter().filter(|other| other.includes(row));
                (
                    *in_row.min_by_key(|&&other| first_place(other).abs_diff(first_place(from)))?,
                    count,
                )
            }
        };
        position.moves_from(from).reduce(|best, step| if step.count <= most { step } else { best })
    }
}

fn first_place(from: Source) -> u32 {
    if let Source::Row { first, .. } = from { first } else { 0 }
}
