//! Choosing the secret's length, and the notation.

use crate::{
    app::{
        base::choices::{Choice, Notation},
        bulls::words,
        text as t,
    },
    engine::bulls::Length,
    ui::{
        kit::{Node, switch, titled},
        shell::Shell,
    },
};

pub fn length_switch(chosen: Length, choose: impl Fn(Length) + Send + Sync + 'static) -> Node {
    switch(t::secret_length(), Length::ALL, chosen, words::length, choose)
}

pub fn notation_switch(shell: Shell) -> Node {
    let choose = move |notation| shell.choose(notation);
    let notations = switch(t::notation(), Notation::ALL, shell.setting(), words::notation, choose);
    titled(t::notation(), notations.class_if("paired", true))
}
