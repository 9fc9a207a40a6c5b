//! Agreeing on the players of a game around one device.

use leptos::prelude::*;

use super::switches::length_switch;
use crate::{
    app::{
        base::seed::link_id,
        bulls::{GIVE_UP_SCORE, Names, Party, PartySetup},
        round::Round,
        routes::Route,
        text as t,
        with_friends::parties_under_way,
    },
    engine::bulls::Length,
    platform::random,
    ui::{
        frame::frame,
        kit::{Node, button, div, el, field, live, menu_item, p, span, titled},
        shell::Shell,
    },
};

pub fn screen(shell: Shell) -> Node {
    let id = Some(link_id(&random::seed().id()));
    let setup = RwSignal::new(PartySetup { length: Length::Three, players: 2, rounds: 3, id });
    let counter = move |title: String,
                        least: u32,
                        most: u32,
                        part: fn(&mut PartySetup) -> &mut u32| {
        let value = *part(&mut setup.get());
        let step = |sign: &str, label: String, to: u32| {
            button("key", sign, move || setup.update(|setup| *part(setup) = to))
                .label(label)
                .repeatable()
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
            .child(length_switch(setup.get().length, choose))
    });
    let saved = shell.store(Names::saved).0;
    let names = field(Names::SETTING, t::names_field(), saved, move |text| {
        shell.store(|store| store.set_setting(Names::SETTING, &text))
    });
    let start = live(move || shell.link("go", t::lets_go(), Route::Party(setup.get())));
    let fresh = div("card")
        .child(p("soft", t::party_rules(GIVE_UP_SCORE)))
        .child(choices)
        .child(names)
        .child(start);
    let parties = shell.store(parties_under_way);
    let under_way = (!parties.is_empty())
        .then(|| el("ul", "menu").children(parties.iter().map(|party| way_back_to(shell, party))));
    frame(shell, "narrow", t::party(), "", div("stack").child(fresh).child(under_way))
}

fn way_back_to(shell: Shell, party: &Party) -> Node {
    let [title, caption] = party.summary(&shell.store(|store| party.names(store)));
    menu_item(shell.anchor("", Route::Party(*party.setup())), title, caption)
}
