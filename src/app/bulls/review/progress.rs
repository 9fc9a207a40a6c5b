//! Skill over time, and the habit that would gain the most.

use super::past::PastRound;
use crate::app::{
    base::{
        choices::{Choice, Habit},
        typed::joined,
    },
    display::{Drawing, Statistic, path_through},
    store::RoundResult,
    text::{self as t, numbers::decimal},
};

/// So many rounds make up "lately".
const RECENT: usize = 10;
/// A habit is judged over more rounds, since each round shows only one or two.
const HABIT_ROUNDS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub statistics: Vec<Statistic>,
    /// The graph and its text alternative. `None` until there are two rounds.
    pub graph: Option<(Drawing, String)>,
    pub habit: Option<(Habit, String)>,
}

impl Progress {
    /// `rounds` must have the latest first. `None` until a counted round has been won and graded.
    pub fn of(rounds: &[PastRound], results: &[RoundResult]) -> Option<Self> {
        let counted: Vec<_> = rounds.iter().filter(|round| round.is_counted(results)).collect();
        let skills: Vec<_> = counted.iter().filter_map(|round| round.skill()).collect();
        let mean = |skills: &[u32]| {
            (skills.iter().sum::<u32>() as usize + skills.len() / 2) / skills.len()
        };
        let mut spans = skills.chunks(RECENT);
        let lately = spans.next()?;
        let mut statistics = vec![Statistic::new(mean(lately), t::skill_lately(lately.len()))];
        statistics.extend(
            spans.next().map(|span| Statistic::new(mean(span), t::skill_before(span.len()))),
        );
        Some(Self {
            statistics,
            graph: (skills.len() > 1).then(|| graph(&skills)),
            habit: weakest_habit(counted.iter().copied())
                .map(|(habit, hundredths)| (habit, t::habit_would_save(decimal(hundredths, 2)))),
        })
    }
}

/// The graph runs from 100 at the top down to 50, or further if a skill is lower.
fn graph(latest_first: &[u32]) -> (Drawing, String) {
    let skills = || latest_first.iter().rev().copied();
    let (width, height) = (skills().len() - 1, 100 - skills().min().unwrap_or(0).min(50));
    let line = path_through(skills().map(|skill| 100 - skill).enumerate());
    let axes = format!("M0 0H{width}M0 {height}H{width}");
    let drawing =
        Drawing { width: width as u32, height, paths: vec![("axis", axes), ("line", line)] };
    (drawing, t::skill_graph(joined(skills(), ", ")))
}

/// The habit whose lack has cost the most in the latest rounds, and the hundredths of a guess that
/// it has cost in each.
pub fn weakest_habit<'a>(rounds: impl Iterator<Item = &'a PastRound>) -> Option<(Habit, u32)> {
    let graded: Vec<_> =
        rounds.filter_map(|round| round.grades.as_ref()).take(HABIT_ROUNDS).collect();
    let lost = |habit: Habit| -> u64 {
        let grades = graded.iter().copied().flatten();
        let own = grades.filter(|grade| grade.habit() == Some(habit));
        own.map(|grade| u64::from(grade.cost)).sum()
    };
    let habit = Habit::ALL.iter().copied().max_by_key(|&habit| lost(habit))?;
    let hundredths = (lost(habit).checked_div(graded.len() as u64)? + 50) / 100;
    (hundredths > 0).then_some((habit, hundredths as u32))
}
