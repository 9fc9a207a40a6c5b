//! Agreeing on the players of a game around one device.

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{GIVE_UP_SCORE, PartySetup},
        link::Route,
    },
    engine::bulls::Length,
    ui::{
        frame::frame,
        kit::{Node, button, div, field, live, p, span, titled},
        shell::Shell,
        text as t,
    },
};

const NAMES: &str = "party-names";

pub fn name(shell: Shell, player: usize) -> String {
    let names = shell.store(|store| store.text_setting(NAMES)).unwrap_or_default();
    let given = names.split(',').nth(player).map(str::trim).filter(|name| !name.is_empty());
    given.map_or_else(|| t::player(player + 1), |name| name.chars().take(20).collect())
}

pub fn screen(shell: Shell) -> Node {
    let setup = RwSignal::new(PartySetup { length: Length::Three, players: 2, rounds: 3 });
    let counter = move |title: String,
                        least: u32,
                        most: u32,
                        part: fn(&mut PartySetup) -> &mut u32| {
        let value = *part(&mut setup.get());
        let step = |sign: &str, label: String, to: u32| {
            button("key", sign, move || setup.update(|setup| *part(setup) = to))
                .label(label)
                .enabled((least..=most).contains(&to))
        };
        let row =
            div("chips").role("group").label(title.clone()).child(step("−", t::fewer(), value - 1));
        titled(
            title,
            row.child(span("counter", value).attr("aria-live", "polite")).child(step(
                "+",
                t::more(),
                value + 1,
            )),
        )
    };
    let choices = live(move || {
        let choose = move |length| setup.update(|setup| setup.length = length);
        div("stack")
            .child(counter(t::players(), 2, PartySetup::MOST_PLAYERS, |setup| &mut setup.players))
            .child(counter(t::rounds(), 1, PartySetup::MOST_ROUNDS, |setup| &mut setup.rounds))
            .child(super::length_switch(setup.get().length, choose))
    });
    let saved = shell.store(|store| store.text_setting(NAMES)).unwrap_or_default();
    let names = field(NAMES, t::names_field(), saved, move |text| {
        shell.store(|store| store.set_setting(NAMES, &text))
    });
    let start = live(move || shell.link("go", t::lets_go(), Route::Party(setup.get())));
    frame(
        shell,
        "narrow",
        t::party(),
        "",
        div("card")
            .child(p("soft", t::party_rules(GIVE_UP_SCORE)))
            .child(choices)
            .child(names)
            .child(start),
    )
}
