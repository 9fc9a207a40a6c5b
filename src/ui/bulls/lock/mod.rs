//! Locks: cracking one, and setting one's own.

mod maker;
mod padlock;
mod play;

pub use maker::LockMakerScreen;
pub use play::{LockGame, LockScreen, LockSolution};
