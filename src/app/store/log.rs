//! The counted rounds, from which every best and average is worked out.

use serde::{Deserialize, Serialize};

use super::json::from_json;
use crate::{engine::bulls::MAX_GUESSES, online::Millis};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    #[serde(skip)]
    pub id: String,
    pub at: Millis,
    /// The rounds that this one is compared with, such as `bulls-4` or `nim-21-hard`.
    pub table: String,
    pub won: bool,
    /// Guesses in Bulls and Cows; milliseconds of thinking in Nim.
    pub score: u32,
}

impl RoundResult {
    pub fn decode(id: &str, data: &str) -> Option<Self> {
        Self { id: id.to_owned(), ..from_json(data)? }.checked()
    }

    pub(super) fn checked(self) -> Option<Self> {
        let guesses = u32::from(self.won)..=MAX_GUESSES as u32;
        (!self.table.starts_with("bulls") || guesses.contains(&self.score)).then_some(self)
    }

    /// The sort key of a result, which is the same on every device.
    pub fn order(&self) -> (Millis, &str) {
        (self.at, &self.id)
    }
}

/// The results in memory.
#[derive(Default)]
pub(super) struct Log {
    /// Oldest first.
    pub read: Vec<RoundResult>,
    /// The keys of the results that are not read yet. `None` until the keys have been listed.
    pub unread: Option<Vec<String>>,
    pub is_deferred: bool,
    pub packed: usize,
}

impl Log {
    pub fn insert(&mut self, result: RoundResult) {
        let index = self.read.partition_point(|earlier| earlier.order() < result.order());
        self.read.insert(index, result);
    }

    /// Adds results that come in any order. A result that is there already counts once.
    pub fn merge(&mut self, mut more: Vec<RoundResult>) {
        more.sort_by(|one, other| one.order().cmp(&other.order()));
        let Some(first) = more.first() else { return };
        let start = self.read.partition_point(|it| it.order() < first.order());
        let mut later = self.read.split_off(start).into_iter().peekable();
        for result in more {
            while let Some(earlier) = later.next_if(|it| it.order() <= result.order()) {
                self.read.push(earlier);
            }
            if self.read.last() != Some(&result) {
                self.read.push(result);
            }
        }
        self.read.extend(later);
    }
}
