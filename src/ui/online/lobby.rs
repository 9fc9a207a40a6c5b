//! The lobby: the ways to a game.

use leptos::prelude::*;

use super::{context::Online, profile, relays};
use crate::{
    app::{
        online::{Consent, lobby},
        routes::Route,
        text as t,
    },
    online::api::Command,
    platform::document,
    ui::{
        kit::{Node, button, card, div, el, field, keep_focus, live, p, refusal},
        menus,
    },
};

pub fn view(online: Online) -> Node {
    let pasted = RwSignal::new(String::new());
    let ways = live(move || {
        keep_focus("[data-testid=find-opponent]");
        let has_relays = online.relays.list().is_some_and(|relays| !relays.all.is_empty());
        let setback = online.client.view().and_then(|view| lobby::setback(&view));
        let is_invited = matches!(online.request.get(), Some(Command::Join(_)));
        div("stack")
            .child(online.relays.faults())
            .child(setback.map(refusal))
            .child(is_invited.then(|| p("good", el("b", "").child(t::you_are_invited()))))
            .child(online.relays.consent(Consent::Play))
            .child(if has_relays { buttons(online) } else { no_relay(online) })
            .child(join(online, pasted))
    });
    let me = live(move || online.client.view().map(|view| profile::card(&view)));
    let caveat = card(t::no_referee_title()).child(p("soft", t::no_referee()));
    div("columns").child(ways).child(div("stack").child(me).child(caveat))
}

fn buttons(online: Online) -> Node {
    let ask = move |command: Command| {
        move || {
            online.request.set(Some(command.clone()));
            if document::focus("[data-testid=consent]") {
                document::scroll_to_top();
            }
        }
    };
    let must_agree = online.request.get().is_some() && online.agreed_relays().is_none();
    card(t::rated_nim())
        .child(p("soft", t::rated_rules()))
        .child(
            button(
                if online.agreed_relays().is_some() { "go" } else { "plain" },
                t::find_opponent(),
                ask(Command::Seek),
            )
            .test_id("find-opponent"),
        )
        .child(button("plain", t::invite(), ask(Command::Invite)).test_id("invite"))
        .child(must_agree.then(|| p("warn", t::agree_first()).role("status")))
}

fn no_relay(online: Online) -> Node {
    relays::missing(online.shell)
        .child(el("h3", "").child(t::without_a_relay()))
        .child(menus::menu(menus::without_relay(online.shell).into()))
}

fn join(online: Online, pasted: RwSignal<String>) -> Node {
    let go = move || {
        if !pasted.get().trim().is_empty() {
            online.shell.replace(Route::Online(lobby::pasted_invitation(&pasted.get())));
        }
    };
    let code = field("code", t::paste_invitation(), String::new(), move |text| pasted.set(text))
        .on_enter(go);
    div("card").child(div("row joining").child(code).child(button("plain", t::join(), go)))
}
