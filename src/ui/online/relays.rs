//! The relays of a visit, and agreeing to them.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{
        base::choices::Page,
        online::{Consent, RelayList},
        routes::Route,
        text as t,
    },
    platform::files,
    ui::{
        components::{Card, Link, Refusal, Swap},
        context::{catch_focus, use_records},
    },
};

/// `None` while `config.json` loads.
pub type Relays = Memo<Option<RelayList>>;

pub fn load_relays(invited: String) -> Relays {
    let (records, config) = (use_records(), RwSignal::new(None));
    spawn_local(async move { _ = config.try_set(Some(files::fetch("config.json").await)) });
    Memo::new(move |_| {
        let config = config.get()?;
        Some(records.follow(|store| RelayList::new(&invited, config.as_deref(), store)))
    })
}

#[component]
pub fn RelayFaults(relays: Relays) -> impl IntoView {
    let faults = move || {
        let faults = relays.get().map(|relays| relays.faults).unwrap_or_default();
        faults.into_iter().map(|message| view! { <Refusal message /> }).collect_view()
    };
    view! { <Swap view=faults /> }
}

/// Says which relays and what becomes public, until the player has agreed to them all.
#[component]
pub fn ConsentCard(
    relays: Relays,
    consent: Consent,
    #[prop(optional)] button: NodeRef<leptos::html::Button>,
) -> impl IntoView {
    let records = use_records();
    let asked = Memo::new(move |_| {
        let relays = relays.get()?;
        records.follow(|store| relays.to_agree(consent, store))
    });
    let agree = move || {
        let all = relays.get().map(|relays| relays.all).unwrap_or_default();
        records.change(|store| consent.agree(&all, store));
    };
    let item = |(relay, is_foreign): (String, bool)| {
        let badge =
            is_foreign.then(|| view! { <span class="badge">{t::from_the_invitation()}</span> });
        view! { <li><b translate="no">{relay}</b> " " {badge}</li> }
    };
    let card = move || {
        asked.get().map(|asked| {
            view! {
                <Card title=t::before_connecting()>
                    <p>{t::relays_explained()}</p>
                    <ul class="relays">{asked.into_iter().map(item).collect_view()}</ul>
                    <p class="soft">{consent.what_becomes_public()}</p>
                    <button type="button" class="go" data-testid="consent" node_ref=button on:click=move |_| agree() use:catch_focus>
                        {t::agree()}
                    </button>
                </Card>
            }
        })
    };
    view! { <Swap view=card /> }
}

#[component]
pub fn NoRelay(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Card title=t::no_relay_title()>
            <p>{t::no_relay()}</p>
            <Link class="plain" to=Route::Page(Page::Settings)>{t::add_a_relay()}</Link>
            {children.map(|children| children())}
        </Card>
    }
}
