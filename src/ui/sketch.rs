//! The first paint: the app's own components, rendered to HTML by the build.

use leptos::prelude::*;

use super::{
    bulls::{NotesToggle, PadControls, Typing},
    components::Frame,
    context,
    screens::HomeScreen,
};
use crate::{
    app::{routes::Link, store::Store, text as t},
    engine::bulls::Length,
};

/// Each screen's HTML in the spoken language, under the name by which `public/sketch.js` picks it.
pub fn screens() -> [(&'static str, String); 4] {
    [
        ("home", render(|| view! { <HomeScreen /> })),
        ("nim", render(|| view! { <Frame class="game" title=t::app_name()><EmptyFelt /></Frame> })),
        (
            "bulls",
            render(|| view! { <Frame class="game" title=t::app_name()><EmptyRound /></Frame> }),
        ),
        ("other", render(|| view! { <Frame title=t::app_name()>{()}</Frame> })),
    ]
}

fn render<V: IntoView>(view: impl FnOnce() -> V) -> String {
    Owner::new().with(|| {
        context::provide(Store::new(None), Link::parse(""), String::new());
        view().to_html()
    })
}

/// The link's heaps are unknown until the app has read it.
#[component]
fn EmptyFelt() -> impl IntoView {
    view! {
        <div class="table">
            <p class="rule soft">{t::setting_the_table()}</p>
            <div class="felt"></div>
            <div class="dock">
                <div class="status"></div>
                <div class="go" aria-disabled="true"></div>
            </div>
        </div>
    }
}

#[component]
fn EmptyRound() -> impl IntoView {
    let typing = Typing::new(Length::default(), false, Callback::new(|_| Ok(())));
    view! {
        <div class="table guessing">
            <p class="rule row soft">{t::thinking_of_a_secret()}</p>
            <div class="scroller"></div>
            <div class="dock">
                <PadControls typing label=t::guess()>
                    <NotesToggle is_noting=RwSignal::new(false) />
                </PadControls>
            </div>
        </div>
    }
}
