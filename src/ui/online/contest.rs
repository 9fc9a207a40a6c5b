//! A rated game, until its result is settled.

use leptos::prelude::*;

use super::context::Online;
use crate::{
    app::{
        nim::SeatedGame,
        online::{game, profile},
        text as t,
    },
    engine::takeaway::{Move, Source},
    online::api::Command,
    ui::{
        kit::{ConfirmButton, Node, after, button, div, live, p, status_line, watch},
        nim::{Picker, TICK, confirm_move, seat, tabletop, ticking},
    },
};

pub fn view(online: Online) -> Node {
    let Online { shell, client, .. } = online;
    let latest = move || game::seated(&client.game()?);
    let Some(first) = latest() else { return div("") };
    // The board stays as it was for the moment between the game's end and the next screen.
    let seated = Memo::new(move |before: Option<&SeatedGame>| {
        latest().unwrap_or_else(|| before.unwrap_or(&first).clone())
    });
    let play = move |Move { from, count }| {
        if let Source::Heap(heap) = from {
            client.send(&Command::Move { ply: seated.get().game.moves().len(), heap, count });
        }
    };
    let unsettled = Memo::new(move |_| game::unsettled(&client.game()?));
    let picker =
        Picker::new(shell, move || game::board(seated.get(), unsettled.get().is_some()), play);
    watch(move || {
        let spoken = unsettled.get().map(|status| status.spoken());
        shell.announce(spoken.unwrap_or_else(|| game::announcement(&seated.get())));
    });
    let resign = ConfirmButton::new(
        move || seated.track(),
        Callback::new(move |()| client.send(&Command::Resign)),
    );
    let can_abort = Memo::new(move |_| client.game().is_some_and(|game| game.can_abort));
    let board = live(move || {
        let quit = match can_abort.get() {
            _ if unsettled.get().is_some() => {
                button("plain", t::to_lobby(), move || client.send(&Command::Leave))
                    .test_id("new-game")
            }
            true => {
                button("plain", t::abort(), move || client.send(&Command::Abort)).test_id("abort")
            }
            false => {
                resign.view("plain", t::resign(), t::really(), move |text| shell.announce(text))
            }
        };
        let buttons = div("row")
            .class_if("unsettled", unsettled.get().is_some())
            .child(quit)
            .child(confirm_move(picker));
        let status = match unsettled.get() {
            Some(status) => status_line(status).test_id("unsettled"),
            None => status_line(game::status(&seated.get())),
        };
        tabletop(picker, status, None, buttons)
    });
    let (ticked, warn) = (Trigger::new(), ticking(shell));
    let clocks = live(move || {
        ticked.track();
        after(TICK, move || ticked.notify());
        let (game, me, now) = (client.game()?, client.view()?.me, client.now());
        let [mine, theirs] = [game.my_clock, game.their_clock].map(|it| game::clock(it, now));
        warn(&mine);
        let seats = div("seats").child(seat(t::you(), profile::rating(&me), mine)).child(seat(
            game.opponent.name.clone(),
            profile::rating(&game.opponent),
            theirs,
        ));
        let silence = game::silence(&game, now).map(|text| p("notice", text).test_id("silence"));
        Some(div("contents").child(seats).child(silence))
    });
    div("contents").child(clocks).child(board)
}
