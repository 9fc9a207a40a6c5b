//! A rated game in progress.

use leptos::prelude::*;

use super::context::Online;
use crate::{
    app::{
        nim::SeatedGame,
        online::{game, profile},
        text as t,
    },
    engine::nim::Move,
    online::api::{Clock, Command, Profile},
    platform::clock,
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
    let picker = Picker::new(shell, move || game::board(seated.get()), play);
    watch(move || shell.announce(game::announcement(&seated.get())));
    let resign = ConfirmButton::new(
        move || seated.track(),
        Callback::new(move |()| client.send(&Command::Resign)),
    );
    let can_abort = Memo::new(move |_| client.game().is_some_and(|game| game.can_abort));
    let board = live(move || {
        let quit = match can_abort.get() {
            true => {
                button("plain", t::abort(), move || client.send(&Command::Abort)).test_id("abort")
            }
            false => {
                resign.view("plain", t::resign(), t::really(), move |text| shell.announce(text))
            }
        };
        let buttons = div("row").child(quit).child(confirm_move(picker));
        tabletop(picker, status_line(game::status(&seated.get())), None, buttons)
    });
    let ticked = Trigger::new();
    let clocks = live(move || {
        ticked.track();
        after(TICK, move || ticked.notify());
        let (game, me) = (client.game()?, client.view()?.me);
        let seats = div("seats").child(seat(&me, t::you(), game.my_clock)).child(seat(
            &game.opponent,
            game.opponent.name.clone(),
            game.their_clock,
        ));
        let silence =
            game::silence(&game, clock::now()).map(|text| p("notice", text).test_id("silence"));
        Some(div("contents").child(seats).child(silence))
    });
    div("contents").child(clocks).child(board)
}

fn seat(player: &Profile, name: String, time: Clock) -> Node {
    let face = game::clock(time, clock::now());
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
