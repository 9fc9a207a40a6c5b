//! How a round of Bulls and Cows compares with other players' rounds.

use leptos::prelude::*;

use super::{
    client::OnlineClient,
    relays::{self, Relays},
};
use crate::{
    app::{
        bulls::BullsSetup,
        online::{Comparison, Consent, compare_command},
        routes::Route,
        text as t,
    },
    engine::bulls::Length,
    online::api::Command,
    ui::{
        frame::frame,
        kit::{self, Node, div, histogram, keep_focus, live, p, watch},
        shell::Shell,
    },
};

/// Where a player agrees to the comparison.
pub fn screen(shell: Shell) -> Node {
    let relays = Relays::load(shell, "");
    let state = live(move || {
        keep_focus("main a");
        let Some(list) = relays.list() else { return relays.stand_in(None) };
        let next = match list.all.is_empty() {
            true => relays::missing(shell),
            false => relays.consent(Consent::Compare).unwrap_or_else(|| {
                let length = shell.setting();
                let play =
                    shell.link("go", t::lets_go(), Route::Bulls(BullsSetup::standard(length)));
                div("card").child(p("good", t::comparison_is_on())).child(play)
            }),
        };
        div("stack").child(relays.faults()).child(next)
    });
    frame(
        shell,
        "narrow",
        t::compare(),
        "",
        div("stack").child(p("", t::comparison_explained())).child(state),
    )
}

/// Publishes the player's results and fetches the others'. Empty while there is nothing to compare.
pub fn card(shell: Shell, length: Length, guesses: u32) -> Node {
    let (relays, client) = (Relays::load(shell, ""), OnlineClient::start(shell));
    let agreed = Memo::new(move |_| {
        let list = relays.list()?;
        Some(shell.store(|store| list.agreed(Consent::Compare, store)))
    });
    watch(move || {
        if let Some(relays) = agreed.get().filter(|relays| !relays.is_empty()) {
            client.send(&Command::Relays(relays));
            client.send(&shell.store(|store| compare_command(store.results(), length)));
        }
    });
    div("contents").child(live(move || {
        if let Some(failure) =
            client.failure().or_else(|| relays.failure()).filter(|_| client.others().is_none())
        {
            return Some(relays.failed("quiet", failure));
        }
        let Comparison { standing, bars, source } = Comparison::new(&client.others()?, guesses)?;
        let card = kit::card(t::other_players()).test_id("comparison");
        Some(card.child(p("", standing)).child(histogram(bars)).child(p("soft", source)))
    }))
}
