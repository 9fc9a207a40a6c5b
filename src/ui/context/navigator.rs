//! The current link, and going from screen to screen.

use leptos::{ev, html, prelude::*};

use super::detour::{Detour, use_detour};
use crate::app::{
    base::{choices::Page, problem::LinkError, query::link_to, visit::Visit},
    display::NextStep,
    embed,
    routes::{Appearance, Link, Route},
};
use crate::platform::{clock, document, location};
use crate::ui::{
    focus::focus,
    reactive::{on_window, track_until_cleanup},
};

#[derive(Clone, Copy)]
pub struct Navigator {
    state: RwSignal<State>,
    screens_opened: RwSignal<u32>,
    detour: Detour,
}

#[derive(Default)]
struct State {
    /// The page's own address, without its query.
    page: String,
    appearance: Appearance,
    route: Route,
    /// Why the link opens no route.
    refusal: Option<LinkError>,
    /// What the page's link opened.
    first_route: Route,
    /// The history entry before this one, where that is known.
    came_from: Option<Route>,
    /// The address of the screen that Back has just left.
    returning_from: Option<String>,
    /// The game on an embedded board, as it stands.
    way_out: Option<Route>,
    /// The way back to a rated game that is under way, and what happens to that game meanwhile.
    left_game: Option<(Route, String)>,
    has_shown_a_screen: bool,
}

pub fn use_navigator() -> Navigator {
    expect_context()
}

impl Navigator {
    pub(super) fn new(Link { appearance, route }: Link, page: String) -> Self {
        let (refusal, route) = (route.clone().err(), route.unwrap_or_default());
        let first_route = route.clone();
        let state = State { page, appearance, route, refusal, first_route, ..State::default() };
        Self { state: RwSignal::new(state), screens_opened: RwSignal::new(0), detour: use_detour() }
    }

    /// Goes up whenever a screen is opened, even the same one again.
    pub fn screens_opened(self) -> ReadSignal<u32> {
        self.screens_opened.read_only()
    }

    pub fn route(self) -> Result<Route, LinkError> {
        let state = self.state.read_untracked();
        state.refusal.clone().map_or_else(|| Ok(state.route.clone()), Err)
    }

    pub fn appearance(self) -> Appearance {
        self.state.read_untracked().appearance
    }

    pub fn is_embedded(self) -> bool {
        self.appearance().embed
    }

    pub fn visit(self) -> Visit {
        let page = self.state.read_untracked().page.clone();
        Visit { page, is_embedded: self.is_embedded(), today: clock::today() }
    }

    pub fn href(self, route: &Route) -> String {
        link_to(&self.state.read_untracked().page, &route.query(self.appearance()))
    }

    /// The link for somebody else, who has a language and a theme of their own.
    pub fn public_link(self, route: &Route) -> String {
        link_to(&self.state.read_untracked().page, &route.query(Appearance::default()))
    }

    /// The query of this screen, without what holds for the visit alone.
    pub fn own_query(self) -> String {
        self.state.read_untracked().route.query(Appearance::default())
    }

    /// Where the arrow in the screen's corner leads.
    pub fn parent(self) -> Route {
        let state = self.state.read_untracked();
        state.route.parent_after(state.came_from.as_ref())
    }

    /// Opens a screen as a new history entry, except in a frame, whose history is the reader's.
    pub fn go(self, route: Route) {
        let here = self.route().ok();
        if self.is_embedded() || route.is_menu() && here.as_ref() == Some(&route) {
            return self.replace(route);
        }
        if route == self.parent() && self.state.read_untracked().came_from.as_ref() == Some(&route)
        {
            return location::back();
        }
        location::push(&self.href(&route));
        self.open(Ok(route), here);
    }

    /// Opens a screen in the place of this one.
    pub fn replace(self, route: Route) {
        location::replace(&self.href(&route));
        let came_from = self.state.write_untracked().came_from.take();
        self.open(Ok(route), came_from);
    }

