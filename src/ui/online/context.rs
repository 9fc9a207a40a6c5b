//! What the stages of the online screen share.

use leptos::prelude::*;

use super::{client::OnlineClient, relays::Relays};
use crate::{app::online::Consent, online::api::Command, ui::shell::Shell};

#[derive(Clone, Copy)]
pub struct Online {
    pub shell: Shell,
    pub client: OnlineClient,
    pub relays: Relays,
    /// What the player has asked for. It is sent once they have agreed to the relays.
    pub request: RwSignal<Option<Command>>,
}

impl Online {
    pub fn has_relays(self) -> bool {
        self.relays.list().is_some_and(|relays| !relays.all.is_empty())
    }

    pub fn agreed_relays(self) -> Option<Vec<String>> {
        self.relays.agreed(Consent::Play)
    }
}
