//! How a round of Bulls and Cows compares with other players' rounds.

use leptos::prelude::*;

use super::{
    client::OnlineClient,
    relays::{ConsentCard, NoRelay, RelayFaults, load_relays},
};
use crate::{
    app::{
        bulls::BullsSetup,
        online::{Comparison, Consent, compare_command},
        routes::Route,
        text as t,
    },
    engine::bulls::Length,
    online::api::Command,
    ui::{
        components::{Card, Frame, Histogram, Link, Swap},
        context::{catch_focus, use_records},
        reactive::effect,
    },
};

/// Where a player agrees to the comparison.
#[component]
pub fn CompareScreen() -> impl IntoView {
    let (records, relays) = (use_records(), load_relays(String::new()));
    let is_on = move || {
        relays.get().is_some_and(|relays| {
            records.follow(|store| Consent::Compare.covers(&relays.all, store))
        })
    };
    let round = move || {
        Route::Bulls(BullsSetup::standard(records.with(|store| store.choice()).unwrap_or_default()))
    };
    view! {
        <Frame class="narrow" title=t::compare()>
            <div class="stack">
                <p>{t::comparison_explained()}</p>
                <RelayFaults relays />
                <Show when=move || relays.get().is_some_and(|relays| relays.all.is_empty())>
                    <NoRelay />
                </Show>
                <ConsentCard relays consent=Consent::Compare />
                <Show when=is_on>
                    <div class="card">
                        <p class="good">{t::comparison_is_on()}</p>
                        <Link class="go" to=round() use:catch_focus>{t::lets_go()}</Link>
                    </div>
                </Show>
            </div>
        </Frame>
    }
}

/// Publishes the player's results and fetches the others'. Empty while there is nothing to compare.
#[component]
pub fn ComparisonCard(length: Length, guesses: u32) -> impl IntoView {
    let (records, relays, client) =
        (use_records(), load_relays(String::new()), OnlineClient::start());
    effect(move || {
        let agreed =
            relays.get().map(|relays| records.with(|store| relays.agreed(Consent::Compare, store)));
        if let Some(agreed) = agreed.filter(|agreed| !agreed.is_empty()) {
            client.send(&Command::Relays(agreed));
            client.send(&records.with(|store| compare_command(store.results(), length)));
        }
    });
    let card = move || {
        let Comparison { standing, bars, source } =
            Comparison::new(&client.others.get()?, guesses)?;
        Some(view! {
            <Card title=t::other_players() attr:data-testid="comparison">
                <p>{standing}</p>
                <Histogram bars />
                <p class="soft">{source}</p>
            </Card>
        })
    };
    view! { <Swap view=card /> }
}
