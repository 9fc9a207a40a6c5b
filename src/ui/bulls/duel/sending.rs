//! The end of a turn in a duel by link: the link to send, and the boards so far.

use leptos::prelude::*;

use super::{boards, paste};
use crate::{
    app::{
        bulls::{DuelLink, DuelRound, MOST_NAME_BYTES, OWN_NAME, PackedMatch},
        display::Share,
        routes::Route,
        text as t,
    },
    platform::clock,
    ui::{
        kit::{
            Node, aftermath, card, div, el, field, live, p, qr_code, refusal, selectable,
            share_button, summary,
        },
        session::Session,
    },
};

fn link(session: Session<DuelRound>) -> String {
    session.shell.public_link(&Route::Duel(session.get().letter()))
}

pub fn result_button(session: Session<DuelRound>, class: &str) -> Node {
    let share = Share { label: t::send_result(), text: t::duel_result_message(link(session)) };
    share_button(class, share).on("click", move |_| {
        let round = session.peek();
        session.shell.store(|store| round.mark_result_as_sent(clock::now(), store))
    })
}

pub fn view(session: Session<DuelRound>) -> Node {
    let (shell, round) = (session.shell, session.peek());
    let (sitting, is_too_long) = (round.sitting(), RwSignal::new(false));
    let rename = move |typed: String| {
        let name = PackedMatch::tidy_name(&typed);
        is_too_long.set(name.is_none());
        if let Some(name) = name {
            shell.store(|store| store.set_setting(OWN_NAME, &name));
            session.act(|round| round.set_own_name(name));
        }
    };
    shell.announce(sitting.turn_is_over());
    let by_hand =
        live(move || div("stack").child(qr_code(&link(session))).child(selectable(link(session))));
    let ready = card(t::duel_turn_over())
        .id("result")
        .attr("tabindex", "-1")
        .test_id("turn-over")
        .child(p("", sitting.turn_is_over()))
        .child(field(OWN_NAME, t::own_name_field(), round.own_name().to_owned(), rename))
        .child(live(move || is_too_long.get().then(|| refusal(t::name_too_long(MOST_NAME_BYTES)))))
        .child(el("details", "").child(summary(t::show_link())).child(by_hand));
    let rounds = (0..round.rounds_to_show()).rev().map(|round| sitting.card(round)).collect();
    let send = live(move || {
        share_button(
            "go grow",
            Share { label: t::send_link(), text: t::duel_message(link(session)) },
        )
    });
    let reminder = shell.store(|store| round.unsent_predecessor(store)).map(|setup| {
        let way_back = shell.link("", t::send_result(), Route::Duel(DuelLink::Kept(setup)));
        p("notice", t::duel_last_result_unknown()).child(" ").child(way_back)
    });
    let content = div("stack duelled")
        .child(reminder)
        .child(ready)
        .child(boards::cards(shell, rounds))
        .child(paste::view(shell));
    aftermath(content, div("row").child(send))
}
