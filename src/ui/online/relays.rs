//! Where relays come from, and agreeing to them.

use crate::app::{
    load_failure::LoadFailure,
    online::{Consent, RelayList},
};
use crate::platform::{files, loader};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Relays {
    records: Records,
    invited: StoredValue<String>,
    /// The site's `config.json`, if it has one. `None` while it loads.
    config: RwSignal<Option<Result<Option<String>, LoadFailure>>>,
}

impl Relays {
    /// `invited` are those that an invitation names.
    pub fn load(invited: &str) -> Self {
        let config = RwSignal::new(None);
        spawn_local(async move { _ = config.try_set(Some(read_config().await)) });
        Self { records: use_records(), invited: StoredValue::new(invited.to_owned()), config }
    }

    /// `None` while `config.json` loads, and if that fails with no other relay to go on with.
    pub fn list(self) -> Option<RelayList> {
        let (invited, config) = (self.invited.get_value(), self.config.get()?);
        let file = config.as_ref().ok().and_then(Option::as_deref);
        let list = self.records.follow(|store| RelayList::new(&invited, file, store));
        (config.is_ok() || !list.all.is_empty()).then_some(list)
    }

    pub fn has_some(self) -> bool {
        self.list().is_some_and(|list| !list.all.is_empty())
    }

    /// False while they load. Where that has failed, the screen that needs them explains it.
    pub fn may_have_some(self) -> bool {
        self.failure().is_some() || self.has_some()
    }

    /// All of them, once the player has agreed to all.
    pub fn agreed(self, consent: Consent) -> Option<Vec<String>> {
        let all = self.list()?.all;
        self.records.follow(|store| consent.covers(&all, store)).then_some(all)
    }

    /// Those that the player has still to agree to, each with whether only the invitation names it.
    pub fn to_agree(self, consent: Consent) -> Option<Vec<(String, bool)>> {
        let list = self.list()?;
        self.records.follow(|store| list.to_agree(consent, store))
    }

    /// As an invitation's link has them.
    pub fn written(self) -> String {
        self.list().map(|relays| relays.all.join(",")).unwrap_or_default()
    }

    pub fn failure(self) -> Option<LoadFailure> {
        self.config.get()?.err()
    }
}

async fn read_config() -> Result<Option<String>, LoadFailure> {
    match loader::config().await.map_err(LoadFailure::from) {
        Ok(file) => Ok(files::text_of(file).await),
        Err(failure) if failure.is_missing() => Ok(None),
        Err(failure) => Err(failure),
    }
}

/// The wait for the relays or the online client. Opening the screen again loads both again.
#[component]
pub fn Connecting(#[prop(into)] failure: Signal<Option<LoadFailure>>) -> impl IntoView {
    let navigator = use_navigator();
    view! { <Pending failure on_retry=move || navigator.reopen() /> }
}

/// Nothing, unless there is a failure that the screen can go on without.
#[component]
pub fn MinorFailure(#[prop(into)] failure: Signal<Option<LoadFailure>>) -> impl IntoView {
    let (navigator, failure) = (use_navigator(), Memo::new(move |_| failure.get()));
    view! {
        <ShowLet some=failure let:failure>
            <LoadFailed class="quiet" failure on_retry=move || navigator.reopen() />
        </ShowLet>
    }
}

#[component]
pub fn RelayFaults(relays: Relays) -> impl IntoView {
    view! {
        <Refusal text=move || relays.list()?.invitation_fault />
        <MinorFailure failure=move || relays.failure() />
    }
}

/// Says which relays and what becomes public, until the player has agreed to them all.
#[component]
pub fn ConsentCard(
    relays: Relays,
    consent: Consent,
    #[prop(optional)] button: NodeRef<html::Button>,
) -> impl IntoView {
    let item = |(relay, is_foreign): (String, bool)| {
        view! {
            <li>
                <b>{relay}</b>
                " "
                {is_foreign.then(|| view! { <span class="badge">{t::from_the_invitation()}</span> })}
            </li>
        }
    };
    let agree = move || {
        if let Some(list) = relays.list() {
            relays.records.change(|store| consent.agree(&list.all, store));
        }
    };
    view! {
        <IfSome value=move || relays.to_agree(consent) let:asked>
            <Card title=t::before_connecting()>
                <p>{t::relays_explained()}</p>
                <ul class="relays">{move || asked.get().into_iter().map(item).collect_view()}</ul>
                <p class="soft">{consent.what_becomes_public()}</p>
                <Button class="go" test_id="consent" inherits_focus=true node_ref=button on_press=agree>
                    {t::agree()}
                </Button>
            </Card>
        </IfSome>
    }
}
