//! Long work on the store, with pauses in which the page can answer.

use super::store::{RoundResult, Store};

/// So many records take a slow phone some milliseconds.
const SLICE: usize = 250;

pub trait PausingStore: Copy {
    fn with_store<T>(self, action: impl FnOnce(&mut Store) -> T) -> T;
    fn pause(self) -> impl Future<Output = ()>;
}

/// Call this for each record in a loop, with the record's index. It pauses after every slice.
pub async fn pause_if_due(store: impl PausingStore, number: usize) {
    if (number + 1).is_multiple_of(SLICE) {
        store.pause().await;
    }
}

/// A copy of all results, oldest first.
pub async fn results(store: impl PausingStore) -> Vec<RoundResult> {
    while store.with_store(|store| store.results_if_read().is_none() && store.read_some_results()) {
        store.pause().await;
    }
    store.with_store(|store| store.results().to_vec())
}
