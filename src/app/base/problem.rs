//! Why a link, or a set-up typed on screen, is refused.

use crate::engine::{
    bulls::{CodeError, GuessError, Rules, RulesError},
    takeaway::{MoveError, SetupError},
};

/// A parameter whose value cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError {
    pub parameter: &'static str,
    pub value: String,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NotOneOf(&'static [&'static str]),
    NotAMode,
    NotHeaps,
    Setup(SetupError),
    NotMoves,
    NotRowMoves,
    /// The move with this index is illegal.
    Move(usize, MoveError),
    MovesNeedFixedStart,
    CountingNeedsOneHeap,
    Rules(RulesError),
    TooManyColours,
    DailyNeedsBasicForm,
    NotACode,
    /// A code breaks these rules.
    Code(Rules, CodeError),
    /// These rules refuse the guess with this index.
    Guess(Rules, usize, GuessError),
    NotBetween(u32, u32),
    NotAColour,
    NotADate,
    NotAChallenge,
    NoWinningMove,
    GuessesNeedSecret,
    FigureNeedsFixedStart,
    NotOneMove,
    RuleHasNoColumns,
    RuleHasNoTable,
    GridHasNoValues,
    MisereHasNoValues,
    /// A chart goes up to this size.
    ChartTooLarge(u32),
    NotDigits,
    /// There are more captions than moves. Holds the number of moves.
    TooManyCaptions(usize),
    /// A caption is longer than this many characters.
    CaptionTooLong(usize),
}
