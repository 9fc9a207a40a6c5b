//! Recording counted rounds, and reading them without holding a screen up. A round's id is its key,
//! so it counts once however many tabs or imports bring it.

use super::{
    format::{RESULT, RESULT_PACK},
    log::{Log, RoundResult},
    pack::unpack,
    records::Store,
};

/// With more items than this on the device, to read every result would hold the first screen up.
const MANY: usize = 500;
/// So many records take a slow phone a few milliseconds.
const SLICE: usize = 100;
/// How the keys of both single results and packs start.
const ANY_RESULT: &str = "result";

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
            self.log.unread = Some(self.keys(ANY_RESULT).into_iter().rev().collect());
            return true;
        };
        let slice = unread.split_off(unread.len().saturating_sub(SLICE));
        // Ids start with the time, so nearly every result is appended.
        slice.iter().rev().for_each(|key| self.load(key));
        self.log.is_deferred &= !slice.is_empty();
        !slice.is_empty()
    }

    /// Looks in no pack: those hold only rounds that are long over.
    pub fn has_result(&self, id: &str) -> bool {
        self.contains(&[RESULT, id].concat())
    }

    pub fn record(&mut self, result: &RoundResult) {
        if !self.has_result(&result.id) {
            let key = [RESULT, &result.id].concat();
            self.write(&key, result);
            self.load(&key);
        }
    }

    /// Takes note that another tab changed this key, or with `None` cleared them all. Says whether
    /// that has newly [deferred](Self::defer_results) the results.
    pub fn changed_elsewhere(&mut self, key: Option<&str>) -> bool {
        match key.map(|key| (key, key.strip_prefix(RESULT))) {
            Some((key, Some(id))) if self.contains(key) => {
                self.log.read.retain(|result| result.id != id);
                self.log.unread.iter_mut().for_each(|unread| unread.retain(|other| other != key));
                self.load(key);
                false
            }
            Some((key, _)) if !key.starts_with(ANY_RESULT) => false,
            // Results go by the thousand when they are packed.
            _ => {
                let was_deferred = self.log.is_deferred;
                self.log = Log { is_deferred: true, ..Log::default() };
                !was_deferred
            }
        }
    }

    /// Before the keys are listed this does nothing, since the listing will bring it.
    fn load(&mut self, key: &str) {
        if self.log.unread.is_none() {
            return;
        }
        let decode = |data: &str| match key.strip_prefix(RESULT) {
            Some(id) => RoundResult::decode(id, data).map(|result| vec![result]),
            None if key.starts_with(RESULT_PACK) => unpack(data),
            None => Some(Vec::new()),
        };
        for result in self.read_with(key, decode).unwrap_or_default() {
            let read = &mut self.log.read;
            read.insert(read.partition_point(|earlier| earlier.order() < result.order()), result);
        }
    }
}
