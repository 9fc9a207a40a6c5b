//! Choosing a secret for a friend, and sending it as a link.

use leptos::prelude::*;

use super::{history, pad::Pad, switches::length_switch};
use crate::{
    app::{
        base::choices::Page,
        bulls::{BullsSetup, Challenge, Notes},
        display::Share,
        routes::Route,
        text as t,
    },
    engine::bulls::{Game, Length},
    ui::{
        frame::frame,
        kit::{Node, begin_stage, card, div, keyed, live, p, qr_code, selectable, share_button},
        shell::Shell,
    },
};

pub fn screen(shell: Shell) -> Node {
    let chosen = RwSignal::new(shell.setting::<Length>());
    let stage = keyed(
        move || chosen.get(),
        move |&length| {
            begin_stage("#entry");
            let make_link = Callback::new(move |secret| {
                shell.go(Route::ChallengeLink(Challenge { game: Game::new(secret) }));
                Ok(())
            });
            let pad = Pad::new(shell, length, make_link);
            div("table guessing")
                .child(
                    div("lengths").child(length_switch(length, move |length| chosen.set(length))),
                )
                .child(history::scroller(shell, &[], &Notes::default(), t::choose_a_secret()))
                .child(live(move || pad.dock(t::make_link())))
        },
    );
    frame(shell, "game narrow", t::challenge(), "", div("contents").child(stage))
}

pub fn link_screen(shell: Shell, challenge: &Challenge) -> Node {
    let link = shell.public_link(&Route::Bulls(BullsSetup::challenged(challenge.clone())));
    let ready = card(t::challenge_ready())
        .child(p("soft", t::challenge_ready_help()))
        .child(qr_code(&link))
        .child(selectable(link.clone()))
        .child(share_button("go", Share { label: t::send_link(), text: t::chosen_message(link) }))
        .child(shell.link("quiet", t::another_secret(), Route::Page(Page::Challenge)));
    frame(shell, "narrow", t::challenge(), "", ready)
}
