//! The export file, and how one is merged into what the device has.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    choices::names_of,
    online::{KEY, RATED, is_key, rated_record},
    results::{Finished, RESULT},
    round::ROUND,
    saved_rounds::Summary,
    store::{DAMAGED, DEVICE, Record, Refused, SETTING, Store, VERSION, envelope, to_json},
    typed::text_of,
};

pub const MAX_IMPORT_BYTES: usize = 5_000_000;

/// Why a file is refused. A refused file changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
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

/// Every record, one a line.
pub fn export(store: &mut Store) -> String {
    // Reading sets damaged records aside, which the import would otherwise refuse.
    for key in store.keys("") {
        store.read(&key, |data| is_sound(&key, data).then_some(()));
    }
    let mut keys = store.keys("");
    keys.retain(|key| !key.starts_with(DEVICE));
    let line = |key: &String| {
        // Where there was no room to set a record aside, the file does it.
        let (key, text) = match store.text(key)? {
            text if is_importable(key, &text) => (key.clone(), text),
            damaged => ([DAMAGED, key].concat(), envelope(&to_json(&damaged))),
        };
        Some(format!("  {}: {text}", to_json(&key)))
    };
    let lines: Vec<_> = keys.iter().filter_map(line).collect();
    format!(
        "{{\"app\": \"knobel\", \"v\": {VERSION}, \"records\": {{\n{}\n}}}}\n",
        lines.join(",\n")
    )
}

pub fn import(file: &[u8], store: &mut Store) -> Result<Imported, ImportError> {
    let records = read(file)?;
    let mut imported = Imported::default();
    let mut additions = Vec::new();
    for (key, text) in records.iter().filter(|(key, _)| !key.starts_with(DEVICE)) {
        let is_new = match Record::open(text) {
            Record::Current(data) if is_sound(key, data) => is_wanted(key, data, store),
            Record::Newer => !store.contains(key),
            _ => return Err(ImportError::Damaged(key.clone())),
        };
        if key.starts_with(RESULT) || key.starts_with(RATED) {
            *(if is_new { &mut imported.added } else { &mut imported.known }) += 1;
        }
        imported.kept_key |= key == KEY && !is_new && store.text(key).as_ref() != Some(text);
        if is_new {
            additions.push((key.clone(), text.clone()));
        }
    }
    store.write_all(&additions).map_err(|Refused| ImportError::NoRoom)?;
    Ok(imported)
}

/// The file's records, as keys and texts.
fn read(file: &[u8]) -> Result<Vec<(String, String)>, ImportError> {
    #[derive(Deserialize)]
    struct File<'a> {
        app: String,
        v: u32,
        #[serde(borrow)]
        records: Option<&'a RawValue>,
    }
    if file.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = &text_of(file);
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let file: File = serde_json::from_str(text).map_err(|error| match error.is_data() {
        true => ImportError::NotAnExport,
        false => ImportError::NotJson(error.line()),
    })?;
    match (file.app.as_str(), file.v, file.records) {
        ("knobel", VERSION, Some(records)) => {
            let records: HashMap<String, &RawValue> =
                serde_json::from_str(records.get()).map_err(|_| ImportError::NotAnExport)?;
            Ok(records.into_iter().map(|(key, text)| (key, text.get().to_owned())).collect())
        }
        ("knobel", version, _) if version > VERSION => Err(ImportError::Newer),
        _ => Err(ImportError::NotAnExport),
    }
}

fn is_importable(key: &str, text: &str) -> bool {
    match Record::open(text) {
        Record::Current(data) => is_sound(key, data),
        Record::Newer => true,
        Record::Damaged => false,
    }
}

/// A kind of record that this version does not know passes: it is a later version's.
fn is_sound(key: &str, data: &str) -> bool {
    if let Some(id) = key.strip_prefix(RESULT) {
        Finished::decode(id, data).is_some()
    } else if let Some(id) = key.strip_prefix(RATED) {
        rated_record(data).is_some_and(|record| record.id == id)
    } else if key == KEY {
        is_key(data)
    } else if key.starts_with(ROUND) {
        Summary::of(key, data).is_some()
    } else if let Some(name) = key.strip_prefix(SETTING) {
        serde_json::from_str::<String>(data)
            .is_ok_and(|value| names_of(name).is_none_or(|names| names.contains(&value.as_str())))
    } else {
        !key.starts_with(DAMAGED) || serde_json::from_str::<String>(data).is_ok()
    }
}

/// What the device has stays, unless it is a corrected game's earlier result, a key that has played
/// no game, or a round with nothing to resume.
fn is_wanted(key: &str, data: &str, store: &mut Store) -> bool {
    let replaces = if let Some(theirs) = rated_record(data).filter(|_| key.starts_with(RATED)) {
        store.read(key, rated_record).is_some_and(|ours| ours.revision < theirs.revision)
    } else if key == KEY {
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
