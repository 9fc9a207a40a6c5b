//! Merging a file into what the device has. For results, rated games and lessons, the choice
//! between two records depends only on their contents, so the order of imports makes no difference.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    classwork::{self, Drafts},
    file::{self, Contents},
    report::{ImportError, Imported, Note, Origin},
    results::Results,
    rounds,
};
use crate::{
    app::{
        base::{
            choices::{Choice, Lang},
            day::Day,
            typed,
        },
        bulls::PastRound,
        drills::Drill,
        nim::values::FoundSizes,
        online::read_secret_key,
        pausing::PausingStore,
        saved_rounds::{Summary, route_of},
        store::{
            Change, DRILL, LATE, LESSON, Merge, NoRoom, RATED, RESULT, RESULT_PACK, ROUND_KINDS,
            Record, SETTING, Store, TABLE, TASK_ROUND, TASKS, from_json, to_json,
        },
        text::normalized,
    },
    online::api::Record as RatedGame,
};

/// Merges an export into the store. Older records are migrated to the current version.
pub async fn import(
    file: &str,
    today: Day,
    store: impl PausingStore,
) -> Result<Imported, ImportError> {
    let Contents { results, has_packs, others, newer } = file::read(file, store).await?;
    let mut report = Imported::default();
    let results = Results::merge(results, today, &mut report, store).await;
    if !file.is_ascii() && file.contains(char::REPLACEMENT_CHARACTER) {
        report.note(Note::Garbled);
    }
    // The other records are merged and stored without a pause, since the player could change them
    // during one.
    let commit = |of_results: Vec<Change>, mut report: Imported| {
        store.with_store(|store| {
            let changes = of_results.into_iter().collect();
            let mut merger = Merger { store, results: &results, changes, report: &mut report };
            merger.drop_outdated_rounds();
            merger.mark_later_wins();
            others.iter().cloned().for_each(|(merge, key, data)| merger.record(merge, key, data));
            newer.iter().cloned().for_each(|(key, record)| merger.newer(key, record));
            merger.drop_oldest();
            let changes: Vec<_> = merger.changes.into_iter().collect();
            store.change_all(&changes).map(|()| report)
        })
    };
    let has_packs =
        has_packs || store.with_store(|store| !store.unsorted_keys(RESULT_PACK).is_empty());
    let singles = store.with_store(|store| results.singles(has_packs, store));
    let outcome = match singles.map(|singles| commit(singles, report.clone())) {
        Some(Ok(report)) => Ok(report),
        tried => {
            if tried.is_some() || !has_packs {
                report.note(Note::Thinned);
            }
            results.packs(store).await.and_then(|packs| commit(packs, report))
        }
    };
    results.drop_in_slices(store).await;
    outcome.map_err(|NoRoom| ImportError::NoRoom)
}

/// Merges every record except the results.
struct Merger<'a> {
    store: &'a mut Store,
    results: &'a Results,
    changes: BTreeMap<String, Option<Record>>,
    report: &'a mut Imported,
}

/// When two records describe one rated game, the one with the greater value is kept: the latest
/// correction.
fn precedence(game: &RatedGame) -> impl Ord {
    (game.revision, Reverse(game.ended_at), to_json(game))
}

/// Whether two records hold the same data, even if one has its letters escaped or decomposed.
fn is_same(ours: &str, theirs: &str) -> bool {
    let text = |data: &str| normalized(&from_json(data).unwrap_or_else(|| data.to_owned()));
    ours == theirs || text(ours) == text(theirs)
}

