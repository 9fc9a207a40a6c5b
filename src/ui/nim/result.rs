//! The end of a game of Nim.

use leptos::prelude::*;

use super::retry::ReviewWithRetries;
use crate::{
    app::{
        nim::{NimResult, NimRound, Review},
        round::Round,
        routes::Route,
    },
    ui::{
        components::{Banner, Button, ShareButton},
        context::{use_navigator, use_records},
        session::Session,
    },
};

#[component]
pub fn GameResult(session: Session<NimRound>) -> impl IntoView {
    let (round, visit) = (session.peek(), use_navigator().visit());
    let result = use_records().with(|store| NimResult::of(&round, store.results(), &visit));
    result.map(|result| {
        let review =
            Review::new(round.seated().clone(), round.setup().opponent, round.setup().look);
        let result = StoredValue::new(result);
        let banner = move || {
            let NimResult { ending, title, is_cheered, standing, .. } = result.get_value();
            view! { <Banner ending title is_cheered><p class="soft">{standing}</p></Banner> }
        };
        let buttons = move || view! { <WaysOn session result=result.get_value() /> };
        view! { <ReviewWithRetries review banner buttons /> }
    })
}

#[component]
fn WaysOn(session: Session<NimRound>, result: NimResult) -> impl IntoView {
    let (navigator, (label, onward)) = (use_navigator(), result.onward);
    let harder = result.harder.map(|(label, setup)| {
        let open = move || navigator.replace(Route::Nim(setup.clone()));
        view! { <Button class="plain grow" ignores_double_tap=true on_press=open>{label}</Button> }
    });
    let go_on = move || navigator.go_on(onward.clone(), Route::Nim, || session.restart());
    view! {
        {harder}
        {result.share.map(|share| view! { <ShareButton class="plain grow" share /> })}
        <Button class="go grow" ignores_double_tap=true on_press=go_on attr:data-testid="new-game">{label}</Button>
    }
}
