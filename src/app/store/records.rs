//! Reading and writing records, without harm to damaged ones or to a newer release's.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    device::{BufferedStorage, NoRoom, Storage, StorageProblem},
    format::{DAMAGED, FORMATS, Formats, Opened, Record, from_json, to_json},
    log::Log,
};

pub struct Store {
    storage: BufferedStorage,
    pub formats: Formats,
    /// The latest record that could not be used, and why.
    unusable: Option<StorageProblem>,
    /// Ends the keys of rounds, for a board that shares its set-up with another on the same page.
    pub board: String,
    pub(super) log: Log,
}

impl Store {
    /// With `None`, where the browser blocks storage, records last for the visit.
    pub fn new(device: Option<Box<dyn Storage>>) -> Self {
        Self {
            storage: BufferedStorage::new(device),
            formats: FORMATS,
            unusable: None,
            board: String::new(),
            log: Log::default(),
        }
    }

    pub fn problem(&self) -> Option<StorageProblem> {
        self.storage.problem().or(self.unusable)
    }

    /// The record under this key, in today's version.
    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.read_with(key, from_json)
    }

    /// Like [`read`](Self::read), from its JSON. A record that `decode` refuses is set aside.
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

    fn write_record(&mut self, key: &str, record: Record) {
        if self.holds_newer(key) {
            self.unusable = Some(StorageProblem::Newer);
            self.storage.keep_for_visit(key, record);
        } else {
            self.storage.set(key, record);
        }
    }

    pub fn remove(&mut self, key: &str) {
        if !self.holds_newer(key) {
            self.storage.remove(key);
        }
    }

    pub fn holds_newer(&self, key: &str) -> bool {
        let record = self.storage.on_device(key).and_then(Result::ok);
        record.is_some_and(|record| matches!(self.formats.open(key, &record), Opened::Newer))
    }

    pub fn contains(&self, key: &str) -> bool {
        self.storage.get(key).is_some()
    }

    /// Other pages' items count too. Unlike [`keys`](Self::keys), this is quick however many there are.
    pub(super) fn items_on_device(&self) -> usize {
        self.storage.items_on_device()
    }

    /// The keys that start like this, sorted.
    pub fn keys(&self, start: &str) -> Vec<String> {
        self.storage.keys(start)
    }

    /// A record as it is stored, whatever its version; or the text of what is no record.
    pub fn stored(&self, key: &str) -> Option<Result<Record, String>> {
        self.storage.get(key)
    }

    /// Stores all of these records as they are, or none.
    pub fn write_all(&mut self, records: &[(String, Record)]) -> Result<(), NoRoom> {
        self.log = Log::default();
        self.storage.set_all(records)
    }

    /// What is stored under the key, as the text of a `damaged:` record with a key that is free.
    pub fn as_damaged(&self, key: &str) -> Option<(String, Record)> {
        let text = self.storage.get(key)?.map_or_else(|text| text, |record| to_json(&record));
        let mut aside = [DAMAGED, key].concat();
        while self.contains(&aside) {
            aside.push('+');
        }
        let record = self.formats.record(&aside, to_json(&text));
        Some((aside, record))
    }

    fn set_aside(&mut self, key: &str) {
        // Where there is no room for the copy, the original stays.
        if self.as_damaged(key).is_some_and(|copy| self.storage.set_all(&[copy]).is_ok()) {
            self.storage.remove(key);
        }
        self.unusable = Some(StorageProblem::Damaged);
    }
}
