//! Merging a file's results into the device's, and storing the outcome of an import.

use super::{
    pace::{self, Pace, breathe},
    report::{Imported, Note, Origin},
    rounds::Standing,
    thinning,
};
use crate::app::{
    daily,
    store::{Change, NoRoom, RESULT, RESULT_PACK, RoundResult, Store},
};

/// So many single records can be written in one go without holding the page up.
const FEW: usize = 2000;

#[derive(Default)]
pub struct Results {
    pub standing: Standing,
    /// Those of the standing ones that are the file's.
    pub taken: Standing,
    /// One of them takes the place of a result that may be inside a pack.
    touches_packs: bool,
}

/// Of two results for one round, the lesser stands: the one that ended first.
fn precedence(result: &RoundResult) -> impl Ord {
    (result.at, !result.won, result.score, &result.table)
}

impl Results {
    pub async fn merge(file: Vec<RoundResult>, report: &mut Imported, pace: impl Pace) -> Self {
        let (mut merged, mut kept, mut replaced) = (Self::default(), 0, 0);
        for (number, own) in pace::results(pace).await.into_iter().enumerate() {
            merged.standing.insert(own.id.clone(), own);
            breathe(pace, number).await;
        }
        for (number, theirs) in file.into_iter().enumerate() {
            let ours = merged.standing.get(&theirs.id);
            let is_taken = ours.is_none_or(|ours| precedence(&theirs) < precedence(ours))
                && !pace.with_store(|store| store.holds_newer(&[RESULT, &theirs.id].concat()));
            if ours.is_some_and(|ours| *ours != theirs) {
                *(if is_taken { &mut replaced } else { &mut kept }) += 1;
                merged.touches_packs |= is_taken && !daily::is_counting_id(&theirs.id);
            }
            report.count(is_taken);
            if is_taken {
                merged.taken.insert(theirs.id.clone(), theirs.clone());
                merged.standing.insert(theirs.id.clone(), theirs);
            }
            breathe(pace, number).await;
        }
        for (origin, count) in [(Origin::Device, kept), (Origin::File, replaced)] {
            if count > 0 {
                report.note(Note::Results(origin, count));
            }
        }
        merged
    }

    /// Stores the file's results and `changes` to the other records, all or none. Results are packed
    /// where either side has packed some, or where they are many. Says whether that is news.
    pub async fn save(
        self,
        changes: Vec<Change>,
        has_packs: bool,
        pace: impl Pace,
    ) -> Result<bool, NoRoom> {
        let has_packs =
            has_packs || pace.with_store(|store| !store.unsorted_keys(RESULT_PACK).is_empty());
        let stay_single = self.taken.is_empty() || !has_packs && self.taken.len() <= FEW;
        if stay_single && pace.with_store(|store| self.save_singly(&changes, store)).is_ok() {
            return Ok(false);
        }
        let results = if self.standing.len() <= FEW || self.touches_packs {
            pace.with_store(|store| thinning::repacking(&in_order(self.standing), store))
        } else {
            // Even to let go of so many takes its time.
            for (number, _) in self.standing.into_iter().enumerate() {
                breathe(pace, number).await;
            }
            thinning::thin_out(pace).await?;
            thinning::additions(&in_order(self.taken), pace).await
        };
        pace.pause().await;
        pace.with_store(|store| {
            store.change_all(&Vec::from_iter(results.into_iter().chain(changes)))
        })?;
        Ok(stay_single || !has_packs)
    }

    fn save_singly(&self, changes: &[Change], store: &mut Store) -> Result<(), NoRoom> {
        let singles = self.taken.values().map(|result| thinning::single(result, store));
        store.change_all(&Vec::from_iter(changes.iter().cloned().chain(singles)))
    }
}

fn in_order(results: Standing) -> Vec<RoundResult> {
    let mut results: Vec<_> = results.into_values().collect();
    results.sort_unstable_by(|one, other| one.order().cmp(&other.order()));
    results
}
