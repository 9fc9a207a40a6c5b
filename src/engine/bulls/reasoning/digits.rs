//! Sets of digits.

use std::ops::{BitAnd, BitOr, Sub};

use crate::engine::bulls::Code;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(u16);

/// Places are small numbers too, counted from zero.
pub type Places = Digits;

impl Digits {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 10) - 1);

    pub fn one(digit: u8) -> Self {
        Self(1 << digit)
    }

    pub fn of(code: Code) -> Self {
        code.digits().iter().copied().collect()
    }

    /// The places of the code that are wanted, given each place and its digit.
    pub fn in_code(code: Code, is_wanted: impl Fn(usize, u8) -> bool) -> Places {
        let places = (0..).zip(code.digits());
        places
            .filter(|&(place, &digit)| is_wanted(place.into(), digit))
            .map(|(place, _)| place)
            .collect()
    }

    pub fn contains(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..10).filter(move |&digit| self.contains(digit))
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<T: IntoIterator<Item = u8>>(digits: T) -> Self {
        digits.into_iter().fold(Self::NONE, |all, digit| all | Self::one(digit))
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
