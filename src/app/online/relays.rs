//! Lists of relays: the invitation's, the player's and the site's.

use serde::Deserialize;

use super::consent::Consent;
use crate::app::{store::Store, text as t};

/// The setting with the relays that the player has typed.
pub const OWN_RELAYS: &str = "relays";
pub const MOST_RELAYS: usize = 8;
const LONGEST_ADDRESS: usize = 200;

/// A relay's address in canonical form, so that agreeing to it once is enough.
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
    /// The file has a JSON syntax error on this line.
    NotJson(usize),
    NoList,
    NotARelay(String),
}

/// The relays in a site's `config.json`.
pub fn read_config(file: &str) -> Result<Vec<String>, ConfigError> {
    #[derive(Deserialize)]
    struct Config {
        relays: Vec<String>,
    }
    let config: Config = serde_json::from_str(file).map_err(|error| match error.is_data() {
        true => ConfigError::NoList,
        false => ConfigError::NotJson(error.line()),
    })?;
    read_relays(&config.relays.join(",")).map_err(ConfigError::NotARelay)
}

/// The relays that the player has typed, or what is wrong with them.
pub fn own_relays(store: &mut Store) -> Result<Vec<String>, String> {
    read_relays(&store.text_setting(OWN_RELAYS).unwrap_or_default()).map_err(t::not_a_relay)
}

/// The relays that a visit may use. A faulty list is left out and explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayList {
    pub all: Vec<String>,
    invited: Vec<String>,
    pub invitation_fault: Option<String>,
    /// A fault in the site's list. It is meant for the site's owner, so only the settings show it.
    pub site_fault: Option<String>,
}

impl RelayList {
    /// `config` is the site's `config.json`, if it has one.
    pub fn new(invited: &str, config: Option<&str>, store: &mut Store) -> Self {
        let invited =
            read_relays(invited).map_err(|item| t::bad_invited_relay(t::not_a_relay(item)));
        let site = config.map_or(Ok(Vec::new()), read_config).map_err(|error| {
            t::bad_config(match error {
                ConfigError::NotJson(line) => t::config_not_json(line),
                ConfigError::NoList => t::config_no_list(),
                ConfigError::NotARelay(item) => t::not_a_relay(item),
            })
        });
        let [invitation_fault, site_fault] = [&invited, &site].map(|list| list.clone().err());
        let lists = [invited, own_relays(store), site].map(Result::unwrap_or_default);
        let all = read_relays(&lists.concat().join(",")).unwrap_or_default();
        let [invited, ..] = lists;
        Self { all, invited, invitation_fault, site_fault }
    }

    /// The relays to ask the player about, or `None` if they have agreed to all. Each comes with
    /// whether it is new and from the invitation.
    pub fn to_agree(&self, consent: Consent, store: &mut Store) -> Option<Vec<(String, bool)>> {
        let agreed = consent.agreed(store);
        let is_new = |relay: &String| !agreed.contains(relay);
        let item = |relay: &String| (relay.clone(), is_new(relay) && self.invited.contains(relay));
        self.all.iter().any(is_new).then(|| self.all.iter().map(item).collect())
    }

    /// The relays of this list that the player has agreed to.
    pub fn agreed(&self, consent: Consent, store: &mut Store) -> Vec<String> {
        let agreed = consent.agreed(store);
        self.all.iter().filter(|relay| agreed.contains(relay)).cloned().collect()
    }
}
