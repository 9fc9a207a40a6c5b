//! The kinds of record, their versions, and the migrations from each version to the next.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

// How the keys of each kind start.
pub const SETTING: &str = "setting:";
pub const RESULT: &str = "result:";
pub const RESULT_PACK: &str = "result-pack:";
/// How the keys of both single results and packs start.
pub const ANY_RESULT: &str = "result";
/// The rest of the key is the link that opens the round.
pub const ROUND: &str = "round:";
/// The same for a lock. The first release would take a `round:` that it cannot open for a damaged one.
pub const LOCK: &str = "lock:";
/// And for Nim under another rule, in a stage, or in Blitz.
pub const TAKEAWAY: &str = "takeaway:";
/// And for a duel by link or on one device.
pub const DUEL: &str = "duel:";
pub const ROUND_KINDS: [&str; 4] = [ROUND, LOCK, TAKEAWAY, DUEL];
pub const OPENED: &str = "opened:";
/// A finished round of Bulls and Cows. Its key sorts by time, and its grades have the same rest.
pub const PAST: &str = "past:";
pub const GRADES: &str = "grades:";
pub const LESSON: &str = "lesson:";
/// A daily puzzle that was solved after its day. The rest of the key is the puzzle's id.
pub const LATE: &str = "late:";
pub const ONLINE_KEY: &str = "online-key";
pub const RATED: &str = "rated:";
/// These belong to this device alone, and are neither exported nor imported.
pub const DEVICE: &str = "device:";
pub const LIVE_DUEL: &str = "device:duel:";
pub const PROVEN: &str = "device:proven";
/// The rounds that the start screen offers to continue.
pub const UNDER_WAY: &str = "device:under-way";
/// A teacher's task set.
pub const TASKS: &str = "tasks:";
pub const TASKS_DRAFT: &str = "device:draft:";
/// A set as it was before a change, since its link may have gone out.
pub const TASKS_EARLIER: &str = "device:earlier:";
/// A pupil's marks in a set.
pub const PUPIL: &str = "device:pupil:";
/// A pupil's round in a task. Numbers follow, and then the round's usual key.
pub const TASK_ROUND: &str = "device:task:";
/// A result code in the teacher's table.
pub const HANDED_IN: &str = "device:handed-in:";
pub const DAMAGED: &str = "damaged:";

/// Turns one version's data into the next one's, both as JSON. `None` if it is damaged.
pub type Migration = fn(&str) -> Option<String>;

/// A kind of record. It is at version 1, plus one for each migration.
pub struct Format {
    /// What its keys start with, and what else they contain.
    pub keys: (&'static str, &'static str),
    pub migrations: &'static [Migration],
}

/// A record is of the first kind that its key fits. One that fits none is a later release's.
#[derive(Clone, Copy)]
pub struct Formats(pub &'static [Format]);

pub const FORMATS: Formats = Formats(&[
    Format { keys: (SETTING, ""), migrations: &[] },
    Format { keys: (RESULT, ""), migrations: &[] },
    Format { keys: (RESULT_PACK, ""), migrations: &[] },
    Format { keys: (ROUND, "game=nim"), migrations: &[] },
    Format { keys: (ROUND, "guesser=bot"), migrations: &[] },
    Format { keys: (ROUND, "game=bulls"), migrations: &[] },
    Format { keys: (ROUND, "view=party"), migrations: &[] },
    Format { keys: (LOCK, ""), migrations: &[] },
    Format { keys: (TAKEAWAY, "stage="), migrations: &[] },
    Format { keys: (TAKEAWAY, "mode=blitz"), migrations: &[] },
    Format { keys: (TAKEAWAY, ""), migrations: &[] },
    Format { keys: (DUEL, ""), migrations: &[] },
    Format { keys: (OPENED, ""), migrations: &[] },
    Format { keys: (PAST, ""), migrations: &[] },
    Format { keys: (GRADES, ""), migrations: &[] },
    Format { keys: (LESSON, ""), migrations: &[] },
    Format { keys: (LATE, ""), migrations: &[] },
    Format { keys: (ONLINE_KEY, ""), migrations: &[] },
    Format { keys: (RATED, ""), migrations: &[] },
    Format { keys: (DEVICE, "agreed-"), migrations: &[] },
    Format { keys: (DEVICE, "resume"), migrations: &[] },
    Format { keys: (LIVE_DUEL, ""), migrations: &[] },
    Format { keys: (PROVEN, ""), migrations: &[] },
    Format { keys: (UNDER_WAY, ""), migrations: &[] },
    Format { keys: (TASKS, ""), migrations: &[] },
    Format { keys: (TASKS_DRAFT, ""), migrations: &[] },
    Format { keys: (TASKS_EARLIER, ""), migrations: &[] },
    Format { keys: (PUPIL, ""), migrations: &[] },
    Format { keys: (HANDED_IN, ""), migrations: &[] },
    Format { keys: (DAMAGED, ""), migrations: &[] },
]);

/// What is stored and exported under a key. These two fields stay in every version.
#[derive(Clone, Debug, Deserialize)]
pub struct Record {
    v: u32,
    data: Option<Box<RawValue>>,
}

impl Record {
    pub fn data(&self) -> Option<&str> {
        self.data.as_deref().map(RawValue::get)
    }

    pub fn json(&self) -> String {
        format!(r#"{{"v":{},"data":{}}}"#, self.v, self.data().unwrap_or("null"))
    }
}

pub enum Opened {
    /// The data, migrated to today's version.
    Current(String),
    Newer,
    Damaged,
}

impl Formats {
    fn migrations(self, key: &str) -> &'static [Migration] {
        // A pupil's round has the format of any other.
        let key = key.strip_prefix(TASK_ROUND).map_or(key, |rest| {
            rest.trim_start_matches(|letter: char| !letter.is_ascii_lowercase())
        });
        let fits = |Format { keys: (start, part), .. }: &&Format| {
            key.starts_with(start) && key.contains(part)
        };
        self.0.iter().find(fits).map_or(&[], |format| format.migrations)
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

    /// JSON data as a record of today's version.
    pub fn record(self, key: &str, data: String) -> Record {
        Record { v: self.version(key), data: RawValue::from_string(data).ok() }
    }
}

pub fn to_json<T: Serialize + ?Sized>(data: &T) -> String {
    // Only maps with keys that are not strings can fail, and no record has one.
    serde_json::to_string(data).unwrap_or_default()
}

pub fn from_json<T: DeserializeOwned>(data: &str) -> Option<T> {
    serde_json::from_str(data).ok()
}
