//! The parts of a result screen.

use leptos::{html, prelude::*};

use super::button::Button;
use crate::app::{display::Ending, home::Offer, text as t};
use crate::platform::sound;
use crate::ui::{context::use_navigator, focus::inherit_focus};

/// The head of a result.
#[component]
pub fn Banner(
    ending: Ending,
    title: String,
    /// With a sound and a small animation. A win is, unless this says otherwise.
    #[prop(optional)]
    is_cheered: Option<bool>,
    /// In Bulls and Cows, for tests and for other pages.
    #[prop(optional)]
    secret: Option<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let banner = NodeRef::<html::Section>::new();
    let is_cheered = is_cheered.unwrap_or(ending == Ending::Won);
    inherit_focus(banner);
    if is_cheered {
        sound::cheer();
    }
    view! {
        <section
            class="result"
            class:cheer=is_cheered
            id="result"
            tabindex="-1"
            data-testid="result"
            data-outcome=ending.name()
            data-secret=secret
            node_ref=banner
        >
            <h2>{title}</h2>
            {children.map(|children| children())}
        </section>
    }
}

/// Content that scrolls, above a row of buttons that stays in view.
#[component]
pub fn Docked(
    #[prop(into)] buttons: ViewFnOnce,
    #[prop(optional, into)] above_buttons: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="docked">
            {children()}
            <div class="dock">{above_buttons.run()}<div class="row">{buttons.run()}</div></div>
        </div>
    }
}

/// The end of a lesson in either game.
#[component]
pub fn LessonFinished(moral: String, next: Offer) -> impl IntoView {
    let (navigator, Offer { label, route }) = (use_navigator(), next);
    let go_on = move || navigator.replace(route.clone());
    let buttons = move || {
        view! { <Button class="go grow" test_id="next" on_press=go_on>{label}</Button> }
    };
    view! {
        <Docked buttons>
            <div class="review">
                <Banner ending=Ending::Won title=t::lesson_finished() />
                <p class="card whole">{moral}</p>
            </div>
        </Docked>
    }
}
