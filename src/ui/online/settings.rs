//! The settings for online play.

use crate::{
    app::{
        online::{Consent, OWN_RELAYS, own_relays},
        text as t,
    },
    ui::{
        kit::{self, Node, button, div, field, live, p, refusal},
        shell::Shell,
    },
};

/// The player's own relays, and the way to take an agreement back.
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
    kit::card(t::relays()).child(p("soft", t::own_relays_help())).child(typed).child(withdrawals)
}
