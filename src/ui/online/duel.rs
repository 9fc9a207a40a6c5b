//! A rated game, until its result is settled.

use leptos::prelude::*;

use super::context::Online;
use crate::{
    app::{
        nim::SeatedGame,
        online::{
            game::{self, ClockFace},
            profile,
        },
        text as t,
    },
    engine::nim::Move,
    online::api::{Command, Profile},
    ui::{
        kit::{ConfirmButton, Node, after, button, div, el, live, p, span, status_line, watch},
        nim::{Picker, confirm_move, tabletop},
    },
};

const TICK: u32 = 100;

pub fn view(online: Online) -> Node {
    let Online { shell, client, .. } = online;
    let latest = move || game::seated(&client.game()?);
    let Some(first) = latest() else { return div("") };
    // The board stays as it was for the moment between the game's end and the next screen.
    let seated = Memo::new(move |before: Option<&SeatedGame>| {
        latest().unwrap_or_else(|| before.unwrap_or(&first).clone())
    });
    let play = move |Move { heap, count }| {
        client.send(&Command::Move { ply: seated.get().game.moves().len(), heap, count });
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
    let ticked = Trigger::new();
    let clocks = live(move || {
        ticked.track();
        after(TICK, move || ticked.notify());
        let (game, me, now) = (client.game()?, client.view()?.me, client.now());
        let [mine, theirs] = [game.my_clock, game.their_clock].map(|it| game::clock(it, now));
        let seats = div("seats").child(seat(&me, t::you(), mine)).child(seat(
            &game.opponent,
            game.opponent.name.clone(),
            theirs,
        ));
        let silence = game::silence(&game, now).map(|text| p("notice", text).test_id("silence"));
        Some(div("contents").child(seats).child(silence))
    });
    div("contents").child(clocks).child(board)
}

fn seat(player: &Profile, name: String, face: ClockFace) -> Node {
    let time_left = el("b", "clock")
        .role("timer")
        .class_if("warn", face.is_low)
        .test_id("clock")
        .data("data-value", &face.left);
    div("seat")
        .class_if("running", face.is_running)
        .child(
            div("grow")
                .child(span("name", name))
                .child(" ")
                .child(span("soft", profile::rating(player))),
        )
        .child(time_left.child(face.text))
}
