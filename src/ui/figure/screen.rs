//! Which figure a link opens.

use super::{diagram, replay};
use crate::{
    app::{
        base::choices::Show,
        figure::{Figure, Marks, Replay, picture_of},
        text as t,
    },
    ui::{
        chunk::{Chunk, LoadError, wasm_split},
        frame::frame,
        kit::{Node, div, refusal},
        shell::Shell,
    },
};

pub struct Figures {
    pub screen: fn(Shell, &Figure) -> Node,
}

pub static FIGURES: Chunk<Figures> = Chunk::new(|| Box::pin(load_figures()));

#[wasm_split(figures, fallible, wasm_split_path = leptos::wasm_split)]
fn load_figures() -> Result<Figures, LoadError> {
    Ok(Figures { screen })
}

fn screen(shell: Shell, figure: &Figure) -> Node {
    let view = |figure: Figure| match figure.show {
        Show::Replay => Replay::of(figure).map(|replay| replay::screen(shell, replay)),
        _ => picture_of(
            &figure.subject,
            &Marks { accent: shell.appearance().accent, ..figure.marks },
        )
        .map(|picture| diagram::screen(shell, picture)),
    };
    view(figure.clone()).unwrap_or_else(|why| {
        frame(shell, "narrow", t::bad_link(), "", div("card").child(refusal(why)))
    })
}
