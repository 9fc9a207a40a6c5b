//! Lock puzzles: their links, playing one, and setting one's own.

mod maker;
mod puzzle;
mod result;
mod round;
mod setup;

pub use maker::LockMaker;
pub use puzzle::Lock;
pub use result::LockResult;
pub use round::LockRound;
pub use setup::{LockSetup, level_name};
