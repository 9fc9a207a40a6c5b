//! Playing with other people: challenges, parties and duels.

mod challenge;
pub mod duel;
mod party;
mod party_setup;
mod reply;

pub use challenge::{ChallengeLinkScreen, ChallengeScreen, ChooseSecret};
pub use party::PartyScreen;
pub use party_setup::PartySetupScreen;
pub use reply::ReplyScreen;
