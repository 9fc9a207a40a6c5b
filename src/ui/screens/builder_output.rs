//! What the builder gives: a board's link, its QR code and its snippets.

use leptos::prelude::*;

use crate::{
    app::{builder::Draft, display::Share, text as t},
    ui::{
        components::{Card, QrCode, Selectable, ShareButton},
        context::use_navigator,
    },
};

#[component]
pub fn Output(draft: Draft) -> impl IntoView {
    let Ok(query) = draft.query() else {
        return view! { <p class="soft">{t::mend_the_set_up()}</p> }.into_any();
    };
    let navigator = use_navigator();
    let (app, link, title) = (navigator.address(""), navigator.address(&query), draft.title());
    view! {
        <Card title=t::pass_it_on()>
            <Copyable name=t::link() text=link.clone() attr:data-testid="link" />
            <details>
                <summary>{t::show_qr()}</summary>
                <QrCode link />
            </details>
            <Copyable name=t::snippet() text=Draft::element(&app, &query, &title) attr:data-testid="snippet" />
            <Copyable name=t::iframe() text=Draft::iframe(&app, &query, &title) attr:data-testid="iframe" />
        </Card>
    }
    .into_any()
}

#[component]
fn Copyable(name: String, text: String) -> impl IntoView {
    let share = Share { label: t::copy(), text: text.clone() };
    view! {
        <div class="titled">
            <div class="row">
                <h3 class="grow">{name}</h3>
                <ShareButton class="quiet" share only_copies=true />
            </div>
            <Selectable text />
        </div>
    }
}
