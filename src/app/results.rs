//! The log of counted rounds, from which every best and average is worked out. A round's id is
//! its key, so it counts once however many tabs or imports bring it.

use serde::{Deserialize, Serialize};

use super::{
    Millis,
    store::{Store, to_json},
};
use crate::engine::bulls::MAX_GUESSES;

pub const RESULT: &str = "result:";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    #[serde(skip)]
    pub id: String,
    pub at: Millis,
    /// The rounds that this one is compared with, such as `bulls-4` or `nim-21-hard`.
    pub table: String,
    pub won: bool,
    /// Guesses in Bulls and Cows; milliseconds of thinking in Nim.
    pub score: u32,
}

impl Finished {
    pub fn decode(id: &str, data: &str) -> Option<Self> {
        let result = Self { id: id.to_owned(), ..serde_json::from_str(data).ok()? };
        let guesses = u32::from(result.won)..=MAX_GUESSES as u32;
        (!result.table.starts_with("bulls") || guesses.contains(&result.score)).then_some(result)
    }
}

impl Store {
    /// Every counted round, oldest first.
    pub fn results(&mut self) -> &[Finished] {
        if self.results.is_none() {
            let keys = self.keys(RESULT);
            self.results = Some(Vec::with_capacity(keys.len()));
            // Ids start with the time, so nearly every result is appended.
            keys.iter().for_each(|key| self.load_result(key));
        }
        self.results.as_deref().unwrap_or_default()
    }

    pub fn has_result(&self, id: &str) -> bool {
        self.contains(&[RESULT, id].concat())
    }

    pub fn record(&mut self, result: &Finished) {
        if !self.has_result(&result.id) {
            let key = [RESULT, &result.id].concat();
            self.write(&key, &to_json(result));
            self.load_result(&key);
        }
    }

    /// Takes note that another tab changed this key, or with `None` cleared them all.
    pub fn changed_elsewhere(&mut self, key: Option<&str>) {
        if key.is_none_or(|key| key.starts_with(RESULT)) {
            self.results = None;
        }
    }

    fn load_result(&mut self, key: &str) {
        let result = self.read(key, |data| Finished::decode(key.strip_prefix(RESULT)?, data));
        if let (Some(result), Some(results)) = (result, &mut self.results) {
            results.insert(results.partition_point(|earlier| earlier.at <= result.at), result);
        }
    }
}
