//! The rules of Bulls and Cows, with their example.

use super::{history, switches::notation_switch};
use crate::{
    app::{bulls::words, text as t},
    engine::bulls::Length,
    ui::{
        kit::{self, Node, div, el, p},
        shell::Shell,
    },
};

pub fn dialog(content: Box<dyn Fn() -> Node + Send>) -> Node {
    kit::rules("bulls-rules", t::bulls_rules_title(), content)
}

pub fn rules(shell: Shell) -> Node {
    dialog(Box::new(move || how_to_play(shell)))
}

pub fn how_to_play(shell: Shell) -> Node {
    div("stack")
        .child(p("", t::bulls_rules_secret()))
        .child(p("", words::legend(shell.notation())))
        .child(p("", t::bulls_rules_example()))
        .child(sample(shell, Length::Three).class_if("example", true))
        .child(p("", t::bulls_rules_controls()))
        .child(notation_switch(shell))
}

fn sample(shell: Shell, length: Length) -> Node {
    el("ul", "history sample").child(history::items(shell, &words::example(length)))
}
