//! Waiting for an opponent, with something to practise meanwhile.

use std::sync::Arc;

use leptos::prelude::*;

use super::Online;
use crate::{
    app::{
        choices::{Choice, Look},
        link::{Invitation, Route},
    },
    engine::{
        dice,
        nim::{Game, Last, Mode},
    },
    online::api::{Command, Phase, Relay, RelayStatus, View},
    platform::random,
    ui::{
        kit::{
            Node, begin_stage, button, careful_button, copy_button, div, el, keyed, live, p,
            qr_code, selectable, share_button, span, titled,
        },
        nim::puzzle,
        text as t,
    },
};

pub fn view(online: Online) -> Node {
    // How many puzzles have been opened. At 0 none is showing.
    let puzzles = RwSignal::new(0usize);
    let state = Memo::new(move |_| online.line.view().map(|view| state(&view)));
    let code = Memo::new(move |_| online.line.view().and_then(|view| view.invitation));
    let status =
        move || live(move || p("grow", state.get()).role("status").test_id("lobby-status"));
    let content = keyed(
        move || (puzzles.get(), code.get()),
        move |(opened, code)| {
            begin_stage("#confirm, main button");
            let next = opened + 1;
            let mode = Mode::ALL[opened % Mode::ALL.len()];
            let start = Mode::draw(mode, Last::Wins, true, &mut dice(random::spark().seed));
            if let Some(start) = start.filter(|_| *opened > 0) {
                let onward = move |is_solved: bool| {
                    is_solved
                        .then(|| careful_button("go grow", t::next(), move || puzzles.set(next)))
                };
                let top = div("row practising").child(status()).child(button(
                    "quiet",
                    t::close(),
                    move || puzzles.set(0),
                ));
                return div("contents").child(top).child(puzzle::view(
                    online.shell,
                    Game::new(start),
                    Look::Stones,
                    Arc::new(onward),
                    |_| (),
                ));
            }
            let buttons = div("row")
                .child(button("plain", t::cancel(), move || online.line.send(&Command::Disconnect)))
                .child(button("plain grow", t::practise_meanwhile(), move || puzzles.set(next)));
            el("section", "card lounge")
                .child(div("row").child(div("pulse")).child(status()))
                .child(code.as_deref().map(|code| invitation(online, code)))
                .child(buttons)
                .child(live(move || online.line.view().map(|view| statuses(&view.relays))))
        },
    );
    div("contents").child(content)
}

fn state(view: &View) -> String {
    let has = |status| view.relays.iter().any(|relay| relay.status == status);
    match view.phase {
        _ if !has(RelayStatus::Open) && has(RelayStatus::Connecting) => t::connecting(),
        _ if !has(RelayStatus::Open) => t::no_relay_answers(),
        Phase::Seeking if view.waiting == 0 => t::lobby_empty(),
        Phase::Seeking => t::lobby_pairing(view.waiting),
        Phase::Inviting => t::awaiting_guest(),
        Phase::Unanswered => t::host_silent(),
        Phase::Drawing => t::drawing(),
        _ => t::joining(),
    }
}

fn invitation(online: Online, code: &str) -> Node {
    let relays = online.relays.list().unwrap_or_default().join(",");
    let link =
        online.shell.public_link(&Route::Online(Invitation { code: code.to_owned(), relays }));
    div("contents")
        .child(qr_code(&link))
        .child(titled(t::link(), selectable(link.clone()).test_id("invitation-link")))
        .child(titled(t::invitation_code(), selectable(code.to_owned()).test_id("invitation-code")))
        .child(
            div("row")
                .child(copy_button("plain", t::copy_code(), code.to_owned()))
                .child(share_button("go grow", t::send_link(), t::invitation_message(link))),
        )
}

fn statuses(relays: &[Relay]) -> Node {
    el("ul", "relays soft").label(t::relays()).children(relays.iter().map(|relay| {
        let (class, status) = match relay.status {
            RelayStatus::Off | RelayStatus::Connecting => ("", t::relay_connecting()),
            RelayStatus::Open => ("good", t::relay_open()),
            RelayStatus::Limited => ("warn", t::relay_limited()),
            RelayStatus::Refusing => ("warn", t::relay_refusing()),
            RelayStatus::Down => ("warn", t::relay_down()),
        };
        el("li", "").child(relay.url.as_str()).child(" · ").child(span(class, status))
    }))
}
