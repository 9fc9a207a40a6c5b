//! The player's name, rating and its history.

use leptos::prelude::*;

use super::client::use_client;
use crate::{
    app::{
        online::profile::{self, RatingGraph},
        text as t,
    },
    ui::components::{Picture, Swap, Text},
};

#[component]
pub fn OwnRating() -> impl IntoView {
    let client = use_client();
    view! {
        <b class="rating" data-testid="rating" data-value=move || client.read(|view| view.me.rating.to_string())>
            <Text value=move || client.read(|view| profile::rating(&view.me)).unwrap_or_default() />
        </b>
    }
}

#[component]
pub fn ProfileCard() -> impl IntoView {
    let client = use_client();
    let graph = Memo::new(move |_| client.read(profile::graph)?);
    let history = move || {
        graph.get().map(|RatingGraph { highest, lowest, drawing, spoken }| {
            view! {
                <div class="graph history-graph" role="img" aria-label=spoken data-testid="rating-history">
                    <span>{highest.to_string()}</span>
                    <span>{lowest.to_string()}</span>
                    <Picture drawing />
                </div>
            }
        })
    };
    view! {
        <section class="card">
            <div class="row">
                <div class="grow">
                    <span class="soft">{t::you_play_as()}</span>
                    <h2 translate="no"><Text value=move || client.read(|view| view.me.name.clone()).unwrap_or_default() /></h2>
                </div>
                <OwnRating />
            </div>
            <p class="soft"><Text value=move || client.read(profile::standing).unwrap_or_default() /></p>
            <Swap view=history />
        </section>
    }
}
