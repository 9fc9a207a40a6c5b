//! The start screen's card for Bulls and Cows.

use super::start_label;
use crate::{
    app::{
        bulls::{BullsRound, BullsSetup, BullsStats},
        link::Route,
    },
    engine::bulls::Length,
    ui::{
        bulls,
        kit::{Node, div, el, live, span},
        shell::Shell,
        text as t,
    },
};

pub fn card(shell: Shell) -> Node {
    let length = move || shell.setting::<Length>();
    let best = live(move || {
        let length = length();
        let best = shell.records(|store| BullsStats::of(store.results_at_hand()?, length).best());
        span("soft", best.map(t::best))
    });
    let title = div("title")
        .child(el("h2", "").child(t::bulls_and_cows()))
        .child(best)
        .child(bulls::rules(shell));
    let choices = live(move || {
        let setup = BullsSetup::standard(length());
        let label = start_label::<BullsRound>(shell, &setup, t::lets_go());
        div("stack")
            .child(bulls::length_switch(setup.length, move |length| shell.choose(length)))
            .child(shell.link("go", label, Route::Bulls(setup)).id("play-bulls"))
    });
    el("section", "card")
        .child(live(move || bulls::sample(shell, length())))
        .child(title)
        .child(choices)
}
