//! The components and screens of Bulls and Cows.

mod challenge;
mod clue;
mod coach;
mod guessing;
mod help;
mod history;
mod marks;
mod notepad;
mod pad;
mod party;
mod party_setup;
mod play;
mod practice;
mod records;
mod result;
mod reverse;
mod review;
mod rules;
mod screen;
mod solver;
mod typing;

pub use challenge::ChallengeScreen;
pub use party::PartyScreen;
pub use party_setup::PartySetupScreen;
pub use records::BullsRecords;
pub use reverse::ReverseScreen;
pub use rules::{BullsRules, Example, NotationSwitch};
pub use screen::screen;
#[cfg(feature = "site")]
pub use {pad::PadControls, play::NotesToggle, typing::Typing};
