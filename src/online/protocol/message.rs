//! What players say to each other.

use serde::{Deserialize, Serialize};

use super::{Cause, DuelState, Ending};
use crate::online::{
    Millis,
    api::Rematch,
    hash::{Bytes32, Key},
};

pub const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// To a room: the sender is waiting there, or no longer.
    Seek {
        pass: Bytes32,
        at: Millis,
        waiting: bool,
    },
    /// To an invitation's room: it has been used.
    Taken {
        pass: Bytes32,
    },
    Offer {
        pass: Bytes32,
        to: Key,
        commit: Bytes32,
    },
    Busy {
        commit: Bytes32,
    },
    Accept {
        commit: Bytes32,
        nonce: Bytes32,
    },
    Reveal {
        secret: Bytes32,
        nonce: Bytes32,
        rating: Rating,
    },
    State(State),
    /// To oneself, to try a relay.
    Probe {
        number: u32,
    },
    /// To a duel's room.
    Duel(DuelState),
}

impl Message {
    /// Whether the message can lead to a game. Such a message is used only on a relay that can
    /// carry one.
    pub fn opens_game(&self) -> bool {
        match self {
            Self::Seek { waiting, .. } => *waiting,
            Self::Offer { .. } => true,
            Self::Duel(state) => state.to.is_none(),
            _ => false,
        }
    }
}

/// One side's whole view of a game, so that any one message makes up for all lost ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub game: Bytes32,
    /// With `at`, this orders a sender's messages.
    pub run: u64,
    /// The sender's time, which is never compared with the receiver's.
    pub at: Millis,
    pub rating: Rating,
    pub moves: Vec<(u8, u8)>,
    /// The time that the sender has used.
    pub spent: Millis,
    /// The time that the receiver has used, by the sender's measurement.
    pub charged: Millis,
    /// The sender wants an answer.
    pub ask: bool,
    /// A win that the sender takes once a shared relay has echoed this message.
    pub claim: Option<Cause>,
    pub ending: Option<Ending>,
    pub rematch: Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub value: u16,
    pub deviation: u16,
}

impl Rating {
    pub const MIN: Self = Self { value: 400, deviation: 45 };
    pub const MAX: Self = Self { value: 4000, deviation: 500 };

    pub fn is_in_range(self) -> bool {
        (Self::MIN.value..=Self::MAX.value).contains(&self.value)
            && (Self::MIN.deviation..=Self::MAX.deviation).contains(&self.deviation)
    }

    pub fn is_provisional(self) -> bool {
        self.deviation >= 110
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    /// This player, with an echo to the sender.
    Player(Key),
    /// Everybody in the room with this topic.
    Room(Bytes32),
}

#[derive(Clone, Debug)]
pub struct Outgoing {
    pub to: Address,
    pub message: Message,
    /// Relays are to keep it for a receiver who is away.
    pub stored: bool,
}
