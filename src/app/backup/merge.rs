//! Merging a file into what the device has. For results, rated games and lessons, each choice
//! between two records goes by the records alone, so the order of imports makes no difference.

use std::cmp::Reverse;

use super::{
    file,
    report::{ImportError, Imported, Note, Origin},
    rounds::{self, Standing},
    thinning,
};
use crate::{
    app::{
        base::typed,
        bulls::PastRound,
        lesson_place::LessonPlace,
        saved_rounds::{Summary, is_round, route_of},
        store::{
            Change, DAMAGED, GRADES, LESSON, NoRoom, ONLINE_KEY, RATED, RESULT, RESULT_PACK,
            ROUND_KINDS, Record, RoundResult, SETTING, Store, from_json, to_json,
        },
    },
    online::api::Record as RatedGame,
};

/// Older records are stored in today's version.
pub fn import(file: &str, store: &mut Store) -> Result<Imported, ImportError> {
    let contents = file::read(file, store.formats)?;
    let standing = store.results().iter().map(|own| (own.id.clone(), own.clone())).collect();
    let mut merge = Merge {
        store,
        standing,
        taken: Standing::new(),
        changes: Vec::new(),
        report: Imported::default(),
    };
    merge.results(contents.results);
    merge.drop_outdated_rounds();
    contents.others.into_iter().for_each(|(key, data)| merge.record(key, data));
    contents.newer.into_iter().for_each(|(key, record)| merge.newer(key, record));
    merge.drop_oldest_past_rounds();
    if file.contains(char::REPLACEMENT_CHARACTER) {
        merge.report.note(Note::Garbled);
    }
    merge.save(contents.has_packs).map_err(|NoRoom| ImportError::NoRoom)
}

struct Merge<'a> {
    store: &'a mut Store,
    standing: Standing,
    /// Those of the standing results that are the file's.
    taken: Standing,
    /// To all records but the results.
    changes: Vec<Change>,
    report: Imported,
}

/// Of two results for one round, the lesser stands: the one that ended first.
fn precedence(result: &RoundResult) -> impl Ord {
    (result.at, !result.won, result.score, &result.table)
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
    fn count(&mut self, is_taken: bool) {
        *(if is_taken { &mut self.report.added } else { &mut self.report.known }) += 1;
    }

    fn take(&mut self, key: String, data: String) {
        let is_unfinished = Summary::of(&key, &data).is_some_and(|round| round.is_under_way);
        self.report.unfinished += usize::from(is_unfinished);
        self.report.has_lessons |= key.starts_with(LESSON) || is_place_in_lesson(&key);
        let record = self.store.formats.record(&key, data);
        self.changes.push((key, Some(record)));
    }

    fn results(&mut self, results: Vec<RoundResult>) {
        let (mut kept, mut replaced) = (0, 0);
        for theirs in results {
            let ours = self.standing.get(&theirs.id);
            let is_taken = ours.is_none_or(|ours| precedence(&theirs) < precedence(ours))
                && !self.store.holds_newer(&[RESULT, &theirs.id].concat());
            if ours.is_some_and(|ours| *ours != theirs) {
                *(if is_taken { &mut replaced } else { &mut kept }) += 1;
            }
            self.count(is_taken);
            if is_taken {
                self.taken.insert(theirs.id.clone(), theirs.clone());
                self.standing.insert(theirs.id.clone(), theirs);
            }
        }
        for (origin, count) in [(Origin::Device, kept), (Origin::File, replaced)] {
            if count > 0 {
                self.report.note(Note::Results(origin, count));
            }
        }
    }

    fn drop_outdated_rounds(&mut self) {
        for key in ROUND_KINDS.map(|kind| self.store.keys(kind)).concat() {
            let round = Summary::saved(&key, self.store);
            if round.is_some_and(|round| rounds::is_outdated(&round, &self.taken)) {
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
        // Removals come first, since storage may be full.
        let removed = surplus.into_iter().filter(|key| !self.store.holds_newer(key));
        self.changes.splice(..0, removed.map(|key| (key, None)));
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
            self.count(is_taken);
        }
        if is_taken {
            self.take(key, theirs);
        }
    }

    fn wants_round(&mut self, key: &str, theirs: &str) -> bool {
        let Some(theirs) = Summary::of(key, theirs) else { return false };
        let Some(ours) = Summary::saved(key, self.store) else {
            return !rounds::is_outdated(&theirs, &self.standing);
        };
        let origin = rounds::stays(&ours, &theirs, &self.standing);
        let (kept, gone) = if origin == Origin::File { (theirs, ours) } else { (ours, theirs) };
        if rounds::is_missed(&gone, &kept, &self.standing) {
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
            self.count(ours.is_none());
        }
        match ours {
            None => self.changes.push((key, Some(theirs))),
            Some(Ok(ours)) if ours.json() == theirs.json() => {}
            Some(_) => self.report.note(Note::KeptUnknown),
        }
    }

    /// Results are packed where either side has packed some, or where they would not fit otherwise.
    fn save(self, has_packs: bool) -> Result<Imported, NoRoom> {
        let Self { store, standing, taken, changes, mut report } = self;
        if taken.is_empty() || !has_packs && store.keys(RESULT_PACK).is_empty() {
            let singles = taken.values().map(|result| thinning::single(result, store));
            let all: Vec<_> = changes.iter().cloned().chain(singles).collect();
            if store.change_all(&all).is_ok() {
                return Ok(report);
            }
            report.note(Note::Thinned);
        }
        let mut results: Vec<_> = standing.into_values().collect();
        results.sort_unstable_by(|one, other| one.order().cmp(&other.order()));
        store.change_all(&[thinning::repacking(&results, store), changes].concat())?;
        Ok(report)
    }
}
