//! What can be said of a secret's digits.

use std::ops::{BitOr, Index, IndexMut, Sub};

use super::Digits;
use crate::engine::bulls::{Code, Length};

/// Something that may hold for a digit. Places count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Out,
    In,
    NotAt(usize),
    At(usize),
}

impl Claim {
    const ALL: [Self; 10] = {
        use Claim::*;
        [Out, In, NotAt(0), NotAt(1), NotAt(2), NotAt(3), At(0), At(1), At(2), At(3)]
    };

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
            Self::At(place) => 6 + place,
        }
    }
}

/// For each claim, the digits that it holds for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts([Digits; 10]);

impl Facts {
    pub const NONE: Self = Self([Digits::NONE; 10]);

    pub fn of(claim: Claim, digits: Digits) -> Self {
        let mut facts = Self::NONE;
        facts[claim] = digits;
        facts
    }

    /// Makes the claim about each of these digits, for the place that the digit has in `guess`.
    pub fn in_guess(claim: fn(usize) -> Claim, digits: Digits, guess: Code) -> Self {
        let mut facts = Self::NONE;
        for (place, &digit) in guess.digits().iter().enumerate() {
            facts[claim(place)] = digits & Digits::one(digit);
        }
        facts
    }

    /// All that these secrets agree on.
    pub fn shared_by(length: Length, secrets: impl IntoIterator<Item = Code>) -> Self {
        let (mut seen, mut always) = ([Digits::NONE; 4], Digits::ALL);
        for secret in secrets {
            let mut own = Digits::NONE;
            for (seen, &digit) in seen.iter_mut().zip(secret.digits()) {
                *seen = *seen | Digits::one(digit);
                own = own | Digits::one(digit);
            }
            always = always & own;
        }
        let mut facts = Self::of(Claim::In, always) | Self::of(Claim::Out, Digits::ALL);
        for (place, &seen) in seen.iter().enumerate().take(length.digits()) {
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
        let claims = Claim::ALL.into_iter().filter(move |&claim| !self[claim].is_empty());
        claims.flat_map(move |claim| self[claim].iter().map(move |digit| (claim, digit)))
    }

    /// The `NotAt` facts that follow from these facts alone, without any clue.
    pub(super) fn implied_places(&self, length: Length) -> Self {
        let mut implied = Self::NONE;
        let placed = self.placed();
        for place in 0..length.digits() {
            let here = self[Claim::At(place)];
            let elsewhere = if here.is_empty() { placed } else { Digits::ALL - here };
            implied[Claim::NotAt(place)] = self[Claim::Out] | elsewhere;
        }
        implied
    }

    /// The digits that have their place.
    pub fn placed(&self) -> Digits {
        (0..4).fold(Digits::NONE, |placed, place| placed | self[Claim::At(place)])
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

impl Sub for Facts {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = *own - other);
        self
    }
}
