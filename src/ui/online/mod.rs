//! Rated Nim, the live duel, and the comparison with other players.

mod arrival;
mod chunk;
mod client;
mod compare;
mod contest;
mod context;
mod duel;
mod invitation;
mod lobby;
mod no_relay;
mod other_players;
mod profile;
mod relay_test;
mod relays;
mod result;
mod screen;
mod settings;
mod waiting;

pub use chunk::ONLINE;
pub use compare::screen as compare_screen;
pub use other_players::other_players;
pub use relays::Relays;
pub use settings::card as settings;
