//! A Nim game with its players seated.

use serde::{Deserialize, Serialize};

use super::setup::NimSetup;
use crate::{
    app::{
        base::{choices::Side, typed::joined},
        nim::notation::{read_moves, write_moves},
    },
    engine::{Dice, dice, nim::Seat, takeaway::Game},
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

    /// The heaps, as the test hook shows them.
    pub fn written_heaps(&self) -> String {
        joined(self.game.position().heaps(), ",")
    }

    /// Whose turn it is, as the test hook shows it.
    pub fn written_turn(&self) -> &'static str {
        match self.turn() {
            Some(Side::You) => "you",
            Some(Side::Opponent) => "opponent",
            None => "over",
        }
    }

    /// The bot's dice for the next move. They depend only on the seed and the move's number, so
    /// that a reload does not change the bot's mind.
    pub fn dice(&self, seed: u32) -> Dice {
        dice((self.game.moves().len() as u64) << 32 | u64::from(seed))
    }

    pub fn played(&self) -> Vec<String> {
        self.game.moves().chunks(1).map(write_moves).collect()
    }

    pub fn to_saved(&self) -> SavedGame {
        SavedGame {
            heaps: self.game.start().heaps().to_vec(),
            max: self.game.start().rule().terms().max,
            first: self.opener,
            moves: write_moves(self.game.moves()),
        }
    }

    pub fn rewound(&self, plies: usize) -> Self {
        Self { game: self.game.rewound(plies), opener: self.opener }
    }
}

/// The part of a game that its set-up does not determine.
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub heaps: Vec<u32>,
    pub max: Option<u32>,
    pub first: Side,
    pub moves: String,
}

impl SavedGame {
    pub fn replay(self, setup: &NimSetup) -> Option<SeatedGame> {
        let start = setup.start_from(self.heaps, self.max).ok()?;
        let game = Game::replay(start, &read_moves(&self.moves).ok()?).ok()?;
        Some(SeatedGame { game, opener: self.first })
    }
}
