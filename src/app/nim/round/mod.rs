//! An ordinary game of Nim, from its set-up to its result.

pub mod guide;
pub mod hints;
pub mod options;
pub mod play;
pub mod result;
pub mod seated;
pub mod setup;
pub mod state;
