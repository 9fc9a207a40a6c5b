//! Exact best play: the least total of guesses over all secrets that fit some clues.
//!
//! The solver is given clues and never the secret. A *total* counts every further guess, the
//! winning one included, summed over the secrets that fit. `docs/solver.md` has the method.
//!
//! ```
//! use knobel::engine::bulls::{Clue, Length, Turn, solver::Solver};
//!
//! let turn = Turn { guess: "147".parse().unwrap(), clue: Clue { bulls: 0, cows: 1 } };
//! let advice = Solver::new(Length::Three).advise(&[turn]).unwrap();
//! assert_eq!((advice.secrets, advice.total), (252, 1066));
//! ```

mod answer;
mod estimate;
mod memo;
mod position;
mod scan;
mod search;
mod sizes;
mod space;
mod symmetry;
#[doc(hidden)]
pub mod table;
mod task;
mod trial;

pub use answer::{Advice, ClueError, Price};
pub use task::{AdviceTask, PriceTask};

use self::{memo::Memo, position::Position, search::Slice};
use super::{Length, Turn};

/// The amount of work for which one call of `resume` takes about 10 ms on a desktop, natively or in
/// wasm with `simd128`. Work is counted, not timed, and a call's time grows in proportion to it.
pub const SLICE: u32 = 2_000_000;

/// The solver for secrets of one length. Its memo takes 16 MiB for four digits. Keep the solver
/// between questions: the memo makes later ones quicker, and never changes an exact answer.
pub struct Solver {
    length: Length,
    memo: Memo,
    uses_table: bool,
}

impl Solver {
    pub fn new(length: Length) -> Self {
        let mebibytes = match length {
            Length::Three => 1,
            Length::Four => 16,
        };
        Self { length, memo: Memo::new(mebibytes << 20), uses_table: true }
    }

    /// Searches the first turns too, to generate and check the table.
    #[doc(hidden)]
    pub fn without_table(self) -> Self {
        Self { uses_table: false, ..self }
    }

    /// Replaces the memo with an empty one of at most this size.
    #[doc(hidden)]
    pub fn with_memo_bytes(self, bytes: usize) -> Self {
        Self { memo: Memo::new(bytes), ..self }
    }

    /// A good guess and roughly its total, within milliseconds. The count of secrets is exact.
    pub fn estimate_advice(&self, turns: &[Turn]) -> Result<Advice, ClueError> {
        Ok(estimate::advice(&Position::new(self.length, turns)?))
    }

    /// Roughly the price, within milliseconds. The counts of secrets are exact.
    pub fn estimate_price(&self, earlier: &[Turn], turn: Turn) -> Result<Price, ClueError> {
        estimate::price(&Position::new(self.length, earlier)?, turn)
    }

    fn slice(&mut self, work: u32) -> Slice<'_> {
        Slice { memo: &mut self.memo, work: work.max(1).into() }
    }
}
