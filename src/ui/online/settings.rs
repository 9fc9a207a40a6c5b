//! The settings for online play.

use leptos::prelude::*;

use crate::{
    app::online::{OWN_RELAYS, Purpose, read_relays},
    ui::{
        kit::{self, Node, button, div, field, live, p, refusal},
        shell::Shell,
        text as t,
    },
};

fn own_text(shell: Shell) -> String {
    shell.records(|store| store.text_setting(OWN_RELAYS)).unwrap_or_default()
}

pub fn own_relays(shell: Shell) -> Result<Vec<String>, String> {
    read_relays(&own_text(shell)).map_err(t::not_a_relay)
}

/// The player's own relays, and the way to take an agreement back.
pub fn card(shell: Shell) -> Node {
    let typed = field(OWN_RELAYS, t::own_relays(), untrack(|| own_text(shell)), move |text| {
        shell.store(|store| store.set_setting(OWN_RELAYS, &text));
        shell.records_changed();
    });
    let withdrawals = live(move || {
        let withdraw = |purpose: Purpose, label: String| {
            let action = move || {
                shell.store(|store| purpose.withdraw(store));
                shell.records_changed();
            };
            shell
                .records(|store| purpose.is_agreed_at_all(store))
                .then(|| button("plain", label, action))
        };
        div("contents")
            .child(own_relays(shell).err().map(refusal))
            .child(withdraw(Purpose::Play, t::withdraw_play()))
            .child(withdraw(Purpose::Compare, t::withdraw_compare()))
    });
    kit::card(t::relays()).child(p("soft", t::own_relays_help())).child(typed).child(withdrawals)
}
