//! Setting up a game of one's own: its rule, its heaps, and who starts.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::{Choice, Side},
        nim::{CustomField, rule_words, words},
        routes::Route,
        saved_rounds::clear_out_games,
        text as t,
    },
    engine::takeaway::{CLASSIC, KINDS, Kind},
    platform::clock,
    ui::{
        kit::{Node, div, field, keyed, live, switch, switch_by_index, titled},
        shell::Shell,
    },
};

/// `None` stands for the classic rule.
pub fn rule_switch(
    chosen: Option<Kind>,
    choose: impl Fn(Option<Kind>) + Send + Sync + 'static,
) -> Node {
    let kind = |index: usize| KINDS.get(index.wrapping_sub(1)).copied();
    let name = |kind: Option<Kind>| kind.map_or(CLASSIC, |kind| kind.name);
    let describe =
        |index| (["rule-", name(kind(index))].concat(), rule_words::title(name(kind(index))));
    let chosen = (0..=KINDS.len()).find(|&index| name(kind(index)) == name(chosen));
    let choose = Arc::new(move |index| choose(kind(index)));
    let rules = switch_by_index(t::rule(), KINDS.len() + 1, chosen, &describe, choose);
    titled(t::rule(), rules.class_if("paired", true))
}

pub fn form(shell: Shell) -> Node {
    shell.store(|store| clear_out_games(&Route::Home, clock::today(), store));
    let save = move |key: &str, text: &str| {
        shell.store(|store| store.set_setting(key, text));
        shell.records_changed();
    };
    let rule = move || shell.records(CustomField::rule);
    let rules = live(move || {
        rule_switch(rule(), move |kind| {
            save(CustomField::RULE, kind.map_or(CLASSIC, |kind| kind.name))
        })
    });
    let typed = move |&kind: &CustomField| {
        let (key, text) = shell.store(|store| (kind.key(store), kind.text(store)));
        field(&key.clone(), kind.title(), text, move |text| save(&key, &text))
    };
    // Another rule's fields are new ones, since a field keeps what was typed into it.
    let name = Memo::new(move |_| rule().map(|kind| kind.name));
    let fields = keyed(
        move || name.get(),
        move |name| {
            div("row").children(CustomField::of_rule(name.and_then(Kind::named)).iter().map(typed))
        },
    );
    let sides = live(move || {
        let opponent = shell.setting();
        let name = move |side| words::player(side, opponent);
        let sides = switch(t::who_starts(), Side::ALL, shell.setting(), name, move |side| {
            shell.choose(side)
        });
        titled(t::who_starts(), sides)
    });
    div("custom stack").child(rules).child(fields).child(sides)
}
