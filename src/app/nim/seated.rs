//! A Nim game with its players seated.

use crate::{
    app::base::{choices::Side, typed::joined},
    engine::nim::{Game, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedGame {
    pub game: Game,
    pub opener: Side,
}

impl SeatedGame {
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

    /// As the test hook has them.
    pub fn written_heaps(&self) -> String {
        joined(self.game.position().heaps(), ",")
    }

    /// As the test hook has it.
    pub fn written_turn(&self) -> &'static str {
        match self.turn() {
            Some(Side::You) => "you",
            Some(Side::Opponent) => "opponent",
            None => "over",
        }
    }

    pub fn rewound(&self, plies: usize) -> Self {
        Self { game: self.game.rewound(plies), opener: self.opener }
    }
}
