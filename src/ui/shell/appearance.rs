//! The language and the theme.

use leptos::{prelude::*, task::spawn_local};

use super::{Retry, Shared};
use crate::{
    app::{
        base::choices::{Lang, Theme},
        routes::Appearance,
        store::Store,
        text as t,
    },
    ui::{
        chunk::{failure_of, not_loaded},
        kit::{Node, watch},
        language,
    },
};

impl Shared {
    pub(super) fn lang(&self) -> Lang {
        let asked = self.state().link.appearance;
        self.store(|store| language::wanted(asked, store))
    }

    /// Another tab may choose a language, which the next screen then speaks.
    pub(super) fn follow_saved_lang(&'static self) {
        watch(move || {
            self.records.track();
            spawn_local(self.fetch_saved_lang());
        });
    }

    /// So that the next screen can speak it.
    pub async fn fetch_saved_lang(&self) {
        let lang = self.lang();
        if lang != t::spoken() {
            _ = language::download(lang).await;
        }
    }

    pub fn choose_lang(&'static self, lang: Lang) {
        self.state().wanted_lang = Some(lang);
        self.state().lang_failure = None;
        self.notices.notify();
        spawn_local(async move {
            let failure = language::download(lang).await.err().map(failure_of);
            // The player may have chosen again meanwhile, or left the screen.
            if self.state().wanted_lang != Some(lang) {
                return;
            }
            if failure.is_none() {
                self.store(|store| store.choose(lang));
                self.drop_from_link(|appearance| appearance.lang = None);
            } else {
                self.state().lang_failure =
                    failure.map(|failure| (failure, Self::choose_lang_again as Retry));
                self.notices.notify();
            }
        });
    }

    fn choose_lang_again(&'static self) {
        let wanted = self.state().wanted_lang;
        wanted.into_iter().for_each(|lang| self.choose_lang(lang));
    }

    pub fn lang_failure(&'static self) -> Option<Node> {
        self.notices.track();
        let (failure, retry) = self.state().lang_failure.clone()?;
        Some(not_loaded("quiet", t::could_not_load(), failure, move || retry(self)))
    }

    pub fn appearance(&self) -> Appearance {
        self.state().link.appearance
    }

    pub fn theme(&self) -> Theme {
        let asked = self.state().link.appearance.theme;
        asked.or_else(|| self.store(Store::choice)).unwrap_or_default()
    }

    pub fn choose_theme(&self, theme: Theme) {
        self.choose(theme);
        self.drop_from_link(|appearance| appearance.theme = None);
    }

    /// The player's own choice ends the link's say.
    fn drop_from_link(&self, change: fn(&mut Appearance)) {
        change(&mut self.state().link.appearance);
        let route = self.state().link.route.clone();
        self.replace(route.unwrap_or_default());
    }
}
