//! The live duel of Bulls and Cows. It has no clocks, so an outage costs nobody anything: each side
//! repeats its account until the other has it.

mod account;
mod duellist;
mod pace;
mod table;

pub use account::{Account, DuelState, HostTerms, Part, Reveal};
pub use duellist::Duellist;
pub use table::Table;
