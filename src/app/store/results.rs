//! Recording counted rounds, and reading them without holding a screen up. A round's id is its key,
//! so it counts once however many tabs or imports bring it.

use super::{
    format::RESULT,
    log::{Log, RoundResult},
    records::Store,
};

/// With more items than this on the device, to read every result would hold the first screen up.
const MANY: usize = 500;
/// So many results take a slow phone a few milliseconds.
const SLICE: usize = 100;

impl Store {
    /// Every counted round, oldest first.
    pub fn results(&mut self) -> &[RoundResult] {
        while self.read_some_results() {}
        &self.log.read
    }

    /// Like [`results`](Self::results), but `None` for as long as they are deferred.
    pub fn results_if_read(&mut self) -> Option<&[RoundResult]> {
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

    pub fn record(&mut self, result: &RoundResult) {
        if !self.has_result(&result.id) {
            let key = [RESULT, &result.id].concat();
            self.write(&key, result);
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
        let decode = |data: &str| RoundResult::decode(key.strip_prefix(RESULT)?, data);
        if self.log.unread.is_some()
            && let Some(result) = self.read_with(key, decode)
        {
            let read = &mut self.log.read;
            read.insert(read.partition_point(|earlier| earlier.at <= result.at), result);
        }
    }
}
