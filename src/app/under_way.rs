//! The rounds that the start screen offers to continue.

use super::store::{Store, UNDER_WAY};

/// At most this many rounds are listed. Older ones are still saved, and open from their own links.
const LISTED: usize = 8;

/// The queries of the latest rounds that were begun and have not ended, the latest first.
pub struct UnderWay(pub Vec<String>);

impl UnderWay {
    pub fn saved(store: &mut Store) -> Self {
        Self(store.read(UNDER_WAY).unwrap_or_default())
    }

    pub fn has(&self, query: &str) -> bool {
        self.0.iter().any(|known| known == query)
    }

    pub fn note(query: &str, is_under_way: bool, store: &mut Store) {
        let Self(earlier) = Self::saved(store);
        let others = earlier.iter().map(String::as_str).filter(|other| *other != query);
        let queries: Vec<_> =
            is_under_way.then_some(query).into_iter().chain(others).take(LISTED).collect();
        if queries != earlier {
            store.write(UNDER_WAY, &queries);
        }
    }
}
