//! The statistics screen.

use leptos::prelude::*;

use crate::{
    app::{base::choices::Page, routes::Route, text as t},
    ui::{
        bulls::BullsRecords,
        components::{Frame, Link},
        nim::NimRecords,
    },
};

#[component]
pub fn StatsScreen() -> impl IntoView {
    view! {
        <Frame title=t::stats()>
            <div class="stack">
                <div class="columns">
                    <NimRecords />
                    <BullsRecords />
                </div>
                <Link class="quiet" to=Route::Page(Page::Settings)>{t::export_or_import()}</Link>
            </div>
        </Frame>
    }
}
