//! The player's Nim records.

use super::words;
use crate::{
    app::{
        base::choices::Choice,
        display::{Cell, Table},
        store::RoundResult,
        text::{
            self as t,
            numbers::{duration, or_dash},
        },
    },
    engine::nim::{Last, Level, Mode},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NimStats {
    pub wins: u32,
    pub losses: u32,
    /// The wins since the latest loss.
    pub streak: u32,
    pub longest_streak: u32,
    /// The least thinking time in a win, in milliseconds.
    pub fastest: Option<u32>,
}

pub fn table(mode: Mode, level: Level, last: Last) -> String {
    let misere = if last == Last::Loses { "-misere" } else { "" };
    format!("nim-{}-{}{misere}", mode.name(), level.name())
}

impl NimStats {
    pub fn of(results: &[RoundResult], mode: Mode, level: Level, last: Last) -> Self {
        let table = table(mode, level, last);
        let mut stats = Self::default();
        for result in results.iter().filter(|result| result.table == table) {
            if result.won {
                stats.wins += 1;
                stats.streak += 1;
                stats.longest_streak = stats.longest_streak.max(stats.streak);
                stats.fastest = Some(stats.fastest.unwrap_or(u32::MAX).min(result.score));
            } else {
                stats.losses += 1;
                stats.streak = 0;
            }
        }
        stats
    }

    /// A table with its title for each mode that has been played.
    pub fn tables(results: &[RoundResult]) -> Vec<(String, Table)> {
        let games =
            Last::ALL.iter().flat_map(|&last| Mode::ALL.iter().map(move |&mode| (mode, last)));
        games.filter_map(|(mode, last)| Self::table_of(results, mode, last)).collect()
    }

    fn table_of(results: &[RoundResult], mode: Mode, last: Last) -> Option<(String, Table)> {
        let levels: Vec<_> =
            Level::ALL.iter().map(|&level| (level, Self::of(results, mode, level, last))).collect();
        levels.iter().find(|(_, stats)| stats.wins + stats.losses > 0)?;
        let row = |(level, stats): (Level, Self)| {
            let counts = [stats.wins, stats.losses, stats.longest_streak].map(Cell::plain);
            let fastest = Cell::plain(or_dash(stats.fastest.map(duration)));
            (words::level(level), counts.into_iter().chain([fastest]).collect())
        };
        let table = Table {
            head: vec![t::level(), t::wins(), t::losses(), t::longest_streak(), t::fastest_win()],
            rows: levels.into_iter().map(row).collect(),
        };
        let title = words::mode_title(mode);
        Some((if last == Last::Loses { [title, t::misere()].join(" · ") } else { title }, table))
    }
}

pub fn has_played(results: &[RoundResult], mode: Mode) -> bool {
    let tables = format!("nim-{}-", mode.name());
    results.iter().any(|result| result.table.starts_with(&tables))
}

/// In normal or in misère play.
pub fn has_beaten_hard(results: &[RoundResult], mode: Mode) -> bool {
    let tables = [Last::Wins, Last::Loses].map(|last| table(mode, Level::Hard, last));
    results.iter().any(|result| result.won && tables.contains(&result.table))
}
