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

    pub fn next(self) -> Option<Self> {
        Self::new(self.year, self.month, self.day + 1).or(self.first_of_next_month())
    }

    /// From 1 for Monday to 7 for Sunday.
    pub fn weekday(self) -> u32 {
        let (years, months) = (Self::FIRST.year..self.year, 1..self.month);
        let in_years: u32 = years.map(|year| 337 + days_in(year, 2)).sum();
        let in_months: u32 = months.map(|month| days_in(self.year, month)).sum();
        // `Day::FIRST` was a Saturday.
        (in_years + in_months + self.day + 4) % 7 + 1
    }

    /// All days of this day's month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        (1..=days_in(self.year, self.month)).map(move |day| Self { day, ..self })
    }

    pub fn first_of_next_month(self) -> Option<Self> {
        Self::new(self.year + self.month / 12, self.month % 12 + 1, 1)
    }

    pub fn last_of_previous_month(self) -> Option<Self> {
        Self { day: 1, ..self }.previous()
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
