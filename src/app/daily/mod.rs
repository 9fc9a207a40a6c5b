//! The puzzles of the day, and the streak. The date alone decides them, so no server is needed.

mod after_puzzle;
mod calendar;
mod puzzle;
mod streak;
mod today;
pub mod words;

pub use after_puzzle::AfterPuzzle;
pub use calendar::{Calendar, CalendarDay};
pub use puzzle::{Puzzle, is_counting_id, is_on_time, is_overdue, uncounted};
pub use streak::Streak;
pub use today::{PuzzleTile, Today};
