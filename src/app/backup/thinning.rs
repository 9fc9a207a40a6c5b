//! Making room, by packing old results.

use crate::app::{
    daily,
    store::{Change, NoRoom, RESULT, RESULT_PACK, RoundResult, Store, is_packable, pack, to_json},
};

/// The latest results keep their own records, by which a round that is open elsewhere is known to be over.
const RECENT: usize = 100;
const PACK_SIZE: usize = 50;

/// How many results [`thin_out`] would pack. Less than a pack's worth counts as none, as do
/// results that are still to be read.
pub fn thinnable(store: &mut Store) -> usize {
    let Some(results) = store.results_if_read().map(<[_]>::to_vec) else { return 0 };
    let keys = store.keys(RESULT);
    let is_single = |old: &&&RoundResult| keys.binary_search(&[RESULT, &old.id].concat()).is_ok();
    let single = old_and_recent(&results).0.iter().filter(is_single).count();
    if single < PACK_SIZE { 0 } else { single }
}

pub fn thin_out(store: &mut Store) -> Result<(), NoRoom> {
    let results = store.results().to_vec();
    store.change_all(&repacking(&results, store))
}

/// What stores these results, which are oldest first, in the place of the device's. Removals come
/// first, since storage may be full.
pub(super) fn repacking(results: &[RoundResult], store: &Store) -> Vec<Change> {
    let (old, recent) = old_and_recent(results);
    let singles = old.iter().map(|result| [RESULT, &result.id].concat());
    let removed = singles.chain(store.keys(RESULT_PACK)).filter(|key| !store.holds_newer(key));
    let packs = old.chunks(PACK_SIZE).filter_map(pack).map(|(mut key, data)| {
        while store.holds_newer(&key) {
            key.push('+');
        }
        let record = store.formats.record(&key, to_json(&data));
        (key, Some(record))
    });
    let recent = recent.into_iter().map(|result| single(result, store));
    removed.map(|key| (key, None)).chain(packs).chain(recent).collect()
}

pub(super) fn single(result: &RoundResult, store: &Store) -> Change {
    let key = [RESULT, &result.id].concat();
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
