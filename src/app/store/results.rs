//! Recording counted rounds, and reading them without holding a screen up. A round's id is its key,
//! so it counts once however many tabs or imports bring it.

use super::{
    format::{ANY_RESULT, RESULT, RESULT_PACK},
    log::{Log, RoundResult},
    pack::unpack,
    records::Store,
};

/// So many results take a slow phone a few milliseconds.
const SLICE: usize = 200;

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

    /// How many of those that have been read are in packs.
    pub fn packed_results(&self) -> usize {
        self.log.packed
    }

    /// Does a slice of the reading, and says whether there may be more.
    pub fn read_some_results(&mut self) -> bool {
        if self.log.unread.is_none() {
            self.log.unread = Some(self.unsorted_keys(ANY_RESULT));
            return true;
        }
        let mut slice = Vec::new();
        while slice.len() < SLICE
            && let Some(key) = self.log.unread.as_mut().and_then(Vec::pop)
        {
            self.read_into(&mut slice, &key);
        }
        let has_read = !slice.is_empty();
        self.log.is_deferred &= has_read;
        self.log.merge(slice);
        has_read
    }

    /// From its own record, however many others there are. A daily puzzle's is never packed.
    pub fn result(&mut self, id: &str) -> Option<RoundResult> {
        self.read_with(&[RESULT, id].concat(), |data| RoundResult::decode(id, data))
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
        if self.log.unread.is_some() {
            let mut results = Vec::new();
            self.read_into(&mut results, key);
            self.log.merge(results);
        }
    }

    fn read_into(&mut self, sorted: &mut Vec<RoundResult>, key: &str) {
        let results = match key.strip_prefix(RESULT) {
            Some(id) => Vec::from_iter(self.result(id)),
            None if key.starts_with(RESULT_PACK) => {
                let packed = self.read_with(key, unpack).unwrap_or_default();
                self.log.packed += packed.len();
                packed
            }
            None => Vec::new(),
        };
        for result in results {
            sorted.insert(sorted.partition_point(|it| it.order() < result.order()), result);
        }
    }
}
