//! A Nim game with its players seated, and how keys move the pick across its heaps.

use crate::{
    app::choices::Side,
    engine::nim::{Game, Move, Position, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Game,
    pub opener: Side,
}

impl Table {
    pub fn side(&self, seat: Seat) -> Side {
        if seat == Seat::First { self.opener } else { self.opener.other() }
    }

    /// Who makes the move with this index.
    pub fn side_at(&self, ply: usize) -> Side {
        self.side(Seat::at(ply))
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.winner().is_none().then(|| self.side(self.game.turn()))
    }

    pub fn winner(&self) -> Option<Side> {
        self.game.winner().map(|seat| self.side(seat))
    }

    pub fn rewound(&self, plies: usize) -> Self {
        Self { game: self.game.rewound(plies), opener: self.opener }
    }
}

/// A change to the picked move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    More,
    Fewer,
    NextHeap,
    PreviousHeap,
    Count(u32),
}

impl Nudge {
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
