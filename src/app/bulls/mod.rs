//! A visit's side of Bulls and Cows: set-ups, rounds, the notepad and records.

mod analyst;
mod challenge;
mod entry;
mod notes;
mod party;
mod question;
mod reverse;
mod round;
mod setup;
mod stats;

pub use analyst::Analyst;
pub use challenge::Challenge;
pub use entry::{Entry, Refusal};
pub use notes::{Mark, Notes};
pub use party::{GIVE_UP_SCORE, Party, PartySetup};
pub use question::{Answer, Priced, Question};
pub use reverse::ReverseRound;
pub use round::BullsRound;
pub use setup::BullsSetup;
pub use stats::BullsStats;
