//! The statistics of Bulls and Cows.

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::Choice,
        bulls::{BullsStats, Summary, words},
        text as t,
    },
    engine::bulls::Length,
    ui::{
        components::{Card, Figures, Histogram, Swap},
        context::use_records,
    },
};

#[component]
pub fn BullsRecords() -> impl IntoView {
    let records = use_records();
    let level = move |&length: &Length| {
        let summary = move || match Summary::of(
            &records.follow(|store| BullsStats::of(store.results(), length)),
            length,
            None,
        ) {
            Some(summary) => view! { <SummaryOf summary /> }.into_any(),
            None => view! { <p class="soft">{t::no_bulls_records()}</p> }.into_any(),
        };
        view! {
            <div class="titled records">
                <h3>{words::length(length)}</h3>
                <Swap view=summary />
            </div>
        }
    };
    view! { <Card title=t::bulls_and_cows()>{Length::ALL.iter().map(level).collect_view()}</Card> }
}

#[component]
pub fn SummaryOf(summary: Summary) -> impl IntoView {
    let Summary { figures, bars, against_optimum } = summary;
    view! {
        <div class="stack">
            <Figures figures />
            {(!bars.is_empty()).then(|| view! { <Histogram bars /> })}
            {against_optimum.map(|text| view! { <p class="soft">{text}</p> })}
        </div>
    }
}
