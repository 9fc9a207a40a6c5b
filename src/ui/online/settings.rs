//! The settings for online play.

use leptos::prelude::*;

use crate::{
    app::{
        online::{Consent, OWN_RELAYS, own_relays},
        text as t,
    },
    ui::{
        components::{Button, Card, Field, RefusalOf},
        context::use_records,
    },
};

/// The player's own relays, and the way to take an agreement back.
#[component]
pub fn RelaySettings() -> impl IntoView {
    let records = use_records();
    view! {
        <Card title=t::relays()>
            <p class="soft">{t::own_relays_help()}</p>
            <Field
                id=OWN_RELAYS
                title=t::own_relays()
                value=records.with(|store| store.text_setting(OWN_RELAYS)).unwrap_or_default()
                on_input=move |text: String| records.change(|store| store.set_setting(OWN_RELAYS, &text))
            />
            <RefusalOf message=move || records.follow(own_relays).err() />
            <Withdraw consent=Consent::Play label=t::withdraw_play />
            <Withdraw consent=Consent::Compare label=t::withdraw_compare />
        </Card>
    }
}

#[component]
fn Withdraw(consent: Consent, label: fn() -> String) -> impl IntoView {
    let records = use_records();
    view! {
        <Show when=move || records.follow(|store| consent.is_agreed_at_all(store))>
            <Button class="plain" on_press=move || records.change(|store| consent.withdraw(store))>{label()}</Button>
        </Show>
    }
}
