//! Merging a file into what the device has. For results, rated games and lessons, each choice
//! between two records goes by the records alone, so the order of imports makes no difference.

use std::cmp::Reverse;

use super::{
    file::{self, Contents},
    pace::Pace,
    report::{ImportError, Imported, Note, Origin},
    results::Results,
    rounds::{self, Standing},
};
use crate::{
    app::{
        base::typed,
        bulls::PastRound,
        lesson_place::LessonPlace,
        saved_rounds::{Summary, is_round, route_of},
        store::{
            Change, DAMAGED, GRADES, LESSON, NoRoom, ONLINE_KEY, RATED, RESULT, RESULT_PACK,
            ROUND_KINDS, Record, SETTING, Store, from_json, to_json,
        },
    },
    online::api::Record as RatedGame,
};

/// Older records are stored in today's version.
pub async fn import(file: &str, pace: impl Pace) -> Result<Imported, ImportError> {
    let Contents { results, has_packs, others, newer } = file::read(file, pace).await?;
    let mut report = Imported::default();
    let results = Results::merge(results, &mut report, pace).await;
    if !file.is_ascii() && file.contains(char::REPLACEMENT_CHARACTER) {
        report.note(Note::Garbled);
    }
    // The other records are merged and stored in one go, since the player may play on meanwhile.
    let commit = |of_results: Vec<Change>, mut report: Imported| {
        pace.with_store(|store| {
            let Results { standing, taken, .. } = &results;
            let mut merge =
                Merge { store, standing, taken, changes: Vec::new(), report: &mut report };
            merge.drop_outdated_rounds();
            others.iter().cloned().for_each(|(key, data)| merge.record(key, data));
            newer.iter().cloned().for_each(|(key, record)| merge.newer(key, record));
            merge.drop_oldest_past_rounds();
            let mut changes = Vec::from_iter(of_results.into_iter().chain(merge.changes));
            // Removals come first, since storage may be full.
            changes.sort_by_key(|(_, record)| record.is_some());
            store.change_all(&changes).map(|()| report)
        })
    };
    let has_packs =
        has_packs || pace.with_store(|store| !store.unsorted_keys(RESULT_PACK).is_empty());
    let singles = pace.with_store(|store| results.singles(has_packs, store));
    let outcome = match singles.map(|singles| commit(singles, report.clone())) {
        Some(Ok(report)) => Ok(report),
        tried => {
            if tried.is_some() || !has_packs {
                report.note(Note::Thinned);
            }
            results.packs(pace).await.and_then(|packs| commit(packs, report))
        }
    };
    results.forget(pace).await;
    outcome.map_err(|NoRoom| ImportError::NoRoom)
}

/// Of all records but the results.
struct Merge<'a> {
    store: &'a mut Store,
    standing: &'a Standing,
    taken: &'a Standing,
    changes: Vec<Change>,
    report: &'a mut Imported,
}

/// Of two records of one rated game, the greater stands: the latest correction.
fn authority(game: &RatedGame) -> impl Ord {
    (game.revision, Reverse(game.ended_at), to_json(game))
}

/// A string's letters may be escaped in one and not in the other.
fn is_same(ours: &str, theirs: &str) -> bool {
    let text = |data: &str| from_json(data).unwrap_or_else(|| data.to_owned());
    text(ours) == text(theirs)
}

fn is_place_in_lesson(key: &str) -> bool {
    key.strip_prefix(SETTING).is_some_and(|name| name.starts_with(LessonPlace::SETTING))
}

