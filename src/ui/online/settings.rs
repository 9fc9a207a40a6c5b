//! The settings for online play.

use super::{
    client::OnlineClient,
    relays::{MinorFailure, Relays},
};
use crate::app::online::{Consent, OWN_RELAYS, own_relays, relay_words};
use crate::online::api::Command;
use crate::platform::loader;
use crate::ui::prelude::*;

/// The player's own relays, a test of each relay, and the way to take an agreement back.
#[component]
pub fn RelaySettings() -> impl IntoView {
    let (records, relays, tested) = (use_records(), Relays::load(""), RwSignal::new(None));
    let row = move |url: String| {
        let (name, test) = (url.clone(), move || tested.set(Some(url.clone())));
        view! {
            <li class="row">
                <b class="grow">{name}</b>
                <Button class="plain" test_id="test-relay" on_press=test>{t::test_this_relay()}</Button>
            </li>
        }
    };
    let withdraw_button = move |consent: Consent, label: fn() -> String| {
        view! {
            <Show when=move || records.follow(|store| consent.is_agreed_at_all(store))>
                <Button class="plain" on_press=move || records.change(|store| consent.withdraw(store))>
                    {label()}
                </Button>
            </Show>
        }
    };
    view! {
        <Card title=t::relays()>
            <p class="soft">{t::own_relays_help()}</p>
            <SettingField key=OWN_RELAYS title=t::own_relays() />
            <Refusal text=move || relays.list()?.site_fault />
            <Show when=move || relays.has_some()>
                <ul class="relays stack">
                    <For
                        each=move || relays.list().map(|list| list.all).unwrap_or_default()
                        key=String::clone
                        children=row
                    />
                </ul>
                <p class="soft">{t::relay_test_help()}</p>
            </Show>
            // Each tap starts the test again, even for the same relay.
            <Keyed by=tested let:url>{url.map(|url| view! { <RelayTest url /> })}</Keyed>
            <Refusal text=move || records.follow(own_relays).err() />
            {withdraw_button(Consent::Play, t::withdraw_play)}
            {withdraw_button(Consent::Compare, t::withdraw_compare)}
        </Card>
    }
}

#[component]
fn RelayTest(url: String) -> impl IntoView {
    let client = OnlineClient::start();
    client.send(&Command::TestRelay { url: url.clone(), site_lead: loader::site_lead() as i64 });
    view! {
        <div class="titled">
            <h3 class="relays">{url}</h3>
            <div class="stack" data-testid="relay-test">
                <MinorFailure failure=client.failure />
                <IfSome value=move || client.test.get() let:test>
                    <ul class="findings-of-test">
                        <Indexed each=move || relay_words::findings(&test.read()) let:status>
                            <li><StatusLine status /></li>
                        </Indexed>
                    </ul>
                    <StatusLine status=move || relay_words::verdict(&test.read()) role="status" test_id="verdict" />
                </IfSome>
            </div>
        </div>
    }
}
