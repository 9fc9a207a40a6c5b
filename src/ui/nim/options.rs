//! The options that the start screen keeps folded away.

use leptos::prelude::*;

use super::custom;
use crate::{
    app::{
        base::choices::{Choice, Look, NimTab, Opponent},
        nim::{Options, words},
        text as t,
    },
    engine::nim::{Last, Level},
    ui::{
        kit::{Node, div, live, p, switch, titled},
        shell::Shell,
    },
};

fn setting_switch<T: Choice + Default>(
    shell: Shell,
    title: String,
    options: &'static [T],
    name: fn(T) -> String,
) -> Node {
    let choices = switch(title.clone(), options, shell.setting(), name, move |it| shell.choose(it));
    titled(title, choices)
}

pub fn view(shell: Shell) -> Node {
    let modes = live(move || setting_switch(shell, t::mode(), NimTab::ALL, words::tab));
    let is_custom = Memo::new(move |_| shell.setting::<NimTab>() == NimTab::Custom);
    let custom = live(move || is_custom.get().then(|| untrack(|| custom::form(shell))));
    let rest = live(move || {
        let caveat = shell.records(Options::caveat);
        let levels = (shell.setting::<Opponent>() == Opponent::Bot)
            .then(|| setting_switch(shell, t::level(), Level::ALL, words::level));
        let opponents = setting_switch(shell, t::opponent(), Opponent::PRESENT, words::opponent);
        let lasts = setting_switch(shell, t::last_piece(), Last::ALL, words::last);
        let looks = setting_switch(shell, t::pieces(), Look::ALL, words::look);
        div("contents")
            .child(levels)
            .child(opponents)
            .child(lasts)
            .child(looks)
            .child(caveat.map(|caveat| p("soft", caveat)))
    });
    div("stack")
        .child(modes)
        .child(live(move || (!is_custom.get()).then(|| p("soft", t::nim_rules_modes()))))
        .child(custom)
        .child(rest)
}
