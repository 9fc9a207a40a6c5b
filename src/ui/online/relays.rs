//! Where relays come from, and agreeing to them.

use leptos::{prelude::*, task::spawn_local};

use super::settings::own_relays;
use crate::{
    app::{
        choices::Page,
        link::Route,
        online::{ConfigError, Purpose, read_config, read_relays},
    },
    platform::files,
    ui::{
        kit::{Node, button, card, el, p, refusal, span},
        shell::Shell,
        text as t,
    },
};

type Listed = Result<Vec<String>, String>;

/// The relays of the invitation, the player and the site. A faulty list is left out and explained.
#[derive(Clone, Copy)]
pub struct Relays {
    shell: Shell,
    invited: StoredValue<Listed>,
    /// `None` while `config.json` loads.
    site: RwSignal<Option<Listed>>,
}

impl Relays {
    pub fn load(shell: Shell, invited: &str) -> Self {
        let site = RwSignal::new(None);
        spawn_local(async move {
            let listed =
                files::fetch("config.json").await.map_or(Ok(Vec::new()), |file| read_config(&file));
            site.set(Some(listed.map_err(|error| {
                t::bad_config(match error {
                    ConfigError::NotJson(line) => t::config_not_json(line),
                    ConfigError::NoList => t::config_no_list(),
                    ConfigError::NotARelay(item) => t::not_a_relay(item),
                })
            })));
        });
        let invited =
            read_relays(invited).map_err(|item| t::bad_invited_relay(t::not_a_relay(item)));
        Self { shell, invited: StoredValue::new(invited), site }
    }

    pub fn list(self) -> Option<Vec<String>> {
        let lists = [self.invited.get_value(), own_relays(self.shell), self.site.get()?];
        read_relays(&lists.into_iter().flatten().flatten().collect::<Vec<_>>().join(",")).ok()
    }

    pub fn faults(self) -> Vec<Node> {
        [Some(self.invited.get_value()), self.site.get()]
            .into_iter()
            .flatten()
            .filter_map(Result::err)
            .map(refusal)
            .collect()
    }

    /// Says which relays and what becomes public, until the player has agreed to them all.
    pub fn consent(self, purpose: Purpose) -> Option<Node> {
        let (shell, relays) = (self.shell, self.list().filter(|relays| !relays.is_empty())?);
        let agreed = shell.records(|store| purpose.agreed(store));
        relays.iter().find(|relay| !agreed.contains(relay))?;
        let invited = self.invited.get_value().unwrap_or_default();
        let items = relays.iter().map(|relay| {
            let is_foreign = invited.contains(relay) && !agreed.contains(relay);
            el("li", "")
                .child(el("b", "").child(relay.as_str()))
                .child(" ")
                .child(is_foreign.then(|| span("badge", t::from_the_invitation())))
        });
        let list = el("ul", "relays").children(items);
        let public =
            if purpose == Purpose::Play { t::public_in_play() } else { t::public_in_comparison() };
        let agree = button("go", t::agree(), move || {
            shell.store(|store| purpose.agree(&relays, store));
            shell.records_changed();
        });
        Some(
            card(t::before_connecting())
                .child(p("", t::relays_explained()))
                .child(list)
                .child(p("soft", public))
                .child(agree.test_id("consent")),
        )
    }
}

/// For when there is none.
pub fn missing(shell: Shell) -> Node {
    let add = shell.link("plain", t::add_a_relay(), Route::Page(Page::Settings));
    card(t::no_relay_title()).child(p("", t::no_relay())).child(add)
}
