//! Numbers on show: with their captions, or as bars.

use leptos::prelude::*;

use crate::app::{bulls::Bar, display::Figure};

#[component]
pub fn FigureOf(figure: Figure) -> impl IntoView {
    view! { <p class="figure"><b>{figure.value}</b> " " <span class="soft">{figure.caption}</span></p> }
}

#[component]
pub fn Figures(figures: Vec<Figure>) -> impl IntoView {
    let figures = figures.into_iter().map(|figure| view! { <FigureOf figure /> });
    view! { <div class="figures">{figures.collect_view()}</div> }
}

#[component]
pub fn Histogram(bars: Vec<Bar>) -> impl IntoView {
    let bar = |Bar { name, rounds, height, is_marked, spoken }| {
        view! {
            <li class=if is_marked { "marked" } else { "" } aria-hidden=(rounds == 0).then_some("true")>
                <span class="unseen">{spoken}</span>
                <span aria-hidden="true">{(rounds > 0).then(|| rounds.to_string())}</span>
                <div class="column" style=("--share", height.to_string())></div>
                <span class="soft" aria-hidden="true">{name}</span>
            </li>
        }
    };
    view! { <ol class="histogram">{bars.into_iter().map(bar).collect_view()}</ol> }
}
