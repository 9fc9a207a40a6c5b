//! The help that a practice round gives.

use super::{advice, hint::clues_of, request::SolverResponse};
use crate::{
    app::{
        base::choices::Notation,
        bulls::{
            round::{notes::Notes, state::BullsRound},
            words,
        },
        display::{sentences, two_sentences},
        text as t,
    },
    engine::bulls::{
        Code, Game,
        reasoning::{Knowledge, MAX_CLUES},
        review::contradiction,
    },
};

/// The warning for a guess that cannot be the secret.
pub fn warning(game: &Game, guess: Code, notation: Notation) -> Option<String> {
    let found = contradiction(game.turns(), guess).filter(|_| game.check(guess).is_ok())?;
    Some(two_sentences(
        words::contradiction(found, game.turns()[found.turn], notation),
        t::send_anyway(),
    ))
}

/// Whether a guess that cannot be the secret is still a best guess, and so needs no warning. `hint`
/// and `cost` are the solver's responses about the position and about the guess. `None` until they
/// settle it.
pub fn is_best_probe(
    guess: Code,
    hint: Option<&SolverResponse>,
    cost: Option<&SolverResponse>,
) -> Option<bool> {
    if hint.is_some_and(|hint| hint.guesses() == [guess] && !hint.is_estimate) {
        return Some(true);
    }
    cost?.final_costs()?.first().map(|price| price.exact && price.cost == 0)
}

/// The text for a player who has asked for the best guess. `answer` is
/// `None` until the solver has one.
pub fn best_guess(answer: Option<&SolverResponse>, game: &Game) -> String {
    let advised = answer.and_then(SolverResponse::next_guess);
    let Some((guess, is_estimate)) = advised else { return t::working_it_out() };
    let hint = if is_estimate { t::hint_guess_estimated } else { t::hint_guess };
    let made = game.turns().len();
    let recipe =
        (1..=MAX_CLUES).contains(&made).then(|| advice::recipe(guess, None, &clues_of(game, made)));
    sentences([Some(hint(words::code(guess))), recipe])
}

/// The notes, with all that follows from the clues.
pub fn filled_in(BullsRound { game, notes, .. }: &BullsRound) -> Notes {
    let truth = clues_of(game, game.turns().len()).truth();
    notes.with(&Knowledge::of_rules(game.rules()).with(truth))
}
