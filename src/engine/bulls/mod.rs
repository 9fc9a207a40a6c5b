//! Bulls and Cows, under any [`Rules`]. Where a call takes rules, a [`Length`] stands for the
//! classic ones: so many different digits from 0 to 9.

mod code;
mod fitting;
mod game;
mod rules;
mod totals;
// The hidden modules are not part of the public interface, and may change.
#[doc(hidden)]
pub mod advice;
#[doc(hidden)]
pub mod duel;
#[doc(hidden)]
pub mod lock;
#[doc(hidden)]
pub mod reasoning;
pub mod review;
pub mod solver;

pub use code::{Clue, Code, CodeError, Length, MOST_PLACES, Turn};
pub use fitting::{candidates, count_candidates};
pub use game::{Game, GuessError, MAX_GUESSES, Outcome};
pub use rules::{FEWEST_SYMBOLS, Rules, RulesError};
pub use totals::{LEAST_TOTALS, least_total};
