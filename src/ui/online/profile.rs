//! The player's name, rating and its history.

use std::fmt::Write;

use crate::{
    app::typed::joined,
    online::api::{Profile, View},
    ui::{
        kit::{Node, div, drawing, el, p, span},
        text as t,
    },
};

/// A rating, with a question mark while it is provisional.
pub fn rating_text(profile: &Profile) -> String {
    format!("{}{}", profile.rating, if profile.provisional { "?" } else { "" })
}

pub fn rating(profile: &Profile) -> Node {
    el("b", "rating")
        .test_id("rating")
        .data("data-value", &profile.rating)
        .child(rating_text(profile))
}

pub fn card(view: &View) -> Node {
    let games = t::rated_games(view.rated_games);
    let standing = if view.me.provisional { [games, t::provisional()].join(" ") } else { games };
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
        .child(p("soft", standing))
        .child(history(view))
}

fn history(view: &View) -> Option<Node> {
    const FIRST_RATING: u16 = 1500;
    let is_whole = view.history.len() as u32 == view.rated_games;
    let ratings: Vec<_> =
        is_whole.then_some(FIRST_RATING).into_iter().chain(view.history.iter().copied()).collect();
    let (lowest, highest) =
        (*ratings.iter().min()?, *ratings.iter().max().filter(|_| ratings.len() > 1)?);
    let mut line = String::new();
    for (game, rating) in ratings.iter().enumerate() {
        let _ = write!(line, "{}{game} {}", if game == 0 { 'M' } else { 'L' }, highest - rating);
    }
    let picture =
        drawing(ratings.len() as u32 - 1, u32::from(highest - lowest).max(1), vec![("line", line)]);
    let recent = joined(&ratings[ratings.len().saturating_sub(10)..], ", ");
    let graph = div("graph history-graph")
        .role("img")
        .label(t::rating_history(recent))
        .test_id("rating-history");
    Some(
        graph.child(span("", u32::from(highest))).child(span("", u32::from(lowest))).child(picture),
    )
}
