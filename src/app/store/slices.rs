//! Reading many results, and packs of them, without holding a screen up.

use super::{
    kinds::{ANY_RESULT, RESULT, RESULT_PACK},
    log::RoundResult,
    pack::unpack,
    records::Store,
};

/// So many results take a slow phone a few milliseconds.
const SLICE: usize = 200;

impl Store {
    /// Every counted round, oldest first, however long that takes.
    pub fn results(&mut self) -> &[RoundResult] {
        while self.read_some_results() {}
        &self.log.read
    }

    /// How many of the results read so far came from packs.
    pub fn packed_results(&self) -> usize {
        self.log.packed
    }

    /// Does a slice of the reading, and says whether there may be more.
    pub fn read_some_results(&mut self) -> bool {
        if self.log.unread.is_none() {
            self.log.unread = Some(self.unsorted_keys(ANY_RESULT));
            self.log.is_deferred = true;
            return true;
        }
        let mut slice = Vec::new();
        while slice.len() < SLICE
            && let Some(key) = self.log.unread.as_mut().and_then(Vec::pop)
        {
            slice.extend(self.results_under(&key));
        }
        let has_read = !slice.is_empty();
        self.log.is_deferred &= has_read;
        self.log.merge(slice);
        has_read
    }

    fn results_under(&mut self, key: &str) -> Vec<RoundResult> {
        match key.strip_prefix(RESULT) {
            Some(id) => self.result(id).into_iter().collect(),
            None if key.starts_with(RESULT_PACK) => {
                let packed = self.read_with(key, unpack).unwrap_or_default();
                self.log.packed += packed.len();
                packed
            }
            None => Vec::new(),
        }
    }
}
