//! Where relays come from, and agreeing to them.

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
        kit::{Node, button, card, el, p, refusal, span},
        shell::Shell,
    },
};

#[derive(Clone, Copy)]
pub struct Relays {
    shell: Shell,
    invited: StoredValue<String>,
    /// The site's `config.json`, if it has one. `None` while it loads.
    config: RwSignal<Option<Option<String>>>,
}

impl Relays {
    pub fn load(shell: Shell, invited: &str) -> Self {
        let config = RwSignal::new(None);
        spawn_local(async move { _ = config.try_set(Some(files::fetch("config.json").await)) });
        Self { shell, invited: StoredValue::new(invited.to_owned()), config }
    }

    pub fn list(self) -> Option<RelayList> {
        let (invited, config) = (self.invited.get_value(), self.config.get()?);
        Some(self.shell.records(|store| RelayList::new(&invited, config.as_deref(), store)))
    }

    pub fn faults(self) -> Vec<Node> {
        self.list().into_iter().flat_map(|list| list.faults).map(refusal).collect()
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

/// For when there is none.
pub fn missing(shell: Shell) -> Node {
    let add = shell.link("plain", t::add_a_relay(), Route::Page(Page::Settings));
    card(t::no_relay_title()).child(p("", t::no_relay())).child(add)
}
