//! Nim's part of the statistics.

use crate::app::stats::NimRecords;
use crate::ui::prelude::*;

#[component]
pub fn NimStatistics() -> impl IntoView {
    let records = use_records();
    let content = move || {
        let NimRecords { tables, sprints, note } = records.follow(NimRecords::of);
        let tables = tables.into_iter().map(|(title, table)| {
            view! { <StatisticsPart title><DataTable table /></StatisticsPart> }
        });
        let sprints = (!sprints.is_empty())
            .then(|| view! { <StatisticsPart title=t::sprint()><Statistics all=sprints /></StatisticsPart> });
        view! { {tables.collect_view()} {sprints} <Message class="soft" text=note /> }
    };
    view! { <Card title=t::nim()>{content}</Card> }
}
