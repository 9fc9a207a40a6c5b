//! A visit's side of Bulls and Cows: set-ups, rounds, the notepad and records.

mod entry;
mod notes;
mod round;
mod setup;
mod stats;

pub use entry::{Entry, Refusal};
pub use notes::{Mark, Notes};
pub use round::BullsRound;
pub use setup::BullsSetup;
pub use stats::BullsStats;
