//! A month of daily puzzles, and the puzzles of the day that is chosen in it.

use super::{
    puzzle::{Puzzle, is_counting_id},
    streak::Streak,
    words,
};
use crate::app::{
    base::day::Day,
    display::Statistic,
    store::{RoundResult, Store},
    text as t,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub statistics: [Statistic; 2],
    pub month: String,
    /// The days that the arrows to the previous and the next month lead to.
    pub earlier: Option<Day>,
    pub later: Option<Day>,
    pub weekdays: Vec<String>,
    /// The number of empty cells before the first day.
    pub gaps: u32,
    pub days: Vec<CalendarDay>,
    /// Whether the chosen day counts, and what is left of it.
    pub help: String,
    /// Each puzzle with its status in words, and whether it is solved.
    pub puzzles: [(Puzzle, String, bool); 4],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    pub day: Day,
    pub label: String,
    /// How many puzzles were solved on the day itself.
    pub solved: usize,
    pub solved_late: usize,
}

impl Calendar {
    pub fn of(chosen: Day, today: Day, store: &mut Store) -> Self {
        let dailies = store.results().iter().filter(|result| is_counting_id(&result.id));
        let results: Vec<_> = dailies.cloned().collect();
        let first_weekday = t::numbers::first_weekday();
        let first = chosen.month().next().unwrap_or(chosen);
        let [year, month, _] = chosen.parts();
        let is_played = |puzzle: &Puzzle| puzzle.result(today, &results).is_some();
        let state = |puzzle: Puzzle| match puzzle.result(chosen, &results) {
            Some(result) if !result.won && puzzle.was_solved_late(chosen, store) => {
                (puzzle, [words::state(puzzle, Some(result)), t::solved_late()].join(" · "), true)
            }
            Some(result) => (puzzle, words::state(puzzle, Some(result)), result.won),
            None if puzzle.was_solved_late(chosen, store) => (puzzle, t::solved_late(), true),
            None => (puzzle, words::state(puzzle, None), false),
        };
        Self {
            statistics: Streak::of(&results, today).statistics(),
            month: t::month_of_year(month, year),
            earlier: chosen.last_of_previous_month(),
            later: chosen.first_of_next_month().filter(|&day| day <= today).map(|day| {
                // The current month opens at today.
                day.month().find(|&day| day == today).unwrap_or(day)
            }),
            weekdays: (0..7).map(|step| t::weekday((first_weekday + step + 6) % 7 + 1)).collect(),
            gaps: (first.weekday() + 7 - first_weekday % 7) % 7,
            days: chosen.month().map(|day| CalendarDay::of(day, &results, store)).collect(),
            help: match chosen == today {
                true if Puzzle::ALL.iter().all(is_played) => t::new_puzzles_at_midnight(),
                true => t::daily_help(),
                false => t::past_day_help(),
            },
            puzzles: Puzzle::ALL.map(state),
        }
    }

    /// Where an arrow key leads from the chosen day: never beyond today. `None` for any other key.
    pub fn day_after_key(key: &str, chosen: Day, today: Day) -> Option<Day> {
        let (step, days): (fn(Day) -> _, _) = match key {
            "ArrowLeft" => (Day::previous, 1),
            "ArrowUp" => (Day::previous, 7),
            "ArrowRight" => (Day::next, 1),
            "ArrowDown" => (Day::next, 7),
            _ => return None,
        };
        let reached = (0..days).try_fold(chosen, |day, _| step(day));
        Some(reached.map_or(chosen, |day| day.min(today)))
    }
}

impl CalendarDay {
    fn of(day: Day, results: &[RoundResult], store: &Store) -> Self {
        let is_won = |puzzle: &Puzzle| puzzle.result(day, results).is_some_and(|result| result.won);
        let (won, others): (Vec<_>, Vec<_>) = Puzzle::ALL.into_iter().partition(is_won);
        let solved_late = others.iter().filter(|puzzle| puzzle.was_solved_late(day, store)).count();
        let progress = t::solved_of(won.len() + solved_late, Puzzle::ALL.len());
        Self {
            day,
            label: [words::date(day), progress].join(" · "),
            solved: won.len(),
            solved_late,
        }
    }
}
