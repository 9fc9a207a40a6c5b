//! The streak of daily puzzles.

use super::puzzle::day_of;
use crate::app::{base::day::Day, display::Statistic, store::RoundResult, text as t};

/// Days in a row with at least one puzzle solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The current streak. It is not broken until today has passed without a solved puzzle.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    pub fn of<'a>(results: impl IntoIterator<Item = &'a RoundResult>, today: Day) -> Self {
        let solved = results.into_iter().filter(|result| result.won);
        let mut days: Vec<_> = solved.filter_map(|result| day_of(&result.id)).collect();
        days.sort_unstable();
        days.dedup();
        let mut streak = Self::default();
        for run in days.chunk_by(|day, next| day.next() == Some(*next)) {
            streak.longest = streak.longest.max(run.len() as u32);
            // After a flight to the west, a run may reach into tomorrow or even begin there.
            let is_near =
                |day: &Day| [today.previous(), Some(today), today.next()].contains(&Some(*day));
            if run.iter().any(is_near) {
                streak.current = streak.current.max(run.len() as u32);
            }
        }
        streak
    }

    pub fn statistics(self) -> [Statistic; 2] {
        [
            Statistic::new(self.current, t::current_streak(self.current)),
            Statistic::new(self.longest, t::longest_streak_caption()),
        ]
    }
}
