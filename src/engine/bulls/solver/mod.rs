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

use std::{error::Error, fmt};

pub use task::{AdviceTask, PriceTask};

use self::{memo::Memo, position::Position, search::Slice};
use super::{Code, Length, Turn};

/// Work for one call of `resume` that takes about 10 ms on a desktop, natively or in wasm with
/// `simd128`. Work is counted, not timed, and a call's time grows in proportion to it.
pub const SLICE: u32 = 2_000_000;

/// The best next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Depends on the turns alone, and could be the secret if any equally good guess could.
    pub guess: Code,
    /// The number of secrets that fit.
    pub secrets: u32,
    /// The least total over these secrets.
    pub total: u32,
}

/// What one turn cost and what its clue gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    /// The number of secrets that fit before the turn.
    pub before: u32,
    /// The number of secrets that fit after it.
    pub after: u32,
    /// The least total over the `before` secrets.
    pub best: u32,
    /// Their least total with this guess first.
    pub played: u32,
    /// The least total over the `after` secrets: 0 if the guess won.
    pub remaining: u32,
    /// A guess that reaches `best`: the one that [`Solver::advise`] gives.
    pub best_guess: Code,
}

impl Price {
    /// The expected guesses lost against best play. Never negative.
    pub fn cost(self) -> f64 {
        (f64::from(self.played) - f64::from(self.best)) / f64::from(self.before)
    }

    /// The expected guesses that the clue saved, against the average clue for this guess.
    ///
    /// A won round takes the optimal average, plus all its costs, minus all its luck.
    pub fn luck(self) -> f64 {
        let expected = (f64::from(self.played) - f64::from(self.before)) / f64::from(self.before);
        expected - f64::from(self.remaining) / f64::from(self.after)
    }
}

/// Why some turns have no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueError {
    NoSecretFits,
    /// A guess is not of the solver's length.
    WrongLength,
}

impl fmt::Display for ClueError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoSecretFits => "no secret fits all the clues",
            Self::WrongLength => "a guess has the wrong length",
        })
    }
}

impl Error for ClueError {}

/// Answers for one length, in 16 MiB for four digits. Keep it between questions: what it
/// remembers makes later ones quicker, and never changes an exact answer.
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

    /// The best guess after these turns, however long it takes.
    pub fn advise(&mut self, turns: &[Turn]) -> Result<Advice, ClueError> {
        let mut task = self.start_advice(turns)?;
        Ok(finish(|| task.resume(self, u32::MAX)))
    }

    /// The price of `turn` after the `earlier` ones, however long it takes.
    pub fn price(&mut self, earlier: &[Turn], turn: Turn) -> Result<Price, ClueError> {
        let mut task = self.start_price(earlier, turn)?;
        Ok(finish(|| task.resume(self, u32::MAX)))
    }

    /// [`advise`](Self::advise) in slices. Dropping the task cancels it.
    pub fn start_advice(&self, turns: &[Turn]) -> Result<AdviceTask, ClueError> {
        Ok(AdviceTask::new(self, Position::new(self.length, turns)?))
    }

    /// [`price`](Self::price) in slices. Dropping the task cancels it.
    pub fn start_price(&self, earlier: &[Turn], turn: Turn) -> Result<PriceTask, ClueError> {
        PriceTask::new(self, Position::new(self.length, earlier)?, turn)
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

fn finish<T>(mut resume: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(answer) = resume() {
            return answer;
        }
    }
}
