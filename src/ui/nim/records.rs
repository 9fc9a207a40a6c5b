//! Nim's part of the statistics.

use leptos::prelude::*;

use crate::{
    app::{nim::NimStats, text as t},
    ui::{
        components::{Card, DataTable, Swap},
        context::use_records,
    },
};

#[component]
pub fn NimRecords() -> impl IntoView {
    let records = use_records();
    let tables = move || {
        let tables = records.follow(|store| NimStats::tables(store.results()));
        let note = if tables.is_empty() { t::no_nim_records() } else { t::nim_records_note() };
        let titled = |(title, table)| view! { <div class="titled records"><h3>{title}</h3><DataTable table /></div> };
        view! {
            {tables.into_iter().map(titled).collect_view()}
            <p class="soft">{note}</p>
        }
    };
    view! { <Card title=t::nim()><Swap view=tables /></Card> }
}
