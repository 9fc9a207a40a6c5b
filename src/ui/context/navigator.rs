//! The current link, and going from screen to screen.

use leptos::prelude::*;

use super::records::Records;
use crate::{
    app::{
        base::{
            choices::{Choice, Lang, Page, Theme},
            problem::LinkError,
            visit::{Visit, with_query},
        },
        display::Onward,
        routes::{Appearance, Link, Route},
    },
    platform::{clock, location},
};

/// How the player came to this screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    PageLoad,
    Navigation,
    /// It is the same screen again, after the choice with this key.
    Choice(&'static str),
}

#[derive(Clone, Copy)]
pub struct Navigator {
    place: StoredValue<Place>,
    moved: Trigger,
    records: Records,
}

struct Place {
    link: Link,
    page: String,
    arrival: Arrival,
    /// The history entry before this one is the start screen.
    follows_home: bool,
}

pub fn use_navigator() -> Navigator {
    expect_context()
}

impl Navigator {
    pub(super) fn new(link: Link, page: String, records: Records) -> Self {
        let place = Place { link, page, arrival: Arrival::PageLoad, follows_home: false };
        Self { place: StoredValue::new(place), moved: Trigger::new(), records }
    }

    /// The caller runs again with each navigation.
    pub fn route(self) -> Result<Route, LinkError> {
        self.moved.track();
        self.place.read_value().link.route.clone()
    }

    pub fn appearance(self) -> Appearance {
        self.place.read_value().link.appearance
    }

    pub fn arrival(self) -> Arrival {
        self.place.read_value().arrival
    }

    pub fn is_embedded(self) -> bool {
        self.appearance().embed
    }

    pub fn visit(self) -> Visit {
        Visit { page: self.address(""), is_embedded: self.is_embedded(), today: clock::today() }
    }

    /// The page's own address with this query.
    pub fn address(self, query: &str) -> String {
        with_query(&self.place.read_value().page, query)
    }

    pub fn href(self, route: &Route) -> String {
        self.address(&route.query(self.appearance()))
    }

    /// The link for somebody else, who has a language and a theme of their own.
    pub fn public_href(self, route: &Route) -> String {
        self.address(&route.query(Appearance::default()))
    }

    pub fn href_of_whole_app(self) -> String {
        self.address(&self.place.read_value().link.query_for_whole_app())
    }

    /// Opens a screen as a new history entry, except in a frame, whose history is the reader's.
    pub fn go(self, route: Route) {
        if self.is_embedded() {
            return self.replace(route);
        }
        if matches!(route, Route::Home) && self.place.read_value().follows_home {
            return location::back();
        }
        let is_home = matches!(self.place.read_value().link.route, Ok(Route::Home));
        self.place.write_value().follows_home = is_home;
        location::push(&self.href(&route));
        self.show(Ok(route), Arrival::Navigation);
    }

    /// Opens a screen in the place of this one.
    pub fn replace(self, route: Route) {
        location::replace(&self.href(&route));
        self.show(Ok(route), Arrival::Navigation);
    }

    /// Goes where a result's main button leads.
    pub fn go_on<S>(self, onward: Onward<S>, route: fn(S) -> Route, restart: impl FnOnce()) {
        match onward {
            Onward::SameAgain => restart(),
            Onward::Open(setup) => self.replace(route(setup)),
            Onward::Dailies => self.go(Route::Page(Page::Daily)),
        }
    }

    /// After Back or Forward.
    pub fn follow_history(self) {
        self.place.write_value().follows_home = false;
        self.show(Link::parse(&location::search()).route, Arrival::Navigation);
    }

    /// Builds this screen anew.
    pub fn refresh(self) {
        self.moved.notify();
    }

    fn show(self, route: Result<Route, LinkError>, arrival: Arrival) {
        let mut place = self.place.write_value();
        (place.link.route, place.arrival) = (route, arrival);
        self.moved.notify();
    }

    /// The link's, or else the player's choice.
    pub fn theme(self) -> Theme {
        self.appearance()
            .theme
            .or_else(|| self.records.with(|store| store.choice()))
            .unwrap_or_default()
    }

    /// The player's own choice ends the link's say.
    pub fn choose_theme(self, theme: Theme) {
        self.place.write_value().link.appearance.theme = None;
        self.choose(theme);
    }

    /// For a language that is downloaded. Like the theme, it ends the link's say.
    pub fn choose_lang(self, lang: Lang) {
        self.place.write_value().link.appearance.lang = None;
        self.choose(lang);
    }

    fn choose<T: Choice>(self, choice: T) {
        self.records.with(|store| store.choose(choice));
        let route = self.place.read_value().link.route.clone().unwrap_or_default();
        location::replace(&self.href(&route));
        self.show(Ok(route), Arrival::Choice(T::KEY));
    }
}
