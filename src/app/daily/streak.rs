//! The streak of daily puzzles.

use super::puzzle::day_of;
use crate::app::{base::day::Day, display::Figure, store::RoundResult, text as t};

/// Days in a row with at least one puzzle solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It is not broken until today has passed unsolved.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    pub fn of(results: &[RoundResult], today: Day) -> Self {
        let solved = results.iter().filter(|result| result.won);
        let mut days = Vec::new();
        for day in solved.filter_map(|result| day_of(&result.id)) {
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

    pub fn figures(self) -> [Figure; 2] {
        [
            Figure::new(self.current, t::current_streak(self.current)),
            Figure::new(self.longest, t::longest_streak_caption()),
        ]
    }
}
