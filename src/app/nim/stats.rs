//! The player's Nim records, and the ladder.

use crate::{
    app::{choices::Choice, results::Finished},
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
    pub fn of(results: &[Finished], mode: Mode, level: Level, last: Last) -> Self {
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
}

pub fn has_played(results: &[Finished], mode: Mode) -> bool {
    let tables = format!("nim-{}-", mode.name());
    results.iter().any(|result| result.table.starts_with(&tables))
}

/// In normal or in misère play.
pub fn has_beaten_hard(results: &[Finished], mode: Mode) -> bool {
    let tables = [Last::Wins, Last::Loses].map(|last| table(mode, Level::Hard, last));
    results.iter().any(|result| result.won && tables.contains(&result.table))
}

/// The first mode in which Hard is still unbeaten.
pub fn next_rung(results: &[Finished]) -> Option<Mode> {
    Mode::ALL.iter().copied().find(|&mode| !has_beaten_hard(results, mode))
}
