//! What stands in for anything that is still loading, or has failed to.

use leptos::{html, prelude::*};

use super::{blocks::Refusal, button::Button};
use crate::app::{load_failure::LoadFailure, text as t};
use crate::platform::location;
use crate::ui::{context::use_records, focus::inherit_focus};

#[component]
pub fn Waiting() -> impl IntoView {
    let text = NodeRef::<html::P>::new();
    inherit_focus(text);
    view! { <p class="soft waiting" tabindex="-1" role="status" node_ref=text>{t::loading()}</p> }
}

/// Says what is lost and why, and offers another try. A reload also mends the case that the host has
/// a newer build by now.
#[component]
pub fn LoadFailed(
    failure: LoadFailure,
    #[prop(into)] on_retry: Callback<()>,
    #[prop(default = t::could_not_load())] loss: String,
    /// Of the button for another try.
    #[prop(default = "go")]
    class: &'static str,
) -> impl IntoView {
    let explanation = failure.explain(&loss);
    view! {
        <div class="card waited">
            <Refusal text=explanation />
            <p class="soft">{failure.detail}</p>
            <div class="row">
                <Button class on_press=on_retry inherits_focus=true>{t::load_again()}</Button>
                <Button class="quiet" on_press=location::reload>{t::reload()}</Button>
            </div>
        </div>
    }
}

/// [`Waiting`], or [`LoadFailed`] while there is a failure.
#[component]
pub fn Pending(
    #[prop(into)] failure: Signal<Option<LoadFailure>>,
    #[prop(into)] on_retry: Callback<()>,
    #[prop(default = "go")] class: &'static str,
) -> impl IntoView {
    let failure = Memo::new(move |_| failure.get());
    view! {
        <ShowLet some=failure fallback=Waiting let:failure>
            <LoadFailed failure on_retry class />
        </ShowLet>
    }
}

/// Has its children wait until all of the device's results are read.
#[component]
pub fn WithResults(
    #[prop(default = Waiting.into(), into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let are_read = use_records().await_results();
    view! { <Show when=move || are_read.get() fallback>{children()}</Show> }
}
