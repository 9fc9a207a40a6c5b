//! How a finished round of Bulls and Cows compares with other players' rounds.

use super::{
    client::OnlineClient,
    relays::{MinorFailure, Relays},
};
use crate::app::online::{Comparison, Consent, compare_command};
use crate::engine::bulls::Length;
use crate::ui::prelude::*;

/// The comparison if the player has agreed to it, and otherwise the way there.
#[component]
pub fn OtherPlayers(length: Length, guesses: u32) -> impl IntoView {
    match use_records().with(|store| Consent::Compare.is_agreed_at_all(store)) {
        true => Either::Left(view! { <ComparisonCard length guesses /> }),
        false => Either::Right(
            view! { <Link class="quiet" to=Route::Page(Page::Compare)>{t::compare()}</Link> },
        ),
    }
}

/// Publishes the player's results and fetches the others'. It is empty while there is nothing to compare.
#[component]
fn ComparisonCard(length: Length, guesses: u32) -> impl IntoView {
    let (records, relays, client) = (use_records(), Relays::load(""), OnlineClient::start());
    let agreed = Memo::new(move |_| {
        relays.list().map(|list| records.with(|store| list.agreed(Consent::Compare, store)))
    });
    Effect::new(move || {
        if let Some(relays) = agreed.get().filter(|relays| !relays.is_empty()) {
            client.use_relays(relays);
            client.send(&records.with(|store| compare_command(store.results(), length)));
        }
    });
    let card = |Comparison { standing, bars, source }| {
        view! {
            <Card title=t::other_players() test_id="comparison">
                <p>{standing}</p>
                <Histogram bars />
                <p class="soft">{source}</p>
            </Card>
        }
    };
    view! {
        <MinorFailure
            failure=move || client.failure.get().or(relays.failure()).filter(|_| client.others.read().is_none())
        />
        <ShowLet some=move || Comparison::new(&client.others.get()?, guesses) children=card />
    }
}
