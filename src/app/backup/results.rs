//! Merging a file's results into the device's, and how they are then stored.

use super::{
    report::{Imported, Note, Origin},
    rounds::Standing,
    thinning,
};
use crate::app::{
    base::day::Day,
    daily::{self, Puzzle, Streak},
    pausing::{self, PausingStore, pause_if_due},
    store::{Change, NoRoom, RESULT, RoundResult, Store},
};

/// Up to this many single records can be written in one go without holding the page up.
const FEW: usize = 2000;

#[derive(Default)]
pub struct Results {
    pub standing: Standing,
    /// The results in `standing` that came from the file.
    pub taken: Standing,
    /// The ids of daily puzzles whose win was replaced by an earlier, failed try.
    pub later_wins: Vec<String>,
    /// Whether a result from the file replaces one that may be inside a pack.
    touches_packs: bool,
}

/// When one round has two results, the one with the lesser value is kept: the one that ended first.
fn precedence(result: &RoundResult) -> impl Ord {
    (result.at, !result.won, result.score, &result.table)
}

impl Results {
    pub async fn merge(
        file: Vec<RoundResult>,
        today: Day,
        report: &mut Imported,
        store: impl PausingStore,
    ) -> Self {
        let (mut merged, mut kept, mut replaced) = (Self::default(), 0, 0);
        let own = pausing::results(store).await;
        let streak_before = Streak::of(&own, today);
        for (number, own) in own.into_iter().enumerate() {
            merged.standing.insert(own.id.clone(), own);
            pause_if_due(store, number).await;
        }
        for (number, theirs) in file.into_iter().enumerate() {
            let ours = merged.standing.get(&theirs.id);
            let is_taken = ours.is_none_or(|ours| precedence(&theirs) < precedence(ours))
                && !store.with_store(|store| store.holds_newer(&format!("{RESULT}{}", theirs.id)));
            if let Some(ours) = ours.filter(|&ours| *ours != theirs) {
                let (stands, yields) = if is_taken { (&theirs, ours) } else { (ours, &theirs) };
                match Puzzle::of_id(&theirs.id).filter(|_| yields.won && !stands.won) {
                    Some((puzzle, day)) => {
                        report.note(Note::SolvedLater(puzzle, day));
                        merged.later_wins.push(theirs.id.clone());
                    }
                    None => *(if is_taken { &mut replaced } else { &mut kept }) += 1,
                }
                merged.touches_packs |= is_taken && !daily::is_counting_id(&theirs.id);
            }
            report.count(is_taken);
            if is_taken {
                merged.taken.insert(theirs.id.clone(), theirs.clone());
                merged.standing.insert(theirs.id.clone(), theirs);
            }
            pause_if_due(store, number).await;
        }
        for (origin, count) in [(Origin::Device, kept), (Origin::File, replaced)] {
            if count > 0 {
                report.note(Note::Results(origin, count));
            }
        }
        if !merged.later_wins.is_empty() {
            let streak = Streak::of(merged.standing.values(), today);
            if streak.current < streak_before.current || streak.longest < streak_before.longest {
                report.note(Note::Streak([streak_before, streak]));
            }
        }
        merged
    }

    /// The changes that store the file's results as single records. `None` if they must be packed
    /// instead, because there are many or because either side already has packs.
    pub fn singles(&self, has_packs: bool, store: &Store) -> Option<Vec<Change>> {
        (self.taken.is_empty() || !has_packs && self.taken.len() <= FEW)
            .then(|| self.taken.values().map(|result| thinning::single(result, store)).collect())
    }

    /// The changes that store the file's results in packs. Apply them before the next pause.
    pub async fn packs(&self, store: impl PausingStore) -> Result<Vec<Change>, NoRoom> {
        if self.standing.len() > FEW && !self.touches_packs {
            thinning::thin_out(store).await?;
            return Ok(thinning::additions(&in_order(&self.taken), store).await);
        }
        Ok(store.with_store(|store| {
            let mut all = self.standing.clone();
            // Another tab may have added some.
            for own in store.results() {
                all.entry(own.id.clone()).or_insert_with(|| own.clone());
            }
            thinning::repacking(&in_order(&all), store)
        }))
    }

    /// Even freeing this many results takes long enough to need pauses.
    pub async fn drop_in_slices(self, store: impl PausingStore) {
        for (number, _) in self.standing.into_iter().chain(self.taken).enumerate() {
            pause_if_due(store, number).await;
        }
    }
}

fn in_order(results: &Standing) -> Vec<RoundResult> {
    let mut results: Vec<_> = results.values().cloned().collect();
    results.sort_unstable_by(|one, other| one.order().cmp(&other.order()));
    results
}
