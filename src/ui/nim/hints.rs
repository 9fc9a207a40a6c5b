//! The help that a practice game gives: hints in steps, and a live view of the theory.

use leptos::prelude::*;

use super::{columns, reasons, words};
use crate::{
    app::{choices::Look, nim::Table},
    engine::nim::Position,
    ui::{
        kit::{Node, button, div, p, span},
        text as t,
    },
};

/// Won or lost, the idea, the move.
const STEPS: u32 = 3;

#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// How many hints were asked for, and in which position.
    asked: RwSignal<Option<(Position, u32)>>,
    shows_theory: RwSignal<bool>,
}

impl Hints {
    /// Hints are offered only while `is_open`, when a person is to move.
    pub fn panel(self, table: &Table, look: Look, is_open: bool) -> Node {
        let (start, position) = (table.game.start(), table.game.position().clone());
        let given = self
            .asked
            .get()
            .filter(|(asked, _)| *asked == position && is_open)
            .map_or(0, |(_, given)| given);
        let is_one_heap = start.heaps().len() == 1;
        let theory =
            self.shows_theory.get().then(|| match position.period().filter(|_| is_one_heap) {
                Some(period) => {
                    p("", t::division(position.heaps()[0], period, position.remainders()[0]))
                }
                None => columns::table(&position),
            });
        let hint = p("", hint(given, start, &position, look)).test_id("hint-text").role("status");
        let name = if is_one_heap && position.period().is_some() {
            t::show_remainder()
        } else {
            t::show_columns()
        };
        let toggle = button("quiet", name, move || self.shows_theory.set(!self.shows_theory.get()))
            .pressed(self.shows_theory.get());
        let label = if given == 0 { t::hint() } else { t::next_hint() };
        let ask =
            button("quiet", label, move || self.asked.set(Some((position.clone(), given + 1))));
        let buttons = div("row")
            .child(span("badge", t::practice()))
            .child(ask.test_id("hint").enabled(is_open && given < STEPS))
            .child(toggle);
        div("coach").child(buttons).child(
            div("told")
                .attr("tabindex", "0")
                .role("group")
                .label(t::hint())
                .child(hint)
                .child(div("").test_id("theory").child(theory)),
        )
    }
}

fn hint(step: u32, start: &Position, position: &Position, look: Look) -> Option<String> {
    let win = position.winning_moves().first().copied();
    Some(match (step, win) {
        (0, _) => return None,
        (1, Some(_)) => t::hint_won(),
        (1, None) => t::hint_lost(),
        (2, Some(_)) => reasons::aim(start, position, look),
        (2, None) => t::hint_lost_idea(),
        (_, Some(win)) => words::command(start, position, win, look) + ".",
        (_, None) => words::command(start, position, position.best_try()?, look) + ".",
    })
}
