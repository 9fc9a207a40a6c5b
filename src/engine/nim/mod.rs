//! Nim with any heaps and any limit, in normal and in misère play.
//!
//! "Won" and "lost" always mean: for the player about to move, with best play.

mod bot;
mod game;
mod mode;
mod position;
mod theory;

pub use super::game::Level;
pub use game::{Game, Mistake};
pub use mode::Mode;
pub use position::{Last, MAX_HEAPS, MAX_STONES, Move, MoveError, Position, Rules, SetupError};
pub use theory::Column;
pub(crate) use theory::{Balance, nim_sum};

pub use super::game::{MAX_MOVES, Seat};
