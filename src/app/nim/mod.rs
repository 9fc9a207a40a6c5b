//! A visit's side of Nim: set-ups, rounds and records.

mod chosen;
mod layout;
mod round;
mod setup;
mod stats;
mod table;

pub use chosen::CustomField;
pub use layout::{Grid, grid};
pub use round::NimRound;
pub use setup::{NimSetup, write_moves};
pub use stats::{NimStats, has_beaten_hard, next_rung};
pub use table::{Nudge, Table};
