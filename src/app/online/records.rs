//! What the page stores for the online worker, which has no storage of its own.

use super::{live_duel::LiveRecord, proofs};
use crate::{
    app::store::{DEVICE, ONLINE_KEY, RATED, Store, from_json},
    online::{
        Millis,
        api::{Command, Record, Report, SavedPlay},
    },
};

/// The key of a saved play. Earlier releases saved theirs without a name, under the bare prefix.
fn resume_key(name: &str) -> String {
    if name.is_empty() { format!("{DEVICE}resume") } else { format!("{DEVICE}resume:{name}") }
}

fn saved_plays(store: &mut Store) -> Vec<SavedPlay> {
    let start = resume_key("");
    let keys = store.keys(&start);
    let play = |key: &String| {
        let name = key.strip_prefix(&start)?.trim_start_matches(':').to_owned();
        Some(SavedPlay { name, text: store.read(key)? })
    };
    keys.iter().filter_map(play).collect()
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
    restart_command(None, store)
}

/// The start command for a tab that was showing the saved play with this name, and should continue
/// it.
pub fn restart_command(shown: Option<String>, store: &mut Store) -> Command {
    Command::Start {
        key: secret_key(store),
        saved: saved_plays(store),
        shown,
        records: rated_games(store),
    }
}

/// Stores the report, if it is one of those that are to be stored.
pub fn save_report(report: &Report, now: Millis, store: &mut Store) {
    match report {
        Report::Key(key) => store.write(ONLINE_KEY, key),
        Report::Save(SavedPlay { name, text }) => store.write(&resume_key(name), text),
        Report::Forget(name) => store.remove(&resume_key(name)),
        Report::Record(record) => {
            let key = format!("{RATED}{}", record.id);
            if store.read::<Record>(&key).is_none_or(|known| known.revision <= record.revision) {
                store.write(&key, record);
            }
        }
        Report::SaveDuel { code, text } => {
            LiveRecord::change(code, store, |record| record.saved = Some(text.clone()))
        }
        Report::Proof { url, is_proven } => proofs::note(url, *is_proven, now, store),
        Report::Time(_) | Report::View(_) | Report::Test(_) | Report::Comparison { .. } => {}
    }
}
