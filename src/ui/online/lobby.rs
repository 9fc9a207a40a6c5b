//! The lobby: the ways to a game.

use leptos::prelude::*;

use super::{Online, profile, relays};
use crate::{
    app::{
        link::Route,
        online::{Purpose, pasted_invitation},
    },
    online::api::{Command, Phase},
    platform::document,
    ui::{
        kit::{Node, button, card, div, el, field, keep_focus, live, p, refusal},
        menus, text as t,
    },
};

pub fn view(online: Online) -> Node {
    let pasted = RwSignal::new(String::new());
    let ways = live(move || {
        keep_focus("[data-testid=find-opponent]");
        let has_relays = online.relays.list().is_some_and(|relays| !relays.is_empty());
        let setback = online.line.view().and_then(|view| match view.phase {
            Phase::Taken => Some(t::invitation_taken()),
            Phase::BadCode => Some(t::not_an_invitation()),
            Phase::Elsewhere => Some(t::game_elsewhere()),
            _ => None,
        });
        let is_invited = matches!(online.wish.get(), Some(Command::Join(_)));
        div("stack")
            .child(online.relays.faults())
            .child(setback.map(refusal))
            .child(is_invited.then(|| p("good", el("b", "").child(t::you_are_invited()))))
            .child(online.relays.consent(Purpose::Play))
            .child(if has_relays { buttons(online) } else { no_relay(online) })
            .child(join(online, pasted))
    });
    let me = live(move || online.line.view().map(|view| profile::card(&view)));
    let caveat = card(t::no_referee_title()).child(p("soft", t::no_referee()));
    div("columns").child(ways).child(div("stack").child(me).child(caveat))
}

fn buttons(online: Online) -> Node {
    let wish = move |command: Command| {
        move || {
            online.wish.set(Some(command.clone()));
            if document::focus("[data-testid=consent]") {
                document::scroll_to_top();
            }
        }
    };
    let must_agree = online.wish.get().is_some() && online.agreed_relays().is_none();
    card(t::rated_nim())
        .child(p("soft", t::rated_rules()))
        .child(
            button(
                if online.agreed_relays().is_some() { "go" } else { "plain" },
                t::find_opponent(),
                wish(Command::Seek),
            )
            .test_id("find-opponent"),
        )
        .child(button("plain", t::invite(), wish(Command::Invite)).test_id("invite"))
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
            online.shell.replace(Route::Online(pasted_invitation(&pasted.get())));
        }
    };
    let code = field("code", t::paste_invitation(), String::new(), move |text| pasted.set(text))
        .class_if("grow", true);
    let code = code.on_enter(go);
    div("card").child(div("row joining").child(code).child(button("plain", t::join(), go)))
}
