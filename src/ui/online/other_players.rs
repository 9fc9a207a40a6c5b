//! A result's place for the comparison with other players.

use super::chunk::ONLINE;
use crate::{
    app::{base::choices::Page, online::Consent, routes::Route, text as t},
    engine::bulls::Length,
    ui::{
        chunk::keyed_with_chunks,
        kit::{Node, div},
        shell::Shell,
    },
};

/// The comparison if the player has agreed to it, and otherwise the way there.
pub fn other_players(shell: Shell, length: Length, guesses: u32) -> Node {
    if !shell.store(|store| Consent::Compare.is_agreed_at_all(store)) {
        return shell.link("quiet", t::compare(), Route::Page(Page::Compare));
    }
    let card = move |_| Ok((ONLINE.get()?.comparison)(shell, length, guesses));
    div("contents").child(keyed_with_chunks(|| true, card, |wait| wait))
}
