//! Locks: choosing one, cracking it, and setting one's own.

mod levels;
mod maker;
mod play;

pub use levels::LocksCard;
pub use maker::LockMakerScreen;
pub use play::{LockGame, LockScreen, LockSolution};
