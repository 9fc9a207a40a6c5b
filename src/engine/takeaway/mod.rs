//! Take-away games under any rule. A rule is a file here, and an entry in [`KINDS`].
//!
//! "Won" and "lost" always mean: for the player about to move, with best play.
//!
//! ```
//! use knobel::engine::takeaway::{Kind, Move, Position, Terms};
//!
//! let rule = Kind::named("fibonacci").unwrap().rule(Terms::default()).unwrap();
//! assert_eq!(Position::new(vec![20], rule).unwrap().winning_moves(), [Move::new(0, 2)]);
//! ```

mod classic;
mod errors;
mod fibonacci;
mod heaps;
mod kinds;
mod position;
mod proof;
mod rule;
mod set;
mod wythoff;

pub use errors::{MoveError, SetupError};
pub use heaps::{Heaps, Move, Source};
pub use kinds::{KINDS, Kind};
pub use position::{Game, Mistake, Position};
pub use proof::{Proof, Repeat};
pub use rule::{Allowed, AnyRule, CLASSIC, MAX_STONES, Rule, Terms};
pub use set::{MAX_COUNT, MAX_COUNTS, MAX_SEARCHED_HEAPS, MAX_SEARCHED_STONES};
