//! The rounds that the start screen offers to continue.

use super::store::{Store, UNDER_WAY};

/// Older ones are still saved, and open from their own links.
const LISTED: usize = 8;

/// The latest that were begun and have not ended, as a line each: the query, a tab, and the heading
/// of its screen. To work a title out from the link would take every game's code.
pub struct UnderWay(String);

impl UnderWay {
    pub fn saved(store: &mut Store) -> Self {
        Self(store.read(UNDER_WAY).unwrap_or_default())
    }

    /// Their queries and titles, the latest first.
    pub fn rounds(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split('\n').filter_map(|line| line.split_once('\t'))
    }

    pub fn has(&self, query: &str) -> bool {
        self.rounds().any(|(known, _)| known == query)
    }

    /// For a round that has been begun, or with no title for one that has ended.
    pub fn note(query: &str, title: Option<&str>, store: &mut Store) {
        let (earlier, mut lines) = (Self::saved(store), String::new());
        let others = earlier.rounds().filter(|(other, _)| *other != query);
        for (query, title) in
            title.map(|title| (query, title)).into_iter().chain(others).take(LISTED)
        {
            lines.extend([query, "\t", title, "\n"]);
        }
        if lines != earlier.0 {
            store.write(UNDER_WAY, lines.as_str());
        }
    }
}
