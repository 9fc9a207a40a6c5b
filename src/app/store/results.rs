//! Recording counted rounds, and reading them at once if they are few. A result is keyed by its
//! round's id, so it counts once however many tabs or imports bring it.

use super::{
    kinds::{ANY_RESULT, RESULT, RESULT_PACK},
    log::{Log, RoundResult},
    records::Store,
};

/// With more items than this on the device, reading every result at once would hold a screen up.
const MANY: usize = 500;

impl Store {
    /// Every counted round, oldest first. `None` for as long as they are deferred.
    pub fn results_if_read(&mut self) -> Option<&[RoundResult]> {
        if self.log.unread.is_none() && !self.defer_results() {
            self.log.unread = Some(Vec::new());
            let keys = self.keys(RESULT);
            let results = keys.iter().filter_map(|key| self.result(&key[RESULT.len()..])).collect();
            self.log.merge(results);
        }
        (!self.log.is_deferred).then_some(&self.log.read)
    }

    /// If there may be many results, leaves them to [`read_some_results`](Self::read_some_results).
    /// Returns whether they are deferred.
    pub fn defer_results(&mut self) -> bool {
        self.log.is_deferred |=
            self.items_on_device() > MANY || !self.unsorted_keys(RESULT_PACK).is_empty();
        self.log.is_deferred
    }

    /// Reads one result from its own record, without reading the others. It misses packed results,
    /// but a daily puzzle's is never packed.
    pub fn result(&mut self, id: &str) -> Option<RoundResult> {
        self.read_with(&format!("{RESULT}{id}"), |data| RoundResult::decode(id, data))
    }

    /// Does not look in packs, which hold only rounds that are long over.
    pub fn has_result(&self, id: &str) -> bool {
        self.contains(&format!("{RESULT}{id}"))
    }

    pub fn record(&mut self, result: &RoundResult) {
        if !self.has_result(&result.id) {
            let key = format!("{RESULT}{}", result.id);
            self.write(&key, result);
            self.load(&key);
        }
    }

    /// Call this when another tab has changed a key, or with `None` when it has cleared them all.
    /// Returns whether that has newly [deferred](Self::defer_results) the results.
    pub fn changed_elsewhere(&mut self, key: Option<&str>) -> bool {
        match key.map(|key| (key, key.strip_prefix(RESULT))) {
            Some((key, Some(id))) if self.contains(key) => {
                self.log.read.retain(|result| result.id != id);
                self.log.unread.iter_mut().for_each(|unread| unread.retain(|other| other != key));
                self.load(key);
                false
            }
            Some((key, _)) if !key.starts_with(ANY_RESULT) => false,
            // Packing removes results by the thousand, so start afresh instead of following each
            // change.
            _ => {
                let was_deferred = self.log.is_deferred;
                self.log = Log { is_deferred: true, ..Log::default() };
                !was_deferred
            }
        }
    }

    /// Adds one result to the log. Before the keys are listed this does nothing, since the listing
    /// will include it.
    fn load(&mut self, key: &str) {
        if self.log.unread.is_some()
            && let Some(result) = self.result(&key[RESULT.len()..])
        {
            self.log.insert(result);
        }
    }
}
