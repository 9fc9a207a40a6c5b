//! Links, and going from screen to screen.

use leptos::prelude::*;

use super::Shared;
use crate::{
    app::{
        bulls::BullsSetup,
        choices::Choice,
        link::{Appearance, LinkError, Route},
        online::Purpose,
    },
    platform::{document, location},
    ui::{
        kit::{Child, Node, el, once_drawn},
        text,
    },
};

impl Shared {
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
            Route::Bulls(setup) if setup.secret.is_some() => {
                Route::Bulls(BullsSetup::standard(setup.length))
            }
            Route::Reverse(setup) => Route::Reverse(BullsSetup::standard(setup.length)),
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

    pub(super) fn show(&self, route: Result<Route, LinkError>, follows_home: bool) {
        let mut visit = self.visit();
        visit.link.route = route;
        visit.follows_home = follows_home;
        self.navigated.notify();
    }

    pub fn show_again(&self) {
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
}

/// A control that the next screen has too keeps the focus. Otherwise the screen starts at its top.
fn hand_focus_over() {
    let id = document::focused().map(|element| element.id()).filter(|id| !id.is_empty());
    once_drawn(move || {
        if !id.is_some_and(|id| document::focus(&["#", &id].concat())) {
            document::focus("#app h1");
            document::scroll_to_top();
        }
    });
}
