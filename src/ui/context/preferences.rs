//! The language and the theme. A link may ask for either, until the player makes their own choice.

use std::cell::RefCell;

use js_sys::Error;
use leptos::{prelude::*, task::spawn_local};

use super::{
    navigator::{Navigator, use_navigator},
    records::{Records, use_records},
};
use crate::app::{
    base::choices::{Choice, Lang, Theme},
    load_failure::LoadFailure,
    routes::Appearance,
    store::Store,
    text::{self as t, Catalogue},
};
use crate::platform::{document, intl::BrowserConventions, loader, location};

thread_local! {
    static DOWNLOADED: RefCell<Vec<Catalogue>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy)]
pub struct Preferences {
    /// Why the language that the player wants is not spoken.
    pub language_failure: RwSignal<Option<LoadFailure>>,
    /// The language that the player has chosen on this screen, while it is downloaded.
    chosen: StoredValue<Option<Lang>>,
    records: Records,
    navigator: Navigator,
}

pub fn use_preferences() -> Preferences {
    expect_context()
}

/// The link's, or else the player's choice, or else the browser's.
pub fn wanted_language(appearance: Appearance, store: &mut Store) -> Lang {
    let chosen = appearance.lang.or_else(|| store.choice());
    chosen.unwrap_or_else(|| Lang::preferred(&document::languages()))
}

/// It is not spoken before the next screen, so that no screen has two languages.
pub async fn download_language(lang: Lang) -> Result<(), Error> {
    let json = loader::wording(lang.name()).await?;
    if catalogue(lang).is_none()
        && let Ok(messages) = serde_json::from_str(&json)
    {
        let conventions = Box::new(BrowserConventions::of(lang.name()));
        DOWNLOADED.with_borrow_mut(|all| all.push(Catalogue::new(lang, messages, conventions)));
    }
    Ok(())
}

/// `None` unless it is downloaded.
pub fn catalogue(lang: Lang) -> Option<Catalogue> {
    DOWNLOADED.with_borrow(|all| all.iter().find(|catalogue| catalogue.lang == lang).cloned())
}

impl Preferences {
    pub(super) fn new() -> Self {
        let (language_failure, chosen) = Default::default();
        Self { language_failure, chosen, records: use_records(), navigator: use_navigator() }
    }

    fn language(self) -> Lang {
        let asked = self.navigator.appearance();
        self.records.with(|store| wanted_language(asked, store))
    }

    pub fn theme(self) -> Theme {
        let asked = self.navigator.appearance().theme;
        asked.or_else(|| self.records.with(Store::choice)).unwrap_or_default()
    }

    /// Sets the document's language and theme for the screen that is about to be built.
    pub fn apply(self) {
        let lang = self.language();
        if lang != t::spoken()
            && let Some(catalogue) = catalogue(lang)
        {
            catalogue.speak();
        }
        document::set_root_attribute("lang", t::spoken().name());
        // `public/guest.js` sets the theme once the page around the board has switched its own.
        if document::find("[data-follows-page]").is_none() {
            document::set_root_attribute("data-theme", self.theme().name());
        }
        if self.navigator.screens_opened().get_untracked() > 0 {
            self.chosen.set_value(None);
            // The old screen's readers have gone, and the new one's are still to come.
            self.language_failure.update_untracked(|failure| *failure = None);
        }
    }

    /// Another tab may choose a language, which the next screen then speaks.
    pub fn follow_saved_language(self) {
        Effect::new(move || {
            self.records.follow(|_| ());
            spawn_local(self.download_saved_language());
        });
    }

    pub async fn download_saved_language(self) {
        let lang = self.language();
        if lang != t::spoken() {
            _ = download_language(lang).await;
        }
    }

    pub fn choose_language(self, lang: Lang) {
        self.chosen.set_value(Some(lang));
        self.language_failure.set(None);
        spawn_local(async move {
            let download = download_language(lang).await;
            // The player may have chosen again meanwhile, or left the screen.
            if self.chosen.get_value() != Some(lang) {
                return;
            }
            if let Err(error) = download {
                return self.language_failure.set(Some(error.into()));
            }
            self.records.with(|store| store.choose(lang));
            self.navigator.change_appearance(|appearance| appearance.lang = None);
        });
    }

    /// Where the language has failed at the start, it is the whole page that tries again.
    pub fn retry_language(self) {
        self.chosen.get_value().map_or_else(location::reload, |lang| self.choose_language(lang));
    }

    pub fn choose_theme(self, theme: Theme) {
        self.records.choose(theme);
        self.navigator.change_appearance(|appearance| appearance.theme = None);
    }
}
