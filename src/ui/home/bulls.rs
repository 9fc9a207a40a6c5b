//! The start screen's card for Bulls and Cows.

use crate::{
    app::{
        base::choices::Page,
        bulls::{BullsRound, BullsSetup, BullsStats},
        routes::Route,
        saved_rounds::start_label,
        text as t,
    },
    engine::bulls::Length,
    ui::{
        bulls,
        kit::{Node, div, el, live, span},
        shell::Shell,
    },
};

pub fn card(shell: Shell) -> Node {
    let length = move || shell.setting::<Length>();
    let best = live(move || {
        let length = length();
        let best = shell.records(|store| BullsStats::of(store.results_if_read()?, length).best());
        span("soft", best.map(t::best))
    });
    let title = div("title")
        .child(el("h2", "").child(t::bulls_and_cows()))
        .child(best)
        .child(bulls::rules_on_demand(shell));
    let choices = live(move || {
        let setup = BullsSetup::standard(length());
        let label = shell.records(|store| start_label::<BullsRound>(&setup, t::lets_go(), store));
        div("stack")
            .child(bulls::length_switch(setup.length, move |length| shell.choose(length)))
            .child(shell.link("go", label, Route::Bulls(setup)).id("play-bulls"))
    });
    el("section", "card")
        .child(live(move || bulls::sample(shell, length())))
        .child(title)
        .child(choices)
        .child(
            div("row further").child(
                shell.link("quiet", t::crack_the_lock(), Route::Page(Page::Lock)).id("to-lock"),
            ),
        )
}
