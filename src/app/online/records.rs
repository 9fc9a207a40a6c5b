//! What the page stores for the online worker, which has no storage of its own.

use crate::{
    app::store::{DEVICE, Store, to_json},
    online::api::{Command, Record, Report},
};

pub const KEY: &str = "online-key";
/// The start of a rated game's key. The rest is its id.
pub const RATED: &str = "rated:";

fn resume_key() -> String {
    [DEVICE, "resume"].concat()
}

fn key(data: &str) -> Option<String> {
    let key: String = serde_json::from_str(data).ok()?;
    (key.len() == 64 && key.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(key)
}

pub fn is_key(data: &str) -> bool {
    key(data).is_some()
}

pub fn rated_record(data: &str) -> Option<Record> {
    serde_json::from_str(data).ok()
}

pub fn rated_games(store: &mut Store) -> Vec<Record> {
    store.keys(RATED).iter().filter_map(|key| store.read(key, rated_record)).collect()
}

pub fn start_command(store: &mut Store) -> Command {
    Command::Start {
        key: store.read(KEY, key),
        resume: store.read(&resume_key(), |data| serde_json::from_str(data).ok()),
        records: rated_games(store),
    }
}

/// Stores the report, if it is one of those that are to be stored.
pub fn take_note(report: &Report, store: &mut Store) {
    match report {
        Report::Key(key) => store.write(KEY, &to_json(key)),
        Report::Resume(state) if state.is_empty() => store.remove(&resume_key()),
        Report::Resume(state) => store.write(&resume_key(), &to_json(state)),
        Report::Record(record) => {
            let key = [RATED, &record.id].concat();
            if store.read(&key, rated_record).is_none_or(|known| known.revision <= record.revision)
            {
                store.write(&key, &to_json(record));
            }
        }
        Report::View(_) | Report::Comparison { .. } => {}
    }
}
