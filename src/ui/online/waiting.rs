//! Waiting for an opponent, with Blitz or a puzzle meanwhile.

use std::sync::Arc;

use leptos::prelude::*;

use super::{context::Online, invitation};
use crate::{
    app::{
        base::choices::Look,
        nim::Attempt,
        online::lobby,
        routes::{Invitation, Route},
        text as t,
    },
    platform::random,
    ui::{
        kit::{Node, begin_stage, button, div, el, keyed, live, p},
        nim::{self, puzzle},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pastime {
    Blitz,
    /// By its number.
    Puzzle(usize),
}

pub fn view(online: Online) -> Node {
    let pastime = RwSignal::new(None);
    let state = Memo::new(move |_| online.client.view().map(|view| lobby::wait(&view)));
    let code = Memo::new(move |_| online.client.view().and_then(|view| view.invitation));
    let status =
        move || live(move || p("grow", state.get()).role("status").test_id("lobby-status"));
    let show = move |(chosen, code): &(Option<Pastime>, Option<String>)| {
        begin_stage("#confirm, main button");
        if let Some(game) = chosen.and_then(|chosen| pass_time(online, chosen, pastime)) {
            let close = button("quiet", t::close(), move || pastime.set(None));
            return div("contents")
                .child(div("row practising").child(status()).child(close))
                .child(game);
        }
        let cancel = move || {
            if let Some(view) = online.client.view() {
                online.client.send(&lobby::cancel_command(&view));
            }
        };
        let begin = move |chosen| move || pastime.set(Some(chosen));
        let blitz = button(
            if code.is_some() { "plain" } else { "go" },
            t::blitz_meanwhile(),
            begin(Pastime::Blitz),
        );
        let others = div("row").child(button("plain", t::cancel(), cancel)).child(button(
            "plain grow",
            t::practise_meanwhile(),
            begin(Pastime::Puzzle(1)),
        ));
        el("section", "card lounge")
            .child(div("row").child(div("pulse")).child(status()))
            .child(code.as_deref().map(|code| invitation_with(online, code)))
            .child(blitz.test_id("blitz-meanwhile"))
            .child(others)
            .child(invitation::statuses(online.client))
    };
    div("contents").child(keyed(move || (pastime.get(), code.get()), show))
}

fn pass_time(online: Online, chosen: Pastime, pastime: RwSignal<Option<Pastime>>) -> Option<Node> {
    let Pastime::Puzzle(number) = chosen else { return Some(nim::blitz(online.shell)) };
    let game = lobby::practice_puzzle(number, random::seed().random)?;
    let next = move || pastime.set(Some(Pastime::Puzzle(number + 1)));
    let onward = move |is_solved: bool| is_solved.then(|| button("go grow", t::next(), next));
    Some(puzzle::view(online.shell, Attempt::new(game, Look::Stones), Arc::new(onward), |_| ()))
}

fn invitation_with(online: Online, code: &str) -> Node {
    let route =
        Route::Online(Invitation { code: code.to_owned(), relays: online.relays.written() });
    let link = online.shell.public_link(&route);
    invitation::view(&link, t::invitation_message(&link), Some(code))
}
