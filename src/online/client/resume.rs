//! The resume string: `VERSION.CHECKSUM.JSON`.

use crate::online::{
    hash::{Key, tagged},
    protocol::OngoingPlay,
};

const VERSION: u8 = 1;

/// The checksum covers the key, so that the games of a key replaced by an import are refused.
fn wrap(json: &str, key: &Key) -> String {
    format!("{VERSION}.{:016x}.{json}", tagged("resume", &[&key.0, json.as_bytes()]).number())
}

pub fn write(ongoing: &OngoingPlay, key: &Key) -> Option<String> {
    serde_json::to_string(ongoing).ok().map(|json| wrap(&json, key))
}

pub fn read(text: &str, key: &Key) -> Option<OngoingPlay> {
    let json = text.splitn(3, '.').nth(2).filter(|json| wrap(json, key) == text)?;
    serde_json::from_str(json).ok()
}
