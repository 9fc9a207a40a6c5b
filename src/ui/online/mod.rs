//! Rated Nim, the live duel, and the comparison with other players.

mod arrival;
mod client;
mod compare;
mod duel;
mod duel_match;
mod game;
mod invitation;
mod lobby;
mod no_relay;
mod other_players;
mod profile;
mod rated;
mod relays;
mod screen;
mod settings;
mod waiting;

pub use compare::CompareScreen;
pub use duel::LiveDuelScreen;
pub use no_relay::NoRelay;
pub use other_players::OtherPlayers;
pub use relays::Relays;
pub use screen::RatedScreen;
pub use settings::RelaySettings;
