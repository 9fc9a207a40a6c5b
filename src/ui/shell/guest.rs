//! The ways on from an embedded board.

use leptos::prelude::*;

use super::Shared;
use crate::{
    app::{embed, routes::Route},
    ui::kit::watch,
};

impl Shared {
    /// Has the link to the whole app follow the game on this screen.
    pub fn lead_out_to(&'static self, game: Box<dyn Fn() -> Route + Send + Sync>) {
        if self.is_embedded() {
            watch(move || {
                let route = game();
                self.state().way_out = Some(route);
                self.notices.notify();
            });
        }
    }

    /// The link to the same game in the whole app.
    pub fn link_out(&self) -> String {
        self.notices.track();
        let state = self.state();
        let route = state.way_out.clone().or_else(|| state.link.route.clone().ok());
        let query = embed::query_for_whole_app(route.unwrap_or_default(), state.link.appearance);
        drop(state);
        self.visit().link(&query)
    }

    /// The author's board, once the reader has gone on to another.
    pub fn board_left_behind(&self) -> Option<Route> {
        let state = self.state();
        let has_left = state.link.route.as_ref().is_ok_and(|route| *route != state.first_route);
        has_left.then(|| state.first_route.clone())
    }
}
