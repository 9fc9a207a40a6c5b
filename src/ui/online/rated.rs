//! What the parts of rated play share. They find it as their context.

use super::{client::OnlineClient, relays::Relays};
use crate::online::api::Command;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct RatedPlay {
    pub client: OnlineClient,
    pub relays: Relays,
    /// What the player has asked for. It is sent once they have agreed to the relays.
    pub request: RwSignal<Option<Command>>,
}

pub fn use_rated_play() -> RatedPlay {
    expect_context()
}
