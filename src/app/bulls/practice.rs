//! The help that a practice round gives.

use super::{question::Answer, words};
use crate::{
    app::{base::choices::Notation, display::sentences, text as t},
    engine::bulls::{Code, Game, review::contradiction},
};

/// Holds a guess that cannot be the secret back, unless the player has just been warned of it: it
/// may still be a good probe.
pub fn warning(
    game: &Game,
    guess: Code,
    warned_of: Option<Code>,
    notation: Notation,
) -> Option<String> {
    let is_news = game.check(guess).is_ok() && warned_of != Some(guess);
    let found = contradiction(game.turns(), guess).filter(|_| is_news)?;
    Some([words::contradiction(found, game.turns(), notation), t::send_anyway()].join(" "))
}

/// Once a hint is asked for. `answer` is `None` until the solver has one.
pub fn hint(answer: Option<&Answer>, secrets: &[Code]) -> String {
    let hint = answer.map_or_else(t::working_it_out, |answer| t::hint_guess(&answer.guesses));
    sentences([Some(hint), words::is_few(secrets.len() as u32).then(|| words::listed(secrets))])
}
