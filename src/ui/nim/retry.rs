//! A finished game's review, which gives way to a puzzle while the player retries a mistake.

use std::sync::Arc;

use leptos::prelude::*;

use super::{puzzle, review};
use crate::{
    app::{nim::NimReview, text as t},
    ui::{
        kit::{Node, begin_stage, button, div, keyed},
        shell::Shell,
    },
};

/// Builds the banner above a review and the buttons below it.
pub type Surroundings = Arc<dyn Fn() -> (Node, Node) + Send + Sync>;

/// The number of the mistake that is retried, while the shell is on its detour.
type Retrying = RwSignal<usize>;

pub fn view(shell: Shell, review: NimReview, surroundings: Surroundings) -> Node {
    let review = Arc::new(review);
    let retrying: Retrying = RwSignal::new(shell.store(|store| review.retry_place(store)));
    shell.resume_detour();
    let reviewed = review.clone();
    let keep_place = move |number| shell.store(|store| reviewed.keep_retry_place(number, store));
    let forget_place = keep_place.clone();
    on_cleanup(move || {
        forget_place(0);
        shell.end_detour();
    });
    let place = Memo::new(move |_| shell.is_on_detour().then(|| retrying.get()));
    let stage = keyed(
        move || place.get(),
        move |&place| {
            begin_stage("#result, #confirm");
            keep_place(place.unwrap_or(0));
            if let Some((place, attempt)) =
                place.and_then(|place| Some((place, review.retry(place)?)))
            {
                let next = Some(place + 1).filter(|&next| next < review.retries());
                let onward =
                    Arc::new(move |is_solved| Some(onward(shell, retrying, next, is_solved)));
                return puzzle::view(shell, attempt, onward, |_| ());
            }
            let (banner, buttons) = surroundings();
            let retry = (review.retries() > 0).then(|| {
                let begin = move || {
                    retrying.set(0);
                    shell.begin_detour();
                };
                div("row retry").child(button("go grow", t::retry(), begin).test_id("retry"))
            });
            let content = review::view(review.clone(), banner);
            div("aftermath").child(content).child(div("dock").child(retry).child(buttons))
        },
    );
    div("contents").child(stage)
}

fn onward(shell: Shell, retrying: Retrying, next: Option<usize>, is_solved: bool) -> Node {
    let class = if is_solved { "go grow" } else { "plain" };
    match next.filter(|_| is_solved) {
        Some(next) => button(class, t::next_mistake(), move || retrying.set(next)),
        None => button(class, t::to_review(), move || shell.end_detour()),
    }
}
