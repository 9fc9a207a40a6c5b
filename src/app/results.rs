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

/// With more items than this on the device, to read every result would hold the first screen up.
const MANY: usize = 500;
/// So many results take a slow phone a few milliseconds.
const SLICE: usize = 100;

/// The results in memory.
#[derive(Default)]
pub(super) struct Log {
    /// Oldest first.
    read: Vec<Finished>,
    /// The keys of the rest, the next one last. `None` until they have been listed.
    unread: Option<Vec<String>>,
    is_deferred: bool,
}

impl Store {
    /// Every counted round, oldest first.
    pub fn results(&mut self) -> &[Finished] {
        while self.read_some_results() {}
        &self.log.read
    }

    /// Like [`results`](Self::results), but `None` for as long as they are deferred.
    pub fn results_at_hand(&mut self) -> Option<&[Finished]> {
        (!self.log.is_deferred).then(|| self.results())
    }

    /// If there may be many results, leaves them to [`read_some_results`](Self::read_some_results) and says so.
    pub fn defer_results(&mut self) -> bool {
        self.log.is_deferred = self.items_on_device() > MANY;
        self.log.is_deferred
    }

    /// Does a slice of the reading, and says whether there may be more.
    pub fn read_some_results(&mut self) -> bool {
        let Some(unread) = &mut self.log.unread else {
            self.log.unread = Some(self.keys(RESULT).into_iter().rev().collect());
            return true;
        };
        let slice = unread.split_off(unread.len().saturating_sub(SLICE));
        // Ids start with the time, so nearly every result is appended.
        slice.iter().rev().for_each(|key| self.load_result(key));
        self.log.is_deferred &= !slice.is_empty();
        !slice.is_empty()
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
        let Some(key) = key else { return self.log = Log::default() };
        if let Some(id) = key.strip_prefix(RESULT) {
            self.log.read.retain(|result| result.id != id);
            self.log.unread.iter_mut().for_each(|unread| unread.retain(|other| other != key));
            self.load_result(key);
        }
    }

    /// Before the keys are listed this does nothing, since the listing will bring it.
    fn load_result(&mut self, key: &str) {
        let decode = |data: &str| Finished::decode(key.strip_prefix(RESULT)?, data);
        if self.log.unread.is_some()
            && let Some(result) = self.read(key, decode)
        {
            let read = &mut self.log.read;
            read.insert(read.partition_point(|earlier| earlier.at <= result.at), result);
        }
    }
}
