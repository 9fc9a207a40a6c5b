//! The puzzles of the day, and the streak. The date alone decides them, so no server is needed.

mod puzzle;
mod streak;
pub mod words;

pub use puzzle::{Puzzle, is_counting_id, is_on_time};
pub use streak::Streak;
