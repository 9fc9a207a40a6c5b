//! Which text goes with which clue, digit or round.

use std::fmt::Display;

use crate::{
    app::{
        base::{
            choices::{Choice, Notation},
            symbols::Symbols,
            typed::joined,
        },
        display::Ending,
        text::{self as t, numbers::decimal},
    },
    engine::bulls::{
        Clue, Code, Game, Outcome, Rules, Turn, reasoning::MOST_LISTED, review::Contradiction,
    },
};

/// A clue's bulls or its cows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CluePart {
    pub is_bulls: bool,
    pub words: String,
}

/// The parts of a clue that are worth mentioning. A miss has none, except in the 1A2B notation.
pub fn clue_parts(Clue { bulls, cows }: Clue, notation: Notation) -> Vec<CluePart> {
    let (right_place, wrong_place) = match notation {
        Notation::BullsCows => (t::bulls(bulls), t::cows(cows)),
        Notation::StrikeBall => (t::strikes(bulls), t::balls(cows)),
        Notation::HitBlow => (t::hits(bulls), t::blows(cows)),
        Notation::Letters => (format!("{bulls}A"), format!("{cows}B")),
    };
    let mut parts = Vec::new();
    for (is_bulls, count, words) in [(true, bulls, right_place), (false, cows, wrong_place)] {
        if notation == Notation::Letters || count > 0 {
            parts.push(CluePart { is_bulls, words });
        }
    }
    parts
}

pub fn clue(clue: Clue, notation: Notation) -> String {
    let parts: Vec<_> = clue_parts(clue, notation).into_iter().map(|part| part.words).collect();
    match notation {
        Notation::Letters => joined(parts, ""),
        _ if !parts.is_empty() => parts.into_iter().reduce(t::comma).unwrap_or_default(),
        Notation::StrikeBall => t::out(),
        _ => t::miss(),
    }
}

/// What the two kinds of clue mean.
pub fn legend(notation: Notation) -> String {
    let one = |bulls, cows| clue(Clue { bulls, cows }, notation).replace(' ', "\u{a0}");
    match notation {
        Notation::Letters => t::clue_legend("A", "B"),
        _ => t::clue_legend(one(1, 0), one(0, 1)),
    }
}

/// The notation that speakers of the current language know.
pub fn usual_notation() -> Notation {
    Notation::named(&t::usual_notation()).unwrap_or(Notation::BullsCows)
}

pub fn notation(notation: Notation) -> String {
    match notation {
        Notation::BullsCows => t::notation_bulls_cows(),
        Notation::StrikeBall => t::notation_strike_ball(),
        Notation::HitBlow => t::notation_hit_blow(),
        Notation::Letters => t::notation_letters(),
    }
}

/// A digit as it stands in a sentence.
pub fn symbol(digit: u8) -> String {
    Symbols::shown().written(digit)
}

/// A code as it stands in a sentence.
pub fn code(code: Code) -> String {
    code.digits().iter().copied().map(symbol).collect()
}

/// A code for a label that only screen readers get.
pub fn aloud(guess: Code) -> String {
    t::pegs::read_aloud(&code(guess))
}

pub fn codes(codes: &[Code]) -> String {
    joined(codes.iter().copied().map(code), ", ")
}

/// The digits with spaces between them, so that a screen reader does not read them as one number.
pub fn spelled(digits: &[u8]) -> String {
    joined(digits.iter().copied().map(symbol), " ")
}

pub fn announcement(turn: Turn, notation: Notation) -> String {
    t::clue_announcement(spelled(turn.guess.digits()), clue(turn.clue, notation))
}

pub fn ending(game: &Game) -> Option<Ending> {
    game.outcome().map(|outcome| if outcome == Outcome::Won { Ending::Won } else { Ending::GaveUp })
}

/// The heading above the secret of a finished round.
pub fn headline(game: &Game) -> String {
    if game.outcome() == Some(Outcome::Won) {
        t::cracked_in(game.turns().len())
    } else {
        t::secret_was()
    }
}

/// How a round ended, in one line.
pub fn outcome(game: &Game) -> Option<String> {
    Some(match game.outcome()? {
        Outcome::Won => t::cracked_in(game.turns().len()),
        Outcome::GaveUp => format!("{} {}", t::secret_was(), code(game.secret())),
    })
}

/// Why a guess is not the secret. `earlier` is the turn that rules it out.
pub fn contradiction(found: Contradiction, earlier: Turn, notation: Notation) -> String {
    let (would_get, got) = (clue(found.would_get, notation), clue(earlier.clue, notation));
    t::contradiction(found.turn + 1, code(earlier.guess), would_get, got)
}

/// Why a code is not the secret, for lists whose clues are not numbered.
pub fn breaks(guess: Code, found: Contradiction, turns: &[Turn], notation: Notation) -> String {
    let broken = turns[found.turn];
    t::breaks_clue(
        code(guess),
        code(broken.guess),
        clue(found.would_get, notation),
        clue(broken.clue, notation),
    )
}

/// A clue in plain words, as a newspaper's lock puzzle would put it.
pub fn plain_parts(Clue { bulls, cows }: Clue) -> Vec<CluePart> {
    let parts = [(true, bulls, t::plain_bulls(bulls)), (false, cows, t::plain_cows(cows))];
    let parts = parts.into_iter().filter(|&(_, count, _)| count > 0);
    parts.map(|(is_bulls, _, words)| CluePart { is_bulls, words }).collect()
}

pub fn plain_clue(clue: Clue) -> String {
    let parts = plain_parts(clue);
    if parts.is_empty() {
        t::plain_miss()
    } else {
        parts.into_iter().map(|part| part.words).reduce(t::semicolon).unwrap_or_default()
    }
}

/// Writes an amount that is given in ten-thousandths of a guess. Small amounts get four places,
/// because two would show the smallest cost, 1 in 5,040, as zero.
pub fn amount(scaled: u32) -> String {
    if scaled < 100 { decimal(scaled, 4) } else { decimal((scaled + 50) / 100, 2) }
}

pub fn roughly_if(is_estimate: bool, value: impl Display) -> String {
    format!("{}{value}", if is_estimate { "≈" } else { "" })
}

/// Whether so many secrets are worth listing.
pub fn is_few(secrets: u32) -> bool {
    secrets as usize <= MOST_LISTED
}

pub fn listed(secrets: &[Code]) -> String {
    t::secrets_listed(codes(secrets))
}

/// A secret and three guesses at it, which the rules show.
pub fn example(rules: Rules) -> (Code, Vec<Turn>) {
    // These shares of the way through all codes give 072, 356, 701 and 029 for three digits.
    let at =
        |share: u32| rules.code_at(rules.secrets() * share / 720).expect("the share is below 1");
    let secret = at(49);
    let turn = |guess| Turn { guess, clue: secret.clue(guess) };
    (secret, [252, 504, 15].map(at).map(turn).into())
}
