//! Where relays come from, and agreeing to them.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{
        load_failure::LoadFailure,
        online::{Consent, RelayList},
        text as t,
    },
    platform::{files, loader},
    ui::{
        chunk::{failure_of, not_loaded, waiting},
        kit::{Node, button, card, el, p, refusal, span},
        shell::Shell,
    },
};

#[derive(Clone, Copy)]
pub struct Relays {
    shell: Shell,
    invited: StoredValue<String>,
    /// The site's `config.json`, if it has one. `None` while it loads.
    config: RwSignal<Option<Result<Option<String>, LoadFailure>>>,
}

impl Relays {
    pub fn load(shell: Shell, invited: &str) -> Self {
        let config = RwSignal::new(None);
        spawn_local(async move { _ = config.try_set(Some(read_config().await)) });
        Self { shell, invited: StoredValue::new(invited.to_owned()), config }
    }

    /// `None` while `config.json` loads, and if that fails with no other relay to go on with.
    pub fn list(self) -> Option<RelayList> {
        let (invited, config) = (self.invited.get_value(), self.config.get()?);
        let file = config.as_ref().ok().and_then(Option::as_deref);
        let list = self.shell.records(|store| RelayList::new(&invited, file, store));
        (config.is_ok() || !list.all.is_empty()).then_some(list)
    }

    /// All of them, once the player has agreed to all.
    pub fn agreed(self, consent: Consent) -> Option<Vec<String>> {
        let all = self.list()?.all;
        self.shell.records(|store| consent.covers(&all, store)).then_some(all)
    }

    /// As an invitation's link has them.
    pub fn written(self) -> String {
        self.list().map(|relays| relays.all.join(",")).unwrap_or_default()
    }

    /// False while they load. Where that has failed, the screen that needs them explains it.
    pub fn may_have_some(self) -> bool {
        self.failure().is_some() || self.list().is_some_and(|list| !list.all.is_empty())
    }

    pub fn faults(self) -> Vec<Node> {
        let faults = self.list().into_iter().flat_map(|list| list.invitation_fault).map(refusal);
        faults.chain(self.failure().map(|failure| self.failed("quiet", failure))).collect()
    }

    pub fn failure(self) -> Option<LoadFailure> {
        self.config.get()?.err()
    }

    /// For as long as there is no [`list`](Self::list), or no client.
    pub fn stand_in(self, client_failure: Option<LoadFailure>) -> Node {
        client_failure
            .or_else(|| self.failure())
            .map_or_else(waiting, |failure| self.failed("go", failure))
    }

    /// Opening the screen again loads `config.json` and the client again.
    pub fn failed(self, class: &str, failure: LoadFailure) -> Node {
        not_loaded(class, t::could_not_load(), failure, move || self.shell.show_again())
    }

    /// Says which relays and what becomes public, until the player has agreed to them all.
    pub fn consent(self, consent: Consent) -> Option<Node> {
        let (shell, relays) = (self.shell, self.list()?);
        let asked = shell.records(|store| relays.to_agree(consent, store))?;
        let items = asked.into_iter().map(|(relay, is_foreign)| {
            el("li", "")
                .child(el("b", "").child(relay))
                .child(" ")
                .child(is_foreign.then(|| span("badge", t::from_the_invitation())))
        });
        let list = el("ul", "relays").children(items);
        let agree = button("go", t::agree(), move || {
            shell.store(|store| consent.agree(&relays.all, store));
            shell.records_changed();
        });
        Some(
            card(t::before_connecting())
                .child(p("", t::relays_explained()))
                .child(list)
                .child(p("soft", consent.what_becomes_public()))
                .child(agree.test_id("consent")),
        )
    }
}

async fn read_config() -> Result<Option<String>, LoadFailure> {
    match loader::config().await.map_err(failure_of) {
        Ok(file) => Ok(files::text_of(file).await),
        Err(failure) if failure.is_missing() => Ok(None),
        Err(failure) => Err(failure),
    }
}
