//! Links, and going from screen to screen.

use leptos::prelude::*;

use super::{Detour, Shared};
use crate::{
    app::{
        base::{
            choices::{Choice, Page},
            problem::LinkError,
            query::link_to,
            visit::Visit,
        },
        bulls::DuelLink,
        display::NextStep,
        routes::{Appearance, Link, Route},
        text as t,
    },
    platform::{clock, document, location},
    ui::{
        kit::{Child, Node, el, once_drawn},
        language,
    },
};

impl Shared {
    pub fn href(&self, route: &Route) -> String {
        address(&route.query(self.state().link.appearance))
    }

    pub fn visit(&self) -> Visit {
        Visit { page: location::page(), is_embedded: self.is_embedded(), today: clock::today() }
    }

    pub fn is_embedded(&self) -> bool {
        self.state().link.appearance.embed
    }

    /// The link for somebody else, who has a language and a theme of their own.
    pub fn public_link(&self, route: &Route) -> String {
        address(&route.query(Appearance::default()))
    }

    /// The query of this screen, without what holds for the visit alone.
    pub fn own_query(&self) -> String {
        self.state().link.route.clone().unwrap_or_default().query(Appearance::default())
    }

    pub fn parent(&self) -> Route {
        let state = self.state();
        match (&state.link.route, &state.came_from) {
            // The lock that is being tried is still in the making there.
            (Ok(Route::Lock(_)), Some(Route::Page(Page::SetLock))) => Route::Page(Page::SetLock),
            (Ok(Route::Duel(DuelLink::Review(_))), Some(duel @ Route::Duel(_))) => duel.clone(),
            (Ok(Route::Duel(_)), _) => Route::Page(Page::Duel),
            (_, Some(menu)) if menu.is_menu() => menu.clone(),
            (route, _) => route.as_ref().map(Route::parent).unwrap_or_default(),
        }
    }

    /// Opens a screen as a new history entry, except in a frame, whose history is the reader's.
    pub fn go(&self, route: Route) {
        let here = self.state().link.route.clone().ok();
        if self.is_embedded() || route.is_menu() && here.as_ref() == Some(&route) {
            return self.replace(route);
        }
        if route == self.parent() && self.state().came_from.as_ref() == Some(&route) {
            return location::back();
        }
        location::push(&self.href(&route));
        self.show(Ok(route), here);
    }

    /// Goes where a result's main button leads.
    pub fn go_on<S>(&self, onward: NextStep<S>, route: fn(S) -> Route, restart: impl FnOnce()) {
        match onward {
            NextStep::SameAgain => restart(),
            NextStep::Open(setup) => self.replace(route(setup)),
            NextStep::Path => self.go(Route::Page(Page::Learn)),
            NextStep::Daily(puzzle) => self.replace(Route::of_puzzle(puzzle, clock::today())),
            NextStep::Calendar => self.go(Route::Page(Page::Daily)),
        }
    }

    /// Opens a screen in the place of this one.
    pub fn replace(&self, route: Route) {
        location::replace(&self.href(&route));
        let came_from = self.state().came_from.take();
        self.show(Ok(route), came_from);
    }

    /// Has the address follow what the screen holds, which stays as it is.
    pub fn rewrite(&self, route: Route) {
        location::replace(&self.href(&route));
        self.state().link.route = Ok(route);
        self.notices.notify();
    }

    pub(super) fn show(&self, route: Result<Route, LinkError>, came_from: Option<Route>) {
        let mut state = self.state();
        state.link.route = route;
        state.came_from = came_from;
        state.detour = Detour::None;
        self.navigated.notify();
    }

    /// For Back and Forward.
    pub(super) fn follow_history(&self) {
        let left = self.state().link.route.clone().unwrap_or_default();
        let address = self.href(&left);
        self.state().returning_from = Some(address);
        self.show(Link::parse(&location::search()).route, None);
    }

    pub fn show_again(&self) {
        self.navigated.notify();
    }

    /// A real link, which a plain click follows without loading the page again.
    pub fn link(&'static self, class: &str, label: impl Child, route: Route) -> Node {
        self.anchor(class, route).child(label)
    }

    pub fn anchor(&'static self, class: &str, route: Route) -> Node {
        el("a", class).attr("href", self.href(&route)).on_click(move |click| {
            if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
                click.prevent_default();
                self.go(route.clone());
            }
        })
    }

    /// Prepares the document for the current route, and returns it. Follows navigation.
    pub fn enter(&self) -> Result<Route, LinkError> {
        self.navigated.track();
        self.look_for_detour();
        if self.lang() != t::spoken() {
            language::speak(self.lang());
        }
        document::set_root_attribute("lang", t::spoken().name());
        // `public/guest.js` has the say once the page around the board has switched its theme.
        if document::find("[data-follows-page]").is_none() {
            document::set_root_attribute("data-theme", self.theme().name());
        }
        let mut state = self.state();
        state.way_out = None;
        state.announcement.clear();
        self.announced.notify();
        state.screens_shown += 1;
        let route = state.link.route.clone();
        if state.screens_shown > 1 {
            (state.wanted_lang, state.lang_failure) = (None, None);
            let returning_from = state.returning_from.take();
            drop(state);
            hand_focus_over(returning_from);
        }
        route
    }
}

/// The focus returns to the link that was followed, or stays on a control that the next screen has
/// too. Otherwise the screen starts at its top.
fn hand_focus_over(returning_from: Option<String>) {
    let control = match returning_from {
        // The start screen is short, and its heading says where one is.
        Some(address) => Some(format!(":not(.home) > main [href=\"{address}\"]")),
        None => document::focused()
            .map(|element| element.id())
            .filter(|id| !id.is_empty())
            .map(|id| format!("#{id}")),
    };
    // To remove a focused element, the browser would lay out both screens.
    document::blur();
    once_drawn(move || {
        if !control.is_some_and(|selector| document::focus(&selector)) {
            document::focus("#app h1");
            document::scroll_to_top();
        }
    });
}

/// The page's own address with this query.
fn address(query: &str) -> String {
    link_to(&location::page(), query)
}
