//! The player's agreement to relays.

use crate::app::{
    store::{DEVICE, Store},
    text as t,
};

/// What a player agrees to. Each purpose makes different data public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Play,
    Compare,
}

impl Consent {
    fn key(self) -> String {
        match self {
            Self::Play => format!("{DEVICE}agreed-play"),
            Self::Compare => format!("{DEVICE}agreed-compare"),
        }
    }

    pub fn what_becomes_public(self) -> String {
        if self == Self::Play { t::public_in_play() } else { t::public_in_comparison() }
    }

    pub fn is_agreed_at_all(self, store: &Store) -> bool {
        store.contains(&self.key())
    }

    /// The relays that the player has agreed to.
    pub fn agreed(self, store: &mut Store) -> Vec<String> {
        store.read(&self.key()).unwrap_or_default()
    }

    pub fn covers(self, relays: &[String], store: &mut Store) -> bool {
        let agreed = self.agreed(store);
        !relays.is_empty() && relays.iter().all(|relay| agreed.contains(relay))
    }

    pub fn agree(self, relays: &[String], store: &mut Store) {
        let mut agreed = self.agreed(store);
        agreed.retain(|relay| !relays.contains(relay));
        agreed.extend_from_slice(relays);
        store.write(&self.key(), &agreed);
    }

    pub fn withdraw(self, store: &mut Store) {
        store.erase(&self.key());
    }
}
