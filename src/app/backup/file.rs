//! The export file: writing it, and reading it whole or not at all.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
};

use super::{
    envelope::{self, FILE_VERSION},
    pace::{Pace, breathe},
    report::{ImportError, MOST_MEGABYTES},
};
use crate::{
    app::{
        base::choices::names_of,
        bulls::{Grade, PastRound},
        online::read_secret_key,
        saved_rounds::{Summary, is_round},
        store::{
            DAMAGED, DEVICE, GRADES, ONLINE_KEY, Opened, PAST, RATED, RESULT, RESULT_PACK, Record,
            RoundResult, SETTING, Store, from_json, to_json, unpack,
        },
    },
    online::api::Record as RatedGame,
};

/// In bytes.
const PIECE: usize = 100_000;

/// Every record, one a line. `write` gets the file piece by piece.
pub async fn export(pace: impl Pace, mut write: impl FnMut(&str)) {
    let (mut seen, mut lines) = (BTreeSet::new(), BTreeMap::new());
    // Until no key is new: another tab may pack results meanwhile, and reading sets damaged records aside.
    loop {
        let known = seen.len();
        for (number, key) in
            pace.with_store(|store| store.unsorted_keys("")).into_iter().enumerate()
        {
            if seen.insert(key.clone()) {
                lines.extend(pace.with_store(|store| line(&key, store)).map(|line| (key, line)));
            }
            breathe(pace, number).await;
        }
        if seen.len() == known {
            break;
        }
    }
    let mut piece = format!("{{\"app\": \"knobel\", \"v\": {FILE_VERSION}, \"records\": {{\n");
    for (number, line) in lines.into_values().enumerate() {
        piece.extend([if number == 0 { "" } else { ",\n" }, &line]);
        if piece.len() > PIECE {
            write(&std::mem::take(&mut piece));
            pace.pause().await;
        }
    }
    write(&(piece + "\n}}\n"));
}

fn line(key: &str, store: &mut Store) -> Option<String> {
    // The import would refuse a damaged one.
    store.read_with(key, |data| is_sound(key, data).then_some(()));
    let stored = store.stored(key).filter(|_| !key.starts_with(DEVICE))?;
    // Where there was no room to set a record aside, the file does it.
    let (key, record) = match stored.ok().filter(|record| is_importable(key, record, store)) {
        Some(record) => (key.to_owned(), record),
        None => store.as_damaged(key)?,
    };
    Some(in_ascii(&format!("  {}: {}", to_json(&key), record.json())))
}

/// JSON that means the same in whichever encoding an editor saves it.
fn in_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => _ = write!(ascii, "\\u{unit:04x}"),
        }
    }
    ascii
}

/// For a file's size in bytes, before it is read.
pub fn check_size(bytes: u64) -> Result<(), ImportError> {
    if bytes > MOST_MEGABYTES * 1_000_000 { Err(ImportError::TooLarge) } else { Ok(()) }
}

/// What a file holds, in today's versions.
#[derive(Default)]
pub struct Contents {
    pub results: Vec<RoundResult>,
    pub has_packs: bool,
    /// All other records, as their keys and data.
    pub others: Vec<(String, String)>,
    pub newer: Vec<(String, Record)>,
}

pub async fn read(file: &str, pace: impl Pace) -> Result<Contents, ImportError> {
    let (mut contents, formats) = (Contents::default(), pace.with_store(|store| store.formats));
    let records = envelope::records(file, pace).await?;
    let shared = records.into_iter().filter(|(key, _)| !key.starts_with(DEVICE));
    for (number, (key, text)) in shared.enumerate() {
        breathe(pace, number).await;
        let Some(record) = from_json(text.get()) else { return Err(ImportError::Damaged(key)) };
        match formats.open(&key, &record) {
            // The browser's list of keys has that sign between them.
            _ if key.contains('\0') => return Err(ImportError::Damaged(key)),
            Opened::Current(data) if is_sound(&key, &data) => {
                if let Some(id) = key.strip_prefix(RESULT) {
                    contents.results.extend(RoundResult::decode(id, &data));
                } else if key.starts_with(RESULT_PACK) {
                    contents.results.extend(unpack(&data).unwrap_or_default());
                    contents.has_packs = true;
                } else {
                    contents.others.push((key, data));
                }
            }
            Opened::Newer => contents.newer.push((key, record)),
            _ => return Err(ImportError::Damaged(key)),
        }
    }
    Ok(contents)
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
    } else if key.starts_with(RESULT_PACK) {
        unpack(data).is_some()
    } else if let Some(id) = key.strip_prefix(RATED) {
        from_json::<RatedGame>(data).is_some_and(|record| record.id == id)
    } else if key == ONLINE_KEY {
        read_secret_key(data).is_some()
    } else if is_round(key) {
        Summary::of(key, data).is_some()
    } else if key.starts_with(PAST) {
        PastRound::decode(data).is_some()
    } else if key.starts_with(GRADES) {
        from_json::<Vec<Grade>>(data).is_some()
    } else if let Some(name) = key.strip_prefix(SETTING) {
        from_json::<String>(data)
            .is_some_and(|value| names_of(name).is_none_or(|names| names.contains(&value.as_str())))
    } else {
        !key.starts_with(DAMAGED) || from_json::<String>(data).is_some()
    }
}
