//! Secrets written as one row: for each place, the digits that it may have.

use std::fmt;

use super::Digits;
use crate::engine::bulls::{Code, MOST_PLACES, Rules, fitting::first_candidates};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern([Digits; MOST_PLACES]);

impl Pattern {
    /// The narrowest pattern that all these secrets match.
    pub fn of(secrets: &[Code]) -> Self {
        let mut pattern = Self::default();
        for secret in secrets {
            for (seen, &digit) in pattern.0.iter_mut().zip(secret.digits()) {
                *seen = *seen | Digits::one(digit);
            }
        }
        pattern
    }

    pub fn places(self) -> impl Iterator<Item = Digits> {
        self.0.into_iter().take_while(|digits| !digits.is_empty())
    }

    pub fn matches(self, code: Code) -> bool {
        self.places().zip(code.digits()).all(|(digits, &digit)| digits.contains(digit))
    }

    /// How many codes match it, whether they obey the rules or not.
    pub fn size(self) -> usize {
        self.places().map(Digits::len).product()
    }

    /// Whether it plainly stands for the `count` secrets that it was made of. No other code may
    /// match it and obey the rules. The rule against repeats may rule out half of its codes, as in
    /// `12,12,5`. If it rules out more, a reader no longer sees the secrets.
    pub(super) fn is_exactly(self, count: usize, rules: Rules) -> bool {
        let may_stand = |place: usize, digit| self.0[place].contains(digit);
        self.size() <= 2 * count
            && first_candidates(rules, &[], count + 1, may_stand).len() == count
    }

    fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] | other.0[place]))
    }

    fn without(mut self, place: usize) -> Self {
        self.0[place] = Digits::NONE;
        self
    }
}

/// As in `089,5,6,1`.
impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |digits: Digits| digits.iter().map(|digit| digit.to_string()).collect();
        formatter.write_str(&self.places().map(written).collect::<Vec<String>>().join(","))
    }
}

/// A pattern, and the number of secrets that it stands for.
type Piece = (Pattern, usize);

/// A few patterns that together match these secrets, each once, and no other code. The search is
/// greedy, so there may be a way with fewer.
pub(super) fn exact_cover(secrets: &[Code], rules: Rules) -> Vec<Pattern> {
    let singles: Vec<_> = secrets.iter().map(|&secret| (Pattern::of(&[secret]), 1)).collect();
    let starting_at = |first: usize| {
        let places = (0..rules.places()).map(|step| (first + step) % rules.places());
        places.fold(singles.clone(), |pieces, place| {
            merged(pieces, |one, other| one.0.without(place) == other.0.without(place))
        })
    };
    let pieces = (0..rules.places()).map(starting_at).min_by_key(Vec::len).unwrap_or_default();
    // Where digits may not repeat, 125 and 215 are one pattern too.
    let is_exact =
        |one: Piece, other: Piece| one.0.union(other.0).is_exactly(one.1 + other.1, rules);
    merged(pieces, is_exact).into_iter().map(|(pattern, _)| pattern).collect()
}

fn merged(pieces: Vec<Piece>, may_merge: impl Fn(Piece, Piece) -> bool) -> Vec<Piece> {
    let mut merged: Vec<Piece> = Vec::new();
    for mut piece in pieces {
        while let Some(index) = merged.iter().position(|&other| may_merge(piece, other)) {
            let (pattern, count) = merged.remove(index);
            piece = (piece.0.union(pattern), piece.1 + count);
        }
        merged.push(piece);
    }
    merged
}
