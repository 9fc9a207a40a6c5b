//! The live duel of Bulls and Cows. It has no clocks, so an outage costs nobody anything. Each side
//! repeats its log until the other has it.

mod duel_match;
mod duel_player;
mod log;
mod schedule;

pub use duel_match::DuelMatch;
pub use duel_player::DuelPlayer;
pub use log::{DuelState, HostTerms, PlayerLog, Reveal, RoundLog};
