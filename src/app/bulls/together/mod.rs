//! Playing with other people: challenges, parties and duels.

pub mod challenge;
pub mod duel;
pub mod names;
pub mod own_challenge;
pub mod party;
pub mod party_words;
pub mod reply;
