//! How keys and steppers move the pick across the heaps.

use crate::engine::nim::{Move, Position};

/// A change to the picked move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickChange {
    More,
    Fewer,
    NextHeap,
    PreviousHeap,
    Count(u32),
}

impl PickChange {
    /// The pick afterwards. It is legal, unless a typed count is not.
    pub fn apply(self, pick: Option<Move>, position: &Position) -> Option<Move> {
        let heaps = position.heaps().len();
        let next_heap = |from: usize, stride: usize| {
            (1..=heaps)
                .map(|steps| (from + steps * stride) % heaps)
                .find(|&heap| position.most(heap) > 0)
        };
        let Move { heap, count } =
            pick.unwrap_or(Move { heap: next_heap(heaps - 1, 1)?, count: 0 });
        let (heap, count) = match self {
            Self::Count(count) => return Some(Move { heap, count }),
            Self::More => (heap, count + 1),
            Self::Fewer => (heap, count.saturating_sub(1)),
            Self::NextHeap if pick.is_none() => (heap, 1),
            Self::NextHeap => (next_heap(heap, 1)?, count),
            Self::PreviousHeap => (next_heap(heap, heaps - 1)?, count),
        };
        Some(Move { heap, count: count.min(position.most(heap)).max(1) })
    }
}
