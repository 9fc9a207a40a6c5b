//! Going through a finished game, trying its mistakes again, and the theory that explains it.

mod moves;
mod puzzle;
mod retry;
mod theory;

pub use puzzle::Puzzle;
pub use retry::ReviewWithRetries;
pub use theory::{Explained, ExplanationParts};
