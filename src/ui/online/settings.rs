//! The settings for online play.

use leptos::prelude::*;

use super::{chunk::ONLINE, relays::Relays};
use crate::{
    app::{
        online::{Consent, OWN_RELAYS, own_relays},
        text as t,
    },
    ui::{
        chunk::when_loaded,
        kit::{self, Node, button, div, el, field, keyed, live, p, refusal},
        shell::Shell,
    },
};

/// The player's own relays, a test of each relay, and the way to take an agreement back.
pub fn card(shell: Shell) -> Node {
    let saved = shell.store(|store| store.text_setting(OWN_RELAYS)).unwrap_or_default();
    let typed = field(OWN_RELAYS, t::own_relays(), saved, move |text| {
        shell.store(|store| store.set_setting(OWN_RELAYS, &text));
        shell.records_changed();
    });
    let withdrawals = live(move || {
        let withdraw = |consent: Consent, label: String| {
            let action = move || {
                shell.store(|store| consent.withdraw(store));
                shell.records_changed();
            };
            shell
                .records(|store| consent.is_agreed_at_all(store))
                .then(|| button("plain", label, action))
        };
        div("contents")
            .child(shell.records(own_relays).err().map(refusal))
            .child(withdraw(Consent::Play, t::withdraw_play()))
            .child(withdraw(Consent::Compare, t::withdraw_compare()))
    });
    kit::card(t::relays())
        .child(p("soft", t::own_relays_help()))
        .child(typed)
        .child(tests(shell))
        .child(withdrawals)
}

fn tests(shell: Shell) -> Node {
    // The relay under test, and a number that starts its test again.
    let (relays, tested) = (Relays::load(shell, ""), RwSignal::new(None::<(String, u32)>));
    let list = live(move || {
        let list = relays.list()?;
        let row = |url: String| {
            let name = el("b", "grow").child(url.clone());
            let test = move || {
                tested.set(Some((url.clone(), tested.get().map_or(0, |(_, runs)| runs + 1))))
            };
            el("li", "row")
                .child(name)
                .child(button("plain", t::test_this_relay(), test).test_id("test-relay"))
        };
        let help = (!list.all.is_empty()).then(|| p("soft", t::relay_test_help()));
        let rows = el("ul", "relays stack").children(list.all.into_iter().map(row));
        Some(
            div("contents")
                .child(list.site_fault.map(refusal))
                .child(help.is_some().then_some(rows))
                .child(help),
        )
    });
    let outcome = move |tested: &Option<(String, u32)>| {
        let Some((url, _)) = tested.clone() else { return div("contents") };
        let title = el("h3", "relays").child(url.clone());
        let test = when_loaded(Box::new(move || {
            let view = ONLINE.get()?.relay_test;
            Ok(untrack(|| view(shell, &url)))
        }));
        div("titled").child(title).child(test)
    };
    div("contents").child(list).child(keyed(move || tested.get(), outcome))
}
