//! Nim's rules.

use crate::{
    app::text as t,
    ui::kit::{self, Node, paragraphs},
};

pub fn rules() -> Node {
    let content = || {
        paragraphs(vec![
            t::nim_rules_moves(),
            t::nim_rules_controls(),
            t::nim_rules_modes(),
            t::nim_rules_counting(),
        ])
    };
    kit::rules("nim-rules", t::nim_rules_title(), Box::new(content))
}
