//! The puzzles of the day, and the streak. The date alone decides them, so no server is needed.

use std::fmt;

use super::{choices::Choice, results::Finished, round::Spark, store::Store, typed};
use crate::engine::{
    Dice,
    bulls::{Code, Length},
    dice,
    nim::{Last, Mode, Position},
};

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

    /// Also seeds the bot, so that equal moves get equal answers on every device.
    pub fn seed(self) -> u32 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    fn dice(self, puzzle: u64) -> Dice {
        dice(u64::from(self.seed()) * 10 + puzzle)
    }

    pub fn secret(self, length: Length) -> Code {
        Code::draw(length, &mut self.dice(length.digits() as u64))
    }

    /// Won for the player, who opens.
    pub fn position(self) -> Option<Position> {
        Mode::Heaps.draw(Last::Wins, true, &mut self.dice(0))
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

/// One of a day's three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Bulls(Length),
    Nim,
}

const ID_START: &str = "daily-";

impl Puzzle {
    pub const ALL: [Self; 3] = [Self::Bulls(Length::Three), Self::Bulls(Length::Four), Self::Nim];

    /// The same on every device, so that the puzzle counts once even after an import.
    pub fn id(self, day: Day) -> String {
        let name = match self {
            Self::Bulls(length) => length.name(),
            Self::Nim => "nim",
        };
        format!("{ID_START}{day}-{name}")
    }

    /// The id for a new round. Only a first try that starts on its day gets the one that counts.
    pub fn round_id(self, day: Option<Day>, spark: Spark, store: &Store) -> String {
        let id = day.filter(|&day| day == spark.today).map(|day| self.id(day));
        id.filter(|id| !store.has_result(id)).unwrap_or_else(|| spark.id())
    }

    pub fn result(self, day: Day, results: &[Finished]) -> Option<&Finished> {
        let id = self.id(day);
        results.iter().rfind(|result| result.id == id)
    }
}

pub fn is_counting_id(id: &str) -> bool {
    id.starts_with(ID_START)
}

/// False for a daily puzzle that is played late, or a second time.
pub fn is_on_time(daily: Option<Day>, id: &str) -> bool {
    daily.is_none() || is_counting_id(id)
}

/// Days in a row with at least one puzzle solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It is not broken until today has passed unsolved.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    pub fn of(results: &[Finished], today: Day) -> Self {
        let solved = results.iter().filter(|result| result.won);
        let mut days = Vec::new();
        for day in
            solved.filter_map(|result| Day::parse(result.id.strip_prefix(ID_START)?.get(..10)?))
        {
            if let Err(place) = days.binary_search(&day) {
                days.insert(place, day);
            }
        }
        let (mut streak, mut run, mut latest) = (Self::default(), 0, None);
        for day in days {
            run = if day.previous() == latest { run + 1 } else { 1 };
            latest = Some(day);
            streak.longest = streak.longest.max(run);
            if day == today || latest == today.previous() {
                streak.current = run;
            }
        }
        streak
    }
}
