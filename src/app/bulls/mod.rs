//! A visit's side of Bulls and Cows: set-ups, rounds, records, and what its screens show.

mod challenge;
mod entry;
mod names;
mod notes;
mod party;
mod party_words;
pub mod practice;
mod question;
mod result;
mod reverse;
mod review;
mod round;
mod setup;
mod solver_queue;
mod stats;
mod summary;
pub mod words;

pub use challenge::Challenge;
pub use entry::{Entry, Refusal};
pub use names::Names;
pub use notes::{KEY_ORDER, Mark, Notes};
pub use party::{GIVE_UP_SCORE, Party, PartySetup, PartyStage};
pub use party_words::Scoreboard;
pub use question::{Answer, GuessCost, Question};
pub use result::{BullsResult, Duel};
pub use reverse::ReverseRound;
pub use review::{Band, Review, ReviewRow};
pub use round::BullsRound;
pub use setup::BullsSetup;
pub use solver_queue::SolverQueue;
pub use stats::BullsStats;
pub use summary::{Bar, Summary, bars};
