//! Choosing a secret for a friend, and sending it as a link.

use leptos::prelude::*;

use super::{history, pad::Pad, switches::length_switch};
use crate::{
    app::{
        bulls::{BullsSetup, Challenge, Notes},
        display::Share,
        routes::Route,
        text as t,
    },
    engine::bulls::{Code, Game, Length},
    ui::{
        frame::frame,
        kit::{
            Node, begin_stage, button, card, div, keyed, live, p, qr_code, selectable, share_button,
        },
        shell::Shell,
    },
};

pub fn screen(shell: Shell) -> Node {
    let length = shell.setting::<Length>();
    let chosen = RwSignal::new((length, None::<Code>));
    let stage = keyed(
        move || chosen.get(),
        move |&(length, secret)| {
            begin_stage("#entry, [data-testid=share]");
            if let Some(secret) = secret {
                let link = shell.public_link(&Route::Bulls(BullsSetup::challenged(Challenge {
                    game: Game::new(secret),
                })));
                return card(t::challenge_ready())
                    .child(p("soft", t::challenge_ready_help()))
                    .child(qr_code(&link))
                    .child(selectable(link.clone()))
                    .child(share_button(
                        "go",
                        Share { label: t::send_link(), text: t::chosen_message(link) },
                    ))
                    .child(button("quiet", t::another_secret(), move || {
                        chosen.set((length, None))
                    }));
            }
            let pad = Pad::new(
                shell,
                length,
                Callback::new(move |code| {
                    chosen.set((length, Some(code)));
                    Ok(())
                }),
            );
            let lengths = length_switch(length, move |length| chosen.set((length, None)));
            div("table guessing")
                .child(div("lengths").child(lengths))
                .child(history::scroller(shell, &[], &Notes::default(), t::choose_a_secret()))
                .child(live(move || pad.dock(t::make_link())))
        },
    );
    frame(shell, "game narrow", t::challenge(), "", div("contents").child(stage))
}
