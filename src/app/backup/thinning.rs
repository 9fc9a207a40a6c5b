//! Making room, by packing old results.

use crate::app::{
    daily,
    pausing::{self, PausingStore},
    store::{Change, NoRoom, RESULT, RESULT_PACK, RoundResult, Store, is_packable, pack, to_json},
};

/// This many of the latest results stay unpacked. A tab that still has such a round open looks for
/// its record to learn that the round is over.
const RECENT: usize = 100;
const PACK_SIZE: usize = 50;

/// How many results [`thin_out`] would pack. It is 0 if they would not fill one pack, or if the
/// results have not been read yet.
pub fn thinnable(store: &mut Store) -> usize {
    let old = store.results_if_read().map_or(0, |results| old_and_recent(results).0.len());
    Some(old.saturating_sub(store.packed_results())).filter(|&old| old >= PACK_SIZE).unwrap_or(0)
}

/// Packs old results. Each pack is stored on its own, so an interruption loses nothing.
pub async fn thin_out(store: impl PausingStore) -> Result<(), NoRoom> {
    let results = pausing::results(store).await;
    for old in old_and_recent(&results).0.chunks(PACK_SIZE) {
        store.pause().await;
        store.with_store(|store| {
            let singles: Vec<_> =
                old.iter().copied().filter(|old| store.has_result(&old.id)).collect();
            let removed = singles.iter().map(|result| (format!("{RESULT}{}", result.id), None));
            let changes: Vec<_> = removed.chain(packed(&singles, store)).collect();
            store.change_all(&changes)
        })?;
    }
    Ok(())
}

/// The changes that add these results to the device's. They must be sorted, oldest first.
pub(super) async fn additions(results: &[RoundResult], store: impl PausingStore) -> Vec<Change> {
    let (old, recent) = old_and_recent(results);
    let mut changes = Vec::new();
    for results in old.chunks(PACK_SIZE) {
        changes.extend(store.with_store(|store| packed(results, store)));
        store.pause().await;
    }
    changes
        .extend(recent.into_iter().map(|result| store.with_store(|store| single(result, store))));
    changes
}

/// The change that stores one pack. Its key is a free one, so that no pack is overwritten before
/// its results are stored elsewhere.
fn packed(results: &[&RoundResult], store: &Store) -> Option<Change> {
    let (mut key, data) = pack(results)?;
    while store.contains(&key) {
        key.push('+');
    }
    let record = store.formats.record(&key, to_json(&data));
    Some((key, Some(record)))
}

/// The changes that replace the device's results with these. They must be sorted, oldest first.
pub(super) fn repacking(results: &[RoundResult], store: &Store) -> Vec<Change> {
    let (old, recent) = old_and_recent(results);
    let singles = old.iter().map(|result| format!("{RESULT}{}", result.id));
    let removed =
        singles.chain(store.unsorted_keys(RESULT_PACK)).filter(|key| !store.holds_newer(key));
    let packs = old.chunks(PACK_SIZE).filter_map(|results| packed(results, store));
    let recent = recent.into_iter().map(|result| single(result, store));
    removed.map(|key| (key, None)).chain(packs).chain(recent).collect()
}

pub(super) fn single(result: &RoundResult, store: &Store) -> Change {
    let key = format!("{RESULT}{}", result.id);
    let record = store.formats.record(&key, to_json(result));
    (key, Some(record))
}

/// Splits results into those to pack and those to leave. A daily puzzle's is never packed, because
/// it is looked up by its id.
fn old_and_recent(results: &[RoundResult]) -> (Vec<&RoundResult>, Vec<&RoundResult>) {
    let (older, latest) = results.split_at(results.len().saturating_sub(RECENT));
    let (old, kept): (Vec<_>, Vec<_>) =
        older.iter().partition(|result| is_packable(result) && !daily::is_counting_id(&result.id));
    (old, kept.into_iter().chain(latest).collect())
}
