//! The store and the settings, as views use them.

use leptos::prelude::*;

use super::Shared;
use crate::{
    app::{
        choices::{Choice, Lang, Theme},
        link::Appearance,
        store::{Store, Trouble},
    },
    platform::{document, timer},
};

impl Shared {
    /// Uses the store, without following its changes. `action` must not call the shell.
    pub fn store<T>(&self, action: impl FnOnce(&mut Store) -> T) -> T {
        let mut visit = self.visit();
        let before = visit.store.trouble();
        let value = action(&mut visit.store);
        self.note_trouble(before, visit.store.trouble());
        value
    }

    #[inline(never)]
    fn note_trouble(&self, before: Option<Trouble>, after: Option<Trouble>) {
        if before != after {
            self.trouble.notify();
        }
    }

    /// Reads the store, and has the calling view drawn again when records change.
    pub fn records<T>(&self, read: impl FnOnce(&mut Store) -> T) -> T {
        self.records.track();
        self.store(read)
    }

    /// Reads many results between frames and taps, and then has the views show them.
    pub(super) fn read_results_in_slices(&'static self, delay: u32) {
        timer::after(delay, move || match self.store(Store::read_some_results) {
            true => self.read_results_in_slices(0),
            false => self.records_changed(),
        });
    }

    pub fn records_changed(&self) {
        self.records.notify();
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble.track();
        self.visit().store.trouble()
    }

    pub fn setting<T: Choice + Default>(&self) -> T {
        self.records(T::saved).unwrap_or_default()
    }

    pub fn choose<T: Choice>(&self, choice: T) {
        self.store(|store| choice.save(store));
        self.records_changed();
    }

    pub fn lang(&self) -> Lang {
        let asked = self.visit().link.appearance.lang;
        asked
            .or_else(|| self.store(Lang::saved))
            .unwrap_or_else(|| Lang::preferred(&document::languages()))
    }

    pub fn theme(&self) -> Theme {
        let asked = self.visit().link.appearance.theme;
        asked.or_else(|| self.store(Theme::saved)).unwrap_or_default()
    }

    pub fn choose_lang(&self, lang: Lang) {
        self.choose(lang);
        self.drop_from_link(|appearance| appearance.lang = None);
    }

    pub fn choose_theme(&self, theme: Theme) {
        self.choose(theme);
        self.drop_from_link(|appearance| appearance.theme = None);
    }

    /// The player's own choice ends the link's say.
    fn drop_from_link(&self, change: fn(&mut Appearance)) {
        change(&mut self.visit().link.appearance);
        let route = self.visit().link.route.clone();
        self.replace(route.unwrap_or_default());
    }
}
