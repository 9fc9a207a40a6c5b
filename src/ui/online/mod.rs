//! Rated Nim, and the comparison with other players.

mod chunk;
mod client;
mod compare;
mod contest;
mod context;
mod lobby;
mod other_players;
mod profile;
mod relays;
mod result;
mod screen;
mod settings;
mod waiting;

pub use chunk::ONLINE;
pub use compare::screen as compare_screen;
pub use other_players::other_players;
pub use settings::card as settings;
