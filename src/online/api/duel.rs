//! A live duel, as the page plays and shows it.

use serde::{Deserialize, Serialize};

use crate::engine::bulls::duel::Duel;

/// A move in a round names that round, so that a double tap cannot also act in the next one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DuelMove {
    Secret {
        round: usize,
        secret: String,
    },
    Guess {
        round: usize,
        guess: String,
    },
    GiveUp {
        round: usize,
    },
    /// Gives up the match.
    Leave,
    /// Offers a rematch, or accepts the offered one.
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LiveDuel {
    Inviting,
    Joining,
    /// Still joining, but the host has not answered.
    Unanswered,
    Playing(Box<LiveMatch>),
    /// Somebody has used the invitation already.
    Taken,
    BadCode,
    /// Another tab or device goes on with it.
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveMatch {
    /// 0, and one more for each rematch.
    pub number: u32,
    pub opponent: String,
    /// The player on this device is always the first seat.
    pub duel: Duel,
    /// Whether the player can now take the action that `duel` has next for them.
    pub is_my_turn: bool,
    /// The player's guess that has no clue yet.
    pub unanswered: Option<String>,
    /// The finished rounds whose clues have been checked against the secret. Only these count.
    pub checked_rounds: usize,
    pub ending: Option<DuelEnding>,
    /// Whether the player offers a rematch, and whether the opponent does.
    pub offers_rematch: [bool; 2],
    pub is_opponent_quiet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DuelEnding {
    PlayedOut,
    Left,
    OpponentLeft,
    /// The opponent's clue for the guess with this index was false.
    FalseClue {
        round: usize,
        turn: usize,
    },
    /// What the opponent has revealed is not the secret that they committed to.
    FalseSecret {
        round: usize,
    },
}
