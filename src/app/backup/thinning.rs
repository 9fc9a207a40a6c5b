//! Making room, by packing old results.

use crate::app::{
    daily,
    pausing::{self, PausingStore},
    store::{Change, NoRoom, RESULT, RESULT_PACK, RoundResult, Store, is_packable, pack, to_json},
};

/// The latest results keep their own records, by which a round that is open elsewhere is known to be over.
const RECENT: usize = 100;
const PACK_SIZE: usize = 50;

/// How many results [`thin_out`] would pack. Less than a pack's worth counts as none, as do
/// results that are still to be read.
pub fn thinnable(store: &mut Store) -> usize {
    let old = store.results_if_read().map_or(0, |results| old_and_recent(results).0.len());
    Some(old.saturating_sub(store.packed_results())).filter(|&old| old >= PACK_SIZE).unwrap_or(0)
}

/// Pack by pack, so that nothing is lost wherever it is broken off.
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

/// What stores these results, which are oldest first, beside the device's.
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

/// Under a key that is free, so that no pack is written over before all of its results are stored anew.
fn packed(results: &[&RoundResult], store: &Store) -> Option<Change> {
    let (mut key, data) = pack(results)?;
    while store.contains(&key) {
        key.push('+');
    }
    let record = store.formats.record(&key, to_json(&data));
    Some((key, Some(record)))
}

/// What stores these results, which are oldest first, in the place of the device's.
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

/// A daily puzzle counts as recent: it is looked up by its id.
fn old_and_recent(results: &[RoundResult]) -> (Vec<&RoundResult>, Vec<&RoundResult>) {
    let (older, latest) = results.split_at(results.len().saturating_sub(RECENT));
    let (old, kept): (Vec<_>, Vec<_>) =
        older.iter().partition(|result| is_packable(result) && !daily::is_counting_id(&result.id));
    (old, kept.into_iter().chain(latest).collect())
}
