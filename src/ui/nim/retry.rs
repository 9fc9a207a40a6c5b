//! A finished game's review, which gives way to a puzzle while the player retries a mistake.

use std::sync::Arc;

use leptos::prelude::*;

use super::{puzzle, review};
use crate::{
    app::{
        nim::{Attempt, Review},
        text as t,
    },
    ui::{
        kit::{Node, begin_stage, div, keyed, single_tap_button},
        shell::Shell,
    },
};

/// Builds the banner above a review and the buttons below it.
pub type Surroundings = Arc<dyn Fn() -> (Node, Node) + Send + Sync>;

/// The number of the mistake that is being retried.
type Retrying = RwSignal<Option<usize>>;

pub fn view(shell: Shell, review: Review, surroundings: Surroundings) -> Node {
    let review = Arc::new(review);
    let retrying: Retrying = RwSignal::new(None);
    let stage = keyed(
        move || retrying.get(),
        move |&place| {
            begin_stage("#result, #confirm");
            if let Some((place, game)) = place.and_then(|place| Some((place, review.retry(place)?)))
            {
                let next = Some(place + 1).filter(|&next| next < review.retries());
                let onward = Arc::new(move |is_solved| Some(onward(retrying, next, is_solved)));
                return puzzle::view(shell, Attempt::new(game, review.look), onward, |_| ());
            }
            let (banner, buttons) = surroundings();
            let retry = (review.retries() > 0).then(|| {
                let button =
                    single_tap_button("go grow", t::retry(), move || retrying.set(Some(0)));
                div("row retry").child(button.test_id("retry"))
            });
            let content = review::view(review.clone(), banner);
            div("aftermath").child(content).child(div("dock").child(retry).child(buttons))
        },
    );
    div("contents").child(stage)
}

fn onward(retrying: Retrying, next: Option<usize>, is_solved: bool) -> Node {
    let next = next.filter(|_| is_solved);
    let label = if next.is_some() { t::next_mistake() } else { t::to_review() };
    single_tap_button(if is_solved { "go grow" } else { "plain" }, label, move || {
        retrying.set(next)
    })
}
