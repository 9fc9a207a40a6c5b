//! The Glicko-2 rating, folded from the records of finished games.

use std::collections::BTreeMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{
    api::{RECORD_VERSION, Record},
    protocol::Rating,
};

// These are the values of lichess, whose bullet games are as short as Knobel's.
const START: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 500.0, volatility: 0.09 };
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.75, convergence_tolerance: 0.000_001 };

#[derive(Default)]
pub struct RatedGames {
    records: BTreeMap<String, Record>,
    /// Each rated game's id and the rating after it, oldest first.
    history: Vec<(String, Rating)>,
}

impl RatedGames {
    /// Adds the valid records and computes the ratings again. The order of the records makes no
    /// difference.
    pub fn merge(&mut self, records: impl IntoIterator<Item = Record>) {
        for record in records.into_iter().filter(is_sound) {
            if self.records.get(&record.id).is_none_or(|known| known.revision <= record.revision) {
                self.records.insert(record.id.clone(), record);
            }
        }
        let mut rated: Vec<_> = self.records.values().filter(|record| record.rated).collect();
        rated.sort_by_key(|record| record.ended_at);
        let steps = rated.into_iter().scan(START, |rating, record| {
            *rating = after(rating, record);
            Some((record.id.clone(), rounded(rating)))
        });
        self.history = steps.collect();
    }

    pub fn rating(&self) -> Rating {
        self.after_games(self.history.len())
    }

    pub fn history(&self) -> impl ExactSizeIterator<Item = u16> + '_ {
        self.history.iter().map(|(_, rating)| rating.value)
    }

    /// What this game did to the rating.
    pub fn change(&self, id: &str) -> i16 {
        let Some(index) = self.history.iter().rposition(|(game, _)| game == id) else { return 0 };
        self.after_games(index + 1).value.cast_signed()
            - self.after_games(index).value.cast_signed()
    }

    fn after_games(&self, count: usize) -> Rating {
        self.history[..count].last().map_or(rounded(&START), |&(_, rating)| rating)
    }
}

fn opponent(record: &Record) -> Rating {
    Rating { value: record.opponent_rating, deviation: record.opponent_deviation }
}

fn is_sound(record: &Record) -> bool {
    let is_id = record.id.len() == 64 && record.id.bytes().all(|byte| byte.is_ascii_hexdigit());
    record.version == RECORD_VERSION && is_id && opponent(record).is_in_range()
}

fn after(rating: &Glicko2Rating, record: &Record) -> Glicko2Rating {
    let opponent = Glicko2Rating {
        rating: record.opponent_rating.into(),
        deviation: record.opponent_deviation.into(),
        ..START
    };
    let outcome = if record.won { Outcomes::WIN } else { Outcomes::LOSS };
    let (next, _) = glicko2(rating, &opponent, &outcome, &CONFIG);
    // Opponents state their own ratings, and a run of absurd upsets would make the formula diverge.
    let clamp = |value: f64, low: u16, high: u16| value.clamp(low.into(), high.into());
    Glicko2Rating {
        rating: clamp(next.rating, Rating::MIN.value, Rating::MAX.value),
        deviation: clamp(next.deviation, Rating::MIN.deviation, Rating::MAX.deviation),
        volatility: next.volatility.min(0.1),
    }
}

fn rounded(rating: &Glicko2Rating) -> Rating {
    Rating { value: rating.rating.round() as u16, deviation: rating.deviation.round() as u16 }
}