    /// Changes the address to what the screen now holds. The screen stays as it is.
    pub fn rewrite(self, route: Route) {
        location::replace(&self.href(&route));
        self.state.write().route = route;
    }

    /// Builds the current screen anew.
    pub fn reopen(self) {
        *self.screens_opened.write() += 1;
    }

    /// Goes where a result's main button leads.
    pub fn take_step<S>(self, step: NextStep<S>, route: fn(S) -> Route, restart: impl FnOnce()) {
        match step {
            NextStep::SameAgain => restart(),
            NextStep::Open(setup) => self.replace(route(setup)),
            NextStep::Path => self.go(Route::Page(Page::Learn)),
            NextStep::Daily(puzzle) => self.replace(Route::of_puzzle(puzzle, clock::today())),
            NextStep::Calendar => self.go(Route::Page(Page::Daily)),
        }
    }

    /// Opens the same screen under a link that asks for another appearance.
    pub(super) fn change_appearance(self, change: fn(&mut Appearance)) {
        change(&mut self.state.write_untracked().appearance);
        self.replace(self.route().unwrap_or_default());
    }

    fn open(self, route: Result<Route, LinkError>, came_from: Option<Route>) {
        let mut state = self.state.write_untracked();
        (state.refusal, state.route) = (route.clone().err(), route.unwrap_or_default());
        state.came_from = came_from;
        self.detour.forget();
        self.reopen();
    }

    /// Answers Back and Forward.
    pub fn follow_history(self) {
        on_window(ev::popstate, move |_| {
            if !self.detour.has_returned() {
                let left = self.href(&self.route().unwrap_or_default());
                self.state.write_untracked().returning_from = Some(left);
                self.open(Link::parse(&location::search()).route, None);
            }
        });
    }

    /// To be called between the old screen's end and the new one's start.
    pub fn prepare_screen(self) {
        self.detour.look_for_mark();
        self.state.write_untracked().way_out = None;
    }

    /// After Back, the focus returns to the link that was followed. Otherwise it stays on a control
    /// that the new screen has too, and failing that the screen starts at its heading.
    pub fn hand_focus_to(self, heading: NodeRef<html::H1>) {
        let mut state = self.state.write_untracked();
        if !std::mem::replace(&mut state.has_shown_a_screen, true) {
            return;
        }
        let control = match state.returning_from.take() {
            // The start screen is short, and its heading says where one is.
            Some(address) => Some(format!(":not(.home) > main [href=\"{address}\"]")),
            None => document::focused_id().map(|id| format!("#{id}")),
        };
        // To remove a focused element, the browser would lay out both screens.
        document::blur();
        Effect::new(move || {
            let control = control.as_deref().and_then(document::find);
            if !control.is_some_and(|control| document::focus(&control)) {
                focus(heading);
                document::scroll_to_top();
            }
        });
    }

    pub fn set_left_game(self, game: Option<(Route, String)>) {
        self.state.write_untracked().left_game = game;
    }

    /// `None` on the game's own screen.
    pub fn left_game(self) -> Option<(Route, String)> {
        let state = self.state.read_untracked();
        state.left_game.clone().filter(|_| !matches!(state.route, Route::Online(_)))
    }

    /// On an embedded board, has the link to the whole app follow the game on this screen.
    pub fn lead_out_to(self, game: impl Fn() -> Route + 'static) {
        if self.is_embedded() {
            Effect::new(move || self.state.write().way_out = Some(game()));
        }
    }

    /// The link to the same game in the whole app.
    pub fn link_out(self) -> String {
        track_until_cleanup(&self.state);
        let state = self.state.read_untracked();
        let route = state.way_out.as_ref().unwrap_or(&state.route).clone();
        link_to(&state.page, &embed::query_for_whole_app(route, state.appearance))
    }

    /// The author's board, once the reader has gone on to another.
    pub fn board_left_behind(self) -> Option<Route> {
        track_until_cleanup(&self.state);
        let state = self.state.read_untracked();
        (state.refusal.is_none() && state.route != state.first_route)
            .then(|| state.first_route.clone())
    }
}
