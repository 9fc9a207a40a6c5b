//! An ordinary round of Bulls and Cows, from its set-up to its result.

pub mod entry;
pub mod guide;
pub mod notes;
pub mod result;
pub mod reverse;
pub mod setup;
pub mod state;
