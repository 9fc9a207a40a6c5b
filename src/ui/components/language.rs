//! Changing the language, whose wording has to be fetched first.

use leptos::{prelude::*, task::spawn_local};

use super::pending::Pending;
use crate::{
    app::base::choices::Lang,
    ui::{
        context::{Navigator, use_navigator},
        language,
    },
};

#[derive(Clone, Copy)]
pub struct LanguageChange {
    navigator: Navigator,
    wanted: StoredValue<Lang>,
    has_failed: RwSignal<bool>,
}

impl LanguageChange {
    pub fn new() -> Self {
        Self {
            navigator: use_navigator(),
            wanted: StoredValue::default(),
            has_failed: RwSignal::new(false),
        }
    }

    pub fn to(self, lang: Lang) {
        self.wanted.set_value(lang);
        self.has_failed.set(false);
        spawn_local(async move {
            let downloaded = language::download(lang).await;
            // The player may have chosen again meanwhile, or left the screen.
            if self.wanted.try_get_value() == Some(lang) {
                match downloaded {
                    Ok(()) => self.navigator.choose_lang(lang),
                    Err(_) => self.has_failed.set(true),
                }
            }
        });
    }
}

#[component]
pub fn LanguageFailure(change: LanguageChange) -> impl IntoView {
    let retry = move || change.to(change.wanted.get_value());
    view! { <Pending is_aside=true has_failed=change.has_failed on_retry=retry /> }
}
