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
    pub fn agreed_relays(self) -> Option<Vec<String>> {
        let all = self.relays.list()?.all;
        self.shell.records(|store| Consent::Play.covers(&all, store)).then_some(all)
    }
}
