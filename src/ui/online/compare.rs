//! How a round of Bulls and Cows compares with other players' rounds.

use leptos::prelude::*;

use super::{client::OnlineClient, relays::Relays};
use crate::{
    app::{
        base::choices::Choice,
        bulls::{self, BullsSetup},
        online::{Comparison, Consent, against_optimum, compare_command},
        routes::Route,
        text as t,
    },
    engine::bulls::Length,
    ui::{
        frame::frame,
        kit::{self, Node, div, el, histogram, keep_focus, live, p, watch},
        menus,
        shell::Shell,
    },
};

/// Where a player agrees to the comparison. Without a relay there is optimal play to compare with.
pub fn screen(shell: Shell) -> Node {
    let relays = Relays::load(shell, "");
    let state = live(move || {
        keep_focus("main a");
        let Some(list) = relays.list() else { return relays.stand_in(None) };
        if list.all.is_empty() {
            return without_others(shell);
        }
        let next = relays.consent(Consent::Compare).unwrap_or_else(|| {
            div("card").child(p("good", t::comparison_is_on())).child(play(shell))
        });
        div("stack").child(p("", t::comparison_explained())).child(relays.faults()).child(next)
    });
    frame(shell, "narrow", t::compare(), "", div("").child(state))
}

fn play(shell: Shell) -> Node {
    shell.link("go", t::lets_go(), Route::Bulls(BullsSetup::standard(shell.setting())))
}

fn without_others(shell: Shell) -> Node {
    let results = shell.records(|store| store.results().to_vec());
    let optimal = kit::card(t::you_and_optimal_play())
        .test_id("against-optimum")
        .children(Length::ALL.iter().map(|&length| {
            let (figures, words) = against_optimum(&results, length);
            div("titled records")
                .child(el("h3", "").child(bulls::words::length(length)))
                .child(kit::figures(figures))
                .child(p("soft", words))
        }))
        .child(play(shell));
    let [duel, challenge, ..] = menus::without_relay(shell);
    div("stack")
        .child(optimal)
        .child(kit::card(t::compare_with_a_friend()).child(kit::menu(vec![duel, challenge])))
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
            client.use_relays(shell, relays);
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
