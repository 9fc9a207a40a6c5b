//! Clues in the light of what is known: one at a time, added up, or side by side.

use super::{Cited, Claim, Digits, Facts, Knowledge};
use crate::engine::bulls::{Code, Turn};

/// One of a clue's counts. The guess's `sure` digits are known to count towards the total, and its
/// `maybe` digits still might.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub total: usize,
    pub sure: Digits,
    pub maybe: Digits,
}

impl Count {
    /// How many of the digits in `maybe` count.
    pub fn missing(self) -> usize {
        self.total.saturating_sub(self.sure.len())
    }

    /// None of the digits in `maybe` counts.
    pub fn is_met(self) -> bool {
        self.sure.len() == self.total
    }

    /// All of the digits in `maybe` count.
    pub fn needs_all(self) -> bool {
        self.sure.len() + self.maybe.len() == self.total
    }
}

/// Names one of a clue's counts. `Right` is bulls and cows together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Right,
    Bulls,
    Cows,
}

/// One clue, read together with what is already known about its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub guess: Code,
    /// Bulls and cows together.
    pub right: Count,
    pub bulls: Count,
    pub cows: Count,
}

impl Reading {
    pub fn new(Turn { guess, clue }: Turn, known: &Knowledge) -> Self {
        let [mut all, mut at, mut not_at] = [Digits::NONE; 3];
        for (place, &digit) in guess.digits().iter().enumerate() {
            let digit = Digits::one(digit);
            all = all | digit;
            at = at | (digit & known.digits(Claim::At(place)));
            not_at = not_at | (digit & known.digits(Claim::NotAt(place)));
        }
        let (sure, maybe) = (all & known.digits(Claim::In), all & known.open());
        let (bulls, cows) = (usize::from(clue.bulls), usize::from(clue.cows));
        Self {
            guess,
            right: Count { total: bulls + cows, sure, maybe },
            bulls: Count { total: bulls, sure: at, maybe: all - at - not_at },
            cows: Count { total: cows, sure: sure & not_at, maybe: maybe | (sure - at - not_at) },
        }
    }

    pub fn count(&self, kind: Kind) -> Count {
        match kind {
            Kind::Right => self.right,
            Kind::Bulls => self.bulls,
            Kind::Cows => self.cows,
        }
    }

    /// The facts that explain why the guess's other digits cannot be part of this count.
    pub fn obstacles(&self, kind: Kind) -> Facts {
        let possible = |count: Count| count.sure | count.maybe;
        let all: Digits = self.guess.digits().iter().copied().collect();
        let claim = if kind == Kind::Cows { Claim::At } else { Claim::NotAt };
        let misplaced = possible(self.right) - possible(self.count(kind));
        Facts::of(Claim::Out, all - possible(self.right))
            | Facts::in_guess(claim, misplaced, self.guess)
    }

    pub fn all(turns: &[Turn], known: &Knowledge) -> Vec<Self> {
        turns.iter().map(|&turn| Self::new(turn, known)).collect()
    }
}

/// How many digits are known to be in, plus how many more some clues call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub digits: usize,
    /// The open digits that none of these clues has tried.
    pub untried: Digits,
}

impl Sum {
    /// Returns `None` unless every cited clue has open digits, and no two clues share one.
    pub fn of(readings: &[Reading], cited: Cited, known: &Knowledge) -> Option<Self> {
        let start = Self { digits: known.digits(Claim::In).len(), untried: known.open() };
        cited.iter().try_fold(start, |Self { digits, untried }, clue| {
            let right = readings[clue].right;
            let is_apart = !right.maybe.is_empty() && (right.maybe - untried).is_empty();
            is_apart
                .then(|| Self { digits: digits + right.missing(), untried: untried - right.maybe })
        })
    }
}

/// Two guesses that share some digits. `more` has the better clue, and only all of its unshared
/// digits together can explain that. So each of those counts, and no unshared digit of `fewer`
/// does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub more: Reading,
    pub fewer: Reading,
    pub shared: Digits,
}

impl Difference {
    pub fn in_digits(one: Reading, other: Reading) -> Option<Self> {
        Self::find(one, other, |reading| reading.right, one.right.maybe & other.right.maybe)
    }

    pub fn in_bulls(one: Reading, other: Reading) -> Option<Self> {
        let pairs = one.guess.digits().iter().zip(other.guess.digits());
        let unmoved: Digits = pairs.filter(|(a, b)| a == b).map(|(&digit, _)| digit).collect();
        Self::find(one, other, |reading| reading.bulls, unmoved & one.bulls.maybe)
    }

    fn find(
        one: Reading,
        other: Reading,
        count: fn(Reading) -> Count,
        shared: Digits,
    ) -> Option<Self> {
        let ordered = |more, fewer| {
            let [high, low] = [count(more), count(fewer)];
            let own = (high.maybe - shared).len();
            let tells = own + (low.maybe - shared).len() > 0;
            (tells && high.missing() == low.missing() + own).then_some(Self { more, fewer, shared })
        };
        (!shared.is_empty()).then(|| ordered(one, other).or_else(|| ordered(other, one)))?
    }
}
