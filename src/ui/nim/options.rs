//! The options that the start screen keeps folded away.

use crate::{
    app::{
        base::choices::{Choice, Look, Opponent},
        nim::{NimSetup, Options, words},
        text as t,
    },
    engine::nim::Last,
    ui::{
        kit::{Node, div, live, p, switch, titled},
        shell::Shell,
    },
};

pub fn setting_switch<T: Choice + Default>(
    shell: Shell,
    title: String,
    options: &'static [T],
    name: fn(T) -> String,
) -> Node {
    switch(title, options, shell.setting(), name, move |choice| shell.choose(choice))
}

pub fn view(shell: Shell) -> Node {
    div("contents").child(live(move || {
        let caveat = shell.records(|store| Options::of(NimSetup::chosen(store).ok(), store).caveat);
        let opponents = setting_switch(shell, t::opponent(), Opponent::PRESENT, words::opponent);
        let lasts = setting_switch(shell, t::last_piece(), Last::ALL, words::last);
        let looks = setting_switch(shell, t::pieces(), Look::ALL, words::look);
        div("stack")
            .child(titled(t::opponent(), opponents))
            .child(titled(t::last_piece(), lasts))
            .child(titled(t::pieces(), looks.class_if("paired", true)))
            .child(caveat.map(|caveat| p("soft", caveat)))
    }))
}
