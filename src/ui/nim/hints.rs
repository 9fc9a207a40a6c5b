//! The help that a practice game gives: hints in steps, and a live view of the theory.

use leptos::prelude::*;

use super::reasons::reason;
use crate::{
    app::{
        nim::{Board, Hints, theory},
        text as t,
    },
    ui::kit::{Node, button, div, p, span},
};

#[derive(Clone, Copy)]
pub struct HintPanel {
    hints: RwSignal<Hints>,
    shows_theory: RwSignal<bool>,
}

impl HintPanel {
    pub fn new(shows_theory: bool) -> Self {
        Self { hints: RwSignal::default(), shows_theory: RwSignal::new(shows_theory) }
    }

    pub fn view(self, board: &Board) -> Node {
        let (hints, is_shown, asked_about) =
            (self.hints.get(), self.shows_theory.get(), board.clone());
        let (name, working) = theory::working(board.start(), board.position(), board.look);
        let ask = button("quiet", hints.label(board), move || {
            self.hints.update(|hints| hints.ask(&asked_about))
        });
        let buttons = div("row")
            .child(span("badge", t::practice()))
            .child(ask.test_id("hint").enabled(hints.has_more(board)))
            .child(
                button("quiet", name, move || self.shows_theory.set(!is_shown)).pressed(is_shown),
            );
        let told = div("told")
            .attr("tabindex", "0")
            .role("group")
            .label(t::hint())
            .child(p("", span("", hints.latest(board))).test_id("hint-text").role("status"))
            .child(div("").test_id("theory").child(is_shown.then(|| reason(working))));
        div("coach").child(buttons).child(told)
    }
}
