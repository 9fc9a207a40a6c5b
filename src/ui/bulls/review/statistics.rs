//! The statistics of Bulls and Cows.

use crate::app::bulls::{BullsStats, Summary, words};
use crate::engine::bulls::Length;
use crate::ui::prelude::*;

#[component]
pub fn BullsStatistics() -> impl IntoView {
    let records = use_records();
    let part = move |&length: &Length| {
        let played = move || {
            records
                .follow(|store| Summary::of(&BullsStats::of(store.results(), length), length, None))
        };
        view! {
            <StatisticsPart title=words::length(length)>
                <ShowLet some=played fallback=|| view! { <p class="soft">{t::no_bulls_records()}</p> } let:summary>
                    <RoundSummary summary />
                </ShowLet>
            </StatisticsPart>
        }
    };
    view! { <Card title=t::bulls_and_cows()>{Length::ALL.iter().map(part).collect_view()}</Card> }
}

#[component]
pub fn RoundSummary(summary: Summary) -> impl IntoView {
    let Summary { statistics, bars, against_optimum } = summary;
    view! {
        <div class="stack">
            <Statistics all=statistics />
            {(!bars.is_empty()).then(|| view! { <Histogram bars /> })}
            <Message class="soft" text=against_optimum />
        </div>
    }
}
