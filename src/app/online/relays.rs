//! Lists of relays, and the player's agreement to them.

use serde::Deserialize;

use crate::app::{
    store::{DEVICE, Store, to_json},
    typed::text_of,
};

/// The setting with the relays that the player has typed.
pub const OWN_RELAYS: &str = "relays";
const MOST_RELAYS: usize = 8;
const LONGEST_ADDRESS: usize = 200;

/// The address in one spelling, so that agreeing to it once is enough.
fn address(text: &str) -> Option<String> {
    let (scheme, rest) = text.trim().trim_end_matches('/').split_once("://")?;
    let (host, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let origin = format!("{scheme}://{host}").to_ascii_lowercase();
    // No "@" and no look-alike letters: the address that the player reads is the one contacted.
    let is_plain_host = !host.is_empty()
        && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.:[]_".contains(&byte));
    let is_plain_path = path.bytes().all(|byte| byte.is_ascii_graphic() && !b",;#".contains(&byte));
    let is_socket = origin.starts_with("ws://") || origin.starts_with("wss://");
    (is_socket && is_plain_host && is_plain_path && text.len() <= LONGEST_ADDRESS)
        .then(|| origin + path)
}

/// The first eight different addresses in a list, or the first item that is none.
pub fn read_relays(text: &str) -> Result<Vec<String>, String> {
    let mut relays = Vec::new();
    for item in text
        .split(|gap: char| gap.is_whitespace() || gap == ',' || gap == ';')
        .filter(|item| !item.is_empty())
    {
        let relay = address(item).ok_or_else(|| item.chars().take(60).collect::<String>())?;
        if !relays.contains(&relay) && relays.len() < MOST_RELAYS {
            relays.push(relay);
        }
    }
    Ok(relays)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConfigError {
    /// It stops being JSON on this line.
    NotJson(usize),
    NoList,
    NotARelay(String),
}

/// The relays in a site's `config.json`.
pub fn read_config(file: &[u8]) -> Result<Vec<String>, ConfigError> {
    #[derive(Deserialize)]
    struct Config {
        relays: Vec<String>,
    }
    let config: Config =
        serde_json::from_str(&text_of(file)).map_err(|error| match error.is_data() {
            true => ConfigError::NoList,
            false => ConfigError::NotJson(error.line()),
        })?;
    read_relays(&config.relays.join(",")).map_err(ConfigError::NotARelay)
}

/// What a player agrees to. Each makes something different public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Compare,
}

impl Purpose {
    fn key(self) -> String {
        [DEVICE, if self == Self::Play { "agreed-play" } else { "agreed-compare" }].concat()
    }

    pub fn is_agreed_at_all(self, store: &Store) -> bool {
        store.contains(&self.key())
    }

    /// The relays that the player has agreed to.
    pub fn agreed(self, store: &mut Store) -> Vec<String> {
        store.read(&self.key(), |data| serde_json::from_str(data).ok()).unwrap_or_default()
    }

    pub fn covers(self, relays: &[String], store: &mut Store) -> bool {
        let agreed = self.agreed(store);
        !relays.is_empty() && relays.iter().all(|relay| agreed.contains(relay))
    }

    pub fn agree(self, relays: &[String], store: &mut Store) {
        let mut agreed = self.agreed(store);
        agreed.retain(|relay| !relays.contains(relay));
        agreed.extend_from_slice(relays);
        store.write(&self.key(), &to_json(&agreed));
    }

    pub fn withdraw(self, store: &mut Store) {
        store.remove(&self.key());
    }
}
