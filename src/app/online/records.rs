//! What the page stores for the online worker, which has no storage of its own.

use crate::{
    app::store::{DEVICE, ONLINE_KEY, RATED, Store, from_json},
    online::api::{Command, Record, Report},
};

fn resume_key() -> String {
    [DEVICE, "resume"].concat()
}

pub fn read_secret_key(data: &str) -> Option<String> {
    let key: String = from_json(data)?;
    (key.len() == 64 && key.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(key)
}

pub fn secret_key(store: &mut Store) -> Option<String> {
    store.read_with(ONLINE_KEY, read_secret_key)
}

pub fn rated_games(store: &mut Store) -> Vec<Record> {
    store.keys(RATED).iter().filter_map(|key| store.read(key)).collect()
}

pub fn start_command(store: &mut Store) -> Command {
    Command::Start {
        key: secret_key(store),
        resume: store.read(&resume_key()),
        records: rated_games(store),
    }
}

/// Stores the report, if it is one of those that are to be stored.
pub fn save_report(report: &Report, store: &mut Store) {
    match report {
        Report::Key(key) => store.write(ONLINE_KEY, key),
        Report::Resume(state) if state.is_empty() => store.remove(&resume_key()),
        Report::Resume(state) => store.write(&resume_key(), state),
        Report::Record(record) => {
            let key = [RATED, &record.id].concat();
            if store.read::<Record>(&key).is_none_or(|known| known.revision <= record.revision) {
                store.write(&key, record);
            }
        }
        Report::View(_) | Report::Comparison { .. } => {}
    }
}
