//! Waiting for an opponent, with something to practise meanwhile.

use std::sync::Arc;

use leptos::prelude::*;

use super::context::Online;
use crate::{
    app::{
        base::choices::Look,
        display::Share,
        nim::Attempt,
        online::lobby,
        routes::{Invitation, Route},
        text as t,
    },
    online::api::Relay,
    platform::random,
    ui::{
        kit::{
            Node, begin_stage, button, copy_button, div, el, keyed, live, p, qr_code, selectable,
            share_button, span, titled, tone_class,
        },
        nim::puzzle,
    },
};

pub fn view(online: Online) -> Node {
    // How many puzzles have been opened. At 0 none is showing.
    let puzzles = RwSignal::new(0usize);
    let state = Memo::new(move |_| online.client.view().map(|view| lobby::wait(&view)));
    let code = Memo::new(move |_| online.client.view().and_then(|view| view.invitation));
    let status =
        move || live(move || p("grow", state.get()).role("status").test_id("lobby-status"));
    let content = keyed(
        move || (puzzles.get(), code.get()),
        move |(opened, code)| {
            begin_stage("#confirm, main button");
            let next = opened + 1;
            if let Some(game) =
                lobby::practice_puzzle(*opened, random::seed().random).filter(|_| *opened > 0)
            {
                let onward = move |is_solved: bool| {
                    is_solved.then(|| button("go grow", t::next(), move || puzzles.set(next)))
                };
                let top = div("row practising").child(status()).child(button(
                    "quiet",
                    t::close(),
                    move || puzzles.set(0),
                ));
                return div("contents").child(top).child(puzzle::view(
                    online.shell,
                    Attempt::new(game, Look::Stones),
                    Arc::new(onward),
                    |_| (),
                ));
            }
            let buttons = div("row")
                .child(button("plain", t::cancel(), move || {
                    if let Some(view) = online.client.view() {
                        online.client.send(&lobby::cancel_command(&view));
                    }
                }))
                .child(button("plain grow", t::practise_meanwhile(), move || puzzles.set(next)));
            el("section", "card lounge")
                .child(div("row").child(div("pulse")).child(status()))
                .child(code.as_deref().map(|code| invitation(online, code)))
                .child(buttons)
                .child(live(move || online.client.view().map(|view| statuses(&view.relays))))
        },
    );
    div("contents").child(content)
}

fn invitation(online: Online, code: &str) -> Node {
    let relays = online.relays.list().map(|relays| relays.all.join(",")).unwrap_or_default();
    let link =
        online.shell.public_link(&Route::Online(Invitation { code: code.to_owned(), relays }));
    div("contents")
        .child(qr_code(&link))
        .child(titled(t::link(), selectable(link.clone()).test_id("invitation-link")))
        .child(titled(t::invitation_code(), selectable(code.to_owned()).test_id("invitation-code")))
        .child(div("row").child(copy_button("plain", t::copy_code(), code.to_owned())).child(
            share_button(
                "go grow",
                Share { label: t::send_link(), text: t::invitation_message(link) },
            ),
        ))
}

fn statuses(relays: &[Relay]) -> Node {
    el("ul", "relays soft").label(t::relays()).children(relays.iter().map(|relay| {
        let (status, tone) = lobby::relay_status(relay.status);
        el("li", "").child(relay.url.as_str()).child(" · ").child(span(tone_class(tone), status))
    }))
}
