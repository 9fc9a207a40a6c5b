//! Which puzzles a date has, and the ids under which they count.

use crate::app::{
    base::{choices::Choice, day::Day, seed::Seed},
    store::{LATE, RoundResult, Store},
};
use crate::engine::{
    Dice,
    bulls::{Code, Length},
    dice,
    nim::{Last, Mode, Position},
};

impl Day {
    /// The seed of the day's puzzles. It also seeds the bot, so that the same moves get the same
    /// answers on every device.
    pub fn seed(self) -> u32 {
        let [year, month, day] = self.parts();
        year * 10_000 + month * 100 + day
    }

    fn dice(self, puzzle: u64) -> Dice {
        dice(u64::from(self.seed()) * 10 + puzzle)
    }

    pub fn secret(self, length: Length) -> Code {
        Code::draw(length, &mut self.dice(length.digits() as u64))
    }

    /// The day's Nim position. The player opens, and can force a win.
    pub fn position(self) -> Option<Position> {
        Mode::Heaps.draw(Last::Wins, true, &mut self.dice(0))
    }
}

/// One of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Bulls(Length),
    Lock,
    Nim,
}

const ID_START: &str = "daily-";
/// A puzzle that was begun on its day may be finished this long after midnight.
const GRACE_MINUTES: u32 = 60;

impl Puzzle {
    pub const ALL: [Self; 4] =
        [Self::Bulls(Length::Three), Self::Bulls(Length::Four), Self::Lock, Self::Nim];

    /// The id under which the puzzle counts. It is the same on every device, so the puzzle counts
    /// once even after an import.
    pub fn id(self, day: Day) -> String {
        let name = match self {
            Self::Bulls(length) => length.name(),
            Self::Lock => "lock",
            Self::Nim => "nim",
        };
        format!("{ID_START}{day}-{name}")
    }

    /// The puzzle that counts under this id, and its day.
    pub fn of_id(id: &str) -> Option<(Self, Day)> {
        let day = day_of(id)?;
        Some((Self::ALL.into_iter().find(|puzzle| puzzle.id(day) == id)?, day))
    }

    /// The id for a new round. Only a first try that starts on its day gets the one that counts.
    pub fn round_id(self, day: Option<Day>, seed: Seed, store: &Store) -> String {
        let id = day.filter(|&day| day == seed.today).map(|day| self.id(day));
        id.filter(|id| !store.has_result(id)).unwrap_or_else(|| seed.id())
    }

    pub fn result(self, day: Day, results: &[RoundResult]) -> Option<&RoundResult> {
        let id = self.id(day);
        results.iter().rfind(|result| result.id == id)
    }

    /// Call this for a won round. If the try does not count, the win is marked on the calendar and
    /// nowhere else.
    pub fn note_win(self, day: Option<Day>, round_id: &str, store: &mut Store) {
        if let Some(day) = uncounted(day, round_id) {
            store.write(&format!("{LATE}{}", self.id(day)), "");
        }
    }

    pub fn was_solved_late(self, day: Day, store: &Store) -> bool {
        store.contains(&format!("{LATE}{}", self.id(day)))
    }
}

/// The day of the daily puzzle that a round's id stands for.
pub fn day_of(id: &str) -> Option<Day> {
    Day::parse(id.strip_prefix(ID_START)?.get(..10)?)
}

/// Whether this is the id of a try that counts, and the time to finish it has passed.
pub fn is_overdue(id: &str, Seed { today, minutes, .. }: Seed) -> bool {
    let is_in_grace = |day| Some(day) == today.previous() && minutes < GRACE_MINUTES;
    day_of(id).is_some_and(|day| day < today && !is_in_grace(day))
}

pub fn is_counting_id(id: &str) -> bool {
    id.starts_with(ID_START)
}

/// False for a daily puzzle that is played late, or a second time.
pub fn is_on_time(daily: Option<Day>, id: &str) -> bool {
    daily.is_none() || is_counting_id(id)
}

/// The day of a daily puzzle that does not count.
pub fn uncounted(daily: Option<Day>, id: &str) -> Option<Day> {
    daily.filter(|_| !is_counting_id(id))
}
