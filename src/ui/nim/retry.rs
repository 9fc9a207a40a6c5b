//! A finished game's review, which gives way to a puzzle while the player retries a mistake.

use std::sync::Arc;

use leptos::prelude::*;

use super::{puzzle, review};
use crate::{
    app::{
        choices::{Look, Opponent, Side},
        nim::Table,
    },
    engine::nim::Mistake,
    ui::{
        kit::{Node, begin_stage, careful_button, div, keyed},
        shell::Shell,
        text as t,
    },
};

/// Builds the banner above a review and the buttons below it.
pub type Surroundings = Arc<dyn Fn() -> (Node, Node) + Send + Sync>;

/// The place of the mistake that is being retried, in the order of [`plies_to_retry`].
type Retrying = RwSignal<Option<usize>>;

pub fn view(
    shell: Shell,
    table: &Table,
    opponent: Opponent,
    look: Look,
    surroundings: Surroundings,
) -> Node {
    let (table, mistakes) = (table.clone(), table.game.mistakes());
    let plies = plies_to_retry(&table, &mistakes, opponent);
    let retrying: Retrying = RwSignal::new(None);
    let stage = keyed(
        move || retrying.get(),
        move |&place| {
            begin_stage("#result, #confirm");
            if let Some(place) = place {
                let next = Some(place + 1).filter(|&next| next < plies.len());
                let onward = Arc::new(move |is_solved| Some(onward(retrying, next, is_solved)));
                return puzzle::view(shell, table.game.rewound(plies[place]), look, onward, |_| ());
            }
            let (banner, buttons) = surroundings();
            let retry = (!plies.is_empty()).then(|| {
                let button = careful_button("go grow", t::retry(), move || retrying.set(Some(0)));
                div("row retry").child(button.test_id("retry"))
            });
            let review = review::view(&table, mistakes.clone(), opponent, look, banner);
            div("aftermath").child(review).child(div("dock").child(retry).child(buttons))
        },
    );
    div("contents").child(stage)
}

/// The player's own mistakes come first.
fn plies_to_retry(table: &Table, mistakes: &[Mistake], opponent: Opponent) -> Vec<usize> {
    let is_own = |&ply: &usize| opponent == Opponent::Friend || table.side_at(ply) == Side::You;
    let (own, others): (Vec<_>, Vec<_>) =
        mistakes.iter().map(|mistake| mistake.ply).partition(is_own);
    [own, others].concat()
}

fn onward(retrying: Retrying, next: Option<usize>, is_solved: bool) -> Node {
    let next = next.filter(|_| is_solved);
    let label = if next.is_some() { t::next_mistake() } else { t::to_review() };
    careful_button(if is_solved { "go grow" } else { "plain" }, label, move || retrying.set(next))
}
