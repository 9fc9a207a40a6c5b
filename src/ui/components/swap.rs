//! Parts that are replaced as a whole.

use leptos::{either::Either, prelude::*};

use crate::{platform::document, ui::reactive::effect};

/// Builds `view` anew when a signal that it read changes. A bare closure would patch the old
/// elements, and so carry over their focus, their typed text and their translation.
#[component]
pub fn Swap(#[prop(into)] view: ViewFn) -> impl IntoView {
    let mut is_left = false;
    move || {
        // A change of side is what makes Leptos replace.
        is_left = !is_left;
        if is_left { Either::Left(view.run()) } else { Either::Right(view.run()) }
    }
}

/// A [`Swap`] for all that a screen shows, such as a game and then its result. Each starts at its top.
#[component]
pub fn Stage(#[prop(into)] view: ViewFn) -> impl IntoView {
    let from_the_top = move || {
        effect(document::scroll_to_top);
        view.run()
    };
    view! { <Swap view=from_the_top /> }
}
