//! The rules of Nim.

use crate::{
    app::{
        nim::{NimSetup, play::other_rules},
        text as t,
    },
    ui::kit::{self, Node, paragraphs},
};

pub fn dialog(content: Box<dyn Fn() -> Node + Send>) -> Node {
    kit::rules("nim-rules", t::nim_rules_title(), content)
}

pub fn rules(setup: NimSetup) -> Node {
    dialog(Box::new(move || how_to_play(&setup)))
}

pub fn how_to_play(setup: &NimSetup) -> Node {
    paragraphs(match other_rules(setup) {
        Some(moves) => vec![moves, t::nim_rules_controls()],
        None => vec![
            t::nim_rules_moves(),
            t::nim_rules_controls(),
            t::nim_rules_modes(),
            t::nim_rules_counting(),
        ],
    })
}
