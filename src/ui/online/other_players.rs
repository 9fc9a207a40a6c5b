//! A result's place for the comparison with other players.

use leptos::prelude::*;

use super::chunk::ONLINE;
use crate::{
    app::{base::choices::Page, online::Consent, routes::Route, text as t},
    engine::bulls::Length,
    ui::{
        components::{Download, Link, Swap},
        context::use_records,
    },
};

/// The comparison if the player has agreed to it, and otherwise the way there.
#[component]
pub fn OtherPlayers(length: Length, guesses: u32) -> impl IntoView {
    let is_agreed = use_records().with(|store| Consent::Compare.is_agreed_at_all(store));
    let content = move || match is_agreed.then(|| ONLINE.get()) {
        None => view! { <Link class="quiet" to=Route::Page(Page::Compare)>{t::compare()}</Link> }
            .into_any(),
        Some(Ok(views)) => (views.comparison)(length, guesses),
        Some(Err(chunk)) => view! { <Download chunk /> }.into_any(),
    };
    view! { <Swap view=content /> }
}
