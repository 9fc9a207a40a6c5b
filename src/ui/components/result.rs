//! The parts that every result screen has.

use leptos::prelude::*;

use super::{button::Button, pending::Download};
use crate::{
    app::{display::Ending, text as t},
    ui::{chunk::Fetch, context::catch_focus},
};

/// A screen that scrolls, under buttons that stay.
#[component]
pub fn ResultLayout(#[prop(into)] buttons: ViewFnOnce, children: Children) -> impl IntoView {
    view! {
        <div class="aftermath">
            <div class="review">{children()}</div>
            <div class="dock">{buttons.run()}</div>
        </div>
    }
}

#[component]
pub fn Banner(
    ending: Ending,
    title: String,
    /// A win always is.
    #[prop(optional)]
    is_cheered: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <section
            id="result"
            class=if is_cheered || ending == Ending::Won { "result cheer" } else { "result" }
            tabindex="-1"
            data-testid="result"
            data-outcome=ending.name()
            use:catch_focus
        >
            <h2>{title}</h2>
            {children.map(|children| children())}
        </section>
    }
}

/// How a round ended and the way to another, for as long as its review is not loaded.
#[component]
pub fn BareResult(
    chunk: &'static dyn Fetch,
    title: Option<String>,
    is_repeatable: bool,
    #[prop(into)] on_restart: Callback<()>,
) -> impl IntoView {
    let again = is_repeatable.then(|| {
        view! {
            <Button class="plain late" ignores_double_tap=true on_press=on_restart>{t::play_again()}</Button>
        }
    });
    view! {
        <div class="stack">
            {title.map(|title| view! { <div class="result"><h2>{title}</h2></div> })}
            <Download chunk />
            {again}
        </div>
    }
}
