//! Which language the app speaks, and fetching its wording.

use std::cell::RefCell;

use js_sys::Error;

use crate::{
    app::{
        base::choices::{Choice, Lang},
        routes::Appearance,
        store::Store,
        text::Catalogue,
    },
    platform::{document, loader, plural},
};

thread_local! {
    /// It waits here for the next screen, so that no screen has two languages.
    static DOWNLOADED: RefCell<Option<Catalogue>> = const { RefCell::new(None) };
}

/// The link's, or else the player's choice, or else the browser's.
pub fn wanted(appearance: Appearance, store: &mut Store) -> Lang {
    let chosen = appearance.lang.or_else(|| store.choice());
    chosen.unwrap_or_else(|| Lang::preferred(&document::languages()))
}

pub async fn download(lang: Lang) -> Result<(), Error> {
    let file = loader::wording(lang.name()).await?;
    let catalogue = Catalogue::read(lang, &file, Box::new(plural::rules(lang.name())));
    DOWNLOADED.set(Some(catalogue.ok_or_else(|| Error::new("the wording is damaged"))?));
    Ok(())
}

pub fn speak_if_downloaded(lang: Lang) {
    let is_due = |catalogue: &mut Catalogue| catalogue.lang == lang;
    if let Some(catalogue) = DOWNLOADED.with_borrow_mut(|waiting| waiting.take_if(is_due)) {
        catalogue.speak();
    }
}
