//! Which text explains which refusal.

use super::{
    base::{
        choices::{BLITZ, Choice, Notation},
        problem::{LinkError, Problem},
        symbols::PEGS,
    },
    bulls::{form_words, words},
    display::two_sentences,
    store::StorageProblem,
    text as t,
};
use crate::engine::{
    bulls::{CodeError, FEWEST_SYMBOLS, GuessError, Rules, RulesError},
    nim::{self, Mode},
    takeaway::{self, KINDS, MoveError, SetupError},
};

/// A message quotes at most this many characters of a value.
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
        Problem::FigureNeedsFixedStart => t::figure_needs_fixed_start(),
        Problem::NotOneMove => t::not_one_move(),
        Problem::RuleHasNoColumns => t::rule_has_no_columns(),
        Problem::RuleHasNoTable => t::rule_has_no_table(),
        Problem::GridHasNoValues => t::grid_has_no_values(),
        Problem::MisereHasNoValues => t::misere_has_no_values(),
        Problem::ChartTooLarge(most) => t::chart_too_large(most),
        Problem::NotDigits => t::not_digits(),
        Problem::TooManyCaptions(moves) => t::too_many_captions(moves),
        Problem::CaptionTooLong(most) => t::caption_too_long(most),
        Problem::NotAMode => {
            let others = KINDS.iter().map(|kind| kind.name()).chain([BLITZ]);
            t::accepts(Mode::NAMES.iter().copied().chain(others).collect::<Vec<_>>().join(", "))
        }
        Problem::NotHeaps => t::not_heaps(),
        Problem::Setup(error) => explain_start(error),
        Problem::NotMoves => t::not_moves(),
        Problem::NotRowMoves => t::move_needs_place(),
        Problem::Move(ply, error) => t::bad_move(ply + 1, explain_move(error)),
        Problem::MovesNeedFixedStart => t::moves_need_fixed_start(),
        Problem::CountingNeedsOneHeap => t::counting_needs_one_heap(),
        Problem::Rules(RulesError::NoSecret { places, symbols }) => {
            t::rules_allow_no_secret(places, symbols)
        }
        Problem::Rules(RulesError::Symbols | RulesError::Name) => t::not_symbols(FEWEST_SYMBOLS),
        Problem::TooManyColours => t::too_many_colours(PEGS.len()),
        Problem::DailyNeedsBasicForm => t::daily_is_classic(),
        Problem::NotACode => t::not_a_code(),
        Problem::Code(rules, error) => explain_code(rules, error),
        Problem::Guess(rules, index, error) => {
            t::bad_guess(index + 1, explain_guess(rules, error, words::usual_notation()))
        }
    }
}

fn explain_start(error: SetupError) -> String {
    match error {
        SetupError::Classic(nim::SetupError::NoStones) => t::no_stones(),
        SetupError::Classic(nim::SetupError::TooManyHeaps) => t::too_many_heaps(),
        SetupError::Classic(nim::SetupError::HeapTooLarge) => t::heap_too_large(),
        SetupError::Classic(nim::SetupError::Limit) => t::not_a_limit(),
        SetupError::Counts => t::not_counts(takeaway::MAX_COUNTS, takeaway::MAX_COUNT),
        SetupError::HasNoLimit => t::rule_has_no_limit(),
        SetupError::HasNoMisere => t::rule_has_no_misere(),
        SetupError::HeapTooLarge => t::heap_too_large_for_rule(),
        SetupError::NeedsHeaps(heaps) => t::rule_needs_heaps(heaps),
        SetupError::TooLargeToSearch => {
            t::too_large_to_search(takeaway::MAX_SEARCHED_HEAPS, takeaway::MAX_SEARCHED_STONES)
        }
        SetupError::RowsTooLarge => t::rows_too_large(takeaway::MAX_ROWS, takeaway::MAX_ROW),
        SetupError::RowsTooLargeToSearch => {
            t::rows_too_large_to_search(takeaway::MAX_SEARCHED_PIECES)
        }
        SetupError::NoMove => t::no_first_move(),
    }
}

pub fn explain_move(error: MoveError) -> String {
    match error {
        MoveError::Over => t::already_over(),
        MoveError::NoSuchHeap => t::no_such_heap(),
        MoveError::TakesNothing => t::take_at_least_one(),
        MoveError::AtMost(0) => t::heap_is_empty(),
        MoveError::AtMost(most) => t::take_at_most(most),
        MoveError::NotInSet => t::count_not_allowed(),
        MoveError::NoSuchRow => t::no_such_row(),
        MoveError::NeedsPlace => t::move_needs_place(),
        MoveError::HasNoPlaces => t::rule_has_no_places(),
        MoveError::EmptyPlace => t::place_is_empty(),
        MoveError::JumpsGap => t::jumps_gap(),
        MoveError::TooManyMoves => t::too_many_moves(),
    }
}

pub fn explain_code(rules: Rules, error: CodeError) -> String {
    let (first, last) = rules.symbols().into_inner();
    match error {
        CodeError::Length | CodeError::NotADigit => t::needs_digits(form_words::what(rules)),
        CodeError::Repeated(digit) => t::repeated_digit(words::symbol(digit)),
        CodeError::NotASymbol(digit) => t::not_a_symbol(digit, first, last),
        CodeError::LeadingZero => t::never_first(words::symbol(0)),
    }
}

pub fn explain_guess(rules: Rules, error: GuessError, notation: Notation) -> String {
    match error {
        GuessError::Over => t::already_over(),
        GuessError::WrongLength => explain_code(rules, CodeError::Length),
        GuessError::Code(error) => explain_code(rules, error),
        GuessError::DoesNotFit(found, turn) => {
            two_sentences(t::guesses_must_fit(), words::contradiction(found, turn, notation))
        }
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
