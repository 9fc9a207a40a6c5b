//! Rated Nim, and the comparison with other players.

mod alternatives;
mod chunk;
mod client;
mod compare;
mod duel;
mod lobby;
mod other_players;
mod profile;
mod relays;
mod result;
mod screen;
mod settings;
mod waiting;

pub use alternatives::{ByPost, PartyAndChallenge};
pub use chunk::ONLINE;
pub use compare::CompareScreen;
pub use other_players::OtherPlayers;
pub use settings::RelaySettings;
