//! A finished game's review, which gives way to a puzzle while the player retries a mistake.

use leptos::prelude::*;

use super::{puzzle::Puzzle, review::GameReview};
use crate::{
    app::{
        nim::{Attempt, Review},
        text as t,
    },
    ui::components::{Button, ResultLayout, Stage},
};

#[component]
pub fn ReviewWithRetries(
    review: Review,
    #[prop(into)] banner: ViewFn,
    /// The row below the review.
    #[prop(into)]
    buttons: ViewFn,
) -> impl IntoView {
    let (retries, look, review) = (review.retries(), review.look, StoredValue::new(review));
    // The number of the mistake that is being retried.
    let retrying = RwSignal::new(None::<usize>);
    let way_out = move || {
        view! { <Button class="plain" ignores_double_tap=true on_press=move || retrying.set(None)>{t::to_review()}</Button> }
    };
    let stage = move || {
        if let Some((number, game)) =
            retrying.get().and_then(|number| Some((number, review.read_value().retry(number)?)))
        {
            let next = Some(number + 1).filter(|&next| next < retries);
            let onward = if next.is_some() { t::next_mistake() } else { t::to_review() };
            let attempt = Attempt::new(game, look);
            return view! { <Puzzle attempt onward on_onward=move || retrying.set(next) way_out /> }.into_any();
        }
        let (banner, row) = (banner.clone(), buttons.clone());
        let buttons = move || {
            view! {
                {(retries > 0).then(|| view! { <RetryButton on_press=move || retrying.set(Some(0)) /> })}
                <div class="row">{row.run()}</div>
            }
        };
        view! {
            <ResultLayout buttons>
                {banner.run()}
                <GameReview review />
            </ResultLayout>
        }
        .into_any()
    };
    view! { <Stage view=stage /> }
}

#[component]
fn RetryButton(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <div class="row retry">
            <Button class="go grow" ignores_double_tap=true on_press attr:data-testid="retry">{t::retry()}</Button>
        </div>
    }
}