impl Merge<'_> {
    fn take(&mut self, key: String, data: String) {
        let is_unfinished = Summary::of(&key, &data).is_some_and(|round| round.is_under_way);
        self.report.unfinished += usize::from(is_unfinished);
        self.report.has_lessons |= key.starts_with(LESSON) || is_place_in_lesson(&key);
        let record = self.store.formats.record(&key, data);
        self.changes.push((key, Some(record)));
    }

    fn drop_outdated_rounds(&mut self) {
        for key in ROUND_KINDS.map(|kind| self.store.keys(kind)).concat() {
            let round = Summary::saved(&key, self.store);
            if round.is_some_and(|round| rounds::is_outdated(&round, self.taken)) {
                self.changes.push((key, None));
            }
        }
    }

    /// The latest of both sides stay.
    fn drop_oldest_past_rounds(&mut self) {
        let mut keys = PastRound::keys(self.store);
        keys.extend(self.changes.iter().map(|(key, _)| key.clone()));
        let surplus = PastRound::surplus(&keys);
        self.changes.retain(|(key, _)| !surplus.contains(key));
        let removed = surplus.into_iter().filter(|key| !self.store.holds_newer(key));
        self.changes.extend(removed.map(|key| (key, None)));
    }

    fn record(&mut self, key: String, theirs: String) {
        let is_taken = if self.store.holds_newer(&key) {
            self.report.note(Note::KeptUnknown);
            false
        } else if is_round(&key) {
            self.wants_round(&key, &theirs)
        } else {
            match self.store.read_with(&key, |data| Some(data.to_owned())) {
                None => true,
                Some(ours) if is_same(&ours, &theirs) => false,
                // Both are kept, side by side.
                Some(_) if key.starts_with(DAMAGED) => return self.record(key + "+", theirs),
                Some(ours) => self.wants_instead(&key, &ours, &theirs),
            }
        };
        if key.starts_with(RATED) {
            self.report.count(is_taken);
        }
        if is_taken {
            self.take(key, theirs);
        }
    }

    fn wants_round(&mut self, key: &str, theirs: &str) -> bool {
        let Some(theirs) = Summary::of(key, theirs) else { return false };
        let Some(ours) = Summary::saved(key, self.store) else {
            return !rounds::is_outdated(&theirs, self.standing);
        };
        let origin = rounds::stays(&ours, &theirs, self.standing);
        let (kept, gone) = if origin == Origin::File { (theirs, ours) } else { (ours, theirs) };
        if rounds::is_missed(&gone, &kept, self.standing) {
            self.report.note(Note::Round(origin, route_of(key).unwrap_or_default()));
        }
        origin == Origin::File
    }

    /// For two records that differ.
    fn wants_instead(&mut self, key: &str, ours: &str, theirs: &str) -> bool {
        let (is_taken, note) = if key.starts_with(RATED) {
            let [ours, theirs] = [ours, theirs].map(from_json::<RatedGame>);
            let is_later = theirs.as_ref().map(authority) > ours.as_ref().map(authority);
            let outcome = |game: Option<RatedGame>| game.map(|game| (game.won, game.rated));
            let differs = outcome(ours) != outcome(theirs);
            (is_later, differs.then_some(Note::Rated(Origin::file_if(is_later))))
        } else if is_place_in_lesson(key) {
            let place = |data| typed::number(&from_json::<String>(data)?);
            (place(theirs) > place(ours), None)
        } else if key.starts_with(LESSON) || key.starts_with(GRADES) {
            (false, None)
        } else if key == ONLINE_KEY {
            let is_unused = self.store.keys(RATED).is_empty();
            (is_unused, Some(Note::Key(Origin::file_if(is_unused))))
        } else {
            (
                false,
                Some(if key.starts_with(SETTING) { Note::KeptSettings } else { Note::KeptUnknown }),
            )
        };
        note.into_iter().for_each(|note| self.report.note(note));
        is_taken
    }

    fn newer(&mut self, key: String, theirs: Record) {
        let ours = self.store.stored(&key);
        if key.starts_with(RESULT) || key.starts_with(RATED) {
            self.report.count(ours.is_none());
        }
        match ours {
            None => self.changes.push((key, Some(theirs))),
            Some(Ok(ours)) if ours.json() == theirs.json() => {}
            Some(_) => self.report.note(Note::KeptUnknown),
        }
    }
}
