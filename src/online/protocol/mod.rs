//! Pairing and playing, in terms of messages whose senders are already known to be genuine.
//!
//! Any message may be lost, repeated, late or out of order. Nothing here signs or parses, so that
//! thousands of games can be simulated in seconds.

mod board;
mod clocks;
mod contact;
pub mod draw;
mod duel;
mod ending;
mod message;
mod ongoing;
mod online_game;
mod player;
mod room;
mod room_kind;
mod seekers;
mod silence_timer;

pub use clocks::BUDGET;
pub use contact::LEAVING;
pub use duel::{DuelMatch, DuelPlayer, DuelState, HostTerms, PlayerLog, Reveal, RoundLog};
pub use ending::{Cause, Ending};
pub use message::{Address, Message, Outgoing, Rating, State, VERSION};
pub use ongoing::{OngoingPlay, SETTLING};
pub use online_game::OnlineGame;
pub use player::Player;
pub use room_kind::{Code, RoomKind};
use serde::{Deserialize, Serialize};

use super::hash::{Entropy, Key};

/// Identifies a relay by a hash of its address, so the id stays the same when the list of relays
/// changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RelayId(pub u64);

/// The player on this device, and the messages that they are about to send.
struct LocalPlayer {
    key: Key,
    /// Tells the tabs and reloads of one key apart. The highest run owns a game.
    run: u64,
    rating: Rating,
    entropy: Entropy,
    outbox: Vec<Outgoing>,
}

impl LocalPlayer {
    fn send(&mut self, to: Address, message: Message) {
        self.outbox.push(Outgoing { to, message, stored: false });
    }
}
