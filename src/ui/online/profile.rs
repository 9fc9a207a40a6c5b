//! The player's name, rating and its history.

use crate::{
    app::{
        online::profile::{self, RatingGraph},
        text as t,
    },
    online::api::{Profile, View},
    ui::kit::{Node, div, drawing, el, p, span},
};

pub fn rating(player: &Profile) -> Node {
    el("b", "rating")
        .test_id("rating")
        .data("data-value", &player.rating)
        .child(profile::rating(player))
}

pub fn card(view: &View) -> Node {
    el("section", "card")
        .child(
            div("row")
                .child(
                    div("grow")
                        .child(span("soft", t::you_play_as()))
                        .child(el("h2", "").child(view.me.name.as_str())),
                )
                .child(rating(&view.me)),
        )
        .child(p("soft", profile::standing(view)))
        .child(profile::graph(view).map(history))
}

fn history(RatingGraph { highest, lowest, drawing: line, spoken }: RatingGraph) -> Node {
    div("graph history-graph")
        .role("img")
        .label(spoken)
        .test_id("rating-history")
        .child(span("", u32::from(highest)))
        .child(span("", u32::from(lowest)))
        .child(drawing(line))
}
