//! A visit's side of Bulls and Cows: set-ups, rounds, the notepad and records.

mod analyst;
mod entry;
mod notes;
mod question;
mod round;
mod setup;
mod stats;

pub use analyst::Analyst;
pub use entry::{Entry, Refusal};
pub use notes::{Mark, Notes};
pub use question::{Answer, Priced, Question};
pub use round::BullsRound;
pub use setup::BullsSetup;
pub use stats::BullsStats;
