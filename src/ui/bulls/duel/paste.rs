//! A field for a friend's link, for an installed app that links do not open.

use leptos::prelude::*;

use crate::{
    app::{text as t, with_friends::pasted_duel},
    ui::{
        kit::{Node, button, div, field, live, refusal},
        shell::Shell,
    },
};

pub fn view(shell: Shell) -> Node {
    let (pasted, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = move || match pasted_duel(&pasted.get()) {
        Ok(route) => shell.go(route),
        Err(why) => fault.set(Some(why)),
    };
    let typed = move |text| {
        pasted.set(text);
        fault.set(None);
    };
    let link = field("pasted-link", t::paste_duel_link(), String::new(), typed).on_enter(open);
    div("card")
        .child(div("row joining").child(link).child(button("plain", t::open_link(), open)))
        .child(live(move || fault.get().map(refusal)))
}
