//! Choosing the secret's length, and the notation.

use crate::{
    app::{
        base::choices::{Choice, Notation},
        bulls::words,
        text as t,
    },
    engine::bulls::Length,
    ui::{
        kit::{Node, div, live, switch, titled},
        shell::Shell,
    },
};

pub fn length_switch(chosen: Length, choose: impl Fn(Length) + Send + Sync + 'static) -> Node {
    switch(t::secret_length(), Length::ALL, chosen, words::length, choose)
}

pub fn notation_switch(shell: Shell) -> Node {
    let choose = move |notation| shell.choose(notation);
    let notations = switch(t::notation(), Notation::ALL, shell.notation(), words::notation, choose);
    titled(t::notation(), notations.class_if("paired", true))
}

/// What the start screen keeps folded away.
pub fn options(shell: Shell) -> Node {
    div("contents").child(live(move || {
        let lengths = length_switch(shell.setting(), move |length| shell.choose(length));
        div("stack").child(titled(t::secret_length(), lengths)).child(notation_switch(shell))
    }))
}
