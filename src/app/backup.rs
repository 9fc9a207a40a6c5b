//! The export file, and how one is merged into what the device has.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    base::choices::names_of,
    online::{read_secret_key, secret_key},
    saved_rounds::Summary,
    store::{
        DAMAGED, DEVICE, NoRoom, ONLINE_KEY, Opened, RATED, RESULT, ROUND, Record, RoundResult,
        SETTING, Store, from_json, to_json,
    },
    text as t,
};
use crate::online::api::Record as RatedGame;

/// The version of the file around the records, which have their own.
const FILE_VERSION: u32 = 1;
const MAX_IMPORT_BYTES: u64 = 5_000_000;

/// Why a file is refused. A refused file changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Unreadable,
    TooLarge,
    Empty,
    /// It stops being JSON on this line.
    NotJson(usize),
    NotAnExport,
    Newer,
    /// The record with this key cannot be read.
    Damaged(String),
    NoRoom,
}

/// How many counted rounds a file added, and how many of its rounds were here already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
    /// The file has another key for online play, and the device has kept its own.
    pub kept_key: bool,
}

impl ImportError {
    pub fn explain(&self) -> String {
        t::import_refused(match self {
            Self::Unreadable => t::import_unreadable(),
            Self::TooLarge => t::import_too_large(),
            Self::Empty => t::import_empty(),
            Self::NotJson(line) => t::import_not_json(line),
            Self::NotAnExport => t::import_not_an_export(),
            Self::Newer => t::import_newer(),
            Self::Damaged(key) => t::import_damaged(key.chars().take(60).collect::<String>()),
            Self::NoRoom => t::import_no_room(),
        })
    }
}

impl Imported {
    pub fn report(self) -> String {
        let counts = t::imported(self.added, self.known);
        if self.kept_key { [counts, t::import_kept_key()].join(" ") } else { counts }
    }
}

/// Every record, one a line.
pub fn export(store: &mut Store) -> String {
    // Reading sets damaged records aside, which the import would otherwise refuse.
    for key in store.keys("") {
        store.read_with(&key, |data| is_sound(&key, data).then_some(()));
    }
    let line = |key: String| {
        let sound = store.stored(&key)?.ok().filter(|record| is_importable(&key, record, store));
        // Where there was no room to set a record aside, the file does it.
        let (key, record) = match sound {
            Some(record) => (key, record),
            None => store.as_damaged(&key)?,
        };
        Some(format!("  {}: {}", to_json(&key), to_json(&record)))
    };
    let keys = store.keys("").into_iter().filter(|key| !key.starts_with(DEVICE));
    let lines: Vec<_> = keys.filter_map(line).collect();
    format!(
        "{{\"app\": \"knobel\", \"v\": {FILE_VERSION}, \"records\": {{\n{}\n}}}}\n",
        lines.join(",\n")
    )
}

/// For a file's size in bytes, before it is read.
pub fn check_size(bytes: u64) -> Result<(), ImportError> {
    if bytes > MAX_IMPORT_BYTES { Err(ImportError::TooLarge) } else { Ok(()) }
}

/// Older records are stored in today's version.
pub fn import(file: &str, store: &mut Store) -> Result<Imported, ImportError> {
    let mut imported = Imported::default();
    let mut additions = Vec::new();
    for (key, text) in read(file)?.into_iter().filter(|(key, _)| !key.starts_with(DEVICE)) {
        let Some(record) = from_json(text.get()) else { return Err(ImportError::Damaged(key)) };
        let (is_new, record) = match store.formats.open(&key, &record) {
            Opened::Current(data) if is_sound(&key, &data) => {
                (is_wanted(&key, &data, store), store.formats.record(&key, data))
            }
            Opened::Newer => (!store.contains(&key), record),
            _ => return Err(ImportError::Damaged(key)),
        };
        if key.starts_with(RESULT) || key.starts_with(RATED) {
            *(if is_new { &mut imported.added } else { &mut imported.known }) += 1;
        }
        if is_new {
            additions.push((key, record));
        } else if key == ONLINE_KEY {
            imported.kept_key = secret_key(store) != record.data().and_then(read_secret_key);
        }
    }
    store.write_all(&additions).map_err(|NoRoom| ImportError::NoRoom)?;
    Ok(imported)
}

/// The file's records under their keys.
fn read(text: &str) -> Result<BTreeMap<String, &RawValue>, ImportError> {
    #[derive(Deserialize)]
    struct File<'a> {
        app: String,
        v: u32,
        #[serde(borrow)]
        records: Option<&'a RawValue>,
    }
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let file: File = serde_json::from_str(text).map_err(|error| match error.is_data() {
        true => ImportError::NotAnExport,
        false => ImportError::NotJson(error.line()),
    })?;
    match (file.app.as_str(), file.v, file.records) {
        ("knobel", FILE_VERSION, Some(records)) => {
            serde_json::from_str(records.get()).map_err(|_| ImportError::NotAnExport)
        }
        ("knobel", version, _) if version > FILE_VERSION => Err(ImportError::Newer),
        _ => Err(ImportError::NotAnExport),
    }
}

fn is_importable(key: &str, record: &Record, store: &Store) -> bool {
    match store.formats.open(key, record) {
        Opened::Current(data) => is_sound(key, &data),
        Opened::Newer => true,
        Opened::Damaged => false,
    }
}

/// A kind of record that this version does not know passes: it is a later version's.
fn is_sound(key: &str, data: &str) -> bool {
    if let Some(id) = key.strip_prefix(RESULT) {
        RoundResult::decode(id, data).is_some()
    } else if let Some(id) = key.strip_prefix(RATED) {
        from_json::<RatedGame>(data).is_some_and(|record| record.id == id)
    } else if key == ONLINE_KEY {
        read_secret_key(data).is_some()
    } else if key.starts_with(ROUND) {
        Summary::of(key, data).is_some()
    } else if let Some(name) = key.strip_prefix(SETTING) {
        from_json::<String>(data)
            .is_some_and(|value| names_of(name).is_none_or(|names| names.contains(&value.as_str())))
    } else {
        !key.starts_with(DAMAGED) || from_json::<String>(data).is_some()
    }
}

/// What the device has stays, unless it is a corrected game's earlier result, a key that has played
/// no game, or a round with nothing to resume.
fn is_wanted(key: &str, data: &str, store: &mut Store) -> bool {
    let replaces =
        if let Some(theirs) = from_json::<RatedGame>(data).filter(|_| key.starts_with(RATED)) {
            store.read::<RatedGame>(key).is_some_and(|ours| ours.revision < theirs.revision)
        } else if key == ONLINE_KEY {
            store.keys(RATED).is_empty()
        } else if let Some(theirs) = Summary::of(key, data).filter(|round| round.is_under_way) {
            if store.has_result(&theirs.id) {
                return false;
            }
            Summary::saved(key, store).is_none_or(|ours| !ours.is_under_way)
        } else {
            false
        };
    !store.contains(key) || (replaces && !store.holds_newer(key))
}
