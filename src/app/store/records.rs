//! Reading and writing records, without harm to damaged ones or to a newer release's.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    buffered::BufferedStorage,
    device::{Change, NoRoom, Storage, StorageProblem, Stored},
    format::{FORMATS, Formats, Opened, Record},
    json::{from_json, to_json},
    kind::{Owner, Worth},
    kinds::{ANY_RESULT, DAMAGED, LATEST_STOP},
    log::Log,
};

pub struct Store {
    storage: BufferedStorage,
    pub formats: Formats,
    /// Why the latest unusable record could not be used.
    unusable: Option<StorageProblem>,
    /// The suffix for the keys of rounds, so that each embedded board has its own.
    pub board: String,
    /// The prefix for the keys of a pupil's rounds. While it is set, rounds leave no trace in the
    /// device's own results.
    pub scope: String,
    /// This visit has saved something that a player would hate to lose.
    pub has_earned: bool,
    pub(super) log: Log,
}

impl Store {
    /// `device` is `None` if the browser blocks storage. Records then last for the visit.
    pub fn new(device: Option<Box<dyn Storage>>) -> Self {
        Self {
            storage: BufferedStorage::new(device),
            formats: FORMATS,
            unusable: None,
            board: String::new(),
            scope: String::new(),
            has_earned: false,
            log: Log::default(),
        }
    }

    pub fn problem(&self) -> Option<StorageProblem> {
        self.storage.problem().or(self.unusable)
    }

    /// The data under this key, migrated to the current version.
    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.read_with(key, from_json)
    }

    /// Like [`read`](Self::read), but `decode` reads the JSON. A record that it refuses is set
    /// aside as damaged.
    pub fn read_with<T>(&mut self, key: &str, decode: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = decode(&self.data(key)?);
        if value.is_none() {
            self.set_aside(key);
        }
        value
    }

    fn data(&mut self, key: &str) -> Option<String> {
        match self.storage.get(key)?.map(|record| self.formats.open(key, &record)) {
            Ok(Opened::Current(data)) => return Some(data),
            Ok(Opened::Newer) => self.unusable = Some(StorageProblem::Newer),
            Ok(Opened::Damaged) | Err(_) => self.set_aside(key),
        }
        None
    }

    /// Saves the data, though never over a newer version's record.
    pub fn write<T: Serialize + ?Sized>(&mut self, key: &str, data: &T) {
        self.write_record(key, self.formats.record(key, to_json(data)));
    }

    /// Saves that a stage or a lesson is finished, and that it is the latest one.
    pub fn finish_stop(&mut self, key: &str) {
        self.write(key, &true);
        self.write(LATEST_STOP, key);
    }

    fn write_record(&mut self, key: &str, record: Record) {
        debug_assert!(self.formats.kind(key).is_some(), "{key} is of no kind in kinds.rs");
        self.has_earned |= self.is_lasting(key);
        if self.holds_newer(key) {
            self.unusable = Some(StorageProblem::Newer);
            self.storage.keep_for_visit(key, record);
        } else {
            self.storage.set(key, record);
        }
    }

    fn is_lasting(&self, key: &str) -> bool {
        self.formats.kind(key).is_some_and(|kind| kind.worth == Worth::Lasting)
    }

    /// Whether the device holds anything that a player would hate to lose.
    pub fn has_lasting_records(&mut self) -> bool {
        let kinds = self.formats.0.iter().filter(|kind| kind.worth == Worth::Lasting);
        let mut others = kinds.filter(|kind| !kind.start.starts_with(ANY_RESULT));
        self.results_if_read().is_none_or(|results| !results.is_empty())
            || others.any(|kind| {
                self.unsorted_keys(kind.start).iter().any(|key| key.contains(kind.part))
            })
    }

    /// Removes a record that an earlier write has replaced. It leaves the device only once every
    /// write so far is stored there.
    pub fn remove(&mut self, key: &str) {
        if !self.holds_newer(key) {
            self.storage.remove(key);
        }
    }

    /// Removes a record at once. Use it when nothing replaces the record.
    pub fn erase(&mut self, key: &str) {
        if !self.holds_newer(key) {
            self.storage.erase(key);
        }
    }

    /// Erases every record that belongs to the owner with this id, including damaged ones. The id
    /// `12` also covers `12:34`, but not `123`.
    pub fn erase_owned(&mut self, owner: Owner, id: &str) {
        for kind in self.formats.0.iter().filter(|kind| kind.owners.contains(&owner)) {
            for start in [format!("{}{id}", kind.start), format!("{DAMAGED}{}{id}", kind.start)] {
                for key in self.unsorted_keys(&start) {
                    if !key[start.len()..].starts_with(|next: char| next.is_ascii_digit()) {
                        self.erase(&key);
                    }
                }
            }
        }
        self.storage.catch_up();
    }

    pub fn holds_newer(&self, key: &str) -> bool {
        let record = self.storage.on_device(key).and_then(Result::ok);
        record.is_some_and(|record| self.formats.is_newer(key, &record))
    }

    pub fn contains(&self, key: &str) -> bool {
        self.storage.get(key).is_some()
    }

    /// The number of items in storage, including other pages'. Unlike [`keys`](Self::keys), this is
    /// quick however many there are.
    pub(super) fn items_on_device(&self) -> usize {
        self.storage.items_on_device()
    }

    /// The keys that start like this, sorted.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = self.unsorted_keys(start);
        keys.sort_unstable();
        keys
    }

    pub fn unsorted_keys(&self, start: &str) -> Vec<String> {
        self.storage.keys(start)
    }

    /// A record as it is stored, whatever its version, or the raw text if it is not a record.
    pub fn stored(&self, key: &str) -> Option<Stored> {
        self.storage.get(key)
    }

    /// Makes all of these changes, or none. No key may occur twice.
    pub fn change_all(&mut self, changes: &[Change]) -> Result<(), NoRoom> {
        self.storage.change_all(changes)?;
        if changes.iter().any(|(key, _)| key.starts_with(ANY_RESULT)) {
            self.log = Log::default();
        }
        self.has_earned |= changes.iter().any(|(key, _)| self.is_lasting(key));
        Ok(())
    }

    /// Wraps the text under this key in a `damaged:` record, and finds a free key for that.
    pub fn as_damaged(&self, key: &str) -> Option<(String, Record)> {
        let text = self.storage.get(key)?.map_or_else(|text| text, |record| to_json(&record));
        let mut aside = format!("{DAMAGED}{key}");
        while self.contains(&aside) {
            aside.push('+');
        }
        let record = self.formats.record(&aside, to_json(&text));
        Some((aside, record))
    }

    fn set_aside(&mut self, key: &str) {
        // Where there is no room for the copy, the original stays.
        if let Some((aside, copy)) = self.as_damaged(key)
            && self.storage.change_all(&[(aside, Some(copy))]).is_ok()
        {
            self.storage.erase(key);
        }
        self.unusable = Some(StorageProblem::Damaged);
    }
}
