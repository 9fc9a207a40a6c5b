//! Saved records. Each has a key and a version of its own, so that tabs do not overwrite each
//! other's and damage to one costs no other.

mod settings;
mod shelf;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
pub use settings::SETTING;
use shelf::Shelf;
pub use shelf::{PREFIX, Refused, Storage};

use super::results::Log;

/// The version of the records that this build reads and writes.
pub const VERSION: u32 = 1;
/// The start of the keys under which damaged records are kept.
pub const DAMAGED: &str = "damaged:";

/// The start of the keys that belong to this device alone, and are neither exported nor imported.
pub const DEVICE: &str = "device:";

/// Why not everything is being saved or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Newer,
    Damaged,
}

/// A record's text, opened as far as its version allows.
pub enum Record<'a> {
    Current(&'a str),
    Newer,
    Damaged,
}

impl<'a> Record<'a> {
    pub fn open(text: &'a str) -> Self {
        #[derive(Deserialize)]
        struct Envelope<'a> {
            v: u32,
            #[serde(borrow)]
            data: Option<&'a RawValue>,
        }
        match serde_json::from_str(text) {
            Ok(Envelope { v: VERSION, data: Some(data) }) => Self::Current(data.get()),
            Ok(Envelope { v, .. }) if v > VERSION => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

/// A record's data as JSON.
pub fn to_json<T: Serialize + ?Sized>(data: &T) -> String {
    // Only maps with keys that are not strings can fail, and no record has one.
    serde_json::to_string(data).unwrap_or_default()
}

pub struct Store {
    shelf: Shelf,
    met: Option<Trouble>,
    /// Ends the keys of rounds, for a board that shares its set-up with another on the same page.
    pub board: String,
    pub(super) log: Log,
}

impl Store {
    /// With `None`, where the browser blocks storage, records last for the visit.
    pub fn new(device: Option<Box<dyn Storage>>) -> Self {
        Self { shelf: Shelf::new(device), met: None, board: String::new(), log: Log::default() }
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.shelf.trouble().or(self.met)
    }

    /// The record under this key. One that `decode` refuses is set aside.
    pub fn read<T>(&mut self, key: &str, decode: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = decode(&self.data(key)?);
        if value.is_none() {
            self.set_aside(key);
        }
        value
    }

    fn data(&mut self, key: &str) -> Option<String> {
        match Record::open(&self.shelf.get(key)?) {
            Record::Current(data) => return Some(data.to_owned()),
            Record::Newer => self.met = Some(Trouble::Newer),
            Record::Damaged => self.set_aside(key),
        }
        None
    }

    /// Saves JSON data, though never over a newer version's record.
    pub fn write(&mut self, key: &str, data: &str) {
        let text = envelope(data);
        if self.holds_newer(key) {
            self.met = Some(Trouble::Newer);
            self.shelf.keep_for_visit(key, text);
        } else {
            self.shelf.set(key, text);
        }
    }

    pub fn remove(&mut self, key: &str) {
        if !self.holds_newer(key) {
            self.shelf.remove(key);
        }
    }

    pub fn holds_newer(&self, key: &str) -> bool {
        self.shelf.on_device(key).is_some_and(|text| matches!(Record::open(&text), Record::Newer))
    }

    pub fn contains(&self, key: &str) -> bool {
        self.shelf.get(key).is_some()
    }

    /// Other pages' items count too. Unlike [`keys`](Self::keys), this is quick however many there are.
    pub(super) fn items_on_device(&self) -> usize {
        self.shelf.items_on_device()
    }

    /// The keys that start like this, sorted.
    pub fn keys(&self, start: &str) -> Vec<String> {
        self.shelf.keys(start)
    }

    /// A record as it is stored, whatever its version. A damaged one is set aside instead.
    pub fn text(&mut self, key: &str) -> Option<String> {
        self.data(key);
        self.shelf.get(key)
    }

    /// Stores all of these texts as they are, or none.
    pub fn write_all(&mut self, records: &[(String, String)]) -> Result<(), Refused> {
        self.log = Log::default();
        self.shelf.set_all(records)
    }

    fn set_aside(&mut self, key: &str) {
        let Some(text) = self.shelf.get(key) else { return };
        let mut aside = [DAMAGED, key].concat();
        while self.contains(&aside) {
            aside.push('+');
        }
        // Where there is no room for the copy, the original stays.
        if self.shelf.set_all(&[(aside, envelope(&to_json(&text)))]).is_ok() {
            self.shelf.remove(key);
        }
        self.met = Some(Trouble::Damaged);
    }
}

pub fn envelope(data: &str) -> String {
    format!(r#"{{"v":{VERSION},"data":{data}}}"#)
}
