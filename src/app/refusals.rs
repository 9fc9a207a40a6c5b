//! Which text explains which refusal.

use super::{
    base::problem::{LinkError, Problem},
    store::StorageProblem,
    text as t,
};
use crate::engine::{
    bulls::{CodeError, GuessError},
    nim::{MoveError, SetupError},
};

/// Of a longer value, the message quotes this many characters.
const QUOTED: usize = 40;

pub fn quoted(value: &str) -> String {
    let start: String = value.chars().take(QUOTED).collect();
    if start.len() < value.len() { start + "…" } else { start }
}

pub fn describe(error: &LinkError) -> String {
    t::bad_parameter(error.parameter, quoted(&error.value), explain(error.problem))
}

pub fn explain(problem: Problem) -> String {
    match problem {
        Problem::NotOneOf(names) => t::accepts(names.join(", ")),
        Problem::NotBetween(least, most) => t::not_between(least, most),
        Problem::NotAColour => t::not_a_colour(),
        Problem::NotADate => t::not_a_date(),
        Problem::NotAChallenge => t::not_a_challenge(),
        Problem::NoWinningMove => t::no_winning_move(),
        Problem::GuessesNeedSecret => t::guesses_need_secret(),
        Problem::NotHeaps | Problem::Setup(_) => explain_start(problem),
        Problem::NotMoves => t::not_moves(),
        Problem::Move(ply, error) => t::bad_move(ply + 1, explain_move(error)),
        Problem::MovesNeedFixedStart => t::moves_need_fixed_start(),
        Problem::CountingNeedsOneHeap => t::counting_needs_one_heap(),
        Problem::Code(CodeError::Repeated(digit)) => t::repeated_digit(digit),
        Problem::Code(CodeError::Length | CodeError::NotADigit) => t::not_a_code(),
        Problem::Digits(digits) => t::needs_digits(digits),
        Problem::Guess(index, error) => t::bad_guess(index + 1, explain_guess(error)),
    }
}

/// For heaps and a limit, which is all that the start screen has typed.
pub fn explain_start(problem: Problem) -> String {
    match problem {
        Problem::Setup(SetupError::NoStones) => t::no_stones(),
        Problem::Setup(SetupError::TooManyHeaps) => t::too_many_heaps(),
        Problem::Setup(SetupError::HeapTooLarge) => t::heap_too_large(),
        Problem::Setup(SetupError::Limit) => t::not_a_limit(),
        _ => t::not_heaps(),
    }
}

pub fn explain_move(error: MoveError) -> String {
    match error {
        MoveError::Over => t::already_over(),
        MoveError::NoSuchHeap => t::no_such_heap(),
        MoveError::TakesNothing => t::take_at_least_one(),
        MoveError::AtMost(0) => t::heap_is_empty(),
        MoveError::AtMost(most) => t::take_at_most(most),
        MoveError::TooManyMoves => t::too_many_moves(),
    }
}

pub fn explain_guess(error: GuessError) -> String {
    match error {
        GuessError::Over => t::already_over(),
        GuessError::WrongLength => t::not_a_code(),
        GuessError::Tried(index) => t::already_tried(index + 1),
        GuessError::TooMany => t::too_many_guesses(),
    }
}

pub fn explain_storage(problem: StorageProblem) -> String {
    match problem {
        StorageProblem::Blocked => t::storage_blocked(),
        StorageProblem::Full => t::storage_full(),
        StorageProblem::Newer => t::storage_newer(),
        StorageProblem::Damaged => t::storage_damaged(),
    }
}
