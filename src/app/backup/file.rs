//! The export file: writing it, and reading it whole or not at all.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
};

use super::{
    envelope::{self, FILE_VERSION},
    report::{ImportError, MOST_MEGABYTES},
    soundness::is_sound,
};
use crate::app::{
    pausing::{PausingStore, pause_if_due},
    store::{
        Merge, Opened, RESULT, Record, RoundResult, Store, Transfer, from_json, to_json, unpack,
    },
};

/// An export is written in pieces of about this many bytes.
const PIECE: usize = 100_000;

/// Whether the player has asked for the secret key to go into the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WithKey(pub bool);

/// Writes every exported record, one to a line. `write` gets the file piece by piece.
pub async fn export(with_key: WithKey, store: impl PausingStore, mut write: impl FnMut(&str)) {
    let (mut seen, mut lines) = (BTreeSet::new(), BTreeMap::new());
    // Repeat until no new key turns up. Another tab may pack results meanwhile, and reading a
    // damaged record moves it to a new key.
    loop {
        let known = seen.len();
        for (number, key) in
            store.with_store(|store| store.unsorted_keys("")).into_iter().enumerate()
        {
            if seen.insert(key.clone()) {
                lines.extend(
                    store.with_store(|store| line(&key, with_key, store)).map(|line| (key, line)),
                );
            }
            pause_if_due(store, number).await;
        }
        if seen.len() == known {
            break;
        }
    }
    let mut piece = format!("{{\"app\": \"knobel\", \"v\": {FILE_VERSION}, \"records\": {{\n");
    for (number, line) in lines.into_values().enumerate() {
        if number > 0 {
            piece.push_str(",\n");
        }
        piece.push_str(&line);
        if piece.len() > PIECE {
            write(&std::mem::take(&mut piece));
            store.pause().await;
        }
    }
    write(&(piece + "\n}}\n"));
}

fn line(key: &str, WithKey(with_key): WithKey, store: &mut Store) -> Option<String> {
    let merge = match store.formats.transfer(key) {
        Transfer::Exported(merge) => merge,
        Transfer::OnRequest(merge) if with_key => merge,
        Transfer::OnRequest(_) | Transfer::StaysHere => return None,
    };
    // An import would refuse a damaged record, so read it first, which sets it aside if need be.
    store.read_with(key, |data| is_sound(merge, key, data).then_some(()));
    let stored = store.stored(key)?;
    // If the device had no room to set a damaged record aside, it gets its `damaged:` key in the
    // file only.
    let (key, record) = match stored.ok().filter(|record| is_importable(merge, key, record, store))
    {
        Some(record) => (key.to_owned(), record),
        None => store.as_damaged(key)?,
    };
    Some(in_ascii(&format!("  {}: {}", to_json(&key), to_json(&record))))
}

/// Escapes everything outside ASCII, so that the JSON survives whichever encoding an editor saves
/// it in.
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

/// Refuses a file that is too large, before it is read.
pub fn check_size(bytes: u64) -> Result<(), ImportError> {
    if bytes > MOST_MEGABYTES * 1_000_000 { Err(ImportError::TooLarge) } else { Ok(()) }
}

/// What a file holds, migrated to the current versions.
#[derive(Default)]
pub struct Contents {
    pub results: Vec<RoundResult>,
    pub has_packs: bool,
    /// All other records, with their keys and data.
    pub others: Vec<(Merge, String, String)>,
    pub newer: Vec<(String, Record)>,
}

pub async fn read(file: &str, store: impl PausingStore) -> Result<Contents, ImportError> {
    let (mut contents, formats) = (Contents::default(), store.with_store(|store| store.formats));
    let records = envelope::records(file, store).await?;
    for (number, (key, text)) in records.into_iter().enumerate() {
        pause_if_due(store, number).await;
        let (Transfer::Exported(merge) | Transfer::OnRequest(merge)) = formats.transfer(&key)
        else {
            continue;
        };
        let Some(record) = from_json(text.get()) else { return Err(ImportError::Damaged(key)) };
        match formats.open(&key, &record) {
            // `public/keys.js` separates keys with NUL, so no key may contain one.
            _ if key.contains('\0') => return Err(ImportError::Damaged(key)),
            Opened::Current(data) if is_sound(merge, &key, &data) => match merge {
                Merge::Result => {
                    contents.results.extend(RoundResult::decode(&key[RESULT.len()..], &data));
                }
                Merge::ResultPack => {
                    contents.results.extend(unpack(&data).unwrap_or_default());
                    contents.has_packs = true;
                }
                _ => contents.others.push((merge, key, data)),
            },
            Opened::Newer => contents.newer.push((key, record)),
            _ => return Err(ImportError::Damaged(key)),
        }
    }
    Ok(contents)
}

fn is_importable(merge: Merge, key: &str, record: &Record, store: &Store) -> bool {
    match store.formats.open(key, record) {
        Opened::Current(data) => is_sound(merge, key, &data),
        Opened::Newer => true,
        Opened::Damaged => false,
    }
}
