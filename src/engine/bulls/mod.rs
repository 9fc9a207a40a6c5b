//! Bulls and Cows with three or four different digits.

mod code;
mod game;
// The hidden modules are not part of the public interface, and may change.
#[doc(hidden)]
pub mod duel;
#[doc(hidden)]
pub mod lock;
#[doc(hidden)]
pub mod reasoning;
pub mod review;
pub mod solver;

pub use code::{Clue, Code, CodeError, Length, Turn, candidates};
pub use game::{Game, GuessError, MAX_GUESSES, Outcome};
