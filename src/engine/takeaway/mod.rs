//! Take-away games under any rule. A rule is a file here, and a [`Kind`].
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
mod kayles;
mod kinds;
mod position;
mod proof;
mod row;
mod rule;
mod set;
mod splitting;
mod sticks;
mod wythoff;

pub use errors::{MoveError, SetupError};
pub use heaps::{Heaps, Move, Shape, Source};
pub use kinds::{AnyRule, KINDS, Kind};
pub use position::{Game, Mistake, Position};
pub use proof::{Proof, Repeat};
pub use row::{MAX_ROW, MAX_ROWS, Row, Run, Split};
pub use rule::{Allowed, MAX_STONES, Rule, Terms};
pub use set::{MAX_COUNT, MAX_COUNTS, MAX_SEARCHED_HEAPS, MAX_SEARCHED_STONES};
pub use splitting::MAX_SEARCHED_PIECES;
