//! Which kind a record is of, and its migration from any version to the current one.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    kind::{Kind, Merge, Migration, Transfer},
    kinds::{DAMAGED, DEVICE, KINDS, TASK_ROUND},
};

/// The kinds that a release knows. A key that fits none of them is a later release's.
#[derive(Clone, Copy)]
pub struct Formats(pub &'static [Kind]);

pub const FORMATS: Formats = Formats(KINDS);

/// What is stored and exported under a key. These two fields stay in every version.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    v: u32,
    data: Option<Box<RawValue>>,
}

impl Record {
    pub fn data(&self) -> Option<&str> {
        self.data.as_deref().map(RawValue::get)
    }
}

pub enum Opened {
    /// The data, migrated to the current version.
    Current(String),
    Newer,
    Damaged,
}

impl Formats {
    pub fn kind(self, key: &str) -> Option<&'static Kind> {
        self.0.iter().find(|kind| key.starts_with(kind.start) && key.contains(kind.part))
    }

    pub fn transfer(self, key: &str) -> Transfer {
        // The text of a damaged record is as private as the record was.
        if let Some(original) = key.strip_prefix(DAMAGED) {
            return match self.transfer(original.trim_start_matches(DAMAGED)) {
                Transfer::Exported(_) => Transfer::Exported(Merge::Damaged),
                Transfer::OnRequest(_) => Transfer::OnRequest(Merge::Damaged),
                Transfer::StaysHere => Transfer::StaysHere,
            };
        }
        match self.kind(key) {
            Some(kind) => kind.transfer,
            None if key.starts_with(DEVICE) => Transfer::StaysHere,
            None => Transfer::Exported(Merge::Unknown),
        }
    }

    fn migrations(self, key: &str) -> &'static [Migration] {
        // A pupil's round has the same versions as an ordinary round.
        self.kind(without_pupil(key)).map_or(&[], |kind| kind.migrations)
    }

    /// The version that this build writes under the key.
    pub fn version(self, key: &str) -> u32 {
        self.migrations(key).len() as u32 + 1
    }

    pub fn is_newer(self, key: &str, record: &Record) -> bool {
        record.v > self.version(key)
    }

    pub fn open(self, key: &str, record: &Record) -> Opened {
        if self.is_newer(key, record) {
            return Opened::Newer;
        }
        let migrated = || {
            let mut due = self.migrations(key)[record.v.checked_sub(1)? as usize..].iter();
            due.try_fold(record.data()?.to_owned(), |data, migrate| migrate(&data))
        };
        migrated().map_or(Opened::Damaged, Opened::Current)
    }

    /// Wraps JSON data in a record of the current version.
    pub fn record(self, key: &str, data: String) -> Record {
        Record { v: self.version(key), data: RawValue::from_string(data).ok() }
    }
}

/// The key that a pupil's round would have outside its task. Any other key stays as it is.
pub fn without_pupil(key: &str) -> &str {
    key.strip_prefix(TASK_ROUND)
        .map_or(key, |rest| rest.trim_start_matches(|letter: char| !letter.is_ascii_lowercase()))
}