impl Merger<'_> {
    fn put(&mut self, key: String, data: String) {
        let record = self.store.formats.record(&key, data);
        self.changes.insert(key, Some(record));
    }

    fn drop_outdated_rounds(&mut self) {
        for key in ROUND_KINDS.map(|kind| self.store.keys(kind)).concat() {
            let round = Summary::saved(&key, self.store);
            if round.is_some_and(|round| rounds::is_outdated(&round, &self.results.taken)) {
                self.changes.insert(key, None);
            }
        }
    }

    fn mark_later_wins(&mut self) {
        for id in &self.results.later_wins {
            self.record(Merge::Fact, format!("{LATE}{id}"), to_json(""));
        }
    }

    /// Keeps only the latest past rounds and drills of the device and the file together.
    fn drop_oldest(&mut self) {
        let mut keys = [PastRound::keys(self.store), self.store.keys(DRILL)].concat();
        keys.extend(self.changes.keys().cloned());
        for key in [PastRound::surplus(&keys), Drill::surplus(&keys)].concat() {
            let theirs = self.changes.get(&key).and_then(Option::as_ref);
            let is_newer = theirs.is_some_and(|record| self.store.formats.is_newer(&key, record));
            if !is_newer && !self.store.holds_newer(&key) {
                self.changes.insert(key, None);
            }
        }
    }

    fn record(&mut self, merge: Merge, key: String, theirs: String) {
        let taken = if self.store.holds_newer(&key) {
            self.report.note(Note::KeptUnknown);
            None
        } else if merge == Merge::Round {
            self.wants_round(&key, &theirs).then_some(theirs)
        } else {
            match self.store.read_with(&key, |data| Some(data.to_owned())) {
                None => Some(theirs),
                Some(ours) if is_same(&ours, &theirs) => None,
                Some(ours) => self.resolve_conflict(merge, &key, &ours, theirs),
            }
        };
        if merge == Merge::RatedGame {
            self.report.count(taken.is_some());
        }
        if let Some(data) = taken {
            self.add_to_report(merge, &key, &data);
            self.put(key, data);
        }
    }

    /// Notes in the report that this record was taken from the file.
    fn add_to_report(&mut self, merge: Merge, key: &str, data: &str) {
        let report = &mut *self.report;
        match merge {
            Merge::Round if !key.starts_with(TASK_ROUND) => {
                let is_unfinished = Summary::of(key, data).is_some_and(|round| round.is_under_way);
                report.unfinished += usize::from(is_unfinished);
            }
            Merge::LessonPlace | Merge::Drill => report.has_lessons = true,
            Merge::ValueTable => report.has_lessons |= key.starts_with(TABLE),
            Merge::Fact => report.has_lessons |= key.starts_with(LESSON),
            Merge::TaskSet | Merge::Draft => report.task_sets += 1,
            Merge::Work | Merge::TableRow => report.pupils += 1,
            Merge::SecretKey => report.note(Note::Key(Origin::File)),
            Merge::Setting if key[SETTING.len()..] == *Lang::KEY => {
                let lang = from_json::<String>(data).and_then(|name| Lang::named(&name));
                lang.into_iter().for_each(|lang| report.note(Note::Language(lang)));
            }
            _ => {}
        }
    }

    fn wants_round(&mut self, key: &str, theirs: &str) -> bool {
        let Some(theirs) = Summary::of(key, theirs) else { return false };
        let Some(ours) = Summary::saved(key, self.store) else {
            return !rounds::is_outdated(&theirs, &self.results.standing);
        };
        let origin = rounds::stays(&ours, &theirs, &self.results.standing);
        let (kept, gone) = if origin == Origin::File { (theirs, ours) } else { (ours, theirs) };
        if rounds::is_missed(&gone, &kept, &self.results.standing) {
            self.report.note(Note::Round(origin, route_of(key).unwrap_or_default()));
        }
        origin == Origin::File
    }

    /// Chooses between two records that differ. Returns the data that replaces the device's, or
    /// `None` to keep that.
    fn resolve_conflict(
        &mut self,
        merge: Merge,
        key: &str,
        ours: &str,
        theirs: String,
    ) -> Option<String> {
        let is_taken = match merge {
            Merge::RatedGame => {
                let [ours, theirs] = [ours, &theirs].map(from_json::<RatedGame>);
                let is_later = theirs.as_ref().map(precedence) > ours.as_ref().map(precedence);
                let outcome = |game: Option<RatedGame>| game.map(|game| (game.won, game.rated));
                if outcome(ours) != outcome(theirs) {
                    self.report.note(Note::Rated(Origin::file_if(is_later)));
                }
                is_later
            }
            Merge::LessonPlace => {
                let place = |data| typed::number(&from_json::<String>(data)?);
                place(&theirs) > place(ours)
            }
            Merge::Drill => {
                let order = |data| from_json::<Drill>(data).map(|drill| (drill.at, drill.streak));
                order(&theirs) > order(ours)
            }
            Merge::ValueTable => {
                let Some(ours) = from_json::<FoundSizes>(ours) else { return Some(theirs) };
                let all = ours.clone().merged(from_json(&theirs)?);
                return (all != ours).then(|| to_json(&all));
            }
            Merge::Work => return classwork::merged_work(ours, &theirs),
            Merge::TableRow => classwork::is_further(ours, &theirs),
            Merge::Draft => match classwork::drafts(ours, &theirs) {
                Drafts::KeepOurs => false,
                Drafts::TakeTheirs => true,
                Drafts::KeepBoth(set) => {
                    self.report.note(Note::DraftListed(set.name()));
                    self.record(Merge::TaskSet, format!("{TASKS}{}", set.id()), theirs);
                    return None;
                }
            },
            // Both are kept, side by side.
            Merge::Damaged => {
                self.record(merge, format!("{key}+"), theirs);
                return None;
            }
            Merge::SecretKey => {
                self.report.offered_key = read_secret_key(&theirs);
                false
            }
            Merge::Setting => {
                self.report.note(Note::KeptSettings);
                false
            }
            Merge::Unknown => {
                self.report.note(Note::KeptUnknown);
                false
            }
            // The key determines what such a record holds, so the device's copy will do.
            Merge::Fact | Merge::PastRound | Merge::Grades | Merge::TaskSet => false,
            // These have rules of their own, and never reach this function.
            Merge::Result | Merge::ResultPack | Merge::Round => false,
        };
        is_taken.then_some(theirs)
    }

    fn newer(&mut self, key: String, theirs: Record) {
        let ours = self.store.stored(&key);
        if key.starts_with(RESULT) || key.starts_with(RATED) {
            self.report.count(ours.is_none());
        }
        match ours {
            None => _ = self.changes.insert(key, Some(theirs)),
            Some(Ok(ours)) if to_json(&ours) == to_json(&theirs) => {}
            Some(_) => self.report.note(Note::KeptUnknown),
        }
    }
}
