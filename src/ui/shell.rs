//! What all screens share: the store, the current link, and the voice for screen readers.

use std::sync::{Mutex, PoisonError};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{
    guest,
    kit::{Child, Node, after, el, on_window},
    text,
};
use crate::{
    app::{
        bulls::BullsSetup,
        choices::{Choice, Lang, Theme},
        link::{Appearance, Link, LinkError, Route},
        online::Purpose,
        store::{PREFIX, Store, Trouble},
    },
    engine::bulls::Length,
    platform::{document, location},
};

pub type Shell = &'static Shared;

/// Compares a solved round with other players'. The first load has none, and so links no online code.
pub type Comparison = fn(Shell, Length, u32) -> Node;

pub struct Shared {
    visit: Mutex<Visit>,
    pub comparison: Option<Comparison>,
    navigated: Trigger,
    /// A setting or an import changed what is saved, or another tab did.
    records: Trigger,
    trouble: Trigger,
    announced: Trigger,
}

struct Visit {
    store: Store,
    link: Link,
    /// The history entry before this one is the start screen.
    follows_home: bool,
    screens_shown: u32,
    announcement: String,
}

/// Only the full app has a `comparison`, and it always takes over from the first load.
pub fn open(mut store: Store, comparison: Option<Comparison>) -> Shell {
    let link = Link::parse(&location::search());
    guest::dress(link.appearance);
    store.board = link.appearance.board.map(|board| format!("&board={board}")).unwrap_or_default();
    let visit = Visit {
        store,
        link,
        follows_home: false,
        screens_shown: comparison.is_some().into(),
        announcement: String::new(),
    };
    // It lives as long as the page.
    let shell: Shell = Box::leak(Box::new(Shared {
        visit: Mutex::new(visit),
        comparison,
        navigated: Trigger::new(),
        records: Trigger::new(),
        trouble: Trigger::new(),
        announced: Trigger::new(),
    }));
    on_window("popstate", move |_| shell.show(Link::parse(&location::search()).route, false));
    on_window("storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.as_ref().is_none_or(|key| key.starts_with(PREFIX)) {
            shell.store(|store| {
                store.changed_elsewhere(key.as_ref().and_then(|key| key.strip_prefix(PREFIX)))
            });
            shell.records_changed();
        }
    });
    shell
}

impl Shared {
    fn visit(&self) -> std::sync::MutexGuard<'_, Visit> {
        self.visit.lock().unwrap_or_else(PoisonError::into_inner)
    }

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

    pub fn query(&self, route: &Route) -> String {
        route.query(self.visit().link.appearance)
    }

    /// Whether the player has agreed to it. An embedded board opens no socket in any case.
    pub fn wants_comparison(&self) -> bool {
        !self.is_embedded() && self.store(|store| Purpose::Compare.is_agreed_at_all(store))
    }

    pub fn is_embedded(&self) -> bool {
        self.visit().link.appearance.embed
    }

    /// The link for somebody else, who has a language and a theme of their own.
    pub fn public_link(&self, route: &Route) -> String {
        location::href(&route.query(Appearance::default()))
    }

    /// The link from an embedded board to the same game in the whole app.
    pub fn link_out(&self) -> String {
        let link = self.visit().link.clone();
        let appearance = Appearance { lang: link.appearance.lang, ..Appearance::default() };
        // The secret must not be in the document, and a drawn one would not fit the guesses.
        let route = match link.route.unwrap_or_default() {
            Route::Bulls(setup) | Route::Reverse(setup) if setup.secret.is_some() => {
                Route::Bulls(BullsSetup::standard(setup.length))
            }
            route => route,
        };
        location::href(&route.query(appearance))
    }

    /// Opens a screen as a new history entry, except in a frame, whose history is the reader's.
    pub fn go(&self, route: Route) {
        if self.is_embedded() {
            return self.replace(route);
        }
        let follows_home = matches!(self.visit().link.route, Ok(Route::Home));
        if route == Route::Home && self.visit().follows_home {
            return location::back();
        }
        location::push(&self.query(&route));
        self.show(Ok(route), follows_home);
    }

    /// Opens a screen in the place of this one.
    pub fn replace(&self, route: Route) {
        location::replace(&self.query(&route));
        let follows_home = self.visit().follows_home;
        self.show(Ok(route), follows_home);
    }

    fn show(&self, route: Result<Route, LinkError>, follows_home: bool) {
        let mut visit = self.visit();
        visit.link.route = route;
        visit.follows_home = follows_home;
        self.navigated.notify();
    }

    /// A real link, which a plain click follows without loading the page again.
    pub fn link(&'static self, class: &str, label: impl Child, route: Route) -> Node {
        self.anchor(class, route).child(label)
    }

    pub fn anchor(&'static self, class: &str, route: Route) -> Node {
        el("a", class).attr("href", location::href(&self.query(&route))).on_click(move |click| {
            if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
                click.prevent_default();
                self.go(route.clone());
            }
        })
    }

    /// Prepares the document for the current route, and returns it. Follows navigation.
    pub fn enter(&self) -> Result<Route, LinkError> {
        self.navigated.track();
        let lang = self.lang();
        text::speak(lang);
        document::set_root_attribute("lang", lang.name());
        document::set_root_attribute("data-theme", self.theme().name());
        let mut visit = self.visit();
        visit.screens_shown += 1;
        if visit.screens_shown > 1 {
            hand_focus_over();
        }
        visit.link.route.clone()
    }

    pub fn announce(&self, message: String) {
        let mut visit = self.visit();
        // A live region is silent unless its text changes.
        let padding = if visit.announcement == message { "\u{a0}" } else { "" };
        visit.announcement = message + padding;
        self.announced.notify();
    }

    pub fn announcement(&self) -> String {
        self.announced.track();
        self.visit().announcement.clone()
    }
}

/// A control that the next screen has too keeps the focus. Otherwise the screen starts at its top.
fn hand_focus_over() {
    let id = document::focused().map(|element| element.id()).filter(|id| !id.is_empty());
    after(0, move || {
        if !id.is_some_and(|id| document::focus(&["#", &id].concat())) {
            document::focus("h1");
            document::scroll_to_top();
        }
    });
}
