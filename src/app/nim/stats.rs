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

/// Ends the table, and the id, of a game that the player has backed out of.
pub const LEFT: &str = "-left";
pub const DAILY_TABLE: &str = "nim-daily";

pub fn table(mode: Mode, level: Level, last: Last) -> String {
    let misere = if last == Last::Loses { "-misere" } else { "" };
    format!("nim-{}-{}{misere}", mode.name(), level.name())
}

impl NimStats {
    pub fn of(results: &[RoundResult], mode: Mode, level: Level, last: Last) -> Self {
        Self::of_table(results, &table(mode, level, last))
    }

    pub(super) fn of_table(results: &[RoundResult], table: &str) -> Self {
        let mut stats = Self::default();
        for result in results {
            match result.table.strip_prefix(table) {
                Some("") => stats.add(result.won, Some(result.score)),
                Some(LEFT) => stats.streak = 0,
                _ => {}
            }
        }
        stats
    }

    /// Counts the next game.
    pub fn add(&mut self, is_won: bool, thinking: Option<u32>) {
        if is_won {
            self.wins += 1;
            self.streak += 1;
            self.longest_streak = self.longest_streak.max(self.streak);
            self.fastest = self.fastest.into_iter().chain(thinking).min();
        } else {
            self.losses += 1;
            self.streak = 0;
        }
    }

    /// A table with its title for each mode that has been played, and for the daily puzzle.
    pub fn tables(results: &[RoundResult]) -> Vec<(String, Table)> {
        let games =
            Last::ALL.iter().flat_map(|&last| Mode::ALL.iter().map(move |&mode| (mode, last)));
        let of_mode = |(mode, last)| {
            let row = |&level| (words::level(level), Self::of(results, mode, level, last));
            let title = words::mode_title(mode);
            let title = if last == Last::Loses { [title, t::misere()].join(" · ") } else { title };
            Some((title, Self::table(t::level(), Level::ALL.iter().map(row).collect())?))
        };
        let daily = vec![(words::level(Level::Hard), Self::of_table(results, DAILY_TABLE))];
        let daily = Self::table(t::level(), daily).map(|table| (t::daily(), table));
        games.filter_map(of_mode).chain(daily).collect()
    }

    /// `None` if no row has a game.
    pub fn table(heading: String, rows: Vec<(String, Self)>) -> Option<Table> {
        rows.iter().find(|(_, stats)| stats.wins + stats.losses > 0)?;
        let row = |(name, stats): (String, Self)| {
            let counts = [stats.wins, stats.losses, stats.longest_streak].map(Cell::plain);
            let fastest = Cell::plain(or_dash(stats.fastest.map(duration)));
            (name, counts.into_iter().chain([fastest]).collect())
        };
        Some(Table {
            head: vec![heading, t::wins(), t::losses(), t::longest_streak(), t::fastest_win()],
            rows: rows.into_iter().map(row).collect(),
        })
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
