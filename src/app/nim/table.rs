//! A Nim game with its players seated.

use crate::{
    app::choices::Side,
    engine::nim::{Game, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Game,
    pub opener: Side,
}

impl Table {
    /// The player takes the seat of whoever is to move.
    pub fn for_mover(game: Game) -> Self {
        Self { opener: if game.turn() == Seat::First { Side::You } else { Side::Opponent }, game }
    }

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
