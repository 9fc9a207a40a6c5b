//! What can be said of a secret's digits.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use super::{Digits, Places};
use crate::engine::bulls::{Code, MOST_PLACES, Rules};

const CLAIMS: usize = 2 + 2 * MOST_PLACES;

/// Something that may hold for a digit. Places count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Out,
    /// It occurs at least once.
    In,
    NotAt(usize),
    At(usize),
}

impl Claim {
    fn all() -> impl Iterator<Item = Self> {
        let places =
            [Self::NotAt, Self::At].into_iter().flat_map(|claim| (0..MOST_PLACES).map(claim));
        [Self::Out, Self::In].into_iter().chain(places)
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Out => Self::In,
            Self::In => Self::Out,
            Self::NotAt(place) => Self::At(place),
            Self::At(place) => Self::NotAt(place),
        }
    }

    fn row(self) -> usize {
        match self {
            Self::Out => 0,
            Self::In => 1,
            Self::NotAt(place) => 2 + place,
            Self::At(place) => 2 + MOST_PLACES + place,
        }
    }
}

/// For each claim, the digits that it holds for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts([Digits; CLAIMS]);

impl Facts {
    pub const NONE: Self = Self([Digits::NONE; CLAIMS]);
    pub const ALL: Self = Self([Digits::ALL; CLAIMS]);

    pub fn of(claim: Claim, digits: Digits) -> Self {
        let mut facts = Self::NONE;
        facts[claim] = digits;
        facts
    }

    /// Makes the claim about each of these places, for the digit that `guess` has there.
    pub fn in_guess(claim: fn(usize) -> Claim, places: Places, guess: Code) -> Self {
        let mut facts = Self::NONE;
        for place in places.iter().map(usize::from) {
            facts[claim(place)] = Digits::one(guess.digits()[place]);
        }
        facts
    }

    /// All that these secrets agree on.
    pub fn shared_by(rules: Rules, secrets: impl IntoIterator<Item = Code>) -> Self {
        let (mut seen, mut always) = ([Digits::NONE; MOST_PLACES], Digits::ALL);
        for secret in secrets {
            let mut own = Digits::NONE;
            for (seen, &digit) in seen.iter_mut().zip(secret.digits()) {
                *seen = *seen | Digits::one(digit);
                own = own | Digits::one(digit);
            }
            always = always & own;
        }
        let mut facts = Self::of(Claim::In, always) | Self::of(Claim::Out, Digits::ALL);
        for (place, &seen) in seen.iter().enumerate().take(rules.places()) {
            facts[Claim::Out] = facts[Claim::Out] - seen;
            facts[Claim::NotAt(place)] = Digits::ALL - seen;
            facts[Claim::At(place)] = if seen.len() == 1 { seen } else { Digits::NONE };
        }
        facts
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// Each fact, as a claim and a digit.
    pub fn iter(self) -> impl Iterator<Item = (Claim, u8)> {
        let claims = Claim::all().filter(move |&claim| !self[claim].is_empty());
        claims.flat_map(move |claim| self[claim].iter().map(move |digit| (claim, digit)))
    }

    /// The `NotAt` facts that follow from these facts alone, without any clue.
    pub(super) fn implied_places(&self, rules: Rules) -> Self {
        let mut implied = Self::NONE;
        let used_up = if rules.repeats() { Digits::NONE } else { self.placed() };
        for place in 0..rules.places() {
            let here = self[Claim::At(place)];
            let elsewhere = if here.is_empty() { used_up } else { Digits::ALL - here };
            implied[Claim::NotAt(place)] = self[Claim::Out] | elsewhere;
        }
        implied
    }

    /// All that the rules say before any clue.
    pub fn given_by(rules: Rules) -> Self {
        let unused = Self::of(Claim::Out, Digits::ALL - rules.symbols().collect());
        let zero = rules.bars_leading_zero().then_some(0).into_iter().collect();
        unused | unused.implied_places(rules) | Self::of(Claim::NotAt(0), zero)
    }

    /// The facts that matter most for the next guess: which digits are in, which are out, and
    /// which have their place.
    #[must_use]
    pub fn main(mut self) -> Self {
        (0..MOST_PLACES).for_each(|place| self[Claim::NotAt(place)] = Digits::NONE);
        self
    }

    /// Drops "it is in" for each digit whose place is stated anyway.
    #[must_use]
    pub fn briefly(mut self) -> Self {
        self[Claim::In] = self[Claim::In] - self.placed();
        self
    }

    /// The digits that have a place.
    pub fn placed(&self) -> Digits {
        (0..MOST_PLACES).fold(Digits::NONE, |placed, place| placed | self[Claim::At(place)])
    }
}

impl Index<Claim> for Facts {
    type Output = Digits;

    fn index(&self, claim: Claim) -> &Digits {
        &self.0[claim.row()]
    }
}

impl IndexMut<Claim> for Facts {
    fn index_mut(&mut self, claim: Claim) -> &mut Digits {
        &mut self.0[claim.row()]
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = *own | other);
        self
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self - (self - other)
    }
}

impl FromIterator<Self> for Facts {
    fn from_iter<T: IntoIterator<Item = Self>>(facts: T) -> Self {
        facts.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl Sub for Facts {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = *own - other);
        self
    }
}
