//! The help that a practice round gives.

use super::{question::Answer, words};
use crate::{
    app::{base::choices::Notation, display::sentences, text as t},
    engine::bulls::{Code, Game, review::contradiction},
};

/// What is to be said against a guess that cannot be the secret.
pub fn warning(game: &Game, guess: Code, notation: Notation) -> Option<String> {
    let found = contradiction(game.turns(), guess).filter(|_| game.check(guess).is_ok())?;
    Some([words::contradiction(found, game.turns(), notation), t::send_anyway()].join(" "))
}

/// Whether such a guess is a best one all the same, and needs no warning. `hint` and `cost` are
/// the solver's answers about the position and about the guess. `None` until they tell.
pub fn is_best_probe(guess: Code, hint: Option<&Answer>, cost: Option<&Answer>) -> Option<bool> {
    if hint.is_some_and(|hint| hint.guesses() == [guess]) {
        return Some(true);
    }
    cost?.prices.first().filter(|price| price.exact).map(|price| price.cost == 0)
}

/// Once a hint is asked for. `answer` is `None` until the solver has one.
pub fn hint(answer: Option<&Answer>, secrets: &[Code]) -> String {
    let hint = answer.map_or_else(t::working_it_out, |answer| t::hint_guess(&answer.guesses));
    sentences([Some(hint), words::is_few(secrets.len() as u32).then(|| words::listed(secrets))])
}
