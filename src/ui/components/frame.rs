//! What surrounds every screen: its heading, the way back, and notices about storage.

use leptos::prelude::*;
use web_sys::Element;

use super::{link::Link, swap::Swap};
use crate::{
    app::{refusals::explain_storage, routes::Route, text as t},
    platform::document,
    ui::{
        context::{Arrival, use_focus, use_navigator, use_records},
        reactive::{effect, once_drawn},
    },
};

/// A screen below the start screen.
#[component]
pub fn Frame(
    #[prop(optional)] class: &'static str,
    title: String,
    /// They go beside the title.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    let has_way_back = !use_navigator().is_embedded();
    view! { <Screen class tab_title=t::page_title(&title) title has_way_back tools children /> }
}

#[component]
pub fn Screen(
    class: &'static str,
    title: String,
    tab_title: String,
    #[prop(optional)] has_way_back: bool,
    #[prop(into)] tools: ViewFn,
    children: Children,
) -> impl IntoView {
    let (navigator, records, focus) = (use_navigator(), use_records(), use_focus());
    focus.has_entered.set_value(false);
    effect(move || document::set_title(&tab_title));
    let way_back = has_way_back
        .then(|| view! { <Link class="back" to=Route::Home attr:aria-label=t::to_start() /> });
    let notice = move || {
        let message = explain_storage(records.problem()?);
        Some(view! { <p class="notice" data-testid="notice">{message}</p> })
    };
    let way_out = navigator.is_embedded().then(|| {
        view! {
            <footer>
                <a href=navigator.href_of_whole_app() target="_blank" rel="noopener" data-testid="full-game">
                    {t::play_on_knobel()}
                </a>
            </footer>
        }
    });
    view! {
        <div class=["screen ", class].concat()>
            <header class="bar">
                {way_back}
                <h1 tabindex="-1" use:start_here>{title}</h1>
                <div class="tools">{tools.run()}</div>
            </header>
            <main on:focusin=move |_| focus.has_entered.set_value(true)>
                <div class="notices" role="status">
                    <Swap view=notice />
                </div>
                {children()}
            </main>
            {way_out}
        </div>
    }
}

/// A directive: after a navigation the screen starts at its heading.
fn start_here(heading: Element) {
    if use_navigator().arrival() == Arrival::Navigation {
        once_drawn(move || {
            if document::is_focus_lost() {
                document::focus(&heading);
            }
            document::scroll_to_top();
        });
    }
}
