//! Bulls and Cows with three or four different digits.

mod code;
mod game;
pub mod review;
pub mod solver;

pub use code::{Clue, Code, CodeError, Length, Turn, candidates};
pub use game::{Game, GuessError, MAX_GUESSES, Outcome};
