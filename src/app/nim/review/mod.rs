//! Going through a finished game, and the theory that explains it.

pub mod attempt;
pub mod drill;
pub mod moves;
pub mod retry_place;
pub mod theory;
