//! Cards, messages and the other small parts that only show something.

use leptos::prelude::*;

use super::{
    swap::Swap,
    text::{Text, tone_class},
};
use crate::app::display::Status;

#[component]
pub fn Card(title: String, children: Children) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

/// A control with its title above it. The control names itself to screen readers.
#[component]
pub fn Titled(title: String, children: Children) -> impl IntoView {
    view! {
        <div class="titled">
            <span class="soft" aria-hidden="true">{title}</span>
            {children()}
        </div>
    }
}

#[component]
pub fn Refusal(message: String) -> impl IntoView {
    view! { <p class="refusal" role="alert" data-testid="error">{message}</p> }
}

/// A [`Refusal`] for as long as there is one, and otherwise the children.
#[component]
pub fn RefusalOf(
    #[prop(into)] message: Callback<(), Option<String>>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let message = Memo::new(move |_| message.run(()));
    let current = move || match (message.get(), &children) {
        (Some(message), _) => view! { <Refusal message /> }.into_any(),
        (None, Some(children)) => children(),
        (None, None) => ().into_any(),
    };
    view! { <Swap view=current /> }
}

#[component]
pub fn StatusLine(#[prop(into)] status: Callback<(), Status>) -> impl IntoView {
    let status = Memo::new(move |_| status.run(()));
    view! {
        <p>
            <b class=move || tone_class(status.read().tone).to_owned()>
                <Text value=move || status.get().title />
            </b>
            " "
            <Text class="soft" value=move || status.get().detail />
        </p>
    }
}
