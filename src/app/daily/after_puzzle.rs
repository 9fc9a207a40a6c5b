//! What follows a finished daily puzzle.

use super::{
    puzzle::{Puzzle, day_of, is_counting_id},
    streak::Streak,
    words,
};
use crate::app::{
    base::day::Day,
    display::{NextStep, sentences},
    store::RoundResult,
    text as t,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AfterPuzzle<Setup> {
    /// How the streak stands. After the day's last puzzle, it also says when new ones come.
    pub news: Option<String>,
    pub next_step: (String, NextStep<Setup>),
}

impl<Setup> AfterPuzzle<Setup> {
    /// `id` is the id of the finished round.
    pub fn of(finished: Puzzle, id: &str, results: &[RoundResult], today: Day) -> Self {
        let calendar = (t::to_calendar(), NextStep::Calendar);
        if !is_counting_id(id) {
            return Self { news: None, next_step: calendar };
        }
        let after = Puzzle::ALL.into_iter().skip_while(|&puzzle| puzzle != finished).skip(1);
        let next = after.chain(Puzzle::ALL).find(|puzzle| puzzle.result(today, results).is_none());
        let next_step = next.map_or(calendar, |puzzle| {
            (t::next_daily(words::short_title(puzzle)), NextStep::Daily(puzzle))
        });
        let farewell = next.is_none().then(t::new_puzzles_at_midnight);
        Self { news: Some(sentences([streak(id, results, today), farewell])), next_step }
    }
}

/// The first puzzle that is solved today is the one that lengthens the streak.
fn streak(id: &str, results: &[RoundResult], today: Day) -> Option<String> {
    let earlier = &results[..results.iter().rposition(|result| result.id == id)?];
    let [before, now] = [earlier, results].map(|results| Streak::of(results, today));
    let is_first = day_of(id) == Some(today)
        && results[earlier.len()].won
        && !earlier.iter().any(|result| result.won && day_of(&result.id) == day_of(id));
    match now.current {
        0 => None,
        1 if is_first => Some(t::streak_begun()),
        days if is_first && days > before.longest => Some(t::longest_streak_yet(days)),
        days if is_first => Some(t::streak_grown(days)),
        days => Some(t::streak_of(days)),
    }
}
