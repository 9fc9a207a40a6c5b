//! The player's average, against their earlier one and against perfect play.

use crate::app::bulls::{Trend, TrendBar};
use crate::ui::prelude::*;

/// It is there once a round is solved. Its children go at its end.
#[component]
pub fn TrendCard(children: ChildrenFn) -> impl IntoView {
    let records = use_records();
    let bar = |TrendBar { name, label, average, length }| {
        view! {
            <li class=name>
                <span>{label}</span>" "<b data-testid=format!("average-{name}")>{average}</b>
                <div class="meter" style=("--share", length.to_string()) />
            </li>
        }
    };
    move || {
        let Trend { title, bars, words } = records.follow(|store| Trend::of(store.results()))?;
        let children = children.clone();
        Some(view! {
            <Card title test_id="trend">
                <ul class="trend">{bars.into_iter().map(bar).collect_view()}</ul>
                <p class="soft">{words}</p>
                {children()}
            </Card>
        })
    }
}
