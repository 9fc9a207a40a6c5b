//! The waiting or failed state of anything that loads.

use leptos::prelude::*;

use super::{blocks::Refusal, button::Button, swap::Swap};
use crate::{
    app::text as t,
    platform::location,
    ui::{chunk::Fetch, context::catch_focus, reactive::effect},
};

/// Stands in for what is loading: first the wait, and then the failure with a way to try again.
#[component]
pub fn Pending(
    #[prop(into)] has_failed: Signal<bool>,
    #[prop(into)] on_retry: Callback<()>,
    #[prop(default = t::could_not_load)] failure: fn() -> String,
    /// For a part that the screen can do without: it waits silently, and fails in one row.
    #[prop(optional)]
    is_aside: bool,
) -> impl IntoView {
    let state = move || match (has_failed.get(), is_aside) {
        (false, true) => ().into_any(),
        (false, false) => view! {
            <p class="soft waiting" tabindex="-1" role="status" use:catch_focus>{t::loading()}</p>
        }
        .into_any(),
        (true, true) => view! {
            <div class="row setback">
                <Refusal message=failure() />
                <Button class="plain" on_press=on_retry>{t::load_again()}</Button>
            </div>
        }
        .into_any(),
        // A reload also mends the case that the host has a newer build by now.
        (true, false) => view! {
            <div class="card waited">
                <Refusal message=failure() />
                <Button class="go" on_press=on_retry use:catch_focus>{t::load_again()}</Button>
                <Button class="plain" on_press=location::reload>{t::reload()}</Button>
            </div>
        }
        .into_any(),
    };
    view! { <Swap view=state /> }
}

/// Fetches a missing chunk. Whoever asked for that then builds its view in the place of this one.
#[component]
pub fn Download(chunk: &'static dyn Fetch) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    effect(move || {
        if !has_failed.get() {
            chunk.fetch_then(Box::new(move |is_there| {
                if !is_there {
                    has_failed.try_set(true);
                }
            }));
        }
    });
    view! { <Pending has_failed on_retry=move || has_failed.set(false) /> }
}
