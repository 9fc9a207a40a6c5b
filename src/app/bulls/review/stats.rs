//! The player's Bulls and Cows records.

use crate::{app::store::RoundResult, engine::bulls::Length};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BullsStats {
    /// The guesses of each solved round, oldest first.
    pub solved: Vec<u32>,
    pub given_up: u32,
}

pub fn table(length: Length) -> String {
    format!("bulls-{}", length.digits())
}

/// The fewest guesses in a solved round of this length.
pub fn best_of(results: &[RoundResult], length: Length) -> Option<u32> {
    BullsStats::of(results, length).best()
}

impl BullsStats {
    /// The histogram's last bar holds this many guesses and more.
    pub const LAST_BAR: u32 = 12;

    /// The solved rounds since the latest that was given up.
    pub fn wins_in_a_row(results: &[RoundResult], length: Length) -> usize {
        let table = table(length);
        results
            .iter()
            .rev()
            .filter(|result| result.table == table)
            .take_while(|result| result.won)
            .count()
    }

    pub fn of(results: &[RoundResult], length: Length) -> Self {
        let table = table(length);
        let mut stats = Self::default();
        for result in results.iter().filter(|result| result.table == table) {
            match result.won {
                true => stats.solved.push(result.score),
                false => stats.given_up += 1,
            }
        }
        stats
    }

    /// The total number of guesses that optimal play needs over all secrets.
    pub fn optimal_total(length: Length) -> u32 {
        match length {
            Length::Three => 3575,
            Length::Four => 26_274,
        }
    }

    /// The mean number of guesses of optimal play, in hundredths.
    pub fn optimum(length: Length) -> u32 {
        (Self::optimal_total(length) * 100 + length.secrets() / 2) / length.secrets()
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
