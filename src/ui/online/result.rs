//! The end of a rated game.

use leptos::prelude::*;

use super::{client::use_client, profile::OwnRating};
use crate::{
    app::{online::game, text as t},
    online::api::Command,
    ui::{
        components::{Banner, Button, Text},
        context::use_announcer,
        nim::ReviewWithRetries,
    },
};

#[component]
pub fn RatedResult() -> impl IntoView {
    let client = use_client();
    untrack(|| game::result(&client.game()?)).map(|game::RatedResult { ending, status, review }| {
        use_announcer().say(status.spoken());
        let banner = move || {
            let reason = status.detail.clone();
            view! {
                <Banner ending title=status.title.clone()>
                    <p class="soft">{reason}</p>
                    <NewRating />
                </Banner>
            }
        };
        view! { <ReviewWithRetries review banner buttons=WaysOn /> }
    })
}

#[component]
fn NewRating() -> impl IntoView {
    let client = use_client();
    let change =
        move || client.game().and_then(|game| game::rating_change(&game)).unwrap_or_default();
    view! {
        <p>
            {t::your_rating()} " " <OwnRating /> " "
            <Text value=move || change().title /> " "
            <Text class="soft" value=move || change().detail />
        </p>
    }
}

#[component]
fn WaysOn() -> impl IntoView {
    let client = use_client();
    let rematch = move || client.game().map(|game| game::rematch(&game)).unwrap_or_default();
    view! {
        <Button class="plain grow" ignores_double_tap=true on_press=move || client.send(&Command::Leave) attr:data-testid="new-game">
            {t::to_lobby()}
        </Button>
        <Button
            class="go grow"
            enabled=Signal::derive(move || rematch().1)
            ignores_double_tap=true
            on_press=move || client.send(&Command::Rematch)
            attr:aria-live="polite"
            attr:data-testid="rematch"
        >
            <Text value=move || rematch().0 />
        </Button>
    }
}
