//! Dates, with no time and no zone.

use std::fmt;

use super::typed;

/// A date on the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
}

impl Day {
    pub const FIRST: Self = Self { year: 2000, month: 1, day: 1 };

    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_date = (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
        (is_date && (Self::FIRST.year..=9999).contains(&year)).then_some(Self { year, month, day })
    }

    /// As in 2026-03-29.
    pub fn parse(text: &str) -> Option<Self> {
        let [year, month, day] = typed::numbers(text)?[..] else { return None };
        Self::new(year, month, day)
    }

    pub fn previous(self) -> Option<Self> {
        let Self { year, month, day } = self;
        match (month, day) {
            (1, 1) => Self::new(year - 1, 12, 31),
            (_, 1) => Self::new(year, month - 1, days_in(year, month - 1)),
            _ => Self::new(year, month, day - 1),
        }
    }

    pub fn parts(self) -> [u32; 3] {
        [self.year, self.month, self.day]
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        2 => {
            28 + u32::from(
                year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400),
            )
        }
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
