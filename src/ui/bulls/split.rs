//! The picture of how a guess sorts the secrets that are left.

use super::{clue, history};
use crate::{
    app::{
        base::choices::Notation,
        bulls::{Notes, Split, Verdict},
        text as t,
    },
    engine::bulls::{Clue, Code},
    ui::kit::{Node, div, el, span},
};

/// `None` keeps the room for one that is still being worked out.
pub fn badge(verdict: Option<Verdict>) -> Node {
    span("verdict-badge", verdict.map_or_else(|| "…".to_owned(), Verdict::label))
        .class_if(verdict.map_or("pending", Verdict::name), true)
}

/// The guess, with a few words on whose it is.
pub fn heading(split: &Split, whose: String) -> Node {
    div("row")
        .child(history::code(split.guess, &Notes::default()))
        .child(" ")
        .child(span("soft grow", whose))
}

/// A group of `scale` secrets fills the width, so that two pictures can be compared.
pub fn picture(split: &Split, scale: usize, notation: Notation) -> Node {
    let group = |(clue, secrets): &(Clue, Vec<Code>)| {
        let name = match split.is_win(*clue) {
            true => span("clue good", t::verdict_solved()),
            false => clue::view(*clue, notation),
        };
        let content = match split.is_piled() {
            true => {
                div("pile").children(secrets.iter().map(|secret| span("", format!("{secret} "))))
            }
            false => div("").child(
                span("heap-of", secrets.len() as u32)
                    .var("--share", (secrets.len() * 100 / scale) as u32),
            ),
        };
        el("li", "").child(name).child(" ").child(content)
    };
    el("ul", if split.is_piled() { "split piled" } else { "split" })
        .test_id("split")
        .children(split.groups.iter().map(group))
}
