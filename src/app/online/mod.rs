//! A visit's side of online play: which relays, whether the player has agreed, what is saved, and
//! what the screens show.

mod comparison;
mod consent;
pub mod game;
pub mod live_duel;
pub mod lobby;
pub mod profile;
mod proofs;
mod records;
pub mod relay_words;
mod relays;

pub use comparison::{Comparison, against_optimum, compare_command, percentile};
pub use consent::Consent;
pub use live_duel::LiveRecord;
pub use proofs::proven;
pub use records::{
    rated_games, read_secret_key, restart_command, save_report, secret_key, start_command,
};
pub use relays::{
    ConfigError, MOST_RELAYS, OWN_RELAYS, RelayList, own_relays, read_config, read_relays,
};
