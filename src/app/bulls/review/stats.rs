//! The player's Bulls and Cows records.

use std::collections::BTreeSet;

use crate::{
    app::store::RoundResult,
    engine::bulls::{Rules, least_total},
};

const TABLE: &str = "bulls-";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BullsStats {
    /// The guesses of each solved round, oldest first.
    pub solved: Vec<u32>,
    pub given_up: u32,
}

/// Forms that differ only in their look share a table.
pub fn table(rules: Rules) -> String {
    format!("{TABLE}{rules}")
}

/// The rules that have any results.
pub fn played_rules(results: &[RoundResult]) -> BTreeSet<Rules> {
    let names: BTreeSet<_> = results.iter().filter_map(|it| it.table.strip_prefix(TABLE)).collect();
    names.into_iter().filter_map(|name| name.parse().ok()).collect()
}

/// The rules of the latest solved round.
pub fn latest_rules(results: &[RoundResult]) -> Option<Rules> {
    let mut solved = results.iter().rev().filter(|result| result.won);
    solved.find_map(|result| result.table.strip_prefix(TABLE)?.parse().ok())
}

/// The fewest guesses in a solved round under these rules.
pub fn best_of(results: &[RoundResult], rules: Rules) -> Option<u32> {
    BullsStats::of(results, rules).best()
}

impl BullsStats {
    /// The histogram's last bar holds this many guesses and more.
    pub const LAST_BAR: u32 = 12;

    /// The solved rounds since the latest that was given up.
    pub fn wins_in_a_row(results: &[RoundResult], rules: Rules) -> usize {
        let table = table(rules);
        results
            .iter()
            .rev()
            .filter(|result| result.table == table)
            .take_while(|result| result.won)
            .count()
    }

    pub fn of(results: &[RoundResult], rules: Rules) -> Self {
        let table = table(rules);
        let mut stats = Self::default();
        for result in results.iter().filter(|result| result.table == table) {
            match result.won {
                true => stats.solved.push(result.score),
                false => stats.given_up += 1,
            }
        }
        stats
    }

    /// The mean number of guesses of optimal play, in ten-thousandths. `None` if it is not known.
    pub fn optimum(rules: Rules) -> Option<u32> {
        Some((least_total(rules)? * 10_000 + rules.secrets() / 2) / rules.secrets())
    }

    /// The same in hundredths.
    pub fn rounded_optimum(rules: Rules) -> Option<u32> {
        Self::optimum(rules).map(|optimum| (optimum + 50) / 100)
    }

    pub fn best(&self) -> Option<u32> {
        self.solved.iter().min().copied()
    }

    /// The mean number of guesses, in hundredths.
    pub fn average(&self) -> Option<u32> {
        let rounds = self.solved.len() as u64;
        let guesses: u64 = self.solved.iter().copied().map(u64::from).sum();
        (guesses * 100 + rounds / 2).checked_div(rounds).map(|average| average as u32)
    }

    /// How many rounds took 1 guess, 2 guesses and so on.
    pub fn histogram(&self) -> Vec<u32> {
        let mut bars = vec![0; Self::LAST_BAR as usize];
        for &guesses in &self.solved {
            bars[guesses.clamp(1, Self::LAST_BAR) as usize - 1] += 1;
        }
        bars
    }
}
