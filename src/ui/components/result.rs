//! The parts of a result screen.

use leptos::{html, prelude::*};

use super::{blocks::Message, button::Button, flow::IfSome};
use crate::app::{display::Ending, onward::Offer, text as t};
use crate::platform::sound;
use crate::ui::{
    context::{use_navigator, use_records},
    focus::inherit_focus,
};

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
    /// The one thing to do next. It goes above the buttons, and takes the accent from them.
    #[prop(optional, into)]
    offer: Signal<Option<Offer>>,
    /// It has the offer's place while there is none.
    #[prop(optional, into)]
    above_buttons: ViewFn,
    children: Children,
) -> impl IntoView {
    let (records, navigator) = (use_records(), use_navigator());
    // An embedded board stays with what its author has set up.
    let offer = move || offer.get().filter(|_| !navigator.is_embedded());
    let take = move |offer: Offer| {
        records.with(|store| offer.take(store));
        navigator.replace(offer.route);
    };
    view! {
        <div class="docked">
            {children()}
            <div class="dock">
                <IfSome value=offer fallback=above_buttons let:offer>
                    <div class="row leading">
                        <Button class="go grow" test_id="offer" on_press=move || take(offer.get())>
                            {move || offer.get().label}
                        </Button>
                    </div>
                </IfSome>
                <div class="row">{buttons.run()}</div>
            </div>
        </div>
    }
}

/// The end of a lesson in either game.
#[component]
pub fn LessonFinished(moral: String, #[prop(optional)] worth: Option<String>) -> impl IntoView {
    let (navigator, Offer { label, route }) =
        (use_navigator(), use_records().with(Offer::after_lesson));
    let go_on = move || navigator.replace(route.clone());
    let buttons = move || {
        view! { <Button class="go grow" test_id="next" on_press=go_on>{label}</Button> }
    };
    view! {
        <Docked buttons>
            <div class="review">
                <Banner ending=Ending::Won title=t::lesson_finished() />
                <div class="card whole"><p>{moral}</p><Message class="soft" text=worth /></div>
            </div>
        </Docked>
    }
}
